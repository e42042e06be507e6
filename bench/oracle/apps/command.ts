import path from 'node:path'
import type { Edit } from '../../../test/support/project.ts'
import { pythonWith } from '../../../test/support/python.ts'
import { seeded } from '../random.ts'
import { APPS, type App, ownApp } from './app.ts'
import { KINDS, POLLUTION, drawEdits } from './edits.ts'
import { HOSTS, type Host, type Step, playApp } from './play.ts'
import { describeFault, figuresOf, isWrong } from './report.ts'

export const APP_USAGE = `npm run oracle -- ${Object.keys(APPS).join('|')}|FOLDER [--breaking 100] [--seed 1] [--python INTERPRETER]
  [--through ${Object.keys(HOSTS).join(',')}] [--kinds ${KINDS.join(',')}]
  [--only PATTERN] [--pytest-arg=ARGUMENT]... [--build FOLDER] [--edit JSON]...
FOLDER is a path with a slash, to any pytest project. --only edits the paths that a regular expression matches.
--build measures another livetest: a built checkout, or an installed package.
--edit replays the edits that a fault printed, from a cold start. The same seed replays all that came before them.`

/** The flags for an application, as `parseArgs` takes them. */
export const APP_FLAGS = {
  breaking: { type: 'string', default: '100' },
  through: { type: 'string', default: Object.keys(HOSTS).join(',') },
  kinds: { type: 'string', default: KINDS.join(',') },
  only: { type: 'string', default: '' },
  python: { type: 'string' },
  'pytest-arg': { type: 'string', multiple: true },
  build: { type: 'string' },
  edit: { type: 'string', multiple: true },
} as const

interface Flags {
  seed: string
  breaking: string
  through: string
  kinds: string
  only: string
  python?: string
  'pytest-arg'?: string[]
  build?: string
  edit?: string[]
}

export const isApp = (name: string): boolean => Object.hasOwn(APPS, name) || /[/\\]/.test(name)

export const areAppFlagsValid = ({ breaking, through, kinds }: Flags): boolean =>
  /^[1-9]\d*$/.test(breaking) &&
  through.split(',').every((host) => Object.hasOwn(HOSTS, host)) &&
  kinds.split(',').every((kind) => KINDS.includes(kind))

/** Plays an application, and prints each fault as it comes, then the figures. Returns whether all agreed. */
export async function checkApp(name: string, flags: Flags): Promise<boolean> {
  const python = flags.python?.includes(path.sep) ? path.resolve(flags.python) : flags.python
  const found = APPS[name]
    ? ownApp(name, python)
    : { folder: path.resolve(name), python: python ?? pythonWith(), pollutions: [] }
  const app: App = { ...found, args: flags['pytest-arg'] ?? [] }
  const seed = `${flags.seed} ${path.basename(app.folder)}`
  const draw = { kinds: flags.kinds.split(','), only: new RegExp(flags.only) }
  // As a pollution, a replayed edit is also asked about twice.
  const given = flags.edit?.map((json) => ({ kind: POLLUTION, edit: JSON.parse(json) as Edit }))
  const steps: Step[] = []
  try {
    await playApp(app, {
      hosts: flags.through.split(',') as Host[],
      build: flags.build && path.resolve(flags.build),
      breaking: given ? Infinity : Number(flags.breaking),
      edits: (tests) => given ?? drawEdits(app, tests, { ...draw, random: seeded(seed) }),
      onStep(step) {
        steps.push(step)
        tell(name, step)
      },
    })
  } finally {
    for (const host of new Set(steps.map((step) => step.host)))
      console.log(`\n${name} through ${host}\n\n${figuresOf(steps.filter((step) => step.host === host))}\n`)
  }
  return !steps.some(isWrong)
}

function tell(name: string, step: Step): void {
  const { host, number, moment, kind, isBreaking, ran, files } = step
  if (moment === 'edit')
    console.error(
      `${name} ${host} ${number} ${kind}${isBreaking ? ', breaking' : ''}: ran ${ran} of ${files}`,
    )
  if (isWrong(step)) console.log(`${name}, ${describeFault(step)}`)
}
