import type { Files } from '../../support/project.ts'
import { asserts } from '../../support/python.ts'
import type { Case } from '../case.ts'

const FARES = `BASE = 2
CAP = 50

def fare(miles):
    return min(BASE + miles, 20)

def tip(total):
    return round(total / 10)
`

const taxi: Files = {
  'fares.py': FARES,
  'front.py': 'from .fares import *\n',
  'test_fare.py': asserts('from .front import fare', 'fare(3) == 5'),
  'test_tip.py': asserts('from .front import tip', 'tip(40) == 4'),
  'test_cap.py': asserts('from . import front', 'front.CAP == 50'),
}
const all = ['test_cap.py', 'test_fare.py', 'test_tip.py']

const append = (code: string) => ({ 'fares.py': `${FARES}\n${code}\n` })
const toll = append("def toll(zone: str = 'A') -> int:\n    return 3")
const higherCap: Case['edit'] = { 'fares.py': ['CAP = 50', 'CAP = 60'] }
const withImport = (line: string) => ({ 'fares.py': `${line}\n${FARES.replace('round', 'floor')}` })
const breaks = (name: string, edit: Case['edit'], ran: string[], files: Files = {}): Case => ({
  name,
  files: { ...taxi, ...files },
  edit,
  status: 'failed',
  ran,
})
const api = (head: string, claim: string): Files => ({ 'test_api.py': asserts(head, claim) })

/** Edits outside function bodies: the harmless ones run little, and each has a twin that breaks a test. */
export const pythonTopLevel: Case[] = [
  { name: 'a function is added', files: taxi, edit: toll, status: 'skipped', ran: [] },
  ...Object.entries({
    'lists the module': api('from . import front', "'toll' not in dir(front)"),
    'lists it under another name': api('from . import front as it', "'toll' not in it.__dict__"),
    'computes its name': api('from . import fares', "not hasattr(fares, 'to' + 'll')"),
    "lists a function's globals": api('from .fares import tip', "'to' + 'll' not in tip.__globals__"),
    'finds the module by name': api(
      'import sys\nfrom .fares import tip',
      "'to' + 'll' not in vars(sys.modules[tip.__module__])",
    ),
  }).map(([how, files]) => breaks(`a function is added, and a test ${how}`, toll, ['test_api.py'], files)),
  breaks(
    'a test is added to a module that a test file imports whole',
    append('def test_toll():\n    assert False'),
    ['test_api.py'],
    api('from .front import *', 'True'),
  ),
  breaks('a function is renamed', { 'fares.py': ['def tip', 'def gratuity'] }, ['test_tip.py']),
  breaks(
    'a name that is only imported is removed',
    { 'fares.py': ['CAP = 50', ''] },
    ['test_api.py', 'test_cap.py'],
    { 'relay.py': 'from .fares import CAP\n', ...api('from . import relay', 'True') },
  ),
  {
    name: 'a name is removed that a computed __all__ holds',
    files: {
      'fares.py': `${FARES}\n__all__ = ['C' + 'AP']\n`,
      'front.py': taxi['front.py']!,
      ...api('from . import front', 'True'),
    },
    edit: { 'fares.py': ['CAP = 50', ''] },
    status: 'failed',
    ran: ['test_api.py'],
  },
  breaks('a constant of one function changes', { 'fares.py': ['BASE = 2', 'BASE = 3'] }, ['test_fare.py']),
  breaks('a constant that is read through a re-export changes', higherCap, ['test_cap.py']),
  ...Object.entries({
    'under another name': {
      'relay.py': 'from .fares import CAP as MOST\n',
      ...api('from . import relay', 'relay.MOST == 50'),
    },
    'as another module loads': {
      'relay.py': 'from .fares import CAP\n\nHALF = CAP / 2\n',
      ...api('from . import relay', 'relay.HALF == 25'),
    },
    'by a library that imports its module': api(
      'import pydoc',
      "pydoc.locate(__package__ + '.fares.C' + 'AP') == 50",
    ),
    'by a library that runs its module': api(
      'import runpy',
      "runpy.run_module(__package__ + '.fares')['C' + 'AP'] == 50",
    ),
  }).map(([how, files]) =>
    breaks(`a constant that is read ${how} changes`, higherCap, ['test_api.py', 'test_cap.py'], files),
  ),
  {
    ...breaks('a constant that a doctest reads changes', higherCap, ['test_api.txt', 'test_cap.py'], {
      'conftest.py': 'from . import fares\n',
      'test_api.txt':
        ">>> import sys\n>>> [it.CAP for name, it in sys.modules.items() if '.fares' in name]\n[50]\n",
    }),
    alone: {},
  },
  breaks('a declaration hides a built-in', append('def min(*_):\n    return 0'), ['test_fare.py']),
  breaks('a declaration with an effect is added', append("RATE = int('x')"), all),
  breaks('a function is added whose default fails', append('def toll(zone=ZONE):\n    pass'), all),
  {
    name: 'an import is added for one function',
    files: taxi,
    edit: withImport('from math import floor'),
    status: 'passed',
    ran: ['test_tip.py'],
  },
  breaks('an import is added of a name that is not there', withImport('from os import floor'), all),
  breaks('an import is added of a module that raises', withImport('from .vault import floor'), all, {
    'vault.py': "raise OSError('locked')\n",
  }),
]
