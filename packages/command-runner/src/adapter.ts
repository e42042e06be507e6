import path from 'node:path'
import type { AdapterContext, Check, RunRequest, Runner } from '@livetest/shared/adapter.ts'
import { parentOf } from '@livetest/shared/paths.ts'
import { touchBackdated } from './backdated.ts'
import { type Layout, readLayout } from './layout.ts'
import { groupsOf } from './placeholders.ts'
import { locator } from './places.ts'
import { resultsOf } from './results.ts'
import { build, runGroup } from './run.ts'
import { checksOf, setupOf, toolOf, versionOf } from './tool.ts'
import { traceOf } from './trace.ts'

const NO_TESTS: Check = {
  level: 'warn',
  message: 'It has no test files',
  fix: 'Check "testMatch" and "testPatterns": they are relative to the root.',
}

/** Runs any program as a test runner. It is also the adapter of every preset. */
export default function commandAdapter(context: AdapterContext): Runner {
  const { root, options } = context
  const closing = new AbortController()
  let tool = toolOf(context)
  let known: Layout | undefined
  let version: string | undefined
  const layout = () => (known ??= readLayout(context, tool.preset))

  async function runAll({ files, signal, report }: RunRequest): Promise<void> {
    let startedAt = performance.now()
    if (tool.preset?.trustsTimes) touchBackdated(root, layout())
    const broken = await build(tool, signal)
    for (const group of broken ? [files] : groupsOf(tool.args, files, options.cwd)) {
      const outcome = broken ?? (await runGroup(tool, group, options.cwd, signal))
      // Go names files from their package's folder, and other tools from the working one.
      const folders = [options.cwd, parentOf(group[0]!)]
      const locate = locator(root, tool.preset?.isSplit ? folders.toReversed() : folders, layout().files)
      for (const result of resultsOf(group, outcome, locate, performance.now() - startedAt)) {
        const isPassed = result.status === 'passed'
        // What a toolchain prints on a pass is its own progress.
        if (isPassed && tool.preset) result.output = undefined
        // A file that is red through another's fault must run again when that one is mended.
        const restsOn = isPassed ? [result.file] : group
        report({ result, trace: traceOf(context, tool, layout(), restsOn) })
      }
      startedAt = performance.now()
    }
  }

  return {
    async invalidate(changes) {
      tool = toolOf(context)
      const isMoved = changes.some(
        (change) =>
          change.kind === 'added' ||
          change.kind === 'removed' ||
          path.posix.basename(change.path) === '.gitignore',
      )
      if (isMoved) known = undefined
    },
    async list() {
      // A toolchain manager such as rustup changes the version behind a file that stays the same.
      if (tool.preset) version ??= await versionOf(tool, closing.signal)
      const setup = setupOf(tool, [options, version])
      return [...layout().tests].map(([file, subjects]) => ({ file, setup, subjects }))
    },
    async run(request) {
      const signal = AbortSignal.any([request.signal, closing.signal])
      await runAll({ ...request, signal }).catch((error: unknown) => {
        if (!signal.aborted) throw error
      })
      return 'finished'
    },
    check: async () => [
      ...checksOf(tool, await versionOf(tool, closing.signal)),
      ...(layout().tests.size === 0 ? [NO_TESTS] : []),
    ],
    close: async () => closing.abort(),
  }
}
