import { expects, type Case } from '../case.ts'
import { seats, seatsSource } from './seats.ts'

/** Every test imports all three functions through the index. None calls `diagonal`. */
const shapes = {
  'square.ts': `export function area(side: number): number {
  return side * side
}

export function perimeter(side: number): number {
  return side * 4
}

export function diagonal(side: number): number {
  return Math.SQRT2 * side
}
`,
  'index.ts': "export * from './square'\n",
  'area.test.ts': expects("import { area } from './index'", 'area(3)', 9),
  'fence.test.ts': expects("import { perimeter } from './index'", 'perimeter(10)', 40),
  'frame.test.ts': expects("import { perimeter } from './index'", 'perimeter(2)', 8),
}
const importers = ['area.test.ts', 'fence.test.ts', 'frame.test.ts']

const inSquare = (old: string, replacement: string): Pick<Case, 'files' | 'edit'> => ({
  files: shapes,
  edit: { 'square.ts': [old, replacement] },
})

/** V8 reports the fields of a class as one function that spans the class, methods and all. */
const counter = {
  'counter.ts': `export class Counter {
  count = 0
  step = () => this.add(1)
  static limit() {
    return [10].map((one) => one * 10)[0]
  }
  add(amount: number) {
    return (this.count += amount)
  }
  static kind = 'counter'
}
`,
  'add.test.ts': expects("import { Counter } from './counter'", 'new Counter().step()', 1),
  'borrow.test.ts': expects(
    "import { Counter } from './counter'",
    'Counter.prototype.add.call({ count: 1 }, 1)',
    2,
  ),
  'limit.test.ts': expects("import { Counter } from './counter'", 'Counter.limit()', 100),
}

/** Selection by function: what it saves, and where a function matters without being called by a test. */
export const functions: Case[] = [
  { name: 'a comment is added', ...inSquare('side * 4', 'side * 4 // all equal'), status: 'passed', ran: [] },
  {
    name: 'a type changes',
    ...inSquare('area(side: number)', 'area(side: 1 | 2 | 3)'),
    status: 'passed',
    ran: [],
  },
  {
    name: 'one function behind an index changes harmlessly',
    ...inSquare('side * side', 'side ** 2'),
    status: 'passed',
    ran: ['area.test.ts'],
  },
  {
    name: 'one function behind an index breaks',
    ...inSquare('side * 4', 'side * 3'),
    status: 'failed',
    ran: ['fence.test.ts', 'frame.test.ts'],
  },
  { name: 'a function that no test enters changes', ...inSquare('SQRT2', 'PI'), status: 'skipped', ran: [] },
  {
    name: 'a function that no test enters does not parse',
    ...inSquare('Math.SQRT2 * side', 'Math.SQRT2 * * side'),
    status: 'failed',
    ran: importers,
  },
  {
    name: 'a function that no test enters declares a name twice',
    ...inSquare('return Math.SQRT2', 'let side = 1\n  return Math.SQRT2'),
    status: 'failed',
    ran: importers,
  },
  {
    name: 'a method breaks in a class that one test never instantiates',
    files: counter,
    edit: { 'counter.ts': ['+= amount', '-= amount'] },
    status: 'failed',
    ran: ['add.test.ts', 'borrow.test.ts'],
  },
  {
    name: 'a static method breaks in a class that its test never instantiates',
    files: counter,
    edit: { 'counter.ts': ['one * 10', 'one * 11'] },
    status: 'failed',
    ran: ['limit.test.ts'],
  },
  {
    name: 'a function runs only while a module loads',
    ...seats,
    files: {
      'seats.ts': seatsSource,
      'plan.ts': "import { seats } from './seats'\nexport const plan = { free: seats() }\n",
      'plan.test.ts': expects("import { plan } from './plan'", 'plan.free', 4),
    },
    ran: ['plan.test.ts'],
  },
  {
    name: 'a test counts the parameters of a function that it never calls',
    ...seats,
    files: { ...seats.files, 'seats.test.ts': expects("import { seats } from './seats'", 'seats.length', 0) },
    edit: { 'seats.ts': ['seats()', 'seats(coach: string)'] },
  },
  {
    name: 'a test evaluates the text of a function',
    ...seats,
    files: {
      ...seats.files,
      'seats.test.ts': expects("import { seats } from './seats'", '(0, eval)(`(${seats.toString()})`)()', 4),
    },
  },
]
