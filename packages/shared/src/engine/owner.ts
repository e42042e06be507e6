import fs from 'node:fs'
import net from 'node:net'
import path from 'node:path'
import { hash } from '../hash.ts'
import { STATE_FOLDER } from '../paths.ts'
import { ensureStateFolder } from '../report/state-folder.ts'

/** From <fcntl.h> on macOS and the BSDs. */
const O_EXLOCK = 0x20

/**
 * Takes the project's `.livetest/` for this process, and returns the way to give it back; nothing, if another
 * has it. The system itself frees the lock when its holder dies, so there is no pid to trust or to clean up.
 */
export async function claimProject(root: string): Promise<(() => void) | undefined> {
  if (process.platform !== 'linux' && process.platform !== 'win32') return lockFile(root)
  const name = `livetest-${hash(root)}`
  const server = net.createServer((socket) => socket.destroy()).unref()
  return new Promise((resolve) => {
    server.once('error', () => resolve(undefined))
    server.listen(process.platform === 'linux' ? `\0${name}` : `\\\\.\\pipe\\${name}`, () =>
      resolve(() => server.close()),
    )
  })
}

function lockFile(root: string): (() => void) | undefined {
  const { O_CREAT, O_RDWR, O_NONBLOCK } = fs.constants
  try {
    ensureStateFolder(root)
    const descriptor = fs.openSync(
      path.join(root, STATE_FOLDER, 'lock'),
      O_CREAT | O_RDWR | O_NONBLOCK | O_EXLOCK,
    )
    return () => fs.closeSync(descriptor)
  } catch {
    return undefined
  }
}
