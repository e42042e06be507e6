import { setTimeout } from 'node:timers/promises'
import { printEvents } from '@livetest/shared/report/terminal.ts'
import { type Client, connect } from '@livetest/shared/socket/client.ts'
import { defineCommand } from '../command.ts'
import { interrupted } from '../interrupt.ts'
import { hasScreen, note, print, printJson } from '../output.ts'
import { statusLines } from '../status-lines.ts'
import { TARGET_FLAGS, runningEngine, targetOf } from '../target.ts'

const RETRY_MS = 200

export const watch = defineCommand({
  summary: 'Follow the running engine from another terminal',
  details: `It prints the verdict, then each batch, until you end it. When the engine stops, it waits for
the next one. It exits 4 if none is running at first.`,
  flags: { json: { help: 'Print the snapshot, then each event, as lines of JSON' }, ...TARGET_FLAGS },
  async run({ flags }) {
    const target = targetOf(flags)
    const follow = async () => {
      for (let client = await runningEngine(target); ; client = await nextEngine(target.root)) {
        await (flags.json ? showJson(client) : showText(client))
        note('The engine has stopped. Waiting for the next one.')
      }
    }
    await Promise.race([follow(), interrupted()])
  },
})

async function showJson(client: Client): Promise<void> {
  printJson({ type: 'snapshot', snapshot: client.greeting.snapshot })
  client.subscribe(printJson)
  await client.closed
}

async function showText(client: Client): Promise<void> {
  print(statusLines(client.greeting.snapshot, client.info))
  const controls = hasScreen() ? { keys: {} } : undefined
  const hide = printEvents(client, client.greeting, { stream: process.stdout, controls })
  await client.closed
  hide()
}

async function nextEngine(root: string): Promise<Client> {
  for (;;) {
    await setTimeout(RETRY_MS)
    const client = await connect(root)
    if (client) return client
  }
}
