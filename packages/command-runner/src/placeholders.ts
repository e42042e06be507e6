import path from 'node:path'
import { parentOf } from '@livetest/shared/paths.ts'

/** Replaces each `{key}` that has a value. Other braces, and any in the values, are text. */
export const fill = (template: string, values: Record<string, string>): string =>
  template.replaceAll(/\{(\w+)\}/g, (whole, key: string) =>
    Object.hasOwn(values, key) ? values[key]! : whole,
  )

/** Whether the command is told where to write a report, and so must write one. */
export const wantsReport = (args: string[]): boolean => args.some((arg) => /\{(junit|reports)\}/.test(arg))

/** The test files that can share a run, since their commands are equal. Each keeps its order. */
export function groupsOf(args: string[], files: string[], cwd: string): string[][] {
  const groups = new Map<string, string[]>()
  for (const file of files) {
    const values = valuesOf(file, cwd)
    const key = JSON.stringify(args.map((arg) => fill(arg, values)))
    if (!groups.has(key)) groups.set(key, [])
    groups.get(key)!.push(file)
  }
  return [...groups.values()]
}

/** The arguments for one group. `reports` is the folder for its report. */
export function expand(args: string[], group: string[], cwd: string, reports: string): string[] {
  const values = { ...valuesOf(group[0]!, cwd), reports, junit: path.join(reports, 'junit.xml') }
  return args.flatMap((arg) => {
    if (arg.startsWith('{name}') && values.name.startsWith('-'))
      throw new Error(`the name of ${group[0]} would be read as a flag. Use {file}, or --flag={name}.`)
    if (!arg.includes('{files}')) return fill(arg, values)
    return group.map((file) => fill(arg, { ...values, files: argumentFor(file, cwd) }))
  })
}

const valuesOf = (file: string, cwd: string) => ({
  file: argumentFor(file, cwd),
  dir: argumentFor(parentOf(file), cwd),
  name: path.posix.parse(file).name,
})

/** It starts with a dot, so that no tool takes it for a flag, a response file or a package. */
function argumentFor(file: string, cwd: string): string {
  const relative = path.posix.relative(cwd, file)
  return relative === '' ? '.' : `./${relative}`
}
