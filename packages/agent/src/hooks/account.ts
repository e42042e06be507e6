import { type Red, type Result, idOf } from '../results/result.ts'

/** A failure, and who answers for it. */
export interface Charge {
  /** `before`: it failed before the agent's edits. `unsure`: there is no result from before them. */
  owner: 'agent' | 'before' | 'unsure'
  file?: string
  failed?: number
  /** The listeners that have heard of it. */
  toldTo: string[]
  /** How often it has kept the agent from stopping. */
  blocks: number
}

/** What one session knows of one project's tests. */
export interface Account {
  /**
   * `new`: no turn was seen to begin. `opening`: one has, and its baseline is still to be taken.
   * `working`: the agent may have written since.
   */
  stage: 'new' | 'resting' | 'opening' | 'working'
  hasBaseline: boolean
  /** Of the last result. */
  mark?: string
  error?: string
  /** By the failure's id. */
  charges: Record<string, Charge>
}

export const newAccount = (): Account => ({ stage: 'new', hasBaseline: false, charges: {} })

/** Enters a result, and returns each failure with its charge. `isBaseline`: what is new in it is not the agent's. */
export function enter(account: Account, result: Result, isBaseline: boolean): (Red & { charge: Charge })[] {
  const { failures, verdict } = result
  const owner = isBaseline ? 'before' : account.hasBaseline ? 'agent' : 'unsure'
  // Where tests did not get to run, an old failure is hidden, not mended. A command is one whole.
  const isHidden = ({ file }: Charge) =>
    verdict === 'unknown' ||
    failures.some((red) => red.file === file && (file === undefined || red.test === undefined))
  const old = account.charges
  account.charges = Object.fromEntries(Object.entries(old).filter(([, charge]) => isHidden(charge)))
  account.hasBaseline ||= verdict === 'green' || (isBaseline && verdict !== 'unknown')
  account.mark = result.mark
  account.error = result.error
  return failures.map((red) => {
    const id = idOf(red)
    // A command that has fewer failures than before has no new one.
    const known = old[id] ?? Object.values(old).find(({ failed = 0 }) => failed > (red.failed || Infinity))
    return {
      ...red,
      charge: (account.charges[id] ??= known ?? {
        owner,
        file: red.file,
        failed: red.failed,
        toldTo: [],
        blocks: 0,
      }),
    }
  })
}
