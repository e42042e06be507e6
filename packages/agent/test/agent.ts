import { spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import type { BaseHookInput, HookInput, SyncHookJSONOutput } from '@anthropic-ai/claude-agent-sdk'
import { expect, onTestFinished } from 'vitest'
import type { Edit, Files, Project } from '../../../test/support/project.ts'
import { LIVETEST } from '../../../test/support/watcher.ts'
import { type Exit, livetest, projectOf } from '../../cli/test/cli.ts'

/** A hook's payload, less what every event has. */
export type Event<Input = HookInput> = Input extends HookInput
  ? Omit<Input, keyof BaseHookInput> & Partial<BaseHookInput>
  : never

export const START: Event = { hook_event_name: 'SessionStart', source: 'startup' }
export const PROMPT: Event = { hook_event_name: 'UserPromptSubmit', prompt: 'Go on.' }
export const STOP: Event = { hook_event_name: 'Stop', stop_hook_active: false }

/** A folder that is removed when the current test ends. */
export function scratch(): string {
  const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'livetest home é-')))
  onTestFinished(() => fs.rmSync(folder, { recursive: true, force: true }))
  return folder
}

export function exec(
  [program, ...args]: string[],
  cwd: string,
  env: NodeJS.ProcessEnv,
  input = '',
): Promise<Exit> {
  const child = spawn(program!, args, { cwd, env })
  const output = { stdout: '', stderr: '' }
  for (const name of ['stdout', 'stderr'] as const)
    child[name].setEncoding('utf8').on('data', (text: string) => (output[name] += text))
  child.stdin.on('error', () => {}).end(input)
  return new Promise((resolve) => child.on('close', (code) => resolve({ code, ...output })))
}

/** What the model reads of an answer. */
function heard({ hookSpecificOutput: own, reason }: SyncHookJSONOutput = {}): string | undefined {
  if (own?.hookEventName === 'PreToolUse')
    return own.permissionDecision === 'deny' ? own.permissionDecisionReason : 'wrong'
  return own && 'additionalContext' in own ? own.additionalContext : reason
}

/** Plays the payloads of one session to the built binary, with a scratch HOME. */
export function agentIn(from: Files | Project, home = scratch()) {
  const project = typeof from.edit === 'function' ? (from as Project) : projectOf(from as Files)
  const { root } = project
  const env = { PATH: `${path.dirname(process.execPath)}${path.delimiter}${process.env.PATH}`, HOME: home }
  const base = { session_id: randomUUID(), transcript_path: path.join(home, 'transcript.jsonl'), cwd: root }
  const payloadOf = (event: Event) => JSON.stringify({ ...base, ...event })
  const pipe = (input: string, more = {}) =>
    exec([process.execPath, path.join(root, LIVETEST), 'hook'], root, { ...env, ...more }, input)

  async function answer(event: Event, more = {}): Promise<SyncHookJSONOutput | undefined> {
    const { code, stdout, stderr } = await pipe(payloadOf(event), more)
    expect({ code, stderr }).toEqual({ code: 0, stderr: '' })
    const output = stdout ? (JSON.parse(stdout) as SyncHookJSONOutput) : undefined
    expect(output?.hookSpecificOutput?.hookEventName ?? event.hook_event_name).toBe(event.hook_event_name)
    return output
  }
  const tell = async (event: Event, more = {}) => heard(await answer(event, more))
  const callOf = (tool_name: string, tool_input: object) => ({
    tool_name,
    tool_input,
    tool_use_id: randomUUID(),
  })
  const writeOf = (file: string) => callOf('Write', { file_path: path.join(root, file), content: '' })
  const before = (call: ReturnType<typeof callOf>, more = {}) =>
    tell({ hook_event_name: 'PreToolUse', ...call }, more)
  const after = (call: ReturnType<typeof callOf>, more = {}) =>
    tell({ hook_event_name: 'PostToolUse', ...call, tool_response: {} }, more)

  /** One step of the agent. A denied call changes nothing. */
  async function step(call: ReturnType<typeof callOf>, edit: Edit) {
    const denial = await before(call)
    if (denial) return `denied: ${denial}`
    project.edit(edit)
    const context = await after(call)
    expect(await tell({ hook_event_name: 'PostToolBatch', tool_calls: [call] })).toBeUndefined()
    return context
  }

  return {
    project,
    home,
    env,
    payloadOf,
    pipe,
    answer,
    tell,
    callOf,
    writeOf,
    before,
    after,
    write: (file: string, change: Edit[string]) => step(writeOf(file), { [file]: change }),
    shell: (edit: Edit = {}) => step(callOf('Bash', { command: 'make' }), edit),
    cli: (...args: string[]) => livetest(project, args, { env }),
    state: () => JSON.parse(project.read('.livetest/agent.json')) as unknown,
  }
}

export const guardOf = (keys: object): Files => ({ '.claude/tdd-guard.json': JSON.stringify(keys) })
