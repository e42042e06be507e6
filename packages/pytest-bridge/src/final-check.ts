import path from 'node:path'
import type { AdapterContext } from '@livetest/shared/adapter.ts'
import type { FinalCheck } from '@livetest/shared/final-check.ts'
import { toProjectPath } from '@livetest/shared/paths.ts'
import { commandOf } from './bridge.ts'
import type { Listing } from './listing.ts'

/** `undefined` if the tests' verdict is that of the whole run. */
export function finalCheckOf(context: AdapterContext, { listed, python }: Listing): FinalCheck | undefined {
  if (!listed.coverage?.hasFloor && !listed.hasOrphanSnapshots) return undefined
  const { args, cwd, env } = commandOf('whole', context)
  return {
    file: toProjectPath(
      context.root,
      listed.ini ?? context.config.file ?? listed.coverage?.config ?? path.join(cwd, 'pytest.ini'),
    ),
    command: (folder) => ({
      program: python,
      args,
      cwd,
      env: { ...env, COVERAGE_FILE: path.join(folder, '.coverage') },
    }),
    missed: /^FAIL Required test coverage|snapshots? unused/,
  }
}
