import fs from 'node:fs'
import path from 'node:path'
import picomatch from 'picomatch'
import type { BuiltIn } from './adapter.ts'
import { createJavaScriptGraph } from './graph/javascript.ts'
import { ancestorsOf, parentOf } from './paths.ts'

export const JAVASCRIPT_GRAPH: BuiltIn['graph'] = {
  name: 'javascript',
  create: ({ root }) => createJavaScriptGraph(root),
}

export interface JavaScriptTool {
  /** Its package and its command. */
  name: string
  /** Matches the name of its config file. */
  config: RegExp
}

interface Manifest {
  scripts?: Record<string, string>
  dependencies?: Record<string, string>
  devDependencies?: Record<string, string>
  workspaces?: string[] | { packages?: string[] }
  [tool: string]: unknown
}

const ANY_RUNNER = /\b(vitest|jest|mocha|ava|tap|playwright|bun test|node --test)\b/

/** As a key or a call: the bare words are also in comments and paths. */
const LISTS_PROJECTS =
  /\b(projects|workspace)["']?\s*:|[{,]\s*(projects|workspace)\s*[,}]|\bdefineWorkspace\b/

/** The folders in which a JavaScript test runner has to be started for every test to run once. */
export function detectJavaScript(root: string, files: string[], tool: JavaScriptTool): string[] {
  const textOf = (file: string) => {
    const absolute = path.join(root, file)
    return fs.existsSync(absolute) ? new TextDecoder().decode(fs.readFileSync(absolute)) : ''
  }
  const configs = new Map(
    files.filter((file) => tool.config.test(path.posix.basename(file))).map((file) => [parentOf(file), file]),
  )
  const packages = files.filter((file) => path.posix.basename(file) === 'package.json').map(parentOf)

  const found = new Map<string, { config?: string }>()
  const workspaces = new Map<string, picomatch.Matcher>()
  for (const folder of [...new Set([...packages, ...configs.keys()])].toSorted(
    (a, b) => ancestorsOf(a).length - ancestorsOf(b).length,
  )) {
    const manifest = parseManifest(textOf(`${folder}/package.json`))
    const members = membersOf(manifest, textOf(`${folder}/pnpm-workspace.yaml`)).map((glob) =>
      glob.replace(/^(!?)(.*)/, (_, not, rest) => `${not}${path.posix.join(folder, rest)}`),
    )
    const isMember = picomatch(
      members.filter((glob) => !glob.startsWith('!')),
      { ignore: members.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1)) },
    )
    workspaces.set(folder, isMember)
    const config = configs.has(folder)
      ? textOf(configs.get(folder)!)
      : manifest[tool.name]
        ? JSON.stringify(manifest[tool.name])
        : undefined
    const script = String(manifest.scripts?.test ?? '')
    const isScripted = new RegExp(`\\b${tool.name}\\b`).test(script)
    // At a workspace's top, a dependency is usually there for the packages below.
    const isInstalled =
      tool.name in { ...manifest.dependencies, ...manifest.devDependencies } && members.length === 0
    if (config === undefined && !isScripted && !(isInstalled && !ANY_RUNNER.test(script))) continue

    const outer = ancestorsOf(folder).flatMap((above) => found.get(above) ?? [])[0]
    const isOwnPackage =
      [...workspaces.values()].some((matches) => matches(folder)) ||
      fs.existsSync(path.join(root, folder, 'node_modules', tool.name))
    const isCovered =
      outer &&
      (!isOwnPackage ||
        LISTS_PROJECTS.test(outer.config ?? '') ||
        (config === undefined && !isScripted && outer.config !== undefined))
    if (!isCovered && !/(^|\/)(__)?fixtures?(__)?\//.test(`${folder}/`)) found.set(folder, { config })
  }
  return [...found.keys()]
}

/** A broken manifest is the runner's to report. */
function parseManifest(text: string): Manifest {
  try {
    return Object(JSON.parse(text)) as Manifest
  } catch {
    return {}
  }
}

function membersOf({ workspaces }: Manifest, pnpmWorkspace: string): string[] {
  const listed = /^packages:((?:\s*(?:-|#|\[).*)*)/m.exec(pnpmWorkspace)?.[1] ?? ''
  const pnpm =
    listed
      .replaceAll(/#.*/g, '')
      .match(/[^\s'",[\]]+/g)
      ?.filter((word) => word !== '-') ?? []
  return [(Array.isArray(workspaces) ? workspaces : workspaces?.packages) ?? [], pnpm]
    .flat()
    .map((glob) => String(glob).replace(/\/$/, ''))
}
