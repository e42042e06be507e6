/** Something that shows one project's board. */
export interface View {
  /** Catches up with the board. Returns true if it has left some of that for another call. */
  draw(): boolean | void
  dispose(): void
}
