import path from 'node:path'
import { pathToFileURL } from 'node:url'
import type { ViteDevServer } from 'vite'
import type { Vitest } from 'vitest/node'
import { majorOf } from '../version.ts'

/** A reporter as Vitest's config holds it: a name, a name with options, or an instance. */
type Listed = string | [string, Options?] | object
type Options = { outputFile?: string; stdout?: boolean }

export interface ReporterConfig {
  watch?: boolean
  reporters?: unknown
  /** From the command line. */
  reporter?: unknown
}

/**
 * The options from which Vitest is about to make its reporters. A root config with `projects` gets no
 * `configureVitest` call, so a reporter is its only way in. Before version 5 they are kept under `_vitest`.
 */
export function reporterConfigOf({ config }: ViteDevServer): ReporterConfig | undefined {
  const { _vitest, test } = config as { _vitest?: ReporterConfig; test?: ReporterConfig }
  return _vitest ?? test
}

export const nameOf = (reporter: unknown): unknown => (Array.isArray(reporter) ? reporter[0] : reporter)

/** The packages that Vitest would import for these reporters. The table of its own moved in version 4.1. */
export async function reporterPackagesOf(vitest: Vitest, reporters: unknown[]): Promise<string[]> {
  const tableIn = async (file: string) =>
    ((await import(pathToFileURL(path.join(vitest.distPath, file)).href)) as { ReportersMap?: object })
      .ReportersMap
  const builtIn = (await tableIn('node.js')) ?? (await tableIn('reporters.js').catch(() => undefined)) ?? {}
  return reporters
    .map(nameOf)
    .filter((name) => typeof name === 'string')
    .filter((name) => !name.startsWith('.') && !path.isAbsolute(name) && !(name in builtIn))
    .map((name) => (name === 'html' ? '@vitest/ui/reporter' : name))
}

/** Whether a reporter writes data to stdout, which a line of ours would spoil. */
export function isStdoutTaken(vitest: Vitest): boolean {
  const { reporters, outputFile } = vitest.config
  return (reporters as Listed[]).some((reporter) => {
    const name = String(nameOf(reporter))
    if (name.startsWith('tap')) return true
    const file = typeof outputFile === 'string' ? outputFile : outputFile?.[name]
    const options = Array.isArray(reporter) ? (reporter[1] as Options | undefined) : undefined
    if ((name !== 'json' && name !== 'junit') || file || options?.outputFile) return false
    // From version 5 on, they write to a file unless told otherwise.
    return majorOf(vitest) < 5 || options?.stdout === true
  })
}

export const isPluginReporter = (reporter: unknown): boolean =>
  (reporter as { isLivetestPlugin?: boolean }).isLivetestPlugin === true
