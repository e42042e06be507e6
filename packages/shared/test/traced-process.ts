import { execFile, execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { promisify } from 'node:util'
import { build } from 'tsup'
import { afterAll, beforeAll } from 'vitest'
import { NODE } from '../../../test/support/process.ts'
import type { Activity } from '../src/trace/types.ts'
import { tempFolder } from './temp-folder.ts'

/** It has no `fs.glob` and no `node:sqlite`. */
export const IS_NODE_20 = String(execFileSync(NODE, ['-v'])).startsWith('v20.')

type Files = Record<string, string>

/** Bundles the tracer for this test file, as it is for a worker, and returns ways to run code under it. */
export function useTracer() {
  const outDir = mkdtempSync(path.join(tmpdir(), 'livetest-tracer-'))
  const names = ['activity', 'functions', 'patch']
  const bundle = (modules: string[]) =>
    build({
      entry: modules.map((name) => path.join(import.meta.dirname, `../src/trace/${name}.ts`)),
      outDir,
      format: 'cjs',
      target: 'node20',
      removeNodeProtocol: false,
      shims: true,
      splitting: modules.length > 1,
      config: false,
      silent: true,
    })
  beforeAll(() => Promise.all([bundle(names), bundle(['child-preload'])]))
  afterAll(() => rmSync(outDir, { recursive: true }))

  /** Runs the body of an async function in a new process; in its result, paths are relative to `files`. */
  async function run(body: string, files: Files = {}): Promise<any> {
    const bundles = names.map((name) => `...require(${JSON.stringify(`${outDir}/${name}.cjs`)})`)
    const main = `
      const { traceActivity: install, traceFunctions, patch } = { ${bundles.join()} }
      const traceActivity = () => install({ folder: ${JSON.stringify(outDir)} })
      ;(async () => { ${body} })().then((result) => console.log(JSON.stringify(result)))`
    const cwd = tempFolder({ ...files, 'main.cjs': main })
    const env = { ...process.env, PATH: [path.dirname(NODE), process.env.PATH].join(path.delimiter) }
    const { stdout, stderr } = await promisify(execFile)(NODE, ['main.cjs'], { cwd, env })
    if (stderr) throw new Error(stderr)
    return JSON.parse(stdout.replaceAll(`${cwd}/`, '').replaceAll(cwd, '.'))
  }

  const prelude = `const fs = require('node:fs'), util = require('node:util'), cp = require('node:child_process')`

  /** What the tracer records of the body. */
  const trace = (body: string, files?: Files): Promise<Activity> =>
    run(
      `const tracer = traceActivity(); ${prelude}; tracer.start(); { ${body} }; return tracer.take()`,
      files,
    )

  /** What the body returns without the tracer, and with it. */
  const compare = (body: string, files?: Files) =>
    Promise.all(['', 'traceActivity().start()'].map((first) => run(`${first}; ${prelude}; ${body}`, files)))

  return { run, trace, compare }
}
