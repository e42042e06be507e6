import { commandBuiltIns } from '@livetest/command-runner/built-ins.ts'
import { pytestBuiltIn } from '@livetest/pytest-bridge/built-in.ts'
import { jestBuiltIn } from '@livetest/jest-reporter/built-in.ts'
import type { BuiltIn } from '@livetest/shared/adapter.ts'
import { vitestBuiltIn } from '@livetest/vitest-plugin/built-in.ts'

export const BUILT_INS: BuiltIn[] = [vitestBuiltIn, jestBuiltIn, pytestBuiltIn, ...commandBuiltIns]
