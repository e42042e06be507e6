import path from 'node:path'
import type { AdapterContext } from '@livetest/shared/adapter.ts'
import { watchedFiles } from '@livetest/shared/disk/watched-files.ts'
import { childOf, isAmong, parentOf } from '@livetest/shared/paths.ts'
import { literalGlob, matching } from './globs.ts'
import { fill } from './placeholders.ts'
import type { Preset } from './presets.ts'

/** Where a runner's files are. It changes only when files come or go. */
export interface Layout {
  /** The watched files, without the tool's outputs. */
  files: Set<string>
  sources: string[]
  /** Each test file, with the sources that lead to it. */
  tests: Map<string, string[]>
  /** The whole command stands as one test file. */
  isWhole: boolean
  outputs: string[]
}

/** What a command without a preset is named after. Failing these, any file in its folder will do. */
const MANIFESTS = [
  'Makefile',
  'package.json',
  'pyproject.toml',
  'pom.xml',
  'build.gradle*',
  'livetest.config.*',
  '[^.]*',
  '**',
]

export function readLayout({ config, options }: AdapterContext, preset?: Preset): Layout {
  const { cwd, match, testMatch, testPatterns } = options
  const watched = watchedFiles(config).toSorted()
  const homes = new Set([cwd, ...matching(watched, cwd, preset?.outputsBeside ?? []).map(parentOf)])
  const outputs = new Set(
    [...homes].flatMap((home) => preset?.outputs.map((name) => childOf(home, name)) ?? []),
  )
  const files = watched.filter((file) => !isAmong(outputs, file))

  const sources = match
    ? matching(files, '.', match)
    : matching(files, cwd, preset?.sources ?? ['**'], preset?.exclude)
  const subjects = subjectsOf(testPatterns ?? [], sources, files)
  const tests = testMatch
    ? matching(files, '.', testMatch)
    : preset?.isSplit
      ? matching(files, cwd, preset.tests, preset.exclude)
      : testPatterns && [...subjects.keys()].toSorted()
  const listed = tests ?? [manifestOf(files, cwd, preset)]
  return {
    files: new Set(files),
    sources,
    tests: new Map(listed.map((file) => [file, subjects.get(file) ?? []])),
    isWhole: !tests,
    outputs: [...outputs],
  }
}

function manifestOf(files: string[], cwd: string, preset?: Preset): string {
  for (const glob of [...(preset?.markers ?? []), ...MANIFESTS]) {
    const [manifest] = matching(files, cwd, [glob])
    if (manifest) return manifest
  }
  throw new Error(`its folder ${cwd} has no watched file. Check "cwd", "watch" and "ignore".`)
}

/** By test file, the sources from which a pattern leads to it. The folders of a pattern may be globs. */
function subjectsOf(patterns: string[], sources: string[], files: string[]): Map<string, string[]> {
  const byName = new Map<string, string[]>()
  const subjects = new Map<string, string[]>()
  for (const file of patterns.length > 0 ? files : []) addTo(byName, path.posix.basename(file), file)
  for (const pattern of patterns) {
    for (const source of sources) {
      const { name, ext } = path.posix.parse(source)
      const named = byName.get(fill(path.posix.basename(pattern), { name, ext }))
      if (!named) continue
      const escaped = { dir: literalGlob(parentOf(source)), name: literalGlob(name), ext: literalGlob(ext) }
      for (const test of matching(named, '.', [path.posix.normalize(fill(pattern, escaped))]))
        if (test !== source) addTo(subjects, test, source)
    }
  }
  return subjects
}

function addTo(map: Map<string, string[]>, key: string, value: string): void {
  if (!map.has(key)) map.set(key, [])
  map.get(key)!.push(value)
}
