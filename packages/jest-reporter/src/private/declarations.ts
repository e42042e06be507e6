import type ts from 'typescript'

// `stripInternal` leaves out declarations that the project's own files see all the same. TypeScript has no way to
// emit with other options, so this changes those of the live program.

/** A file's declarations, with those marked `@internal`. `undefined` if the service does not let us have them. */
export function declarationsOf(service: ts.LanguageService, file: string): ts.EmitOutput | undefined {
  const options = service.getProgram()?.getCompilerOptions()
  if (!options?.stripInternal) return service.getEmitOutput(file, true, true)
  options.stripInternal = false
  try {
    // A host that hands out copies of its options undoes the change.
    if (service.getProgram()?.getCompilerOptions().stripInternal) return undefined
    return service.getEmitOutput(file, true, true)
  } finally {
    options.stripInternal = true
  }
}

/** Whether `declarationsOf` works with this TypeScript, tried on a program of one line. */
export function canEmitInternals(typescript: typeof ts): boolean {
  const file = '/probe.ts'
  const text = '/** @internal */ export const hidden = 1'
  const options = { stripInternal: true, noLib: true, types: [] }
  try {
    const service = typescript.createLanguageService({
      getCompilationSettings: () => options,
      getScriptFileNames: () => [file],
      getScriptVersion: () => '',
      getScriptSnapshot: () => typescript.ScriptSnapshot.fromString(text),
      getCurrentDirectory: () => '/',
      getDefaultLibFileName: () => '',
      fileExists: (one) => one === file,
      readFile: () => undefined,
    })
    return declarationsOf(service, file)?.outputFiles[0]?.text.includes('hidden') === true
  } catch {
    return false
  }
}
