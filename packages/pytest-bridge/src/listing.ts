import path from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import type { AdapterContext, Change, Input, Trace } from '@livetest/shared/adapter.ts'
import { TOOL_FOLDERS } from '@livetest/shared/disk/scope.ts'
import { entriesIn, statOf } from '@livetest/shared/disk/stat.ts'
import { hash } from '@livetest/shared/hash.ts'
import { changedFor } from '@livetest/shared/outline/compare.ts'
import { toProjectPath } from '@livetest/shared/paths.ts'
import type { Bridge } from './bridge.ts'
import type { Listed } from './messages.ts'
import type { Modules } from './modules.ts'
import type { Reports } from './reports.ts'
import { commonInputs, installationOf, packagesOf } from './setup.ts'

/** pytest's answer about its test files and settings, kept until a change could alter it. */
export interface Listing {
  listed: Listed
  /** The interpreter as it was found. */
  python: string
  installation: string
  setup: string
  common: Input[]
  trace?: Trace
}

/** Asks a waiting session. Throws when pytest cannot tell, as with a `conftest.py` that does not load. */
export async function listWith(
  bridge: Bridge,
  context: AdapterContext,
  modules: Modules,
  reports: Reports,
): Promise<Listing> {
  bridge.send({ type: 'list', known: modules.hashes() })
  for (;;) {
    const message = await bridge.next()
    if (message.type === 'modules') {
      modules.addAll(message.modules)
    } else if (message.type === 'listed') {
      const installation = installationOf(context, message)
      return {
        listed: message,
        python: bridge.python,
        installation,
        setup: hash(
          JSON.stringify([packagesOf(context, message), message.python, message.pytest, context.options]),
        ),
        common: commonInputs(context, message),
        trace: message.trace ? reports.trace(message.trace) : undefined,
      }
    } else if (message.type === 'broken') {
      const { place, message: text } = reports.failure(message.failure)
      throw new Error(
        `pytest cannot find its test files: ${place ? `${place.file}:${place.line}: ` : ''}${text}`,
      )
    } else if (message.type === 'exited') {
      throw new Error(`pytest cannot find its test files. ${message.cause}${bridge.output}`)
    }
  }
}

/** pytest and its plugins make folders as they run, and a save must not wait for a listing because of those. */
function mayHoldTests(root: string, file: string): boolean {
  const absolute = path.join(root, file)
  if (file.split('/').some((name) => TOOL_FOLDERS.has(name))) return false
  return statOf(absolute).kind !== 'folder' || entriesIn(absolute).length > 0
}

/** Whether these changes can have given pytest other test files. */
export async function isOutdated(
  { listed, trace }: Listing,
  changes: Change[],
  root: string,
  modules: Modules,
): Promise<boolean> {
  const mayMatter = ({ path: file, kind }: Change) =>
    path.posix.basename(file) === 'conftest.py' ||
    trace?.inputs.some((input) => input === `file:${file}` || input === `probe:${file}`) ||
    (kind === 'added' &&
      ((listed.collectsAnyFile && mayHoldTests(root, file)) || /\.(py|txt|rst)$/.test(file))) ||
    (kind === 'removed' && listed.files.some((one) => toProjectPath(root, one) === file))
  if (changes.some(mayMatter)) return true

  const changed = new Set(changes.map((change) => change.path))
  const used = trace?.modules.filter(({ module }) => changed.has(module.file)) ?? []
  const now = used.length > 0 ? await modules.compile(used.map(({ module }) => module.id)) : []
  return used.some(({ module, entered }) => {
    // While it does not compile, pytest could give no better answer.
    const after = now.find(({ id }) => id === module.id) ?? module
    const hasSameNames = isDeepStrictEqual(module.outline.top?.exports, after.outline.top?.exports)
    return !hasSameNames || changedFor(entered, module.outline, after.outline).length > 0
  })
}
