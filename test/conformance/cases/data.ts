import { expects, type Case } from '../case.ts'

const head = "import fs from 'node:fs'"

/** What a test reads without importing it. */
export const data: Case[] = [
  {
    name: 'a file that a test reads changes',
    files: {
      'stops.txt': 'Leeds York',
      'stops.test.ts': expects(head, "fs.readFileSync(`${__dirname}/stops.txt`, 'utf8')", 'Leeds York'),
    },
    edit: { 'stops.txt': ['York', 'Hull'] },
    status: 'failed',
    ran: ['stops.test.ts'],
  },
  {
    name: 'a folder that a test lists gains a file',
    files: {
      'tickets/single.txt': '',
      'tickets.test.ts': expects(head, 'fs.readdirSync(`${__dirname}/tickets`)', ['single.txt']),
    },
    edit: { 'tickets/return.txt': '' },
    status: 'failed',
    ran: ['tickets.test.ts'],
  },
  {
    name: 'a file that a test found missing appears',
    files: { 'strike.test.ts': expects(head, 'fs.existsSync(`${__dirname}/strike.txt`)', false) },
    edit: { 'strike.txt': 'today' },
    status: 'failed',
    ran: ['strike.test.ts'],
  },
]
