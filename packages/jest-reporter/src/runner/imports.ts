import path from 'node:path'
import type { Input } from '@livetest/shared/adapter.ts'
import type { TestContext } from '@jest/test-result'
import { importNameOf, isSettingsName } from '@livetest/shared/paths.ts'
import { callers } from '@livetest/shared/trace/callers.ts'
import type { RunnerRecord } from '@livetest/shared/trace/runner-record.ts'
import { within } from '@livetest/shared/trace/runner-tracer.ts'
import type { Note } from '@livetest/shared/trace/types.ts'
import type { ProjectConfig } from '../private/packages.ts'

/** What it takes to resolve an import in one project. */
export interface Resolving {
  context: TestContext
  config: ProjectConfig
  record: RunnerRecord
}

const RESOLVER_FILE = /[/\\]node_modules[/\\](jest-resolve|resolve|graceful-fs)[/\\]/

/** The file that an import leads to; `undefined` if Jest finds none. What a custom resolver uses goes to the record. */
export function resolveIn(
  { context, config, record }: Resolving,
  from: string,
  specifier: string,
): string | undefined {
  const note: Note = (use, subject) => {
    const isJests = RESOLVER_FILE.test(callers()[0]?.file ?? '')
    if (use === 'read' && isSettingsName(subject)) record.add(`file:${subject}`, 'process')
    else if (!isJests) record.note(use, subject)
  }
  const resolve = () => context.resolver.resolveModule(from, specifier)
  try {
    return config.resolver ? within(note, resolve) : resolve()
  } catch {
    return undefined
  }
}

/** The inputs that change when a file that could answer to this import comes or goes. */
export function namesOf(from: string, specifier: string): Input[] {
  const target = (
    specifier.startsWith('.') ? path.resolve(from, '..', specifier) : specifier.replace(/^node:/, '')
  ).replaceAll('\\', '/')
  return [...new Set([importNameOf(target), importNameOf(`${target}.js`)])].map(
    (name): Input => `name:${name}`,
  )
}
