import { createRequire } from 'node:module'
import path from 'node:path'

/** Resolves a module of a test runner from the user's project, whose version is the one that must run. */
export function resolveFrom(folder: string, specifier: string): string {
  try {
    return createRequire(path.join(folder, 'package.json')).resolve(specifier)
  } catch {
    const name = specifier.split('/')[0]!
    throw new Error(
      `${name} is not installed in ${folder}. Install the project's dependencies, or add it: npm install -D ${name}`,
    )
  }
}
