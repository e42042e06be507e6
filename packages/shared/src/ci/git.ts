import { spawnSync } from 'node:child_process'
import path from 'node:path'
import { LivetestError } from '../errors.ts'
import { toProjectPath } from '../paths.ts'

/**
 * The paths that differ from the merge base of `ref` and HEAD, committed or not, relative to the root.
 * A rename is both of its names. Paths elsewhere in the repository count too, as a test may load them.
 */
export function changedSince(root: string, ref: string): string[] {
  const refuse = (why: string) => new LivetestError('usage', `Cannot use --since ${ref}: ${why}`)
  const git = (cwd: string, args: string[], why?: string) => {
    const { status, stdout, stderr, error } = spawnSync('git', args, {
      cwd,
      encoding: 'utf8',
      maxBuffer: Infinity,
    })
    if (status !== 0) throw refuse(error ? `git did not start (${error.message}).` : (why ?? stderr.trim()))
    return stdout
  }
  const line = (args: string[], why?: string) => git(root, args, why).replace(/\n$/, '')

  const top = path.resolve(root, line(['rev-parse', '--show-cdup']))
  const isShallow = line(['rev-parse', '--is-shallow-repository']) === 'true'
  const deepen =
    'This clone is shallow: run `git fetch --unshallow`, or set `fetch-depth: 0` for actions/checkout.'
  const branch = ref.replace(/^origin\/|[~^].*/g, '')
  const fetch = `If it is a branch, run \`git fetch origin ${branch}:refs/remotes/origin/${branch}\` and use origin/${branch}.`
  const commit = line(
    ['rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`],
    `git knows no such commit. ${fetch}${isShallow ? ` ${deepen}` : ''}`,
  )
  const base = line(
    ['merge-base', commit, 'HEAD'],
    `it shares no history with HEAD.${isShallow ? ` ${deepen}` : ''}`,
  )
  const names = [
    git(top, ['diff', '--name-only', '--no-renames', '--ignore-submodules=none', '-z', base, '--']),
    git(top, ['ls-files', '--others', '--exclude-standard', '-z']),
  ].flatMap((output) => output.split('\0').filter(Boolean))
  return [...new Set(names)].map((name) => toProjectPath(root, path.join(top, name))).toSorted()
}

/** The commit that is checked out. Nothing, outside a repository or without git. */
export function commitOf(root: string): string | undefined {
  const { status, stdout } = spawnSync('git', ['rev-parse', '--verify', 'HEAD'], {
    cwd: root,
    encoding: 'utf8',
  })
  return status === 0 ? stdout.trim() : undefined
}
