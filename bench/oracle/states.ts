/** By test file. */
export type States = Record<string, string>

/** After this long, either side takes a run to hang. */
export const TIMEOUT_MS = 120_000
