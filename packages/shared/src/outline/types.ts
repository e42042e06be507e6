/** A module split into one hash per function body and a hash of the rest. */
export interface Outline {
  /** Of the code as text, comments and layout included. It identifies the outline. */
  hash: string
  rest: string
  /**
   * A name is unique in its module and leads with the enclosing functions: `parse/visit`, `parse/visit#2`.
   * A body's hash leaves out the bodies nested in it.
   */
  functions: [name: string, hash: string][]
}
