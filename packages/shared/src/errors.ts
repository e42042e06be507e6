/** What went wrong, as the process's exit code tells it. Anything else that is thrown is a bug of ours. */
export const EXIT_CODES = { runner: 1, usage: 2, config: 3, 'no-engine': 4 } as const

/** An error whose message names the cause and the fix, so it is shown without a stack trace. */
export class LivetestError extends Error {
  override readonly name = 'LivetestError'
  readonly code: keyof typeof EXIT_CODES

  constructor(code: keyof typeof EXIT_CODES, message: string, options?: ErrorOptions) {
    super(message, options)
    this.code = code
  }
}

/** An error's message, and those of the errors that it gathers. */
export function messageOf(error: unknown): string {
  if (error instanceof AggregateError)
    return [error.message, ...error.errors.map(messageOf)].join('\n').trim()
  return error instanceof Error ? error.message : String(error)
}
