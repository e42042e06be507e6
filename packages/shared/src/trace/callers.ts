import { fileURLToPath } from 'node:url'

/** A place on the stack. `file` is an absolute path, or begins with `node:`. */
export interface Caller {
  file: string
  line: number
  column: number
}

// Taken at load: a test may replace the global.
const RealError = Error
const OWN_FOLDER = fileURLToPath(new URL('.', import.meta.url))
const DEPTH = 30

/** Who is calling, nearest first, without livetest's own frames. */
export function callers(): Caller[] {
  const { prepareStackTrace, stackTraceLimit } = RealError
  try {
    RealError.prepareStackTrace = (_, sites) => sites
    RealError.stackTraceLimit = DEPTH
    return (new RealError().stack as unknown as NodeJS.CallSite[]).flatMap((site) => {
      const name = site.getFileName() ?? ''
      const file = name.startsWith('file:') ? fileURLToPath(name) : name
      if (!file || file.startsWith(OWN_FOLDER) || site.isAsync()) return []
      return { file, line: site.getLineNumber() ?? 1, column: site.getColumnNumber() ?? 1 }
    })
  } finally {
    Object.assign(RealError, { prepareStackTrace, stackTraceLimit })
  }
}

export const isNode = ({ file }: Caller): boolean => file.startsWith('node:')

export const isNodesLoader = ([caller]: Caller[]): boolean =>
  caller?.file.startsWith('node:internal/modules') === true
