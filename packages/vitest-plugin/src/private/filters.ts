import { isDeepStrictEqual } from 'node:util'
import type { TestSpecification } from 'vitest/node'

// Minor versions of Vitest add ways to choose tests within a file, so this goes by no list of them.

/** The fields of a specification that only name it, or are Vitest's own caches. */
const NOT_A_FILTER = /^(taskId$|_)/
const FILTER_OPTION = /filter|pattern|grep/i

const isSet = (value: unknown) => (Array.isArray(value) ? value.length > 0 : Boolean(value))

/** Whether only some of a file's tests may run: it is not the plain specification, or the workers get a filter. */
export function isNarrowed(spec: TestSpecification): boolean {
  const { project, moduleId, pool } = spec
  const plain = project.createSpecification(moduleId, undefined, pool)
  const isOwnFilter = ([key, value]: [string, unknown]) =>
    !NOT_A_FILTER.test(key) && isSet(value) && !isDeepStrictEqual(value, Reflect.get(plain, key))
  return (
    Object.entries(spec).some(isOwnFilter) ||
    Object.entries(project.serializedConfig).some(([key, value]) => FILTER_OPTION.test(key) && isSet(value))
  )
}
