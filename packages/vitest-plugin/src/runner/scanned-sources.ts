import path from 'node:path'
import { foldersUpFrom } from '@livetest/shared/paths.ts'
import { readText } from '@livetest/shared/read-text.ts'

const STYLESHEET = /\.(p?css|postcss|s[ac]ss|less|styl(us)?)($|\?)/
/** The start of a class's name, of its part after a variant such as `hover\:`, or of a custom property. */
const CLASS_START = /(?:\.|\\:|--)[\\![-]*([a-z][\w-]*)/gi
const NAME = /[a-z][\w-]*/gi
const IGNORE_FILES = ['.gitignore', '.git/info/exclude']

const wordsIn = (file: string) => (readText(file) ?? '').split(/[\s"'`]+/)

/**
 * A stylesheet that is built from the sources, as by Tailwind, keeps each class that it has once seen there. Only a
 * restart takes `.gap-4` out again when the last `gap-4` has gone from the sources.
 */
export class ScannedSources {
  /** By absolute path, every word that the file has had while a stylesheet was built from it. */
  readonly #words = new Map<string, Set<string>>()
  readonly #classes = new Set<string>()

  /**
   * Call it with each module's compiled code, and the files that plugins watch for it. Returns the ignore files that
   * could hide one of them from a native scanner.
   */
  note(viteId: string, code: string, watched: string[]): string[] {
    const sources = STYLESHEET.test(viteId) ? watched.filter((file) => !STYLESHEET.test(file)) : []
    if (sources.length === 0) return []
    for (const [, name] of code.matchAll(CLASS_START)) this.#classes.add(name!)
    for (const file of sources) if (!this.#words.has(file)) this.#words.set(file, new Set(wordsIn(file)))
    const folders = new Set(sources.flatMap((file) => foldersUpFrom(path.dirname(file))))
    return [...folders].flatMap((folder) => IGNORE_FILES.map((name) => path.join(folder, name)))
  }

  /** Whether a file that has changed may no longer name a class that a stylesheet has. */
  hasLostClass(file: string): boolean {
    const known = this.#words.get(file)
    if (!known) return false
    const now = new Set(wordsIn(file))
    const lost = [...known].filter((word) => !now.has(word))
    for (const word of now) known.add(word)
    return lost.some((word) => word.match(NAME)?.some((name) => this.#classes.has(name)))
  }
}
