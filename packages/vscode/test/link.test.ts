import { execSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { createProject } from '../../../test/support/project.ts'
import { startCommand, why } from '../src/model/installed.ts'
import { Link } from '../src/model/link.ts'
import { FAILURE, finished, mockEngine, reported, snapshotOf, started, statusOf } from './mock-engine.ts'

const PATIENCE = { timeout: 30_000 }

function projectOf(files: Record<string, string> = {}) {
  const project = createProject(files)
  onTestFinished(project.remove)
  return project
}

function linkTo(root: string): Link {
  const link = new Link(root, { connected() {}, changed() {} })
  onTestFinished(() => link.close())
  return link
}

async function engineAt(...args: Parameters<typeof mockEngine>) {
  const engine = await mockEngine(...args)
  onTestFinished(engine.stop)
  return engine
}

test('follows one engine after another, and knows nothing in between', async () => {
  const { root } = projectOf()
  const { board } = linkTo(root)
  for (const file of ['first', 'second']) {
    const engine = await engineAt(root, snapshotOf([file]))
    await expect.poll(() => [board.verdict, ...board.files.keys()], PATIENCE).toEqual(['green', file])
    await engine.stop()
    await expect.poll(() => [board.verdict, ...board.files.keys()], PATIENCE).toEqual(['off'])
  }
})

test('asks what is stale after a batch, and keeps the events that are newer than the answer', async () => {
  const { root } = projectOf()
  const engine = await engineAt(root, snapshotOf(['a', 'b']))
  const { board } = linkTo(root)
  await expect.poll(() => board.verdict, PATIENCE).toBe('green')
  engine.status = async () => {
    engine.emit(started(['a']))
    engine.emit(reported('a', [FAILURE]))
    return snapshotOf(['a'], { b: statusOf('idle') })
  }
  engine.emit(finished({ status: 'passed', verdict: 'stale' }))
  await expect.poll(() => board.files.get('b')?.state, PATIENCE).toBe('stale')
  expect([board.verdict, board.files.get('a')?.state]).toEqual(['running', 'failed'])
})

test('keeps no green from an engine that it failed to follow', async () => {
  const { root } = projectOf()
  await engineAt(root, snapshotOf(['a']))
  const connected = () => {
    throw new Error('No log')
  }
  const link = new Link(root, { connected, changed() {} })
  onTestFinished(() => link.close())
  await expect.poll(() => link.problem, PATIENCE).toBe('No log')
  expect([link.board.verdict, link.client]).toEqual(['off', undefined])
})

test('says so when the engine is of another version', async () => {
  const project = projectOf()
  await engineAt(project.root, snapshotOf(['a']))
  project.edit({ '.livetest/daemon.json': ['"protocolVersion":1', '"protocolVersion":0'] })
  const link = linkTo(project.root)
  await expect.poll(() => link.problem, PATIENCE).toMatch(/another version/)
  expect(link.board.verdict).toBe('off')
})

test("runs the project's own livetest, whatever the folder and the file are called", async () => {
  const folder = "my $app; it's é"
  const { root } = projectOf({
    [`${folder}/package.json`]: '{ "devDependencies": { "vitest": "*" } }',
    [`${folder}/-a $(b).ts`]: 'export const a = 1',
    [`${folder}/a.test.ts`]: "import './-a $(b).ts'",
  })
  const cwd = path.join(root, folder)
  expect(execSync(`${startCommand(cwd)} --help`, { cwd, encoding: 'utf8' })).toContain('livetest start')
  expect(await why(cwd, '-a $(b).ts')).toContain('a.test.ts')
  await expect(why(cwd, 'gone.ts')).rejects.toThrow(/There is no file/)
})

test('says what to do when the package is not installed', () => {
  const { root } = projectOf()
  fs.unlinkSync(path.join(root, 'node_modules/live-test-runner'))
  expect(() => startCommand(root)).toThrow(/not installed.*npm install -D/)
})
