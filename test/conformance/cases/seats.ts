import { expects, type Case } from '../case.ts'

export const seatsSource = 'export function seats(): number {\n  return 4\n}\n'

/** One source file and its test, and the edit that breaks them. */
export const seats = {
  files: {
    'seats.ts': seatsSource,
    'seats.test.ts': expects("import { seats } from './seats'", 'seats()', 4),
  },
  edit: { 'seats.ts': ['4', '5'] },
  status: 'failed',
  ran: ['seats.test.ts'],
} satisfies Omit<Case, 'name'>
