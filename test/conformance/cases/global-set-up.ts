import { type Scene, bystander, expects, installedPackage } from '../case.ts'

const withSetUp = (body: string): Pick<Scene, 'settings' | 'files'> => ({
  settings: { options: "globalSetup: './setup.cjs'" },
  files: {
    '.gitignore': 'dist\n',
    'setup.cjs': `const fs = require('fs'), cp = require('child_process')\nmodule.exports = async () => { ${body} }\n`,
    'src/price.txt': '10',
    'price.test.ts': expects("import fs from 'node:fs'", "fs.readFileSync('dist/price.txt', 'utf8')", '10'),
  },
})

const repriced = { name: 'whose source changes', edit: { 'src/price.txt': '11' }, status: 'failed' } as const

const byNode = withSetUp("cp.execSync('node build.cjs && node -e 0')")
const byTimes = withSetUp(`const time = (file) => fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0
  if (time('src/price.txt') > time('dist/price.txt')) fs.copyFileSync('src/price.txt', 'dist/price.txt')`)
const byBundler = withSetUp("require('bundler').build('src/price.txt', 'dist')")

export const globalSetUp: Scene[] = [
  {
    name: 'global set-up builds a module that the source imports',
    settings: { options: "globalSetup: './setup.cjs'" },
    files: {
      '.gitignore': 'dist\n',
      'setup.cjs': `module.exports = async () => { require('child_process').execSync('mkdir -p dist && cat rate.txt > dist/rate.ts') }\n`,
      'rate.txt': 'export const rate = () => 2\n',
      'total.ts': "import { rate } from './dist/rate'\nexport const total = () => 5 * rate()\n",
      'total.test.ts': expects("import { total } from './total'", 'total()', 10),
    },
    steps: [
      { name: 'whose source changes', edit: { 'rate.txt': ['2', '3'] }, status: 'failed' },
      {
        name: 'and its importer change together',
        edit: { 'rate.txt': ['2', '3'], 'total.ts': ['5 * rate()', 'rate() * 5'] },
        status: 'failed',
      },
    ],
  },
  {
    name: 'global set-up runs a build script',
    ...byNode,
    files: {
      ...byNode.files,
      'build.cjs': `const fs = require('fs')
fs.mkdirSync('dist', { recursive: true })
fs.writeFileSync('dist/price.txt', process.env.SHOP_PRICE ?? fs.readFileSync('src/price.txt'))
`,
      'other.ts': 'export const other = () => 1\n',
      'other.test.ts': expects("import { other } from './other'", 'other()', 1),
    },
    steps: [
      repriced,
      { name: 'that changes', edit: { 'build.cjs': ['process.env.SHOP_PRICE', "'0'"] }, status: 'failed' },
      { name: 'that reads a variable', env: { SHOP_PRICE: '12' }, status: 'failed' },
      {
        name: 'that does not read the saved file',
        edit: { 'other.ts': ['1', '2'] },
        status: 'failed',
        ran: ['other.test.ts'],
      },
    ],
  },
  {
    name: 'global set-up builds only what is out of date',
    ...byTimes,
    files: { ...byTimes.files, 'dist/price.txt': '10' },
    steps: [repriced],
  },
  {
    name: 'global set-up empties a folder that a test fills',
    settings: { options: "globalSetup: './setup.cjs'" },
    files: {
      '.gitignore': 'out\n',
      'setup.cjs':
        "const fs = require('fs')\nmodule.exports = async () => { fs.rmSync('out', { recursive: true, force: true }); fs.mkdirSync('out') }\n",
      'report.ts':
        "import fs from 'node:fs'\nexport const report = () => fs.writeFileSync('out/report.txt', '')\n",
      'report.test.ts': expects(
        "import fs from 'node:fs'\nimport { report } from './report'\nreport()",
        "fs.existsSync('out/report.txt')",
        true,
      ),
    },
    steps: [
      {
        name: 'which then writes elsewhere',
        edit: { 'report.ts': ['report.txt', 'typo.txt'] },
        status: 'failed',
      },
    ],
  },
  {
    name: 'global set-up runs another program',
    ...withSetUp("cp.execSync('mkdir -p dist && cat src/price.txt > dist/price.txt')"),
    steps: [{ ...repriced, shows: 'has a global set-up that starts a process (mkdir)' }],
  },
  {
    name: 'global set-up uses a package with native code',
    ...byBundler,
    files: {
      ...byBundler.files,
      ...bystander,
      // `process.binding` stands for a binary that is running already: no patch sees what it reads.
      ...installedPackage(
        'bundler',
        `const fs = require('fs')
exports.build = (source, folder) => {
  fs.mkdirSync(folder, { recursive: true })
  const copy = process.binding('fs').copyFile
  copy(source, folder + '/price.txt', 0)
}`,
        { optionalDependencies: { 'bundler-binary': '1' } },
      ),
      ...installedPackage('bundler-binary', '', { cpu: [process.arch] }),
      'setup.cjs': '',
      'setup.mjs':
        "import bundler from 'bundler'\nexport default () => bundler.build('src/price.txt', 'dist')\n",
    },
    settings: { options: "globalSetup: './setup.mjs'" },
    steps: [repriced],
  },
]
