// Runs in a project, on the Vitest under test, and prints what the checks find as its members are damaged.
import fs from 'node:fs'
import { type TestSpecification, type Vitest, startVitest } from 'vitest/node'
import { type Damage, damage, underEach } from '../../../test/support/damage.ts'
import { isNarrowed } from '../src/private/filters.ts'
import { brokenHooks } from '../src/private/members.ts'
import { isIsolated } from '../src/private/preload.ts'
import { restart } from '../src/private/restart.ts'

const atStarts: string[][] = []
let started = () => {}
async function onInit(one: Vitest) {
  atStarts.push(await brokenHooks(one))
  started()
}
// oxlint-disable-next-line typescript/no-misused-promises -- Vitest awaits it, whatever its type says
const vitest = await startVitest('test', [], { watch: true, standalone: true, reporters: [{ onInit }] })
const { vite } = vitest
const project = vitest.projects.at(-1)!
const { ssr } = project.vite.environments
const vue = project.vite.config.plugins.find(({ name }) => name === 'vite:vue')!
const rewording = (text: string, old: string) => text.replaceAll(old, 'renamed')

const cache = '_fsCache' in vitest ? '_fsCache' : 'cache._modules'
const OWNERS = { Vitest: vitest, TestProject: project, DevEnvironment: ssr }
/** The hooks that are broken in another way than by removing the member that they name. */
const SPECIAL: Record<string, Damage> = {
  'Vitest#cache._modules.defineCacheKeyGenerator': damage(vitest, `${cache}.defineCacheKeyGenerator`),
  'TestProject#serializedConfig.testNamePattern': damage(project, 'serializedConfig', () => ({})),
  'TestSpecification#testLines': damage(
    project,
    'createSpecification',
    (create) => (file: string) => create.call(project, file),
  ),
  'DevEnvironment#moduleGraph.invalidateModule': damage(
    ssr.moduleGraph,
    'invalidateModule',
    (invalidate) =>
      function (this: unknown, ...[node, seen, time, isSoft, isHotUpdate]: unknown[]) {
        invalidate.call(this, node, seen, time, isHotUpdate, isSoft)
      },
  ),
  'DevEnvironment#transformRequest': damage(ssr, 'transformRequest', () => async () => ({ code: 'loaded' })),
  "Vite's __vite_ssr_* names": damage(vite, 'ssrTransform', (compile) => async (...args: unknown[]) => ({
    code: rewording((await compile(...args)).code, 'dynamic_import'),
  })),
  "Vitest's module wrapper": damage(
    fs,
    'readFileSync',
    (read) => (file: string) => rewording(read(file, 'utf8'), 'use strict'),
  ),
  "Vue's compiler.invalidateTypeCache": damage(vue.api.options, 'compiler', ({ version }) => ({ version })),
}

function damageTo(name: string): Damage {
  const [kind, path] = name.split('#') as [keyof typeof OWNERS, string]
  return SPECIAL[name] ?? damage(OWNERS[kind], path)
}

// A Vitest that has nothing fails every check of its version.
const names = await brokenHooks({ version: vitest.version } as Vitest)
const damaged = await underEach(Object.fromEntries(names.map((name) => [name, damageTo(name)])), () =>
  brokenHooks(vitest),
)

const whole = (await vitest.globTestSpecifications()).find((one) => one.project === project)!
await vitest.runTestSpecifications([whole])
const having = (fields: object): TestSpecification => Object.assign(Object.create(whole), whole, fields)
const withOption = (option: object) => damage(project, 'serializedConfig', (old) => ({ ...old, ...option }))
const narrowed = {
  whole: isNarrowed(whole),
  'another pool': isNarrowed(project.createSpecification(whole.moduleId, undefined, 'typescript')),
  'no lines': isNarrowed(having({ testLines: [] })),
  lines: isNarrowed(having({ testLines: [1] })),
  'a new field': isNarrowed(having({ owners: ['me'] })),
  ...(await underEach(
    { 'a name': withOption({ testNamePattern: /a/ }), 'a new option': withOption({ ownerFilter: ['me'] }) },
    () => isNarrowed(whole),
  )),
}

const withPool = (owner: object, forks: object) =>
  damage(owner, 'config', (old) => ({ ...old, poolOptions: { forks } }))
const isolated = await underEach(
  {
    stock: () => () => {},
    'a new value': damage(project, 'config.isolate', () => 'suite'),
    'a new option': withPool(project, { reuseForks: true }),
    'off at the root': withPool(vitest, { isolate: false }),
  },
  () => isIsolated(project),
)

// The second restart is that of a server which Vite has renewed.
for (let count = 0; count < 2; count++) {
  const isStarted = new Promise<void>((resolve) => (started = resolve))
  await restart(vitest.vite)
  await isStarted
}
fs.writeFileSync('vitest.config.mjs', "throw new Error('bad config')")
const failedRestart = await restart(vitest.vite).catch((error: Error) => error.message)

const outcome = { atStarts, damaged, narrowed, isolated, failedRestart }
export type Outcome = typeof outcome
process.stdout.write(`\n${JSON.stringify(outcome)}\n`, () => process.exit(0))
