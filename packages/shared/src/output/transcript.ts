import { stripVTControlCharacters } from 'node:util'
import type { RunRequest } from '../adapter.ts'
import { MAX_TEXT, clipText } from '../results.ts'

/** For a runner that tells all output as progress: the same request, in which each result gets its file's output. */
export function withTranscripts(request: RunRequest): RunRequest & Required<Pick<RunRequest, 'progress'>> {
  const texts = new Map<string, string>()
  return {
    ...request,
    progress(progress) {
      if (progress.kind === 'output') {
        const text = `${texts.get(progress.file) ?? ''}${progress.isCut ? '\n[cut]\n' : ''}${progress.text}`
        // A copy, since a slice would hold on to the whole text.
        texts.set(progress.file, text.length > 4 * MAX_TEXT ? structuredClone(clipText(text)) : text)
      }
      request.progress?.(progress)
    },
    report(report) {
      const text = texts.get(report.result.file)
      texts.delete(report.result.file)
      const output = text ? clipText(stripVTControlCharacters(text)) : report.result.output
      request.report({ ...report, result: { ...report.result, output } })
    },
  }
}
