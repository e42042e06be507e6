import path from 'node:path'
import type { AdapterContext, Trace } from '@livetest/shared/adapter.ts'
import { childOf } from '@livetest/shared/paths.ts'
import { literalGlob } from './globs.ts'
import type { Layout } from './layout.ts'
import { fill } from './placeholders.ts'
import type { Tool } from './tool.ts'

/** All that a result may rest on. Nothing was traced, so only what the user has vouched for narrows it. */
export function traceOf({ options }: AdapterContext, tool: Tool, layout: Layout, tests: string[]): Trace {
  const { graph, match, testMatch, testPatterns = [], cwd } = options
  const trace = {
    modules: [],
    written: layout.outputs,
    opaque: `is run by a command (${path.basename(tool.program)})`,
  }
  // A manifest imports nothing, so a graph says nothing of a whole command.
  if (graph !== undefined && !layout.isWhole) {
    const programs = tests.flatMap((test) => [test, ...(layout.tests.get(test) ?? [])])
    return { ...trace, inputs: ['env:', 'name:'], opaqueTo: [], programs }
  }
  const testGlobs = [
    ...(testMatch ?? []),
    ...testPatterns.map((pattern) => fill(pattern, { dir: '**', name: '*', ext: '.*' })),
    ...(tool.preset?.tests.map((glob) => childOf(literalGlob(cwd), glob)) ?? []),
  ]
  const globs = match ? [...match, ...testGlobs] : ['**']
  // In `opaqueTo`, a `!` would leave files out. In the config, it takes all others in.
  return { ...trace, inputs: ['env:'], opaqueTo: globs.map((glob) => (glob.startsWith('!') ? '**' : glob)) }
}
