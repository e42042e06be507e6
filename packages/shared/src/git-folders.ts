import fs from 'node:fs'
import path from 'node:path'
import { foldersUpFrom } from './paths.ts'
import { readText } from './read-text.ts'

const { existsSync } = fs

/**
 * Where git keeps its state for a folder, as absolute paths: `own` has HEAD and the index, and `common` the refs.
 * They differ in a linked worktree. `undefined` outside a repository.
 */
export function gitFoldersOf(folder: string): { own: string; common: string } | undefined {
  const top = foldersUpFrom(folder).find((one) => existsSync(path.join(one, '.git')))
  if (top === undefined) return undefined
  const link = /^gitdir: (.*)/.exec(readText(path.join(top, '.git')) ?? '')
  const own = path.resolve(top, link?.[1] ?? '.git')
  return { own, common: path.resolve(own, readText(path.join(own, 'commondir'))?.trim() ?? '.') }
}
