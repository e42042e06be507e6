import { type Scene, type Step, bystander, expects } from '../case.ts'

const head = "import cp from 'node:child_process'\nimport { Worker } from 'node:worker_threads'"
const prints = (command: string, expected: string) =>
  expects(head, `String(cp.execSync(${JSON.stringify(command)}))`, expected)
const reads = (file: string) => `process.stdout.write(require('fs').readFileSync('${file}'))\n`

/** Each edit breaks one test file, and no other runs. */
const breaks = (name: string, edit: Step['edit'], test: string): Step => ({
  name,
  edit,
  status: 'failed',
  ran: [`${test}.test.ts`],
})

export const children: Scene = {
  name: 'a Node child',
  files: {
    ...bystander,
    '.gitignore': 'local.env\nbuilt\n',
    'cli/main.mjs':
      "import { greeting } from './words.mjs'\nprocess.stdout.write(process.env.SHOP_GREETING ?? greeting)\n",
    'cli/words.mjs': "export const greeting = 'hello'\n",
    'cli.test.ts': prints('cd cli && node main.mjs', 'hello'),
    'local.env': 'KEY=1\n',
    'env.test.ts': prints('node --env-file=local.env -e "process.stdout.write(process.env.KEY)"', '1'),
    'outer.cjs': "require('child_process').fork('inner.cjs', { env: {} })\n",
    'inner.cjs': reads('built/inner.txt'),
    'built/inner.txt': 'deep',
    'grandchild.test.ts': prints('node outer.cjs', 'deep'),
    'optional.cjs': "try { require('./built/extra.js') } catch { process.stdout.write('none') }\n",
    'optional.test.ts': prints('node optional.cjs', 'none'),
    'late.mjs': "await import('./built/late.mjs').catch(() => process.stdout.write('none'))\n",
    'late.test.ts': prints('node late.mjs', 'none'),
    'server.cjs': `${reads('banner.txt')}setInterval(() => {}, 1000)\n`,
    'banner.txt': 'up',
    'killed.test.ts': expects(
      `${head}
const banner = () => new Promise((resolve) => {
  const child = cp.spawn(process.execPath, ['server.cjs'])
  child.stdout.once('data', (data) => (child.kill('SIGKILL'), resolve(String(data))))
})`,
      'await banner()',
      'up',
    ),
    'thread.cjs':
      "require('worker_threads').parentPort.postMessage(require('fs').readFileSync('thread.txt', 'utf8'))\n",
    'thread.txt': 'spun',
    'thread.test.ts': expects(
      head,
      "await new Promise((resolve) => new Worker('./thread.cjs').once('message', resolve))",
      'spun',
    ),
    'unseen.test.ts': prints(
      'node -p "JSON.stringify([process.env.NODE_OPTIONS, process.execArgv.length])"',
      '[null,2]\n',
    ),
  },
  steps: [
    breaks('imports a module that changes', { 'cli/words.mjs': ['hello', 'bye'] }, 'cli'),
    breaks('is given an env file that git ignores', { 'local.env': 'KEY=2\n' }, 'env'),
    breaks('starts another, which reads a file', { 'built/inner.txt': 'deeper' }, 'grandchild'),
    breaks('looked for a module that then appears', { 'built/extra.js': '' }, 'optional'),
    breaks('tried to import a module that then appears', { 'built/late.mjs': '' }, 'late'),
    breaks('is killed after it has read a file', { 'banner.txt': 'down' }, 'killed'),
    breaks('is a worker thread that reads a file', { 'thread.txt': 'wound' }, 'thread'),
    { ...breaks('reads a variable', {}, 'cli'), env: { SHOP_GREETING: 'hi' } },
    breaks('does not use the saved file', { 'bystander.test.ts': ['1 + 1', '1 + 2'] }, 'bystander'),
  ],
}
