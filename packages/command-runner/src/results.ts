import type { Failure, FileResult } from '@livetest/shared/adapter.ts'
import { clipText } from '@livetest/shared/results.ts'
import type { Case } from './formats/case.ts'
import { type Locate, placeIn } from './places.ts'
import type { Outcome } from './run.ts'

/**
 * Gives the verdict of one run to each file that shared it. Each case is counted once: for the file that it
 * names, or else for the first.
 */
export function resultsOf(
  group: string[],
  { cases, fault, output }: Outcome,
  locate: Locate,
  durationMs: number,
): FileResult[] {
  const status = fault?.status ?? (cases.some(({ outcome }) => outcome === 'failed') ? 'failed' : 'passed')
  const blank = (file: string): FileResult => ({
    file,
    status,
    counts: { passed: 0, failed: 0, skipped: 0 },
    failures: [],
    tests: [],
    durationMs: durationMs / group.length,
  })
  const results = new Map(group.map((file) => [file, blank(file)]))
  const ownerOf = (file = '') => results.get(file) ?? results.get(group[0]!)!

  for (const one of cases) {
    const file = one.file && locate(one.file)
    const failure = one.outcome === 'failed' ? failureOf(one, file, locate) : undefined
    const owner = ownerOf(file ?? failure?.place?.file)
    owner.counts[one.outcome]++
    owner.tests!.push({ name: one.name ?? owner.file, status: one.outcome })
    if (failure) owner.failures.push(failure)
  }
  if (fault) {
    // A compiler's warnings can come before its first error.
    const place =
      placeIn(output.slice(Math.max(0, output.search(/^.*\berror\b/im))), locate) ?? placeIn(output, locate)
    ownerOf(place?.file).failures.push({ message: fault.message, place })
    if (fault.status === 'failed') ownerOf(place?.file).counts.failed++
  }
  const speaker = [...results.values()].find(({ failures }) => failures.length > 0) ?? ownerOf()
  speaker.output = output || undefined
  for (const result of results.values()) {
    if (status !== 'passed' && result.failures.length === 0)
      result.failures.push({ message: `It shares a run with ${speaker.file}, which did not pass.` })
  }
  // The file that has something to say goes first.
  return [...new Set([speaker, ...results.values()])]
}

function failureOf({ name, message: said, line }: Case, file: string | undefined, locate: Locate): Failure {
  const message = clipText(said || 'It failed without a message.')
  return {
    test: name,
    message,
    place: placeIn(message, locate) ?? (file && line ? { file, line } : undefined),
  }
}
