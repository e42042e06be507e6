import { ID_VARIABLE } from './engine-id.ts'
import { hash } from './hash.ts'
import { SESSION_VARIABLES } from './session-variables.ts'

const UNSET = 'unset'

/** Whether an `env:` input with this subject stands for the variable, among others. */
const covers = (subject: string, name: string) =>
  subject === ''
    ? !SESSION_VARIABLES.has(name)
    : name.toLowerCase().startsWith(subject.slice(0, -1).toLowerCase())

const isPattern = (subject: string) => subject === '' || subject.endsWith('*')

/** Takes the fingerprint of the subject of an `env:` input. */
export function envFingerprint(env: NodeJS.ProcessEnv, subject: string): string {
  if (isPattern(subject)) {
    const names = [...new Set([...Object.keys(env), 'NODE_ENV'])].filter((name) => covers(subject, name))
    return hash(JSON.stringify(names.toSorted().map((name) => [name, fingerprintOf(env, name)])))
  }
  return fingerprintOf(env, subject)
}

function fingerprintOf(env: NodeJS.ProcessEnv, name: string): string {
  let value = env[name]
  // Vitest and Jest fill it in, so a host that they started must agree with one that they did not.
  if (name === 'NODE_ENV') value ??= 'test'
  // Package managers put these in front for whatever they start.
  if (name === 'PATH') value = value?.replaceAll(/[^:;]*(node_modules[/\\]\.bin|node-gyp-bin)[:;]/g, '')
  return value === undefined ? UNSET : hash(value)
}

/** The fingerprints of a whole environment, to compare with an engine's without sending any value. */
export const envFingerprints = (env: NodeJS.ProcessEnv): Record<string, string> =>
  Object.fromEntries([...Object.keys(env), '', 'NODE_ENV'].map((name) => [name, envFingerprint(env, name)]))

/** The variables, among those that these subjects stand for, that differ between two results of `envFingerprints`. */
export function differingVariables(subjects: string[], ...sides: Record<string, string>[]): string[] {
  const known = sides.flatMap((side) => Object.keys(side)).filter(Boolean)
  const names = subjects.flatMap((subject) =>
    isPattern(subject) ? known.filter((name) => covers(subject, name)) : subject,
  )
  const valuesOf = (name: string) => sides.map((side) => side[name] ?? fingerprintOf({}, name))
  // An engine sets its id itself, whoever asks it.
  return [...new Set(names)].filter((name) => name !== ID_VARIABLE && new Set(valuesOf(name)).size > 1)
}

/** The variables of this process that differ from an earlier environment, with their values now. */
export const variablesSetSince = (before: NodeJS.ProcessEnv): [name: string, value?: string][] =>
  Object.keys({ ...before, ...process.env })
    .filter((name) => process.env[name] !== before[name])
    .toSorted()
    .map((name) => [name, process.env[name]])
