import type { FileReport, FileResult, Input, Trace } from '../adapter.ts'
import { importNameOf, isAmong } from '../paths.ts'
import type { PlannedTest } from '../plan/types.ts'
import { UNSETTLED, splitInput } from './inputs.ts'
import { type Stores, keepModule, rivalsOf } from './modules.ts'
import { type Entry, testKey } from './types.ts'

export interface Run {
  test: PlannedTest
  setup: string
  startedAt: number
  /** Inputs that no trace shows: those that the user declared, and what its programs import. */
  more: Input[]
}

const UNTRACED: Trace = { modules: [], inputs: [], opaque: 'left no trace' }

/** Fingerprints what a run rested on. Whatever changed while it ran gets a fingerprint that matches nothing. */
export function entryOf(stores: Stores, { result, trace = UNTRACED }: FileReport, run: Run): Entry {
  const { runner, file, reason } = run.test
  const echoes = trace.opaque === undefined ? [] : stores.ledger.echoes.keys()
  const before = stores.ledger.entries.get(testKey(run.test))
  // Until this run has ended, its programs are taken to write what they wrote last time.
  const wrote = trace.readsAnyFile ? (before?.opaque?.ignored?.wrote ?? []) : undefined
  const written = new Set([...(trace.written ?? []), ...echoes, ...(wrote ?? [])])
  const isRewritten = ({ module }: Trace['modules'][number]) =>
    module.file !== file && isAmong(written, module.file)
  const loaded = trace.modules.filter((use) => !isRewritten(use))
  // A module that it writes may have been loaded first, so it counts by its bytes, as the run left them.
  const rewritten = trace.modules.filter(isRewritten).map(({ module }): Input => `file:${module.file}`)
  // A module saved during the run may have been loaded before or after, even within one millisecond.
  const sources = stores.inputs.stamp(
    loaded.map(({ module }): Input => `file:${module.file}`),
    run.startedAt,
  )
  const isBuilt = (input: Input) => isOwnWork(input, written)
  const outdated = loaded.filter(({ module }) => {
    if (sources[`file:${module.file}`] !== UNSETTLED) return !keepModule(stores, runner, module, isBuilt)
    keepModule(stores, runner, { ...module, compiledAt: Math.min(module.compiledAt, run.startedAt) })
    return true
  })

  // A module that no other imports was found while the test ran, so no transform shows where it would lead now.
  const imported = new Set(loaded.flatMap(({ module }) => module.imports))
  const found = loaded.map(({ module }) => module.file).filter((one) => one !== file && !imported.has(one))
  const used = [
    ...trace.inputs,
    ...run.more,
    ...rewritten,
    ...loaded
      .flatMap(({ module }) => [
        ...module.inputs,
        ...module.imports.flatMap((one) => (written.size > 0 ? rivalsOf(stores.tree, one) : [])),
      ])
      .filter(isBuilt),
    ...found.flatMap((one) => rivalsOf(stores.tree, one)),
  ]
  const ownWork = used.filter(isBuilt)
  const inputs = {
    // The test file counts by its bytes: runners act on its comments, and a person saves it to run it.
    ...stores.inputs.stamp([...used, `file:${file}`], run.startedAt),
    ...stores.inputs.stamp(ownWork, Infinity),
  }
  for (const { module } of outdated) inputs[`file:${module.file}`] = UNSETTLED

  return {
    runner,
    file,
    reason,
    result: {
      ...result,
      tests: undefined,
      output: isExplained(result) ? undefined : result.output?.slice(-1000),
    },
    timesFailed: (before?.timesFailed ?? 0) + Number(result.status === 'failed'),
    setup: run.setup,
    inputs,
    modules: Object.fromEntries(
      loaded.map(({ module: { id, outline }, entered, load }) => [
        id,
        load ? [outline.hash, entered, load] : [outline.hash, entered],
      ]),
    ),
    written: trace.written ?? [],
    opaque:
      trace.opaque === undefined
        ? undefined
        : {
            why: trace.opaque,
            to: wrote ? ['**'] : trace.opaqueTo,
            fingerprint: UNSETTLED,
            ignored: wrote && { fingerprint: UNSETTLED, wrote },
          },
    fault: trace.fault,
    coarse: trace.coarse,
    isReloading: trace.isReloading,
    isLoadedByPackage: trace.isLoadedByPackage,
  }
}

/** Whether a red file failed as a whole, as it does when an import leads nowhere. */
export const didNotLoad = ({ result }: Entry): boolean =>
  result.failures.some(({ test }) => test === undefined)

const isExplained = ({ status, failures }: FileResult) =>
  status === 'passed' || failures.some(({ test }) => test)

/** Whether the test's own writes can have changed this input. */
export function isOwnWork(input: Input, written: ReadonlySet<string>): boolean {
  if (written.size === 0) return false
  const [kind, subject] = splitInput(input)
  if (kind === 'env' || kind === 'glob' || kind === 'runner') return false
  if (kind === 'name') return subject === '' || [...written].some((file) => importNameOf(file) === subject)
  const holds = (file: string) => subject === '.' || file.startsWith(`${subject}/`)
  return isAmong(written, subject) || (kind !== 'file' && [...written].some(holds))
}
