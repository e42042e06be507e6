import { pytestFiles } from '../../../test/support/python.ts'
import { engineIn } from '../../command-runner/test/support.ts'
import { tempFolder, writeFiles } from '../../shared/test/temp-folder.ts'

type Files = Record<string, string>

/** An engine on a pytest project. `ask` saves these files, and gives the verdict with the test files that ran. */
export async function pytestIn(files: Files, ...settings: Parameters<typeof pytestFiles>) {
  const root = tempFolder({ ...pytestFiles(...settings), ...files })
  const verdict = await engineIn(root)
  const ask = (saved: Files = {}) => {
    writeFiles(root, saved)
    return verdict()
  }
  return { root, ask }
}

export const PASSES = 'def test_passes():\n    pass\n'

export const doing = (code: string): string => `import os, subprocess, sys, time, pytest

def test_doing():
    ${code}
`
