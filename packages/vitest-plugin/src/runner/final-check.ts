import path from 'node:path'
import { canFailRun, fileCanFailRun } from '@livetest/shared/failing-code.ts'
import { type FinalCheck, isUsersCode, nodeCheck } from '@livetest/shared/final-check.ts'
import { resolveFrom } from '@livetest/shared/load-package.ts'
import { toProjectPath } from '@livetest/shared/paths.ts'
import { readText } from '@livetest/shared/read-text.ts'
import { currentRecord } from '@livetest/shared/trace/runner-tracer.ts'
import type { Vitest } from 'vitest/node'
import { isPluginReporter, nameOf, reporterPackagesOf } from '../private/reporters.ts'
import { configFilesOf, withImports } from './inputs.ts'

/** Commands and flags that would keep Vitest running. */
const WATCHING = /^(run|watch|dev|-w|--(watch|run|ui|standalone)(=.*)?)$/

const CLOSING_HOOKS = ['buildEnd', 'closeBundle'] as const

/** The coverage reports that Istanbul has built in. */
const FORMATS =
  /^(clover|cobertura|html(-spa)?|json(-summary)?|lcov(only)?|none|teamcity|text(-lcov|-summary)?)$/

interface Options {
  /** Whether the user's config or flags turn coverage on. */
  isEnabled: boolean
  /** The user's own. */
  args: string[]
  env: NodeJS.ProcessEnv
  /** As the user has listed them. */
  reporters: unknown[]
  /** Whether one of them does not load. */
  isReporterBroken?: boolean
}

/** Loads the reporters that are not built in, for a Vitest that was started without them. Returns whether one fails to. */
export async function hasBrokenReporter(vitest: Vitest, reporters: unknown[]): Promise<boolean> {
  const files = reporterFilesOf(vitest, reporters)
  currentRecord()!.addScripts(files)
  const packages = await reporterPackagesOf(vitest, reporters)
  const loads = await Promise.allSettled([...files, ...packages].map((name) => vitest.import(name)))
  return loads.some(({ status }) => status === 'rejected')
}

/** `undefined` if the tests' verdict is that of the whole run. */
export function finalCheckOf(
  vitest: Vitest,
  root: string,
  { isEnabled, args, env, reporters, isReporterBroken }: Options,
): FinalCheck | undefined {
  const { coverage, root: folder } = vitest.config
  const needsCoverage =
    isEnabled &&
    (Object.keys(coverage.thresholds ?? {}).length > 0 || lacksProvider(vitest) || hasOtherFormat(vitest))
  const needsReporters = isReporterBroken || hasFailingReporter(vitest, reporters)
  if (!needsCoverage && !needsReporters && !hasFailingPlugin(vitest)) return undefined
  // The files that reporters write would count as saves.
  const flags = [...args.filter((arg) => !WATCHING.test(arg)), ...(needsReporters ? [] : ['--reporter=dot'])]
  return nodeCheck({
    file: toProjectPath(root, vitest.vite.config.configFile ?? path.join(folder, 'package.json')),
    args: [path.join(vitest.distPath, '../vitest.mjs'), 'run', ...flags],
    env,
    reportsFlag: '--coverage.reportsDirectory',
  })
}

const reporterFilesOf = (vitest: Vitest, reporters: unknown[]): string[] =>
  reporters
    .map(nameOf)
    .filter((name) => typeof name === 'string')
    .filter((name) => name.startsWith('.') || path.isAbsolute(name))
    .map((name) => path.resolve(vitest.config.root, name))
    .filter(isUsersCode)

/** The main file of each reporter that is a package. */
const installedFilesOf = (vitest: Vitest, reporters: unknown[]): string[] =>
  reporters.map(nameOf).flatMap((name) => {
    try {
      return typeof name === 'string' ? resolveFrom(vitest.config.root, name) : []
    } catch {
      return []
    }
  })

const configCodeOf = (vitest: Vitest): string =>
  configFilesOf(vitest)
    .filter(isUsersCode)
    .map((file) => readText(file))
    .join('\n')

function hasFailingReporter(vitest: Vitest, reporters: unknown[]): boolean {
  const hasInline = reporters.map(nameOf).some((one) => typeof one === 'object' && !isPluginReporter(one))
  return (
    (hasInline && canFailRun(configCodeOf(vitest))) ||
    withImports(vitest, reporterFilesOf(vitest, reporters)).filter(isUsersCode).some(fileCanFailRun) ||
    installedFilesOf(vitest, reporters).some(fileCanFailRun)
  )
}

/** A plugin of the project's own, whose closing hook no batch calls. */
const hasFailingPlugin = (vitest: Vitest): boolean =>
  CLOSING_HOOKS.some(
    (name) =>
      vitest.vite.config.plugins.some(({ [name]: hook }) =>
        canFailRun(String(typeof hook === 'object' ? hook.handler : hook)),
      ) && configCodeOf(vitest).includes(name),
  )

/** Any other name is a module that only a whole run loads. */
const hasOtherFormat = ({ config }: Vitest): boolean =>
  config.coverage.reporter.some((one) => !FORMATS.test(String(nameOf(one))))

function lacksProvider({ config, distPath }: Vitest): boolean {
  const { provider } = config.coverage
  if (provider === 'custom') return false
  try {
    resolveFrom(distPath, `@vitest/coverage-${provider}`)
    return false
  } catch {
    return true
  }
}
