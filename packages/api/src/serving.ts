import { isDeepStrictEqual } from 'node:util'
import type { Config } from '@livetest/shared/config/types.ts'
import { type Server, serve } from '@livetest/shared/socket/server.ts'

export interface Serving {
  /** Keeps daemon.json there, and follows `server` in the config. If a new port is taken, it throws, once, and stays. */
  tend(): Promise<void>
  close(): void
}

/** Keeps the project's socket open across changes of config. */
export async function keepServing(
  ...[engine, configNow, hostedBy]: Parameters<typeof serve>
): Promise<Serving> {
  let settings: Config['server'] = configNow().server
  let server: Server = await serve(engine, configNow, hostedBy)
  return {
    async tend() {
      server.announce()
      if (isDeepStrictEqual(settings, configNow().server)) return
      settings = configNow().server
      const old = server
      server = await serve(engine, configNow, hostedBy)
      old.close()
    },
    close: () => server.close(),
  }
}
