import fs from 'node:fs'
import path from 'node:path'
import type { BuiltIn } from '@livetest/shared/adapter.ts'
import { ancestorsOf, parentOf } from '@livetest/shared/paths.ts'
import { matching } from './globs.ts'
import { PRESETS, type Preset } from './presets.ts'

const module = new URL('./command-adapter.js', import.meta.url).href

/** The `command` adapter, which only a config can ask for, and its presets. */
export const commandBuiltIns: BuiltIn[] = [
  { adapter: 'command', name: 'command', module, detect: () => [] },
  ...Object.entries(PRESETS).map(([name, preset]): BuiltIn => ({
    adapter: name,
    name,
    module,
    detect: (root, files) => detect(preset, root, files),
  })),
]

/** The top-most folders that have a marker, and tests somewhere under them. */
function detect({ markers, tests, exclude, evidence }: Preset, root: string, files: string[]): string[] {
  const anywhere = markers.map((marker) => `**/${marker}`)
  const folders = new Set(matching(files, '.', anywhere, exclude).map(parentOf))
  const isEvidence = (file: string) => {
    try {
      return evidence?.text.test(fs.readFileSync(path.join(root, file), 'utf8')) ?? true
    } catch {
      // It has gone since the files were listed.
      return false
    }
  }
  return [...folders]
    .filter((folder) => !ancestorsOf(folder).some((above) => folders.has(above)))
    .filter((folder) => matching(files, folder, evidence?.files ?? tests, exclude).some(isEvidence))
}
