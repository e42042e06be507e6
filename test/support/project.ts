import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { CHECKOUT, PACKAGE } from './package.ts'

/** Set LIVETEST_TEST_PACKAGES to another node_modules folder to test against the versions in it. */
const PACKAGE_FOLDERS = [process.env.LIVETEST_TEST_PACKAGES ?? [], path.join(CHECKOUT, 'node_modules')].flat()

/** The packages that a project can import. */
const PACKAGES = [
  'vitest',
  'vite',
  'jsdom',
  'typescript',
  '@vitest/coverage-v8',
  '@vitest/coverage-istanbul',
  'vue',
  '@vitejs/plugin-vue',
  'svelte',
  'jest',
  'jest-environment-jsdom',
  'jest-watch-typeahead',
  'ts-jest',
  '@swc/jest',
  '@sveltejs/vite-plugin-svelte',
]

/** Text by root-relative path. */
export type Files = Record<string, string>

/** By path: the new text, `[old, new]` to replace text that occurs once, or null to delete. */
export type Edit = Record<string, string | [old: string, replacement: string] | null>

/** `rename`: write beside the file, then move over it. `keep-mtime`: put the old timestamps back. */
export type Save = 'write' | 'rename' | 'keep-mtime'

export interface Project {
  readonly root: string
  read(file: string): string
  /** Applies the edit, and returns the edit that undoes it. */
  edit(edit: Edit, save?: Save): Edit
  remove(): void
}

/** Writes a project into a new scratch folder, with this checkout installed as `live-test-runner`. */
export function createProject(files: Files): Project {
  const root = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'livetest-')))
  const at = (file: string) => path.join(root, file)
  const read = (file: string) => fs.readFileSync(at(file), 'utf8')

  link(PACKAGE, at('node_modules/live-test-runner'))
  for (const name of PACKAGES) {
    const places = PACKAGE_FOLDERS.map((folder) => path.join(folder, name))
    link(places.find((place) => fs.existsSync(place)) ?? places[0]!, at(`node_modules/${name}`))
  }

  // `utimes` rounds, so only a whole second can be put back exactly.
  const second = Math.floor(Date.now() / 1000)
  for (const [file, text] of Object.entries(files)) {
    write(at(file), text, 'write')
    fs.utimesSync(at(file), second, second)
  }

  function edit(changes: Edit, save: Save = 'write'): Edit {
    const undo: Edit = {}
    for (const [file, change] of Object.entries(changes)) {
      undo[file] = fs.existsSync(at(file)) ? read(file) : null
      if (change === null) fs.rmSync(at(file), { force: true })
      else write(at(file), typeof change === 'string' ? change : replaceOnce(read(file), ...change), save)
    }
    return undo
  }

  return { root, read, edit, remove: () => fs.rmSync(root, { recursive: true, force: true, maxRetries: 5 }) }
}

function link(target: string, file: string) {
  fs.mkdirSync(path.dirname(file), { recursive: true })
  fs.symlinkSync(fs.realpathSync(target), file, 'junction')
}

function write(file: string, text: string, save: Save) {
  fs.mkdirSync(path.dirname(file), { recursive: true })
  if (save === 'rename') {
    fs.writeFileSync(`${file}.tmp`, text)
    fs.renameSync(`${file}.tmp`, file)
    return
  }
  const before = save === 'keep-mtime' ? fs.statSync(file) : undefined
  fs.writeFileSync(file, text)
  if (before) fs.utimesSync(file, before.atime, before.mtime)
}

function replaceOnce(text: string, old: string, replacement: string): string {
  const parts = text.split(old)
  if (parts.length !== 2) throw new Error(`"${old}" must occur exactly once in:\n${text}`)
  return parts.join(replacement)
}
