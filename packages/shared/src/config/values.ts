import * as v from 'valibot'
import { suggest } from './suggest.ts'

// The kinds of value in a config. Each one's message follows the key's name and says what is allowed.

/** A valibot message: `must be true or false, not "yes"`. */
export const mustBe =
  (allowed: string) =>
  ({ input, received }: v.BaseIssue<unknown>): string =>
    `must be ${allowed}, not ${Array.isArray(input) ? 'a list' : typeof input === 'string' ? JSON.stringify(input) : received}`

export const flag = v.boolean(mustBe('true or false'))

export const text = v.pipe(v.string(mustBe('a string')), v.nonEmpty('must not be empty'))

export const globs = v.array(text, mustBe('a list of globs'))

export const oneOf = <const Options extends string[]>(...options: Options) =>
  v.picklist(options, mustBe(`one of ${options.map((option) => `"${option}"`).join(', ')}`))

export function wholeNumber(min: number, max?: number, message = mustBe(wholeNumbers(min, max))) {
  const atLeast = v.pipe(v.number(message), v.integer(message), v.minValue(min, message))
  return max === undefined ? atLeast : v.pipe(atLeast, v.maxValue(max, message))
}

const wholeNumbers = (min: number, max?: number) =>
  max === undefined ? `a whole number of ${min} or more` : `a whole number from ${min} to ${max}`

/** A longer delay overflows `setTimeout`, which then fires at once. */
export const milliseconds = (min: number) => wholeNumber(min, 2 ** 31 - 1)

/** valibot takes a list for an object with the keys 0, 1, 2. */
const notAList = <Schema extends v.GenericSchema>(schema: Schema) =>
  v.pipe(
    v.custom<v.InferInput<Schema>>((input) => !Array.isArray(input), mustBe('an object')),
    schema,
  )

/** An object whose keys the user chooses. */
export const mapOf = <Value extends v.GenericSchema>(value: Value) =>
  notAList(v.record(text, value, mustBe('an object')))

/** An object with these keys and no others. */
export function section<Entries extends v.ObjectEntries>(entries: Entries) {
  const keys = Object.keys(entries).filter((key) => key !== '$schema')
  return notAList(
    v.strictObject(entries, (issue) => {
      if (issue.expected !== 'never') return mustBe(`an object (keys: ${keys.join(', ')})`)(issue)
      const meant = suggest(String(issue.input), keys)
      return `is not a known key. ${meant ? `Did you mean "${meant}"?` : `Allowed: ${keys.join(', ')}`}`
    }),
  )
}

/** An optional key, with the description that editors show for it. */
export const key = <Value extends v.GenericSchema>(value: Value, description: string) =>
  v.optional(v.pipe(value, v.description(description)))
