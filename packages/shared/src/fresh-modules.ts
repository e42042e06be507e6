import module from 'node:module'
import { intercept, quietly } from './trace/patch.ts'

// A runner that restarts inside its own process would get Node's cached copies of all that its config imports: a
// plugin with the cache that it had, and `dotenv/config`, which would not run again.

interface Generation {
  id: number
  /** The source of a pattern for the URLs of the modules that must stay the same objects. */
  kept: string
  /** The URL of livetest's own folder. */
  own: string
}

interface Resolved {
  url: string
}

/** It is also sent to a loader's thread as text, so it uses nothing from outside. */
function renamed(resolved: Resolved, parentURL: string | undefined, { id, kept, own }: Generation): Resolved {
  const { url } = resolved
  const isOwn = url.startsWith(own) || parentURL?.startsWith(own)
  if (!url.startsWith('file:') || isOwn || new RegExp(kept).test(url)) return resolved
  const fresh = new URL(url)
  fresh.searchParams.set('livetest', String(id))
  return { ...resolved, url: fresh.href }
}

type Context = { parentURL?: string; conditions: Iterable<string> }
type Resolve = (
  specifier: string,
  context: Context,
  next: (specifier: string, context: Context) => Resolved,
) => Resolved

/** Node 22.15 and later. */
const { registerHooks } = module as { registerHooks?(hooks: { resolve: Resolve }): unknown }

let generations = 0

/** From now on, each module is loaded anew the first time that it is imported, unless its path matches `kept`. */
export function forgetModules(kept: RegExp): void {
  const generation = { id: ++generations, kept: kept.source, own: new URL('.', import.meta.url).href }
  const { cache } = module.createRequire(import.meta.url)
  for (const file of Object.keys(cache)) if (!kept.test(file) && !file.endsWith('.node')) delete cache[file]
  if (generation.id === 1) avoidShortcut(cache)
  if (registerHooks) {
    registerHooks({
      resolve(specifier, context, next) {
        const resolved = next(specifier, context)
        return [...context.conditions].includes('require')
          ? resolved
          : renamed(resolved, context.parentURL, generation)
      },
    })
    return
  }
  const hook = `export const resolve = async (specifier, context, next) =>
    (${renamed.toString()})(await next(specifier, context), context.parentURL, ${JSON.stringify(generation)})`
  module.register(`data:text/javascript,${encodeURIComponent(hook)}`)
}

/**
 * Node remembers where each `require` of a folder led, and takes a module there that has not finished loading for part
 * of a cycle. But an `import` puts modules there before it loads them. A call with no parent has no such shortcut.
 */
function avoidShortcut(cache: NodeJS.Dict<NodeJS.Module>): void {
  const resolve = Reflect.get(module, '_resolveFilename') as (...args: unknown[]) => string
  intercept(module, '_load', (call, args) => {
    const file = quietly(() => resolve.apply(module, args.slice(0, 3)))
    return call(file && cache[file]?.loaded === false ? [file] : args)
  })
}
