import { expects, type Case } from '../case.ts'
import { seats, seatsSource } from './seats.ts'

/** Where Vitest and Jest spell the same feature differently. */
export interface Dialect {
  /** The global that has `mock`. */
  mocker: string
  snapshotHeader: string
}

/** Files that the runner finds by convention. */
export const conventions = ({ mocker, snapshotHeader }: Dialect): Case[] => [
  {
    name: 'a stored snapshot is edited',
    files: {
      'sign.test.ts': "test('sign', () => {\n  expect('Exit').toMatchSnapshot()\n})\n",
      '__snapshots__/sign.test.ts.snap': `${snapshotHeader}\n\nexports[\`sign 1\`] = \`"Exit"\`;\n`,
    },
    edit: { '__snapshots__/sign.test.ts.snap': ['Exit', 'Way out'] },
    status: 'failed',
    ran: ['sign.test.ts'],
  },
  {
    name: 'a manual mock is edited',
    files: {
      'stool.ts': seatsSource,
      '__mocks__/stool.ts': 'export const seats = () => 1\n',
      'mocked.test.ts': expects(`import { seats } from './stool'\n${mocker}.mock('./stool')`, 'seats()', 1),
      'real.test.ts': expects("import { seats } from './stool'", 'seats()', 4),
    },
    edit: { '__mocks__/stool.ts': ['1', '2'] },
    status: 'failed',
    ran: ['mocked.test.ts'],
  },
]

/** Imports that only Vite understands. */
export const viteImports: Case[] = [
  {
    name: 'a new file matches an import.meta.glob',
    files: {
      'lines/circle.ts': 'export {}\n',
      'network.ts': "export const lines = import.meta.glob('./lines/*.ts')\n",
      'network.test.ts': expects("import { lines } from './network'", 'Object.keys(lines)', [
        './lines/circle.ts',
      ]),
    },
    edit: { 'lines/jubilee.ts': 'export {}\n' },
    status: 'failed',
    ran: ['network.test.ts'],
  },
  {
    name: 'a comment changes in a source that is imported with ?raw',
    files: {
      ...seats.files,
      'seats.ts': `// Reviewed\n${seatsSource}`,
      'review.test.ts': expects(
        "import source from './seats.ts?raw'",
        "source.startsWith('// Reviewed')",
        true,
      ),
    },
    edit: { 'seats.ts': ['Reviewed', 'Draft'] },
    status: 'failed',
    ran: ['review.test.ts'],
  },
]
