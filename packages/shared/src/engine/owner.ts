import fs from 'node:fs'
import net from 'node:net'
import { hash } from '../hash.ts'

/** From <fcntl.h> on macOS and the BSDs. */
const O_EXLOCK = 0x20
/** The whole of `sun_path`. Node 20 pads a shorter name with zeros and later versions do not: two locks. */
const ABSTRACT_NAME_LENGTH = 108

type Release = () => void

/** Where the system gives no lock at all, as in some sandboxes, there is no one to wait for. */
const unless = (takenCode: string, error: unknown): Release | undefined =>
  (error as NodeJS.ErrnoException).code === takenCode ? undefined : () => {}

/**
 * Takes the project's `.livetest/` for this process, and returns the way to give it back; nothing, if another
 * has it. The system itself frees the lock when its holder dies, so there is no pid to trust or to clean up.
 */
export async function claimProject(root: string): Promise<Release | undefined> {
  if (process.platform !== 'linux' && process.platform !== 'win32') return lockFolder(root)
  const name = `livetest-${hash(root)}`
  const address =
    process.platform === 'linux' ? `\0${name}`.padEnd(ABSTRACT_NAME_LENGTH, '_') : `\\\\.\\pipe\\${name}`
  const server = net.createServer((socket) => socket.destroy()).unref()
  return new Promise((resolve) => {
    server.on('error', (error) => resolve(unless('EADDRINUSE', error)))
    server.listen(address, () => resolve(() => server.close()))
  })
}

/** The root itself: a lock on a file in `.livetest/` would go with a `git clean`. */
function lockFolder(root: string): Release | undefined {
  try {
    const descriptor = fs.openSync(root, fs.constants.O_RDONLY | fs.constants.O_NONBLOCK | O_EXLOCK)
    return () => fs.closeSync(descriptor)
  } catch (error) {
    return unless('EAGAIN', error)
  }
}
