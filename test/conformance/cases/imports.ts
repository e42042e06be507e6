import { bystander, expects, type Case } from '../case.ts'
import { seats, seatsSource } from './seats.ts'

/** The ways in which a test can come to load a changed module. */
export const imports: Case[] = [
  {
    name: 'the change is three imports below what the test imports',
    ...seats,
    files: {
      'seats.ts': seatsSource,
      'row.ts': "import { seats } from './seats'\nexport const row = () => seats() + 1\n",
      'coach.ts': "import { row } from './row'\nexport const coach = () => row() * 10\n",
      'train.ts': "import { coach } from './coach'\nexport const train = () => coach() * 3\n",
      'journeys/booking.test.ts': expects("import { train } from '../train'", 'train()', 150),
    },
    ran: ['journeys/booking.test.ts'],
  },
  {
    name: 'the specifier of an import is computed',
    files: {
      'themes/dark.ts': "export const ink = () => 'white'\n",
      'theme.ts': 'export const theme = (name: string) => import(`./themes/${name}.ts`)\n',
      'theme.test.ts': expects("import { theme } from './theme'", "(await theme('dark')).ink()", 'white'),
    },
    edit: { 'themes/dark.ts': ['white', 'grey'] },
    status: 'failed',
    ran: ['theme.test.ts'],
  },
  {
    name: 'one CommonJS file requires another',
    files: {
      'axle.cjs': 'exports.wheels = () => 2\n',
      'cart.cjs': "const axle = require('./axle.cjs')\nexports.wheels = () => axle.wheels() * 2\n",
      'cart.test.ts': expects("const cart = require('./cart.cjs')", 'cart.wheels()', 4),
    },
    edit: { 'axle.cjs': ['2', '3'] },
    status: 'failed',
    ran: ['cart.test.ts'],
  },
  {
    name: 'a child process imports the change',
    alone: {},
    files: {
      ...bystander,
      'motto.mjs': "export const motto = () => 'onward'\n",
      'print.mjs': "import { motto } from './motto.mjs'\nconsole.log(motto())\n",
      'print.test.ts': expects(
        "import { spawnSync } from 'node:child_process'",
        "spawnSync(process.execPath, ['print.mjs'], { encoding: 'utf8' }).stdout",
        'onward\n',
      ),
    },
    edit: { 'motto.mjs': ['onward', 'homeward'] },
    status: 'failed',
    ran: ['print.test.ts'],
  },
  {
    name: 'a setup file calls the change',
    ...seats,
    alone: { setupFile: 'prepare.ts' },
    files: {
      ...bystander,
      'seats.ts': seatsSource,
      'prepare.ts': "import { seats } from './seats'\nObject.assign(globalThis, { capacity: seats() })\n",
      'capacity.test.ts': expects('declare const capacity: number', 'capacity', 4),
    },
    ran: ['bystander.test.ts', 'capacity.test.ts'],
  },
]
