import { commandBuiltIns } from '@livetest/command-runner/built-ins.ts'
import type { BuiltIn } from '@livetest/shared/adapter.ts'
import { vitestBuiltIn } from '@livetest/vitest-plugin/built-in.ts'

export const BUILT_INS: BuiltIn[] = [vitestBuiltIn, ...commandBuiltIns]
