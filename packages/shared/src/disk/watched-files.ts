import type { Config } from '../config/types.ts'
import { Disk } from './disk.ts'
import { Tree } from './tree.ts'

/** The files that an engine with this config watches, as they are now. */
export const watchedFiles = (config: Config): string[] => [
  ...new Tree(new Disk(config.root, { get: () => undefined, set() {} }), config).files,
]
