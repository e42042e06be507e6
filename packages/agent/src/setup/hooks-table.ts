import { EVENTS, type EventName, WRITERS } from '../hooks/payload.ts'
import { HOOK_TIMEOUT_SEC } from '../results/ask.ts'

/** An entry of an event's list, in Claude Code's settings or in a plugin's hooks.json. */
export interface Group {
  matcher?: string
  hooks: { type: 'command'; command: string; timeout: number }[]
}

/** Our entry for each event. */
export const groupsFor = (commandOf: (event: EventName) => string): [EventName, Group][] =>
  EVENTS.map((event) => [
    event,
    {
      ...(event.includes('ToolUse') && { matcher: WRITERS.join('|') }),
      hooks: [{ type: 'command', command: commandOf(event), timeout: HOOK_TIMEOUT_SEC }],
    },
  ])
