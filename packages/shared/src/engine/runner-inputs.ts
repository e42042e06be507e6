import type { FileReport, Input, Reach, Runner, RunnerTrace } from '../adapter.ts'
import type { Disk } from '../disk/disk.ts'
import type { IgnoredFiles } from '../disk/ignored.ts'
import { hash } from '../hash.ts'
import { isOwnWork } from '../ledger/entry.ts'
import { type Fingerprints, UNCHANGED, UNSETTLED, inputsIn, splitInput } from '../ledger/inputs.ts'
import type { Judge } from '../ledger/judge.ts'
import type { Stores } from '../ledger/modules.ts'
import type { Entry, Group, Opaque } from '../ledger/types.ts'
import { ancestorsOf, isAmong, isOutside, parentOf } from '../paths.ts'
import type { Opacity } from './opacity.ts'

interface Parts extends Stores {
  disk: Disk
  opacity: Opacity
  ignored: IgnoredFiles
  judge: Judge
}

/** What one life of a runner's process has used. */
interface Life extends Pick<
  RunnerTrace,
  'startedAt' | 'fault' | 'isOutdated' | 'setUpEndedAt' | 'hasTeardown'
> {
  groups: Map<Input, Group>
  /** Those that only the process depends on, and what it has written, as it left that. */
  held: Fingerprints
  /** Inputs that it also writes. Like those of a test, they count as the run left them. */
  rewritten: Set<Input>
  /** Those of them that may still change before the present run ends. */
  unstamped: Set<Input>
  written: Set<string>
  opaque?: Opaque
}

const MAX_WRITTEN = 20

const newLife = (startedAt = 0): Life => ({
  startedAt,
  groups: new Map(),
  held: {},
  rewritten: new Set(),
  unstamped: new Set(),
  written: new Set(),
})

/**
 * What a runner's own process has used, with the fingerprints that it had then. Its tests depend on all of that, and
 * the runner restarts when any of it changes.
 */
export class RunnerInputs {
  readonly #project: Parts
  readonly #runner: Runner
  readonly #onReports: (folders: string[]) => void
  #life = newLife()

  constructor(project: Parts, runner: Runner, onReports: (folders: string[]) => void) {
    this.#onReports = onReports
    this.#project = project
    this.#runner = runner
  }

  /** Its hooks do not work, so nothing that it has cached can be trusted. */
  get isBroken(): boolean {
    return this.#life.fault !== undefined
  }

  /** When the global set-up ended that could not be traced, if there is one. */
  get builtAt(): number | undefined {
    return this.#life.opaque && this.#life.setUpEndedAt
  }

