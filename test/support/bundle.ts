import path from 'node:path'
import { build } from 'tsup'
import { NODE, bareEnv, exec } from './process.ts'

/** Runs a TypeScript file of this checkout on the packages of the project in `root`, and gives what it prints as JSON. */
export async function runIn<Output>(root: string, file: string): Promise<Output> {
  const outDir = path.join(root, 'node_modules/.bundle')
  await build({
    entry: { main: file },
    outDir,
    outExtension: () => ({ js: '.mjs' }),
    format: 'esm',
    target: 'node20',
    external: ['vitest'],
    config: false,
    silent: true,
  })
  const { code, stdout, stderr } = await exec([NODE, path.join(outDir, 'main.mjs')], root, bareEnv())
  if (code !== 0) throw new Error(`${file} ended with code ${code}:\n${stdout}${stderr}`)
  return JSON.parse(stdout.trim().split('\n').at(-1)!) as Output
}
