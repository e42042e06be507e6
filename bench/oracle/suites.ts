import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { type Project, createProject } from '../../test/support/project.ts'
import { pytestFiles, pythonWith } from '../../test/support/python.ts'
import { installSuite } from '../install.ts'
import { JEST_SUITES } from '../jest/suites.ts'
import { SUITES } from '../suites.ts'
import { mutator } from './mutations.ts'
import type { Random } from './random.ts'
import { TIMEOUT_MS } from './states.ts'
import { type RunnerName, type Subject, filesIn, isTestFile } from './subject.ts'

/** The part of a benchmark suite that is quick enough to run after every edit. */
interface Slice {
  runner: RunnerName
  tests: RegExp
  sources: RegExp
}

export const SLICES: Record<string, Slice> = {
  zod: {
    runner: 'vitest',
    tests: /^src\/v4\/mini\/tests\/(checks|number|object|string)\./,
    sources: /^src\/v4\/(mini\/\w+|core\/(api|checks|core|parse|regexes|util))\.ts$/,
  },
  maplibre: {
    runner: 'vitest',
    tests: /^src\/geo\/(edge_insets|lng_lat|lng_lat_bounds|mercator_coordinate)\./,
    sources: /^src\/geo\/(edge_insets|lng_lat|lng_lat_bounds|mercator_coordinate)\.ts$/,
  },
  chrono: {
    runner: 'jest',
    tests: /^test\/en\/en_(month|weekday|year)\./,
    sources: /^src\/(locales\/en\/parsers\/EN(Month|Weekday)\w+|results|chrono)\.ts$/,
  },
  redux: {
    runner: 'jest',
    tests: /^src\/entities\/tests\/(entity_state|state_adapter|state_selectors)\./,
    sources: /^src\/entities\/\w+\.ts$/,
  },
  toolz: { runner: 'pytest', tests: /^(?!.*test_(tlz|package)\.)/, sources: /^toolz\/(curried\/)?\w+\.py$/ },
  networkx: {
    runner: 'pytest',
    tests: /^networkx\/classes\/tests\/test_(coreviews|digraph|filters|graph|graphviews)\./,
    sources: /^networkx\/classes\/(coreviews|digraph|filters|graph|graphviews|reportviews)\.py$/,
  },
}

/** A scratch copy of a slice. */
export function suiteSubject(name: string, random: Random): Subject {
  const { runner, tests, sources } = SLICES[name]!
  const project = runner === 'pytest' ? copyPython(name) : copyJavaScript(name, runner)
  for (const file of filesIn(project.root))
    if (isTestFile(file) && !tests.test(file)) project.edit({ [file]: null })
  return { runner, project, lanes: [''], mutate: mutator(runner, project, sources, random) }
}

function copyJavaScript(name: string, adapter: RunnerName): Project {
  const installed = installSuite([...SUITES, ...JEST_SUITES].find((suite) => suite.name === name)!)
  const config = { runners: { js: { adapter, timeoutMs: TIMEOUT_MS } } }
  const project = createProject({ 'livetest.config.json': JSON.stringify(config) })
  fs.cpSync(installed, project.root, { recursive: true, filter: (one) => !one.endsWith('node_modules') })
  for (const entry of fs.readdirSync(path.join(installed, 'node_modules'))) {
    if (entry.startsWith('.')) continue
    const link = path.join(project.root, 'node_modules', entry)
    fs.rmSync(link, { recursive: true, force: true })
    fs.symlinkSync(path.join(installed, 'node_modules', entry), link, 'junction')
  }
  return project
}

function copyPython(name: string): Project {
  const python = pythonWith({ pytest: 'pytest', [name]: name })
  const installed = execFileSync(python, ['-c', `import ${name} as it; print(it.__path__[0])`])
  const project = createProject(pytestFiles('pythonpath = .', { timeoutMs: TIMEOUT_MS }))
  fs.cpSync(String(installed).trim(), path.join(project.root, name), {
    recursive: true,
    filter: (one) => !one.endsWith('__pycache__'),
  })
  return project
}
