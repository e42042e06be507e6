import fs from 'node:fs'
import path from 'node:path'
import type { Layout } from './layout.ts'

/** A save by rename moves a file's ctime a little past its mtime. */
const SLACK_MS = 1000

/**
 * A build tool that goes by modification times misses a file that was put in place with an old one (`mv`, `cp -p`),
 * and would test the old code. Gives the present time to each source that came so since the first build.
 */
export function touchBackdated(root: string, { sources, outputs }: Layout): void {
  const statOf = (file: string) => fs.statSync(path.join(root, file), { throwIfNoEntry: false })
  const firstBuild = Math.min(...outputs.map((output) => statOf(output)?.birthtimeMs ?? Infinity))
  for (const file of sources) {
    const stats = statOf(file)
    if (stats && stats.ctimeMs >= firstBuild && stats.ctimeMs - stats.mtimeMs > SLACK_MS)
      fs.utimesSync(path.join(root, file), stats.atime, new Date())
  }
}
