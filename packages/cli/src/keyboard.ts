import readline from 'node:readline'
import { ERASE_BELOW } from '@livetest/shared/report/footer.ts'
import { afterSuspension, isInForeground } from '@livetest/shared/report/foreground.ts'

export interface Keyboard {
  /** Reads a line. `undefined` after Escape or Ctrl-C. */
  ask(question: string): Promise<string | undefined>
  /** Gives the terminal back as it was. */
  close(): void
}

/** Tells `onKey` of each plain key. Ctrl-C, Ctrl-D and Ctrl-Z do what they do without it. */
export function openKeyboard(onKey: (name: string) => void): Keyboard {
  const { stdin, stdout } = process
  let prompt: readline.Interface | undefined
  let isClosed = false

  function listen(isOn: boolean): void {
    stdin.setRawMode(isOn)
    if (isOn) stdin.resume()
    else stdin.pause()
  }
  const resume = () => !isClosed && isInForeground() && listen(true)

  function onKeypress(_text: string | undefined, { name, ctrl, meta }: readline.Key): void {
    if (prompt) {
      if (name === 'escape') prompt.close()
    } else if (ctrl && (name === 'c' || name === 'd')) process.emit('SIGINT', 'SIGINT')
    else if (ctrl && name === 'z' && process.platform !== 'win32') {
      listen(false)
      stdout.write(ERASE_BELOW)
      // The whole job, as the terminal would: `npm exec` may be waiting for us.
      process.kill(0, 'SIGTSTP')
      resume()
    } else if (name && !ctrl && !meta) onKey(name)
  }

  function ask(question: string): Promise<string | undefined> {
    const lines = (prompt = readline.createInterface({ input: stdin, output: stdout, prompt: question }))
    let answer: string | undefined
    lines.once('line', (line) => {
      answer = line
      lines.close()
    })
    lines.prompt()
    return new Promise((resolve) => {
      lines.once('close', () => {
        if (answer === undefined) stdout.write('\n')
        // The key that ended it may still be on its way to `onKeypress`.
        setImmediate(() => (prompt = undefined))
        resume()
        resolve(answer)
      })
    })
  }

  function close(): void {
    if (isClosed) return
    isClosed = true
    prompt?.close()
    stopFollowing()
    stdin.off('keypress', onKeypress)
    if (stdin.isRaw) listen(false)
  }

  readline.emitKeypressEvents(stdin)
  // A terminal that has gone can be neither read nor restored.
  stdin.on('keypress', onKeypress).on('error', () => {})
  const stopFollowing = afterSuspension(resume)
  listen(true)
  return { ask, close }
}
