/** The keys that a record has of those wanted. A save wants a few and a branch switch thousands: both are quick. */
export function sharedKeys<Key extends string>(
  wanted: Pick<ReadonlySet<Key>, 'size' | 'has' | 'keys'>,
  record: Partial<Record<Key, unknown>>,
): Key[] {
  return wanted.size < 50
    ? [...wanted.keys()].filter((key) => Object.hasOwn(record, key))
    : (Object.keys(record) as Key[]).filter((key) => wanted.has(key))
}
