import type { Reason } from '../plan/types.ts'
import { count, list } from './text.ts'

type CodeReason = Extract<Reason, { kind: 'code' }>

const DATA_USES = {
  read: (path: string, who: string) => `${who} reads ${path}, which changed`,
  probed: (path: string, who: string) => `${who} looks for ${path}, which appeared or went`,
  listed: (path: string, who: string) => `${who} lists ${path}, whose entries changed`,
  declared: (path: string) => `its declared input ${path} changed`,
}

const SHARED = {
  any: (path: string) => `it shares a process, and so its state, with ${path}`,
  reader: (path: string) => `${path} now leaves other state behind, which it can see`,
  writer: (path: string) => `it leaves state behind that ${path} can see`,
  company: (path: string) => `${path} last failed after it, in one process`,
}

const SELF_CHECK = {
  failed: 'the self-check found that it fails, though its pass had been reused',
  passed: 'the self-check found that it passes when all test files run',
  agreed: 'the self-check runs all test files',
}

/** The words that follow "ran because". Paths and names are left as they are: escape the result to print it. */
export function describeReason(reason: Reason, testFile: string): string {
  switch (reason.kind) {
    case 'new':
      if (reason.isFinalCheck) return 'its coverage thresholds or reporters need a whole run'
      return `it has no result yet${reason.path ? `, and imports alone cannot rule out the change to ${reason.path}` : ''}`
    case 'forced':
      if (reason.beside) return `${reason.beside} had another result when all test files ran`
      return reason.selfCheck ? SELF_CHECK[reason.selfCheck] : 'you asked for it'
    case 'always':
      return reason.fault ? `its last run could not be traced: ${reason.fault}` : 'it matches alwaysRun'
    case 'failing':
      return reason.path ? `it failed last time, and ${reason.path} changed` : 'it failed last time'
    case 'teardown':
      return 'global teardown has not run since it last passed'
    case 'shared':
      return SHARED[reason.as ?? 'any'](reason.path)
    case 'setup':
      return "the runner's options, its version or the runtime's version changed"
    case 'code':
      return describeCode(reason, testFile)
    case 'data':
      return DATA_USES[reason.use](reason.path, reason.byRunner ? 'its runner' : 'it')
    case 'resolution':
      return reason.name
        ? `an import of ${reason.name} may now lead to another file`
        : 'a file that it may load appeared or went'
    case 'env':
      return reason.name
        ? `${reason.byRunner ? 'its runner' : 'it'} reads the environment variable ${reason.name}, which changed`
        : 'the environment changed'
    case 'opaque':
      return `it ${reason.why}, so any change may reach it`
  }
}

function describeCode(reason: CodeReason, testFile: string): string {
  const { coarse } = reason
  const isExport = (name: string) => name.startsWith('export ')
  const functions = reason.functions?.filter((name) => !isExport(name)) ?? []
  const exports = reason.functions?.filter(isExport).map((name) => name.slice('export '.length)) ?? []
  const parts = [describeChain(reason, testFile)]
  if (functions.length > 0) parts.push(`it enters ${list(functions.map((name) => `${name}()`))}`)
  else if (exports.length > 0) parts.push(`it can see the export ${list(exports)}`)
  if (coarse) parts.push(`the whole file counts, as ${coarse}`)
  return parts.join('; ')
}

function describeChain({ path, chain }: CodeReason, testFile: string): string {
  if (path === testFile || chain?.length === 1) return `${path} changed`
  if (!chain) return `it rests on ${path}, which changed`
  const via = chain.length > 2 ? ` via ${list(chain.slice(1, -1))}` : ''
  return `${chain[0]} imports ${path}${via} (${count(chain.length - 1, 'level')})`
}
