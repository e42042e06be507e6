import * as v from 'valibot'
import { LivetestError } from '../errors.ts'
import { configSchema, type UserConfig } from './schema.ts'

/** Throws an error that lists each wrong key. `source` names where the value came from. */
export function validateConfig(value: unknown, source: string): UserConfig {
  const result = v.safeParse(configSchema, value, { abortPipeEarly: true })
  if (result.success) return result.output
  const problems = result.issues.flatMap((issue) => describe(issue, []))
  throw new LivetestError('config', `Invalid config in ${source}: ${problems.join('; ')}`)
}

function describe(issue: v.BaseIssue<unknown>, parents: unknown[]): string[] {
  const keys = [...parents, ...(issue.path ?? []).map(({ key }) => key)]
  // Of a union's alternatives, the one that got as far as a key is the one that the user meant.
  const inner = issue.issues?.filter(({ path }) => path) ?? []
  if (inner.length > 0) return inner.flatMap((each) => describe(each, keys))
  return [`${keys.map(accessor).join('').replace(/^\./, '') || 'the config'} ${issue.message}`]
}

const accessor = (key: unknown): string =>
  typeof key === 'string' && /^[\w$]+$/.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`
