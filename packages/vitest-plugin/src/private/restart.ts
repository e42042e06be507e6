import type { ViteDevServer } from 'vite'

/** Restarts Vitest, and throws if it cannot. Before version 5, Vite only logs why, and keeps the old server. */
export async function restart(server: ViteDevServer): Promise<void> {
  const { logger } = server.config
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
  if (messages.includes('server restart failed')) throw new Error(messages[0])
}
