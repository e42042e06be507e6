import fs from 'node:fs'
import path from 'node:path'
import { envFingerprint } from '@livetest/shared/env.ts'
import { hash } from '@livetest/shared/hash.ts'
import { isInstalled } from '@livetest/shared/paths.ts'
import { readText } from '@livetest/shared/read-text.ts'
import { replaceFile } from '@livetest/shared/replace-file.ts'
import { kindOf } from '@livetest/shared/trace/absolute-paths.ts'
import type { RunnerRecord } from '@livetest/shared/trace/runner-record.ts'
import type { Use } from '@livetest/shared/trace/types.ts'
import type { Transformed } from '../private/packages.ts'
import { contentHashOf, stampOf } from '../sources.ts'

// Tools read a config once, for every file, so a stored transform depends on all that they had used by then. Each list
// of such uses is stored once, under its hash, and holds what is new since the list before it.

type Used = [use: Use, subject: string, fingerprint: string]

interface UsedList {
  before?: string
  uses: Used[]
}

interface Stored extends Transformed {
  key: string
  list?: string
}

const FINGERPRINTS: Partial<Record<Use, (subject: string) => string>> = {
  read: (file) => (isInstalled(file) ? stampOf(file) : contentHashOf(file)),
  probed: (file) => kindOf(file) ?? '',
  listed: (folder) => (kindOf(folder) === 'folder' ? hash(fs.readdirSync(folder).join('/')) : ''),
  env: (name) => envFingerprint(process.env, name),
}

/** After one of these, no fingerprint says whether a stored transform still holds. */
const UNFOLLOWED: Use[] = ['walked', 'untraced', 'child', 'missed']

/** One project's transforms on disk, by content. */
export class TransformCache {
  readonly #folder: string
  readonly #record: RunnerRecord
  readonly #seen = new Set<string>()
  readonly #isValid = new Map<string, boolean>()
  #unlisted: Used[] = []
  #list: string | undefined
  #canStore = true

  constructor(folder: string, record: RunnerRecord) {
    this.#folder = folder
    this.#record = record
  }

  /** The tools have used this. */
  note(use: Use, subject: string): void {
    if (UNFOLLOWED.includes(use) && (use !== 'missed' || subject === '')) this.#canStore = false
    const fingerprintOf = FINGERPRINTS[use]
    if (!fingerprintOf || this.#seen.has(use + subject)) return
    this.#seen.add(use + subject)
    this.#unlisted.push([use, subject, fingerprintOf(subject)])
  }

  /** The runner comes to depend on all that a transform which it takes from here has used. */
  load(name: string, key: string): Transformed | undefined {
    const stored = this.#read<Stored>(name)
    return stored?.key === key && this.#adopt(stored.list) ? stored : undefined
  }

  store(name: string, key: string, { code, sourceMapPath }: Transformed): void {
    if (!this.#canStore) return
    if (this.#unlisted.length > 0) {
      const list: UsedList = { before: this.#list, uses: this.#unlisted.splice(0) }
      this.#list = `uses-${hash(JSON.stringify(list))}`
      this.#write(this.#list, list)
      this.#isValid.set(this.#list, true)
    }
    this.#write(name, { code, sourceMapPath, key, list: this.#list } satisfies Stored)
  }

  #adopt(name: string | undefined): boolean {
    if (name === undefined) return true
    if (!this.#isValid.has(name)) {
      const checkedAt = Date.now()
      const list = this.#read<UsedList>(name)
      const isSame = ([use, subject, fingerprint]: Used) => FINGERPRINTS[use]!(subject) === fingerprint
      const isValid = list !== undefined && list.uses.every(isSame) && this.#adopt(list.before)
      for (const [use, subject] of isValid ? list.uses : []) this.#record.noteLate(use, subject, checkedAt)
      this.#isValid.set(name, isValid)
    }
    return this.#isValid.get(name)!
  }

  #read<Value>(name: string): Value | undefined {
    try {
      return JSON.parse(readText(path.join(this.#folder, `${name}.json`)) ?? '') as Value
    } catch {
      return undefined
    }
  }

  #write(name: string, value: object): void {
    fs.mkdirSync(this.#folder, { recursive: true })
    replaceFile(path.join(this.#folder, `${name}.json`), JSON.stringify(value))
  }
}
