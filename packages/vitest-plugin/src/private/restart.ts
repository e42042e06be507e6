import type { ViteDevServer } from 'vite'

/** Restarts Vitest, and throws if it cannot. Before version 5, Vite only logs why, and keeps the old server. */
export async function restart(server: ViteDevServer): Promise<void> {
  const { config } = server
  const { logger } = config
  const log = logger.error.bind(logger)
  const messages: string[] = []
  logger.error = (message, options) => {
    messages.push(message)
    log(message, options)
  }
  try {
    await server.restart()
  } finally {
    logger.error = log
  }
  // A restart renews the server in place. Vitest 5, which has no `_vitest`, makes another one or throws.
  if ('_vitest' in config && server.config === config) throw new Error(messages[0] ?? 'Vite did not restart.')
}
