import type { Writable } from 'node:stream'
import type { Color, Paint } from './color.ts'
import { afterSuspension } from './foreground.ts'
import { inline } from './text.ts'

// The footer is drawn below the cursor, which then goes back to where the next output belongs. So "erase all below"
// always removes just the footer, however a resize has rewrapped it, and a writer that we cannot see loses no text.

export type Screen = NodeJS.WritableStream & { isTTY?: boolean; columns?: number; rows?: number; fd?: number }

/** Words that stay together on one row. */
export interface Piece {
  text: string
  color?: Color
}

export interface Footer {
  /** Draws it again, soon. */
  refresh(): void
  stop(): void
}

export const ERASE_BELOW = '\x1b[J'
const [NO_WRAP, WRAP] = ['\x1b[?7l', '\x1b[?7h']
/** A burst of output gets one footer, after its end. */
const REDRAW_MS = 15
const GAP = '  '

/* oxlint-disable no-control-regex */
/** Colours, modes such as the cursor's, and titles. */
const UNMOVING = /\x1b\[[\d;]*m|\x1b\[\?\d+[hl]|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)/g
const EMPTY_ROW = /(?:\n\r?(?:\x1b\[\d?[JK])*|(?:\r|\x1b\[1?G)(?:\x1b\[[02]?[JK])+)$/
/* oxlint-enable no-control-regex */

/** Keeps the lines that `content` gives below all that this process prints. It gives way to a prompt or a half line. */
export function createFooter(given: Screen, content: () => Piece[][], paint: Paint): Footer {
  const standard: Screen[] = [process.stdout, process.stderr].filter(({ isTTY }) => isTTY)
  const screen = standard.find(({ fd }) => fd === given.fd) ?? given
  // Reporters replace `write`, to hold back what others print.
  const { write } = Object.getPrototypeOf(screen) as Screen
  let timer: NodeJS.Timeout | undefined
  let isShown = false
  let isDrawing = false
  let isStopped = false
  let isInBackground = false
  let lastWritten = '\n'

  function draw(): void {
    timer = undefined
    if (isInBackground || !EMPTY_ROW.test(lastWritten)) return
    const lines = isStopped ? [] : content()
    const height = Math.floor((screen.rows || 24) / 2)
    const rows = lines.flatMap((line) => rowsOf(line, (screen.columns || 80) - 1, paint)).slice(0, height)
    if (rows.length === 0 && !isShown) return
    const text = rows.length > 0 ? `${NO_WRAP}\n${rows.join('\n')}${WRAP}\x1b[${rows.length}A\r` : ''
    isShown = rows.length > 0
    isDrawing = true
    write.call(screen, ERASE_BELOW + text)
    isDrawing = false
  }

  function refresh(): void {
    if (!isStopped) timer ??= setTimeout(draw, REDRAW_MS).unref()
  }

  const streams = standard.includes(screen) ? standard : [screen]
  const releases = streams.map((stream) =>
    beforeEachWrite(stream as Writable, (text) => {
      if (isDrawing) return ''
      const erase = isShown ? ERASE_BELOW : ''
      isShown = false
      lastWritten = (lastWritten + text.slice(-200).replace(UNMOVING, '')).slice(-20)
      refresh()
      return erase
    }),
  )

  const stopFollowing = afterSuspension((hasTerminal) => {
    isInBackground = !hasTerminal
    isShown &&= hasTerminal
    refresh()
  })

  function stop(): void {
    if (isStopped) return
    isStopped = true
    clearTimeout(timer)
    draw()
    for (const release of releases) release()
    stopFollowing()
    screen.off('resize', refresh)
    process.off('exit', stop)
  }

  screen.on('resize', refresh)
  process.on('exit', stop)
  return { refresh, stop }
}

/** Puts what `prefixFor` gives before each piece of output. `_write` also sees those who kept an earlier `write`. */
function beforeEachWrite(stream: Writable, prefixFor: (text: string) => string): () => void {
  const { _write, _writev } = stream
  const prefixed = (chunk: string | Buffer) => {
    const prefix = prefixFor(String(chunk))
    return typeof chunk === 'string' ? prefix + chunk : Buffer.concat([Buffer.from(prefix), chunk])
  }
  stream._write = (chunk: string | Buffer, encoding, done) =>
    _write.call(stream, prefixed(chunk), encoding, done)
  // Without it, corked pieces come one by one too.
  stream._writev = undefined
  return () => void Object.assign(stream, { _write, _writev })
}

/** As many pieces on each row as fit. One that fits on none is cut. */
function rowsOf(pieces: Piece[], width: number, paint: Paint): string[] {
  const rows: string[][] = []
  let used = Infinity
  for (const { text, color } of pieces) {
    const whole = inline(text).replaceAll('\t', ' ')
    const fitted = whole.length > width ? `${whole.slice(0, Math.max(0, width - 1))}…` : whole
    used += GAP.length + fitted.length
    if (used > width) {
      rows.push([])
      used = fitted.length
    }
    rows.at(-1)!.push(color ? paint(color, fitted) : fitted)
  }
  return rows.map((row) => row.join(GAP))
}
