import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import net from 'node:net'
import path from 'node:path'
import { expect, onTestFinished } from 'vitest'

/** PostgreSQL refuses to run as root. */
const NOBODY = 65_534

/** A server on loopback that lasts as long as the test. `programs` is the folder of `postgres`. */
export async function startPostgres(programs: string) {
  // Not in the test's own temporary folder, which is closed to other users.
  const data = fs.mkdtempSync('/tmp/livetest-postgres-')
  const user = process.getuid!() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined
  if (user) fs.chownSync(data, user.uid, user.gid)
  const options = { ...user, cwd: data, env: { LC_ALL: 'C' } }
  const program = (name: string) => path.join(programs, name)
  execFileSync(
    program('initdb'),
    ['-D', data, '-U', 'shop', '-A', 'trust', '-E', 'UTF8', '--no-sync'],
    options,
  )

  const port = String(await freePort())
  const address = ['-h', '127.0.0.1', '-p', port]
  const server = spawn(program('postgres'), ['-D', data, ...address, '-k', '', '-F'], {
    ...options,
    stdio: 'ignore',
  })
  const ended = once(server, 'close')
  onTestFinished(async () => {
    server.kill('SIGQUIT')
    await ended
    fs.rmSync(data, { recursive: true, force: true })
  })

  const query = (sql: string) =>
    execFileSync(program('psql'), [...address, '-U', 'shop', '-d', 'postgres', '-XAtc', sql], {
      stdio: 'pipe',
    })
      .toString()
      .split('\n')
      .filter(Boolean)
  await expect.poll(() => query('SELECT 1'), { timeout: 60_000 }).toEqual(['1'])
  return { port, query }
}

async function freePort(): Promise<number> {
  const server = net.createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address() as net.AddressInfo
  await once(server.close(), 'close')
  return port
}
