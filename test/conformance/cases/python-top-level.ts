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

const ALL = "__all__ = ['CAP', 'fare', 'tip']\n"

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
  {
    name: 'a function is added, and a test asks its package for a file',
    files: {
      ...taxi,
      ...api(
        'from importlib import resources\nfrom .fares import tip',
        "not resources.is_resource(__package__, 'map')",
      ),
    },
    edit: toll,
    status: 'skipped',
    ran: [],
  },
  ...Object.entries({
    'under another name': 'from . import fares as it',
    'by a star': 'from .other import *',
    'by way of a third': `from . import other as it`,
  }).map(([how, relay]) =>
    breaks(
      `a function is added, and a test lists a module that has imported its own ${how}`,
      toll,
      ['test_api.py'],
      {
        'relay.py': `${relay}\n`,
        'other.py': 'from . import fares\n',
        ...api(
          `from . import relay

def names(module):
    inner = [names(it) for it in vars(module).values() if type(it) is type(module)]
    return sum(inner, dir(module))`,
          "'to' + 'll' not in names(relay)",
        ),
      },
    ),
  ),
  {
    name: 'a function is added, and a test lists another module',
    files: { ...taxi, 'other.py': '', ...api('from . import fares, other', 'dir(other)') },
    edit: toll,
    status: 'skipped',
    ran: [],
  },
  breaks('a constant that only a pickle names changes', higherCap, ['test_api.py', 'test_cap.py'], {
    ...api('import pickle', 'pickle.loads(f\'c{__package__}.fares\\nC{"AP"}\\n.\'.encode()) == 50'),
  }),
  breaks(
    'a name is added to an __all__ that another module takes',
    { 'fares.py': ["'tip']", "'tip', 'BASE']"] },
    ['test_api.py'],
    {
      'fares.py': ALL + FARES,
      ...api('from .fares import __all__ as names', 'len(names) == 3'),
    },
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
  ...Object.entries({
    'reads its globals through `exec`': 'exec(code, nothing)',
    "copies a function's globals": 'scope.update(tip.__globals__); seen.extend(scope)',
    "has `exec` find a function's globals": 'scope.update(seen=seen, tip=tip); exec(finder, scope)',
    'gives its globals to other code': 'types.FunctionType(lister.__code__, tip.__globals__)(seen)',
  }).map(([how, line]) =>
    breaks(`a function is added, and a test ${how}`, toll, ['test_api.py'], {
      'peek.py': `import types
from .fares import *

def lister(seen):
    seen.extend(globals())

def names(nothing=None, code='seen.extend(glo' 'bals())', finder='seen.extend(tip.__globals__)'):
    seen, scope = [], {}
    ${line}
    return seen
`,
      ...api('from .peek import names', "'to' + 'll' not in names()"),
    }),
  ),
  {
    name: 'a function is added to a module that is kept for doctests, which one test looks at',
    files: {
      ...taxi,
      'conftest.py': `import pytest
from . import fares

@pytest.fixture(autouse=True)
def for_doctests(doctest_namespace):
    doctest_namespace['it'] = fares
`,
      'test_api.py':
        "def test_it(doctest_namespace):\n    assert 'to' + 'll' not in dir(doctest_namespace['it'])\n",
    },
    edit: toll,
    status: 'failed',
    ran: ['test_api.py', 'test_cap.py', 'test_fare.py', 'test_tip.py'],
  },
  breaks('a function is added, and a test lists the module through another', toll, ['test_api.py'], {
    'relay.py': 'from . import fares\n',
    ...api('from . import relay', "'to' + 'll' not in dir(relay.fares)"),
  }),
  breaks('a function is added that a module had failed to import', toll, ['test_api.py'], {
    'relay.py': 'from .fares import toll\n',
    ...api(
      'try:\n    from .relay import *\n    found = True\nexcept ImportError:\n    found = False',
      'not found',
    ),
  }),
  {
    name: 'values and a class are added that need no code of the project',
    files: taxi,
    edit: append(`import re
from typing import Optional

ZONES = frozenset({'A'})
WORD = re.compile('a+', re.I)

class Meter:
    hour = 60 * 60

    @property
    def most(self, cap=CAP) -> Optional[int]:
        return cap`),
    status: 'skipped',
    ran: [],
  },
  ...[
    "import re\nWORD = re.compile('(')",
    'RATE = 1 / 0',
    'ZONES = {[]}',
    "class Meter:\n    __slots__ = ['a']\n    a = 1",
    'del CAP\nMOST = CAP',
  ].map((code) => breaks(`${JSON.stringify(code)} is added`, append(code), all)),
  breaks('a value is copied after its second binding', { 'a.py': 'x = 1\nx = 2\ny = x\n' }, ['test_api.py'], {
    'a.py': 'x = 1\ny = x\nx = 2\n',
    ...api('from .a import y', 'y == 1'),
  }),
  breaks('a constant that is a default changes', { 'rates.py': ['1', '2'] }, ['test_api.py'], {
    'rates.py': 'LOW = 1\nRATES = [LOW]\n\ndef rate(among=RATES):\n    return among[0]\n',
    ...api('from .rates import rate', 'rate() == 1'),
  }),
  breaks(
    'a name is added to __all__ that hides another',
    { 'extra.py': ["['a']", "['a', 'tip']"] },
    ['test_tip.py'],
    {
      'extra.py': "__all__ = ['a']\na = 1\n\ndef tip(total):\n    return 0\n",
      'front.py': 'from .fares import *\nfrom .extra import *\n',
      'test_tip.py': asserts('from . import front', 'front.tip(40) == 4'),
    },
  ),
  breaks('a name is added to __all__ that is not there', { 'fares.py': ["'tip']", "'tip', 'toll']"] }, all, {
    'fares.py': ALL + FARES,
  }),
  breaks('a name is taken out of __all__', { 'fares.py': [", 'tip']", ']'] }, ['test_tip.py'], {
    'fares.py': ALL + FARES,
  }),
  breaks(
    'a name is added to __all__ that a cycle takes too early',
    { 'a.py': ["['x']", "['x', 'y']"] },
    ['test_api.py'],
    {
      'a.py': "__all__ = ['x']\nx = 1\nfrom . import b\ny = 2\n",
      'b.py': 'from .a import *\n',
      ...api('from . import a', 'True'),
    },
  ),
  ...Object.entries({
    'a name is added to an import': 'from .money import cents, floor',
    'an import is added of a module that is loaded by then':
      'from .money import cents\nfrom .sums import floor',
    'an import is added of a library that is loaded by then':
      'from .money import cents\nimport wave\nfloor = int',
  }).map(([name, line]): Case => ({
    name,
    files: {
      ...taxi,
      'fares.py': `from .money import cents\n${FARES}${ALL}`,
      'money.py': 'from .sums import floor\ncents = int("100")\n',
      'sums.py': 'import wave\nfloor = [int][0]\n',
    },
    edit: { 'fares.py': withImport(line)['fares.py'] + ALL },
    status: 'passed',
    ran: ['test_tip.py'],
  })),
  ...Object.entries({
    'that is not there': ['x = 1', 'x, y'],
    'that is deleted again': ['x = y = 1\ndel y', 'x, y'],
    'that a cycle binds later': ['x = 1\nfrom . import b\ny = 2', 'x, y'],
  }).map(([which, [a, names]]) =>
    breaks(
      `a name is added to an import ${which}`,
      { 'b.py': ['import x', `import ${names}`] },
      ['test_api.py'],
      {
        'a.py': `${a}\n`,
        'b.py': 'from .a import x\n',
        ...api('from . import a, b', 'True'),
      },
    ),
  ),
  breaks(
    'an import is added of a module that loads later',
    { 'b.py': ['log.app', 'from . import a\nlog.app'] },
    ['test_api.py'],
    {
      'log.py': 'log = []\n',
      'a.py': "from .log import log\nlog.append('a')\n",
      'b.py': "from .log import log\nlog.append('b')\n",
      ...api('from . import b, a\nfrom .log import log', "log == ['b', 'a']"),
    },
  ),
  ...['del a.y', "delattr(a, 'y')", "vars(a).pop('y')"].map((line) =>
    breaks(`a name is added to an import after \`${line}\``, { 'b.py': ['x', 'x, y'] }, ['test_api.py'], {
      'a.py': 'x = 1\ny = 2\n',
      'b.py': 'from .a import x\n',
      'tidy.py': `from . import a\n${line}\n`,
      ...api('from . import tidy, b', 'True'),
    }),
  ),
  ...['from . import plug', 'from .plug import log'].map((line): Case => ({
    ...breaks(
      `\`${line}\` is removed, and another test file still loads that earlier`,
      { 'b.py': [`${line}\n`, ''] },
      ['test_b.py'],
      {
        'log.py': 'log = []\n',
        'plug.py': "from .log import log\nlog.append('plug')\n",
        'b.py': `${line}\n`,
        'test_a.py': asserts(line, 'True'),
        'test_b.py': asserts('from . import b\nfrom .log import log', 'log'),
      },
    ),
    status: 'passed',
  })),
  breaks(
    'an import is added of a module that had failed to load',
    { 'b.py': 'from . import a\n' },
    ['test_api.py'],
    {
      'a.py': 'raise ImportError\n',
      'b.py': '',
      ...api('try:\n    from . import a\nexcept ImportError:\n    from . import b', 'True'),
    },
  ),
  breaks(
    'a constant moves past an import that reads it in a cycle',
    { 'a.py': 'from . import b\nx = 1\n' },
    ['test_api.py'],
    {
      'a.py': 'x = 1\nfrom . import b\n',
      'b.py': 'from .a import x\n',
      ...api('from . import a', 'True'),
    },
  ),
]
