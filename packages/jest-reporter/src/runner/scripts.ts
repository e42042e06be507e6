import inspector from 'node:inspector'
import path from 'node:path'
import { fileURLToPath } from 'node:url'

/** The file of every script in this process. Node reads an ES module where no patch of `fs` sees it. */
export function scriptFiles(): string[] {
  const urls = new Set<string>()
  const session = new inspector.Session()
  session.connect()
  session.on('Debugger.scriptParsed', ({ params }) => urls.add(params.url))
  session.post('Debugger.enable')
  session.disconnect()
  return [...urls]
    .map((url) => (url.startsWith('file:') ? fileURLToPath(url) : url))
    .filter((file) => path.isAbsolute(file))
}
