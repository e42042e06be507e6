/** A piece of what a test file has printed. Without `test`, it came from outside any test. */
export interface Output {
  file: string
  test?: string
  /** `log`: what pytest has captured from Python's `logging`. */
  stream: 'stdout' | 'stderr' | 'log'
  text: string
  /** Output just before this piece was left out. */
  isCut?: true
}

/** What happens in a test file before it is reported. */
export type Progress =
  /** This test is what runs now. Without `test`, it is the file's own code, such as its imports. */
  | { kind: 'began'; file: string; test?: string }
  /** Nothing of the file runs now. */
  | { kind: 'paused'; file: string }
  | ({ kind: 'output' } & Output)
