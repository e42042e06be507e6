import fs from 'node:fs'
import { type Scene, type Step, bystander, expects, installedPackage } from '../case.ts'

const failingTest = "test('holds', () => { expect(1).toBe(2) })\n"

const rate = (folder: string, value: number) => ({
  [`${folder}/package.json`]: '{ "type": "commonjs" }',
  [`${folder}/index.js`]: `exports.rate = ${value}\n`,
})

const link = (target: string, file: string) => {
  fs.rmSync(file, { force: true })
  fs.symlinkSync(target, file)
}

/** Puts another copy of `rate` into a `node_modules` folder. */
const nearerCopy =
  (folder: string): Step['act'] =>
  ({ root, edit }) => {
    edit(rate(`${folder}/node_modules/rate`, 2))
    return () => fs.rmSync(`${root}/${folder}/node_modules`, { recursive: true })
  }

const relink =
  (file: string, to: string, back: string): Step['act'] =>
  ({ root }) => {
    link(to, `${root}/${file}`)
    return () => link(back, `${root}/${file}`)
  }

/** What lies where git ignores it: packages, generated code and builds. */
export const installed: Scene[] = [
  {
    name: 'an installed or generated file',
    files: {
      ...bystander,
      '.gitignore': 'node_modules\ngenerated\n',
      ...installedPackage('fares', 'exports.single = 3\n'),
      'node_modules/fares/dear.js': 'exports.single = 9\n',
      'patched.test.ts': expects("import { single } from 'fares'", 'single', 3),
      ...installedPackage(
        'client',
        "try { module.exports = { role: require('.generated/client') } } catch { module.exports = { role: 'none' } }\n",
      ),
      'generated.test.ts': expects("import client from 'client'", 'client.role', 'none'),
      'fixtures/node_modules/data.txt': 'kept',
      'fixture.test.ts': expects(
        "import fs from 'node:fs'",
        "fs.readFileSync('fixtures/node_modules/data.txt', 'utf8')",
        'kept',
      ),
      'log.txt': 'a',
      'append.test.ts': expects(
        "import fs from 'node:fs'\nfs.appendFileSync('log.txt', '')",
        "fs.readFileSync('log.txt', 'utf8')",
        'a',
      ),
      'generated/types.txt': '',
    },
    steps: [
      {
        name: 'has its manifest patched',
        edit: { 'node_modules/fares/package.json': ['"name"', '"main":"dear.js","name"'] },
        status: 'failed',
        ran: ['patched.test.ts'],
      },
      {
        name: 'is patched',
        edit: { 'node_modules/fares/index.js': ['3', '4'] },
        status: 'failed',
        ran: ['patched.test.ts'],
      },
      {
        name: 'appears where a package looked for it',
        edit: { 'node_modules/.generated/client/index.js': "module.exports = 'admin'\n" },
        act:
          ({ root }) =>
          () =>
            fs.renameSync(`${root}/node_modules/.generated/client`, `${root}/node_modules/.generated/old`),
        status: 'failed',
        ran: ['generated.test.ts'],
      },
      {
        name: 'is a fixture',
        edit: { 'fixtures/node_modules/data.txt': 'lost' },
        status: 'failed',
        ran: ['fixture.test.ts'],
      },
      {
        name: 'is appended to and then read',
        edit: { 'log.txt': 'b' },
        status: 'failed',
        ran: ['append.test.ts'],
      },
      {
        name: 'is a failing test in a folder that git ignores',
        edit: { 'generated/api/new.test.ts': failingTest },
        status: 'failed',
        ran: ['generated/api/new.test.ts'],
      },
    ],
  },
  {
    name: 'an import, while no file that it led to changes,',
    settings: {
      prepare({ root }) {
        link('../v1', `${root}/node_modules/linked`)
        link('v1', `${root}/current`)
      },
    },
    files: {
      ...bystander,
      '.gitignore': 'node_modules\n',
      ...rate('node_modules/rate', 1),
      ...rate('v1', 1),
      ...rate('v2', 2),
      ...installedPackage('outer', "exports.rate = require('rate').rate\n"),
      'app/own.test.ts': expects("import { rate } from 'rate'", 'rate', 1),
      'outer.test.ts': expects("import { rate } from 'outer'", 'rate', 1),
      'linked.test.ts': expects("import { rate } from 'linked'", 'rate', 1),
      'current.test.ts': expects("import { rate } from './current/index.js'", 'rate', 1),
      'cli/bin.mjs': "import { rate } from 'rate'\nprocess.stdout.write(String(rate))\n",
      'cli.test.ts': expects(
        "import cp from 'node:child_process'",
        "String(cp.execFileSync(process.execPath, ['cli/bin.mjs']))",
        '1',
      ),
    },
    steps: [
      { name: 'finds a nearer package', act: nearerCopy('app'), status: 'failed', ran: ['app/own.test.ts'] },
      {
        name: 'of a package finds a nearer one',
        act: nearerCopy('node_modules/outer'),
        status: 'failed',
        ran: ['outer.test.ts'],
      },
      {
        name: 'of a child finds a nearer package',
        act: nearerCopy('cli'),
        status: 'failed',
        ran: ['cli.test.ts'],
      },
      {
        name: "follows a package's link elsewhere",
        act: relink('node_modules/linked', '../v2', '../v1'),
        status: 'failed',
      },
      {
        name: "follows a folder's link elsewhere",
        act: relink('current', 'v2', 'v1'),
        status: 'failed',
        shows: 'current.test.ts',
      },
    ],
  },
  {
    name: 'a build that git ignores',
    files: {
      ...bystander,
      '.gitignore': 'dist\n',
      'lib/dist/index.js': 'exports.total = 5\n',
      'total.test.ts': expects("import { total } from './lib/dist/index.js'", 'total', 5),
      'lib/package.json': '{ "type": "commonjs" }',
    },
    steps: [
      {
        name: 'is deleted and built again',
        act({ root, edit }) {
          fs.rmSync(`${root}/lib/dist`, { recursive: true })
          return () => void edit({ 'lib/dist/index.js': 'exports.total = 5\n' })
        },
        status: 'failed',
        ran: ['total.test.ts'],
      },
    ],
  },
  {
    name: "a package that loads the project's modules",
    only: 'jest',
    files: {
      ...installedPackage('load-all', 'module.exports = (file) => Object.keys(require(file))\n'),
      'route.ts': "export const path = '/a'\nexport function handler() { return 1 }\n",
      'routes.test.ts': expects(
        "import loadAll from 'load-all'\nimport { handler } from './route'",
        "[handler(), loadAll(__dirname + '/route.ts').sort()]",
        [1, ['handler', 'path']],
      ),
    },
    steps: [
      {
        name: 'sees an export that no test names',
        edit: { 'route.ts': ['const path', 'const url'] },
        status: 'failed',
      },
    ],
  },
]
