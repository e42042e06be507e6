import path from 'node:path'

/** A word as a POSIX shell reads it back. */
export const quote = (word: string): string =>
  /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`

/**
 * The command that runs this very livetest on a project, for a shell in `cwd`, or in any folder if that is not known.
 * `files` are relative to the root.
 */
export function livetestCommand(
  cwd: string | undefined,
  root: string,
  words: string[],
  files: string[] = [],
): string {
  const fromCwd = (file: string) => {
    if (cwd === undefined) return file
    const relative = path.relative(cwd, file).replace(/^-/, './-')
    return relative.length < file.length ? relative : file
  }
  return [
    'node',
    fromCwd(process.argv[1]!),
    ...words,
    ...(cwd === root ? [] : ['--root', fromCwd(root)]),
    ...files.map((file) => fromCwd(path.join(root, file))),
  ]
    .map(quote)
    .join(' ')
}
