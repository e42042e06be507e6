import inspector from 'node:inspector'
import inspectorPromises from 'node:inspector/promises'
import { syncBuiltinESMExports } from 'node:module'
import v8 from 'node:v8'
import { patch, quietly } from './patch.ts'

/** What V8 saw of one script. */
export interface Script {
  url: string
  /** Whether its top level ran since the start. If not, `unentered` is incomplete. */
  loaded: boolean
  /** Start and end offsets, in pairs, of the functions not entered. Those inside them are left out. */
  unentered: number[]
  /**
   * Stretches of code inside which no function was entered. V8 takes the fields of a class for one function
   * around its methods, so it says nothing of those until the class has an instance.
   */
  dormant: [start: number, end: number][]
}

/** How often others have used V8's coverage; undefined until we watch for that. */
let foreignUses: number | undefined

/**
 * Starts recording which functions are entered, to be taken once. A thread has one set of counters,
 * which each take resets: if anyone else uses them, they are left alone and `take` gives undefined.
 */
export function traceFunctions(): { take(): Script[] | undefined } {
  if (process.env.NODE_V8_COVERAGE) return { take: () => undefined }
  if (foreignUses === undefined) watchForeignUses()
  const usesAtStart = foreignUses
  const session = new inspector.Session()
  session.connect()
  ask(session, 'Profiler.enable')
  ask(session, 'Profiler.startPreciseCoverage', { callCount: false, detailed: false })
  return {
    take() {
      // Even disconnecting would switch the other party's coverage off.
      if (foreignUses !== usesAtStart) return undefined
      const coverage = ask(session, 'Profiler.takePreciseCoverage') as
        | inspector.Profiler.TakePreciseCoverageReturnType
        | undefined
      session.disconnect()
      return coverage?.result.filter(({ url }) => isUserScript(url)).map(toScript)
    },
  }
}

function watchForeignUses(): void {
  foreignUses = 0
  const count = () => {
    foreignUses = (foreignUses ?? 0) + 1
  }
  for (const { Session } of [inspectorPromises, inspector]) {
    patch(Session.prototype, 'post', ([method]) => {
      if (/^Profiler\..*Coverage$/.test(method as string)) count()
    })
  }
  patch(v8, 'takeCoverage', count)
  patch(v8, 'stopCoverage', count)
  syncBuiltinESMExports()
}

/** A session in its own thread is answered before `post` returns. Quietly, as this use is ours. */
function ask(session: inspector.Session, method: string, params?: object): object | undefined {
  let answer: object | undefined
  quietly(() => session.post(method, params, (_error, result) => (answer = result)))
  return answer
}

const isUserScript = (url: string): boolean => url !== '' && !url.startsWith('node:')

function toScript({ url, functions }: inspector.Profiler.ScriptCoverage): Script {
  const ranges = functions.flatMap((entry) => entry.ranges)
  const [first] = ranges
  return {
    url,
    loaded: functions[0]?.functionName === '' && first?.startOffset === 0 && first.count > 0,
    unentered: ranges.flatMap(({ count, startOffset, endOffset }) =>
      count === 0 ? [startOffset, endOffset] : [],
    ),
    dormant: dormantIn(functions),
  }
}

/** The classes that have no instance, less the methods that were called all the same. */
function dormantIn(functions: inspector.Profiler.FunctionCoverage[]): Script['dormant'] {
  const rangesOf = (isWanted: (name: string) => boolean) =>
    functions.flatMap(({ functionName, ranges }) => (isWanted(functionName) ? ranges : []))
  const called = rangesOf((name) => name !== '<static_initializer>').filter(({ count }) => count > 0)
  const stretches: Script['dormant'] = []
  for (const fields of rangesOf((name) => name === '<instance_members_initializer>')) {
    if (fields.count > 0) continue
    let from = fields.startOffset
    // V8 lists functions in the order of their starts.
    for (const { startOffset, endOffset } of called) {
      if (startOffset < fields.startOffset || startOffset >= fields.endOffset) continue
      if (startOffset > from) stretches.push([from, startOffset])
      from = Math.max(from, endOffset)
    }
    stretches.push([from, fields.endOffset])
  }
  return stretches
}
