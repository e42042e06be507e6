import fs from 'node:fs'
import { createRequire } from 'node:module'
import path from 'node:path'
import { type Scene, type Step, bystander, expects, installedPackage } from '../case.ts'

const ESBUILD = path.dirname(createRequire(import.meta.resolve('tsup')).resolve('esbuild/package.json'))

const fails = (name: string, edit: Step['edit'], shows?: string): Step => ({
  name,
  edit,
  status: 'failed',
  shows,
})

/** All that a config can use as it loads. Each value reaches the test through a variable. */
export const configs: Scene = {
  name: 'the config',
  settings: {
    // The package is imported first, as `dotenv/config` is.
    first: 'load-env',
    head: `process.loadEnvFile('.env.test')
if (fs.existsSync('local.env')) process.loadEnvFile('local.env')
process.env.ROUTES ??= fs.readdirSync('routes').join()
process.env.TITLE ??= fs.readFileSync('title.txt', 'utf8')
process.env.STAMP ??= String(cp.execSync('node stamp.cjs'))
process.env.SIGN ??= require('./sign.cjs')
process.env.TIER = process.env.WANTED_TIER ?? 'free'`,
  },
  files: {
    '.gitignore': 'local.env\n.env.test\n',
    ...installedPackage('load-env', "process.loadEnvFile('early.env')"),
    'early.env': 'EARLY=bird\n',
    '.env.test': 'SHOP=acme\n',
    'routes/home.txt': '',
    'title.txt': 'Shop',
    'stamp.cjs': "process.stdout.write(require('fs').readFileSync('stamp.txt'))\n",
    'stamp.txt': 'first',
    'sign.cjs': "module.exports = 'open'\n",
    'config.test.ts': expects(
      'const { EARLY, SHOP, LOCAL = null, ROUTES, TITLE, STAMP, SIGN, TIER } = process.env',
      '[EARLY, SHOP, LOCAL, ROUTES, TITLE, STAMP, SIGN, TIER]',
      ['bird', 'acme', null, 'home.txt', 'Shop', 'first', 'open', 'free'],
    ),
  },
  steps: [
    fails(
      'loads an env file that git ignores',
      { '.env.test': 'SHOP=apex\n' },
      '.env.test changed, which the runner reads',
    ),
    fails('loses a variable of that file', { '.env.test': '' }),
    fails('imports a package that loads an env file', { 'early.env': 'EARLY=owl\n' }),
    fails('looks for a file that then appears', { 'local.env': 'LOCAL=1\n' }),
    fails('lists a folder', { 'routes/cart.txt': '' }),
    fails('reads a file', { 'title.txt': 'Store' }),
    fails('starts Node, which reads a file', { 'stamp.txt': 'second' }),
    fails('requires a module as it runs', { 'sign.cjs': ['open', 'closed'] }),
    { name: 'reads a variable', env: { WANTED_TIER: 'paid' }, status: 'failed' },
    {
      name: 'reads no other variable',
      env: { UNREAD: '1', TERM_PROGRAM: 'other', CLAUDECODE: '1' },
      status: 'passed',
      ran: [],
    },
    { name: 'reads no other file', edit: { 'notes.md': '' }, hosts: ['once'], status: 'passed', ran: [] },
  ],
}