  /** Takes in what the runner has used since the last call. */
  async update(): Promise<void> {
    const trace = await this.#runner.trace?.().catch(() => undefined)
    // A process that has died cannot say what it used last.
    if (!trace) return void (this.#life.isOutdated ||= this.#life.startedAt > 0)
    if (trace.startedAt !== this.#life.startedAt) this.#life = newLife(trace.startedAt)
    this.#onReports(trace.reports ?? [])
    const { fault, isOutdated, setUpEndedAt, hasTeardown } = trace
    const life = Object.assign(this.#life, { fault, isOutdated, setUpEndedAt, hasTeardown })
    if (trace.opaque !== undefined) life.opaque ??= this.#opaqueNow(trace.opaque)
    for (const path of trace.written) life.written.add(path)
    for (const reach of ['tests', 'modules', 'process'] as const) this.#add(reach, trace.uses)
    if (trace.written.length > 0) this.#separateOwnWork(new Set(trace.written))
    else if (life.unstamped.size > 0) this.#stampWritten()
  }

  isOutdated(): boolean {
    const { inputs, opacity } = this.#project
    const { groups, held, opaque, isOutdated } = this.#life
    if (isOutdated || (opaque && opacity.hasChanged(opaque))) return true
    return [held, ...[...groups.values()].map((group) => group.inputs)].some(
      (one) => inputs.changedOf(one).length > 0,
    )
  }

  async restart(): Promise<void> {
    await this.#runner.restart?.()
    this.#life = newLife()
  }

  /** A test's report, with what its runner wrote, and what that could not trace. */
  addTo(report: FileReport): FileReport {
    const { trace } = report
    const { rewritten, written, opaque, fault } = this.#life
    if (!trace) return report
    return {
      ...report,
      trace: {
        ...trace,
        inputs: [...trace.inputs, ...rewritten],
        written: [...(trace.written ?? []), ...this.#summary(written)],
        opaque: trace.opaque ?? opaque?.why,
        readsAnyFile: trace.readsAnyFile || opaque !== undefined,
        fault: trace.fault ?? fault,
      },
    }
  }

  /** An entry of this process's making, with the groups that it has now. */
  attachTo(entry: Entry): Entry {
    const { hasTeardown, startedAt } = this.#life
    const inputs = { ...withoutGroups(entry.inputs, () => true), ...this.#references() }
    return { ...entry, inputs, teardownOwedBy: hasTeardown ? startedAt : undefined }
  }

  /** Whether this process made the entry, and has yet to run teardown. */
  owesTeardown({ teardownOwedBy }: Entry): boolean {
    return teardownOwedBy === this.#life.startedAt
  }

  /** Call it after a run, with the keys of its entries. */
  attachToAll(keys: string[]): void {
    const { entries } = this.#project.ledger
    for (const key of keys) entries.set(key, this.attachTo(entries.get(key)!))
    this.#stampWritten()
    this.#life.unstamped.clear()
  }

  /** Makes these entries depend on its groups too, beside those of the process that made them. */
  addToAll(keys: string[], isDropped: (group: Input) => boolean = () => false): void {
    const { ledger, judge } = this.#project
    const references = this.#references()
    for (const key of keys) {
      const entry = ledger.entries.get(key)!
      const inputs = { ...withoutGroups(entry.inputs, isDropped), ...references }
      if (
        inputsIn(references).every((group) => group in entry.inputs) &&
        !inputsIn(entry.inputs).some(isDropped)
      )
        continue
      ledger.entries.set(key, { ...entry, inputs })
      judge.one(key)
    }
  }

  /** The keys of a runner's entries for which something has changed that only the compiled modules can show. */
  withChangedScans(runner: string, moved?: ReadonlySet<Input>): string[] {
    const { entries, groups } = this.#project.ledger
    const all = [...groups.keys()] as Input[]
    const changed = all.filter((group) => (moved?.has(group) ?? true) && this.#isChangedScan(group))
    return [...entries].flatMap(([key, entry]) =>
      entry.runner === runner && changed.some((group) => group in entry.inputs) ? key : [],
    )
  }

  /** Call it once every module has been compiled again: the outlines now say which of these entries are stale. */
  renewScans(keys: string[]): void {
    const { entries } = this.#project.ledger
    this.addToAll(
      keys.filter((key) => entries.has(key)),
      (group) => this.#isChangedScan(group),
    )
  }

  /** Call it after a batch, with what one of the runner's opaque entries has settled on. */
  settle(opaque: Opaque): void {
    if (this.#life.opaque && opaque.ignored) this.#life.opaque = { ...opaque, why: this.#life.opaque.why }
  }

  /** Every entry holds these, so a large build counts by its ignored folder. */
  #summary(written: Set<string>): Set<string> {
    const { ignored } = this.#project
    return written.size <= MAX_WRITTEN
      ? written
      : new Set([...written].map((path) => ignored.topOf(path) ?? path))
  }

  #isChangedScan(input: Input): boolean {
    const { ledger, inputs } = this.#project
    return (
      ledger.groups.get(input)?.reach === 'modules' && inputs.changedOf({ [input]: UNCHANGED }).length > 0
    )
  }

  #references(): Fingerprints {
    const { groups, isOutdated } = this.#life
    const stored = this.#project.ledger.groups
    for (const [input, group] of groups) if (!stored.has(input)) stored.set(input, group)
    return Object.fromEntries([...groups.keys()].map((input) => [input, isOutdated ? UNSETTLED : UNCHANGED]))
  }

  #add(reach: Reach, uses: RunnerTrace['uses']): void {
    const byTime = new Map<number, Input[]>()
    for (const { input, usedAt, reach: own } of uses)
      if (own === reach && !byTime.get(usedAt)?.push(input)) byTime.set(usedAt, [input])
    const stamped = [...byTime].flatMap(([usedAt, all]) =>
      Object.entries(this.#project.inputs.stamp(all, usedAt)),
    )
    if (reach === 'process') Object.assign(this.#life.held, Object.fromEntries(stamped))
    else {
      const own = stamped.filter(
        ([input, now]) => now === UNSETTLED && this.#isOwnWork(input as Input, this.#life.written),
      )
      this.#addGroup(
        reach,
        stamped,
        own.map(([input]) => input as Input),
      )
    }
  }

  /** `own` are those that the runner's own writes have changed, which no group can hold. */
  #addGroup(reach: Group['reach'], stamped: [string, string | undefined][], own: Input[]): void {
    const { groups, rewritten } = this.#life
    const kept = stamped.filter(([input]) => !own.includes(input as Input))
    const group = { reach, inputs: Object.fromEntries(kept.toSorted(([a], [b]) => (a < b ? -1 : 1))) }
    if (kept.length > 0) groups.set(`runner:${hash(JSON.stringify(group))}`, group)
    for (const input of own) {
      rewritten.add(input)
      this.#life.unstamped.add(input)
    }
  }

  #separateOwnWork(written: Set<string>): void {
    const { groups } = this.#life
    for (const [key, { reach, inputs }] of new Map(groups)) {
      const near = inputsIn(inputs).filter((input) => this.#isOwnWork(input, written))
      const now = this.#project.inputs.stamp(near, Infinity)
      const own = near.filter((input) => now[input] !== inputs[input])
      if (own.length === 0) continue
      groups.delete(key)
      this.#addGroup(reach, Object.entries(inputs), own)
    }
    this.#stampWritten()
  }

  /** A write changes a folder's listing only if it has added or deleted a name there. */
  #isOwnWork(input: Input, written: ReadonlySet<string>): boolean {
    const [kind, folder] = splitInput(input)
    if (kind !== 'list' || isAmong(written, folder)) return isOwnWork(input, written)
    const { disk } = this.#project
    const entries = [...written].flatMap((path) =>
      [path, ...ancestorsOf(path)].filter((one) => parentOf(one) === folder && one !== folder),
    )
    disk.look(entries)
    return entries.some(
      (one) => disk.state(one).kind === 'missing' || disk.state(one).kindSince >= this.#life.startedAt,
    )
  }

  /** If someone else changes or deletes what global set-up has built, it has to be built again. */
  #stampWritten(): void {
    const { held, written, rewritten, unstamped } = this.#life
    const outputs = [...written].flatMap((path): Input[] => (isOutside(path) ? [] : [`file:${path}`]))
    const files = [...rewritten].filter((input) => input.startsWith('file:'))
    Object.assign(held, this.#project.inputs.stamp([...outputs, ...files, ...unstamped], Infinity))
  }

  #opaqueNow(why: string): Opaque {
    const { fingerprint, since } = this.#project.opacity.read(['**'])
    return {
      why,
      to: ['**'],
      fingerprint: since > this.#life.startedAt ? UNSETTLED : fingerprint,
      ignored: { fingerprint: this.#project.ignored.fingerprint(), wrote: [] },
    }
  }
}

const withoutGroups = (inputs: Fingerprints, isDropped: (group: Input) => boolean): Fingerprints =>
  Object.fromEntries(
    Object.entries(inputs).filter(([input]) => !input.startsWith('runner:') || !isDropped(input as Input)),
  )
