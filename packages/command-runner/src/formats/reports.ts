import fs from 'node:fs'
import path from 'node:path'
import type { Case } from './case.ts'
import { junitCases } from './junit.ts'
import { trxCases } from './trx.ts'
import { rootOf } from './xml.ts'

/** The cases of the reports in a folder. Throws when there is no report, or one cannot be read. */
export function readReports(folder: string): Case[] {
  const names = fs.readdirSync(folder).filter((name) => /\.(xml|trx)$/.test(name))
  if (names.length === 0) throw new Error('there is none')
  return names.flatMap((name) => {
    const root = rootOf(fs.readFileSync(path.join(folder, name), 'utf8'))
    if (root.name === 'TestRun') return trxCases(root)
    if (/^testsuites?$/.test(root.name)) return junitCases(root)
    throw new Error(`<${root.name}> is neither JUnit XML nor TRX`)
  })
}