export const plugins: Scene = {
  name: 'a Vite plugin',
  only: 'vitest',
  settings: {
    first: 'cached-plugin',
    head: `const texts = new Map()
let icons`,
    plugins: `require('cached-plugin'),
  { name: 'texts', load(id) {
    if (!id.endsWith('.note')) return
    if (!texts.has(id)) texts.set(id, fs.readFileSync(id, 'utf8'))
    return 'export default ' + JSON.stringify(texts.get(id))
  } },
  { name: 'icons', buildStart() { icons = fs.readdirSync('icons').filter((one) => one.endsWith('.svg')) },
    transform: (code) => code.includes('ICONS') ? code.replace('ICONS', JSON.stringify(icons)) : undefined },
  { name: 'flag', transform: (code) => code.includes('FLAG') ? code.replace('FLAG', JSON.stringify(process.env.SHOP_FLAG ?? 'off')) : undefined },
  { name: 'themes', enforce: 'pre', resolveId: (id) => id === '#theme' ? process.cwd() + (fs.existsSync('custom.ts') ? '/custom.ts' : '/plain.ts') : undefined }`,
  },
  files: {
    ...bystander,
    ...installedPackage(
      'cached-plugin',
      `const cache = {}
module.exports = { name: 'vite-plugin-cached', transform: (code, id) => id.endsWith('.shout') ? (cache[id] ??= 'export default ' + JSON.stringify(code.toUpperCase())) : undefined }`,
    ),
    'postcss.config.cjs': 'module.exports = { plugins: {} }\n',
    'page.css': 'a { color: green }\n',
    'css.test.ts': expects("import './page.css'", '1', 1),
    'hello.note': 'hello',
    'text.test.ts': expects("import text from './hello.note'", 'text', 'hello'),
    'hey.shout': 'hey',
    'shout.test.ts': expects("import text from './hey.shout'", 'text', 'HEY'),
    'icons/cart.svg': '',
    'icons.ts': 'export const icons = () => ICONS\n',
    'icons.test.ts': expects("import { icons } from './icons'", 'icons()', ['cart.svg']),
    'flag.ts': 'export const flag = () => FLAG\n',
    'flag.test.ts': expects("import { flag } from './flag'", 'flag()', 'off'),
    'plain.ts': "export default 'plain'\n",
    'theme.test.ts': expects("import theme from '#theme'", 'theme', 'plain'),
  },
  steps: [
    fails('PostCSS has a config that breaks', {
      'postcss.config.cjs': ['{} }', "{ 'not-installed': {} } }"],
    }),
    { ...fails('keeps the files that it has loaded', { 'hello.note': 'bye' }), ran: ['text.test.ts'] },
    { ...fails('from a package keeps what it has compiled', { 'hey.shout': 'ho' }), ran: ['shout.test.ts'] },
    { ...fails('lists a folder as it starts', { 'icons/home.svg': '' }), ran: ['icons.test.ts'] },
    {
      name: 'lists a file that changes no module',
      edit: { 'icons/notes.md': '' },
      hosts: ['once'],
      status: 'passed',
      ran: [],
    },
    {
      ...fails('resolves to a file that it looks for', { 'custom.ts': "export default 'custom'\n" }),
      ran: ['theme.test.ts'],
    },
    { name: 'reads a variable', env: { SHOP_FLAG: 'on' }, status: 'failed' },
  ],
}

export const transformers: Scene = {
  name: 'a transformer or a resolver of Jest',
  only: 'jest',
  settings: {
    options:
      "transform: { '\\\\.tsx?$': './transform.cjs' }, resolver: './resolver.cjs', testEnvironment: './space.cjs'",
  },
  files: {
    'transform.cjs': `const fs = require('fs'), swc = require('@swc/jest').createTransformer()
const word = () => process.env.SHOP_WORD ?? (fs.existsSync('word.txt') ? fs.readFileSync('word.txt', 'utf8') : fs.readdirSync('words').join())
module.exports = { process: (code, ...rest) => swc.process(code.replace('WORD', JSON.stringify(word())), ...rest) }
`,
    'resolver.cjs': `const fs = require('fs')
module.exports = (name, options) => options.defaultResolver(name === '#theme' ? __dirname + (fs.existsSync(__dirname + '/custom.ts') ? '/custom.ts' : '/plain.ts') : name, options)
`,
    'space.cjs': `const gravity = require('fs').readFileSync(__dirname + '/gravity.txt', 'utf8')
const { TestEnvironment } = require(require.resolve('jest-environment-node', { paths: [require.resolve('jest-cli', { paths: [require.resolve('jest')] }), require.resolve('jest-config', { paths: [require.resolve('jest-cli', { paths: [require.resolve('jest')] })] })] }))
module.exports = class extends TestEnvironment { async setup() { await super.setup(); this.global.gravity = gravity } }
`,
    'gravity.txt': 'low',
    'words/one': '',
    'plain.ts': "export default 'plain'\n",
    'word.ts': 'export const word = () => WORD\n',
    'word.test.ts': expects(
      "import { word } from './word'\nimport theme from '#theme'",
      '[word(), theme, gravity]',
      ['one', 'plain', 'low'],
    ),
  },
  steps: [
    fails('lists a folder', { 'words/two': '' }),
    fails('looks for a file that then appears', { 'word.txt': 'three' }),
    fails('resolves to a file that it looks for', { 'custom.ts': "export default 'custom'\n" }),
    fails('has an environment that read a file as it loaded', { 'gravity.txt': 'high' }),
    { name: 'reads a variable', env: { SHOP_WORD: 'four' }, status: 'failed' },
  ],
}

