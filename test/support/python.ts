import { execFileSync, spawnSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'

const ENVIRONMENTS = path.resolve(import.meta.dirname, '../../node_modules/.cache/livetest-python')

/** By the name of each package to install, the module that shows that it is there. */
export type Packages = Record<string, string>

const found = new Map<string, string>()

/**
 * The path of a Python that has these packages: LIVETEST_TEST_PYTHON, or `python3`, or else an environment that is
 * made once, with pip or with micromamba. Throws when there is none.
 */
export function pythonWith(packages: Packages = { pytest: 'pytest' }): string {
  const names = Object.keys(packages)
  const key = names.join('+')
  const named = process.env.LIVETEST_TEST_PYTHON
  const python = found.get(key) ?? having(named ?? 'python3', packages)
  if (!python && named)
    throw new Error(`LIVETEST_TEST_PYTHON is ${named}, which lacks one of ${names.join(', ')}.`)
  found.set(key, python ?? environmentWith(packages))
  return found.get(key)!
}

function having(python: string, packages: Packages): string | undefined {
  const script = `import sys, importlib.util as u
if all(map(u.find_spec, sys.argv[1:])): print(sys.executable)`
  const { stdout } = spawnSync(python, ['-c', script, ...Object.values(packages)], { encoding: 'utf8' })
  return stdout?.trim() || undefined
}

function environmentWith(packages: Packages): string {
  const names = Object.keys(packages)
  const pointer = path.join(ENVIRONMENTS, `${names.join('+')}.txt`)
  const made = fs.existsSync(pointer) && having(fs.readFileSync(pointer, 'utf8'), packages)
  if (made) return made

  const ways: ((folder: string, python: string) => string[][])[] = [
    (folder, python) => [
      ['python3', '-m', 'venv', folder],
      [python, '-m', 'pip', 'install', '--retries=1', '--timeout=10', ...names],
    ],
    (folder) => [['micromamba', 'create', '-qy', '-p', folder, '-c', 'conda-forge', 'python=3.13', ...names]],
  ]
  const faults: string[] = []
  for (const way of ways) {
    // Test files run side by side, so each attempt has a folder of its own.
    const folder = path.join(ENVIRONMENTS, crypto.randomUUID())
    const python = path.join(folder, 'bin/python')
    try {
      for (const [program, ...args] of way(folder, python)) execFileSync(program!, args, { stdio: 'pipe' })
      fs.writeFileSync(pointer, python)
      return python
    } catch (error) {
      fs.rmSync(folder, { recursive: true, force: true })
      faults.push((error as Error).message)
    }
  }
  throw new Error(
    `A Python with ${names.join(', ')} is needed, and neither pip nor micromamba could make one. ` +
      `Install them, and set LIVETEST_TEST_PYTHON to that interpreter.\n\n${faults.join('\n\n')}`,
  )
}

/** A pytest project whose packages lie at its root. */
export const pytestFiles = (
  ini = '',
  runner: object = {},
  python = pythonWith(),
): Record<string, string> => ({
  'pytest.ini': `[pytest]\n${ini}\n`,
  'livetest.config.json': JSON.stringify({ pythonPath: python, runners: { py: runner } }),
})

/** A Python test file with one assertion. */
export const asserts = (head: string, claim: string, fixtures = ''): string => `${head}

def test_holds(${fixtures}):
    assert ${claim}
`
