import type { BuiltIn } from '@livetest/shared/adapter.ts'
import { detectJavaScript } from '@livetest/shared/detect-javascript.ts'
import { JAVASCRIPT_GRAPH } from '@livetest/shared/graph/javascript.ts'

export const JEST_CONFIG = /^jest\.config\.([cm]?[jt]s|json)$/

export const jestBuiltIn: BuiltIn = {
  adapter: 'jest',
  name: 'jest',
  module: new URL('./jest-adapter.js', import.meta.url).href,
  graph: JAVASCRIPT_GRAPH,
  detect: (root, files) => detectJavaScript(root, files, { name: 'jest', config: JEST_CONFIG }),
}
