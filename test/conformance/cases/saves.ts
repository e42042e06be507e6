import { bystander, expects, type Case } from '../case.ts'
import { seats, seatsSource } from './seats.ts'

/** The ways in which a file can change. One that comes or goes has a name that no other case imports. */
export const saves: Case[] = [
  { name: 'an editor saves by rename', ...seats, save: 'rename' },
  { name: 'a save keeps the size and the mtime', ...seats, save: 'keep-mtime' },
  {
    name: 'a source has a BOM and CRLF line ends',
    ...seats,
    files: { ...seats.files, 'seats.ts': `\uFEFF${seatsSource.replaceAll('\n', '\r\n')}` },
  },
  {
    name: 'a path has a space and an accent',
    files: {
      'café bar/seats.ts': seatsSource,
      'café bar/seats.test.ts': seats.files['seats.test.ts'],
    },
    edit: { 'café bar/seats.ts': ['4', '5'] },
    status: 'failed',
    ran: ['café bar/seats.test.ts'],
  },
  {
    name: 'an imported file is deleted',
    files: {
      'bench.ts': seatsSource,
      'bench.test.ts': expects("import { seats } from './bench'", 'seats()', 4),
    },
    edit: { 'bench.ts': null },
    status: 'failed',
    ran: ['bench.test.ts'],
  },
  {
    name: 'a test file appears and fails',
    files: seats.files,
    edit: { 'crowd.test.ts': expects("import { seats } from './seats'", 'seats()', 40) },
    status: 'failed',
    ran: ['crowd.test.ts'],
  },
  {
    name: 'a new file takes an import from a folder index',
    files: {
      'sofa/index.ts': seatsSource,
      'sofa.test.ts': expects("import { seats } from './sofa'", 'seats()', 4),
    },
    edit: { 'sofa.ts': seatsSource.replace('4', '3') },
    status: 'failed',
    ran: ['sofa.test.ts'],
  },
  {
    name: 'an imported file that git ignores changes',
    alone: {},
    files: {
      ...bystander,
      '.gitignore': 'codegen/\n',
      'codegen/seats.ts': seatsSource,
      'seats.test.ts': expects("import { seats } from './codegen/seats'", 'seats()', 4),
    },
    edit: { 'codegen/seats.ts': ['4', '5'] },
    status: 'failed',
    ran: ['seats.test.ts'],
  },
]
