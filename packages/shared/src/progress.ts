/** A test has begun, or has printed something. Without `test`, it is about the file as a whole. */
export type Progress = { file: string; test?: string } & (
  | { kind: 'began' }
  | { kind: 'output'; stream: 'stdout' | 'stderr'; text: string }
)
