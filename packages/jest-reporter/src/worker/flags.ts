/** The array in which functions mark their entry. A top-level `let` of the sandbox: fast, and not on `globalThis`. */
export const FLAGS = '$lt$'

/** Pages that no one writes to cost nothing. */
export const FLAG_COUNT = 2 ** 24

const PROBE = /!\(\$lt\$\[\d+\]=1\)\?0:|\$lt\$\[\d+\]=1;/g

/** A function's text as its transform gave it. */
export const withoutProbes = (text: string): string => text.replace(PROBE, '')
