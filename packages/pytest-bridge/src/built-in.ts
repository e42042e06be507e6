import type { BuiltIn } from '@livetest/shared/adapter.ts'
import { detectPytest } from './detect.ts'

export const pytestBuiltIn: BuiltIn = {
  adapter: 'pytest',
  name: 'py',
  module: new URL('./pytest-adapter.js', import.meta.url).href,
  graph: { name: 'python', create: async (context) => (await import('./graph.ts')).pythonGraph(context) },
  detect: detectPytest,
}
