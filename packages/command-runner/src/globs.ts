import picomatch from 'picomatch'

/** The files under a folder whose paths from there match, and are not excluded. */
export function matching(files: string[], folder: string, globs: string[], exclude: string[] = []): string[] {
  const prefix = folder === '.' ? '' : `${folder}/`
  const matches = picomatch(globs, { dot: true, ignore: exclude })
  return files.filter((file) => file.startsWith(prefix) && matches(file.slice(prefix.length)))
}

/** A glob that matches this path alone. */
export const literalGlob = (file: string): string => file.replaceAll(/[*?[\]{}()!+@|]/g, '\\$&')
