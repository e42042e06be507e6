import path from 'node:path'

/** The form of every path in the ledger and in events: relative to the root, with `/`. The root is `.`. */
export const toProjectPath = (root: string, absolute: string): string =>
  path.relative(root, absolute).split(path.sep).join('/') || '.'

/** A path under another top folder than the root, such as `/usr`, stays absolute: it will not move with the project. */
export function toInputPath(root: string, absolute: string): string {
  const topOf = (file: string) => file.split('/')[1]
  return topOf(root) && topOf(root) !== topOf(absolute) ? absolute : toProjectPath(root, absolute)
}

/** The folder under the root that holds the engine's files. */
export const STATE_FOLDER = '.livetest'

export const parentOf = (file: string): string => path.posix.dirname(file)

export const childOf = (folder: string, name: string): string => (folder === '.' ? name : `${folder}/${name}`)

/** The folder above a path. The root has none, and nor has the last `..` of a path outside it. */
export function folderOf(file: string): string | undefined {
  const parent = parentOf(file)
  return parent === file || file === '..' || file.endsWith('/..') ? undefined : parent
}

/** The folders above a path, nearest first. */
export function ancestorsOf(file: string): string[] {
  const folders: string[] = []
  for (let folder = folderOf(file); folder !== undefined; folder = folderOf(folder)) folders.push(folder)
  return folders
}

/** Whether the path, or a folder above it, is one of these. */
export const isAmong = (paths: ReadonlySet<string>, file: string): boolean =>
  paths.size > 0 && (paths.has(file) || ancestorsOf(file).some((folder) => paths.has(folder)))

export const isInstalled = (file: string): boolean =>
  /(^|[/\\])(node_modules|site-packages)([/\\]|$)/.test(file)

export const isSnapshot = (file: string): boolean => /\.snap$|(^|\/)__snapshots__(\/|$)/.test(file)

/** The name that an import uses for a file: `price` for `src/price.ts` and for `src/price/index.ts`. */
export function importNameOf(file: string): string {
  const { name, dir } = path.posix.parse(file)
  return (name === 'index' || name === '__init__') && dir ? path.posix.parse(dir).name : name
}

/** Whether the file says how the JavaScript under its folder is compiled and resolved. */
export const isSettingsName = (file: string): boolean => /(^|[/\\])([tj]sconfig|package)\.json$/.test(file)

/** An absolute folder and those above it, nearest first. */
export function foldersUpFrom(folder: string): string[] {
  const folders = [folder]
  for (let at = folder; path.dirname(at) !== at; at = path.dirname(at)) folders.push(path.dirname(at))
  return folders
}

/** Whether a path of the ledger lies outside the root. */
export const isOutside = (file: string): boolean =>
  file === '..' || file.startsWith('../') || path.isAbsolute(file)

/** The folder of the installed package that holds a file. */
export const packageOf = (file: string): string | undefined =>
  /^.*[/\\]node_modules[/\\](?:@[^/\\]+[/\\])?[^/\\]+(?=[/\\])/.exec(file)?.[0]

/** The `package.json` of each installed package among these files. Resolvers read it natively. */
export const manifestsOf = (files: string[]): string[] =>
  [...new Set(files.map(packageOf))].flatMap((folder) => (folder ? path.join(folder, 'package.json') : []))

/** The `node_modules` folder of which this project path is a package or a scope. */
export const packagesFolderOf = (file: string): string | undefined =>
  /^((?:.*\/)?node_modules)\/(?:@[^/]+\/)?[^/.][^/]*$/.exec(file)?.[1]

/** The `node_modules` folders in which Node looks for the packages that these absolute files import. */
export function searchedFolders(files: Iterable<string>): string[] {
  const folders = new Set([...files].map((file) => packageOf(file) ?? path.dirname(file)))
  for (const folder of folders) folders.add(path.dirname(folder))
  return [...folders]
    .filter((folder) => !/[/\\]node_modules([/\\]@[^/\\]+)?$/.test(folder))
    .map((folder) => path.join(folder, 'node_modules'))
}
