/** Changes one member of a real runner, and returns what undoes that. */
export type Damage = () => () => void

/** Replaces the member at this path where it is defined, which may be a prototype. With no `change`, removes it. */
export const damage =
  (owner: unknown, path: string, change?: (old: any) => unknown): Damage =>
  () => {
    const keys = path.split('.')
    const key = keys.pop()!
    let holder = keys.reduce((one, next) => Reflect.get(one, next), owner as object)
    const old: unknown = Reflect.get(holder, key)
    while (!Object.hasOwn(holder, key)) holder = Object.getPrototypeOf(holder)
    const before = Object.getOwnPropertyDescriptor(holder, key)!
    if (change) Object.defineProperty(holder, key, { value: change(old) })
    else Reflect.deleteProperty(holder, key)
    return () => void Object.defineProperty(holder, key, before)
  }

/** For each damage in turn, what `check` gives while it lasts. */
export async function underEach<Found>(
  damages: Record<string, Damage>,
  check: () => Found | Promise<Found>,
): Promise<Record<string, Found>> {
  const found: Record<string, Found> = {}
  for (const [name, apply] of Object.entries(damages)) {
    const undo = apply()
    found[name] = await check()
    undo()
  }
  return found
}