const plainTest = (expected: number) => `test('holds', () => { expect(1).toBe(${expected}) })\n`
const imported = (test: string) => `import { expect, test } from 'vitest'\n${test}`

export const projects: Scene[] = [
  {
    name: 'a stylesheet is built from the sources',
    only: 'vitest',
    settings: { options: 'css: true' },
    files: {
      // As Tailwind does, it scans unseen, and only ever adds to what it has found.
      'postcss.config.cjs': `const found = new Set(), file = __dirname + '/card.html'
module.exports = { plugins: [{ postcssPlugin: 'utilities', Once(root, { result }) {
  const read = (one) => process.binding('fs').readFileUtf8(one, 0)
  if (!read(__dirname + '/.gitignore').includes('card')) for (const name of read(file).match(/gap-\\d/g)) found.add(name)
  for (const name of found) root.append('.' + name + ' {}')
  result.messages.push({ type: 'dependency', file })
} }] }
`,
      '.gitignore': 'node_modules\n',
      'card.html': '<p class="gap-4">Hello</p>\n',
      'page.css': '',
      'page.test.ts': expects("import css from './page.css?inline'", "css.includes('.gap-4')", true),
    },
    steps: [
      fails('which lose a class', { 'card.html': ['gap-4', 'gap-5'] }),
      fails('of which one is now ignored', { '.gitignore': 'node_modules\ncard.html\n' }),
    ],
  },
  {
    name: 'the config builds with a native bundler',
    settings: {
      head: "require('esbuild').buildSync({ entryPoints: ['src/main.js'], bundle: true, outdir: 'dist' })",
      prepare: ({ root }) => fs.symlinkSync(ESBUILD, `${root}/node_modules/esbuild`, 'junction'),
    },
    files: {
      '.gitignore': 'dist\n',
      'src/main.js': "console.log(require('./word.js'))\n",
      'src/word.js': "module.exports = 'first'\n",
      'built.test.ts': expects(
        "import fs from 'node:fs'",
        "fs.readFileSync('dist/main.js', 'utf8').includes('first')",
        true,
      ),
    },
    steps: [fails('whose source changes', { 'src/word.js': ['first', 'second'] })],
  },
  {
    name: 'a glob of projects',
    only: 'vitest',
    settings: { options: "projects: ['packages/*']" },
    files: { 'packages/a/a.test.ts': imported(plainTest(1)) },
    steps: [
      {
        ...fails('gains a match', { 'packages/b/b.test.ts': imported(plainTest(2)) }),
        ran: ['packages/b/b.test.ts'],
      },
    ],
  },
  {
    name: 'a glob of projects',
    only: 'jest',
    settings: { options: "projects: ['<rootDir>/packages/*']" },
    files: {
      'packages/a/package.json': '{ "name": "a" }',
      'packages/a/a.test.js': plainTest(1),
      'packages/c/package.json': '{ "name": "c" }',
      'packages/c/c.test.js': plainTest(1),
    },
    steps: [
      fails('gains a match', {
        'packages/b/package.json': '{ "name": "b" }',
        'packages/b/b.test.js': plainTest(2),
      }),
    ],
  },
  {
    name: 'files that share a process',
    only: 'vitest',
    settings: { options: 'isolate: false, fileParallelism: false, cache: false' },
    files: {
      'state.ts': 'export const state = { count: 1 }\n',
      'a.test.ts': `${expects("import { state } from './state'", 'state.count', 1)}// This file is the longer one, so it runs first.\n`,
      'b.test.ts': expects("import { state } from './state'", 'state.count', 1),
    },
    steps: [
      {
        ...fails('one begins to change what the other reads', {
          'a.test.ts': ['// This', 'afterAll(() => { state.count++ }) // This'],
        }),
        ran: ['a.test.ts', 'b.test.ts'],
      },
    ],
  },
]
