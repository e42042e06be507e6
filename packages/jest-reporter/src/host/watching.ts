const WATCHING = Symbol.for('livetest.jest-watch')

/** Says that the watch plugin hosts the engine in this process, and records Jest's own runs. */
export const markWatching = (): void => void Reflect.set(globalThis, WATCHING, true)

export const isWatching = (): boolean => WATCHING in globalThis
