import crypto from 'node:crypto'

/** The variable that tells a test which engine runs it, for the name of a database or a port. */
export const ID_VARIABLE = 'LIVETEST_ID'

/**
 * Eight hexadecimal digits, the first a letter, so that it is a name in any database.
 * `place` is 0 for the engine that has the project, and counts up for those that run beside it.
 */
export const engineIdOf = (root: string, place = 0): string =>
  `e${crypto.hash('sha1', `${root}\0${place}`, 'hex').slice(0, 7)}`

export const withEngineId = (env: NodeJS.ProcessEnv, id: string): NodeJS.ProcessEnv => ({
  ...env,
  [ID_VARIABLE]: id,
})
