import type { Edit } from '../../../test/support/project.ts'
import type { Random } from '../random.ts'
import type { Modules } from './modules.ts'
import { SETTINGS_FILE } from './rules.ts'
import { smallEdit } from './small-edit.ts'

/** Lines of Python that change what all test files share, and do not put it back. */
export function pollutionsOf(modules: Modules): string[] {
  return Object.entries(modules).flatMap(([file, { names }]) => {
    if (/migrations\/|^(manage|setup)\.py$/.test(file)) return []
    const module = file.replace(/^src\/|(\/__init__)?\.py$/g, '').replaceAll('/', '.')
    const isDjangoSetting = SETTINGS_FILE.test(file) && names.includes('INSTALLED_APPS')
    const head = isDjangoSetting ? 'from django.conf import settings as shared' : `import ${module} as shared`
    return names.map((name) => `${head}; shared.${name} = None`)
  })
}

/** Adds the line to a test file: mostly as its last test, else as top-level code, which runs before any test. */
export function pollute(read: (file: string) => string, tests: string[], line: string, random: Random): Edit {
  const file = random.pick(tests.slice(0, Math.ceil(tests.length / 2)))
  const code = random.below(4) === 0 ? line : `def test_pollutes():\n    ${line}`
  const text = read(file)
  return smallEdit(file, text, `${text}\n\n${code}\n`)
}
