// A graph adapter for one Go module. Go compiles a folder as a whole, so a file rests on the other files of
// its package, and on every file of the packages that it imports.
import fs from 'node:fs'
import path from 'node:path'

/** Comments, strings, brackets and words: enough to read the top of a file. */
const TOKEN = /\/\/.*|\/\*[^]*?\*\/|"[^"\n]*"|`[^`]*`|[()]|[\p{L}\d_]+/gu
const DECLARATIONS = new Set(['const', 'func', 'type', 'var'])

/** Imports come before all other declarations, and are the only strings there. */
function importPathsIn(source) {
  const found = []
  for (const [token] of source.matchAll(TOKEN)) {
    if (DECLARATIONS.has(token)) break
    if (/^["`]/.test(token)) found.push(token.slice(1, -1))
  }
  return found
}

const isTest = (file) => file.endsWith('_test.go')

/** @type {import('live-test-runner').GraphAdapter} */
export default function goGraph({ root, options: { cwd } }) {
  const exists = (file) => fs.existsSync(path.join(root, file))
  const read = (file) => (exists(file) ? fs.readFileSync(path.join(root, file), 'utf8') : '')
  const filesIn = (folder) =>
    (exists(folder) ? fs.readdirSync(path.join(root, folder)) : [])
      .filter((name) => name.endsWith('.go'))
      .map((name) => path.posix.join(folder, name))
  const manifest = path.posix.join(cwd, 'go.mod')

  function importsOf(file, module) {
    const siblings = filesIn(path.posix.dirname(file)).filter((one) => one !== file)
    const resolved = siblings.filter((one) => isTest(file) || !isTest(one))
    const unresolved = []
    for (const specifier of importPathsIn(read(file))) {
      if (!`${specifier}/`.startsWith(`${module}/`)) continue
      const files = filesIn(path.posix.join(cwd, specifier.slice(module.length))).filter(
        (one) => !isTest(one),
      )
      resolved.push(...files)
      if (files.length === 0) unresolved.push(specifier)
    }
    return { resolved, unresolved }
  }

  return {
    owns: (file) => file.endsWith('.go'),
    async imports(files) {
      const module = /^\s*module\s+"?([^\s"]+)/m.exec(read(manifest))?.[1]
      return files.map((file) => importsOf(file, module))
    },
    // A file that comes or goes changes its package, and so the imports of files that did not change.
    invalidate: (changes) =>
      changes.some(({ path: file, kind }) => file === manifest || kind === 'added' || kind === 'removed'),
  }
}
