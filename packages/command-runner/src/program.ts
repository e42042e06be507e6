import fs from 'node:fs'
import path from 'node:path'

/** Where, and with which variables, programs are started. */
export interface Site {
  /** Absolute. */
  cwd: string
  env: NodeJS.ProcessEnv
}

const SUFFIXES = process.platform === 'win32' ? ['.exe', '.com', ''] : ['']

/** Whether a program is named by its path, and so not looked for on PATH. */
export const isPath = (program: string): boolean => path.basename(program) !== program

/** The file that would be started for a program's name. */
export function findProgram(program: string, { cwd, env }: Site): string | undefined {
  const folders = isPath(program) ? ['.'] : (env.PATH ?? env.Path ?? '').split(path.delimiter)
  return folders
    .flatMap((folder) => SUFFIXES.map((suffix) => path.resolve(cwd, folder, program + suffix)))
    .find(isExecutable)
}

function isExecutable(file: string): boolean {
  try {
    fs.accessSync(file, fs.constants.X_OK)
    return fs.statSync(file).isFile()
  } catch {
    return false
  }
}

/** Why `findProgram` found nothing, and what to do about it. */
export function whyMissing(program: string, { cwd }: Site): { message: string; fix: string } {
  if (isPath(program) && fs.existsSync(path.resolve(cwd, program)))
    return { message: `"${program}" is not executable`, fix: 'Give it that permission, with chmod +x.' }
  const message = `"${program}" was not found ${isPath(program) ? `from ${cwd}` : 'on PATH'}`
  return /\s/.test(program)
    ? { message, fix: 'No shell is used: put the program alone in "command", and the rest in "args".' }
    : { message, fix: `Install it, or set the runner's "command" to its path.` }
}
