import { execFileSync } from 'node:child_process'

/** What git prints, with no shell between. Throws when it fails. */
export const git = (cwd: string, args: string[]): string =>
  execFileSync('git', args, { cwd, encoding: 'utf8', stdio: 'pipe', timeout: 5000 }).trimEnd()
