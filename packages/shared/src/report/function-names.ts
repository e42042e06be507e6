/** What stands in an outline for a function with no name, and the names that compilers make up. */
const MADE_UP =
  /^(anonymous|this|module|exports|_?default|_sfc_main|__vi(te)?_\w+|_(c|ref|temp|callee)\d*\$?|\$\$\w*)$/
/** A Vue component's template is compiled to one of these. */
const TEMPLATE = /^_sfc_(render|ssrRender)\b/
const EXPORT = 'export '

/** Whether an outline's name stands for an export's value, as `export LIMIT` does, and not for a function. */
export const isExport = (name: string): boolean => name.startsWith(EXPORT)

/**
 * The names in a file's outline as its author knows them, each once. Those with no such name are left out.
 *
 *     parse/visit#2         parse()
 *     _sfc_render/anonymous the template
 *     Cart/total            Cart.total(), in Python
 */
export function writtenNames(names: string[], file: string): string[] {
  const functions = names.filter((name) => !isExport(name))
  const written =
    functions.length > 0
      ? functions.flatMap((name) => writtenName(name, file) ?? [])
      : names.map((name) => `the export ${name.slice(EXPORT.length)}`)
  return [...new Set(written)]
}

function writtenName(name: string, file: string): string | undefined {
  if (TEMPLATE.test(name)) return 'the template'
  const scopes = name.replace(/#\d+(?=\/|$)/g, '').split('/')
  if (file.endsWith('.py')) return `${scopes.join('.')}()`
  // A nested callback is named after whatever it is assigned to, so only the outermost name is sure to be a function's.
  const outermost = scopes
    .map((scope) => scope.replace(/^_sfc_main\.setup$/, '').split('.'))
    .map((parts) => parts.filter((part) => !MADE_UP.test(part)).join('.'))
    .find(Boolean)
  return outermost && `${outermost}()`
}
