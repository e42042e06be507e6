import type { Files } from '../../support/project.ts'
import { asserts } from '../../support/python.ts'
import { type Case, inFolder } from '../case.ts'
import { pythonTopLevel } from './python-top-level.ts'

const fare = 'def fare():\n    return 4\n'
const fareTest = asserts('from .fare import fare', 'fare() == 4')
const fares = { 'fare.py': fare, 'test_fare.py': fareTest }
const dearer = { edit: { 'fare.py': ['4', '5'] }, status: 'failed' } satisfies Partial<Case>

/** The first file pays for the work and would pass with any fare. The second only sees the result. */
const paidOnce = (name: string, files: Files, head: string, value: string, fixtures = ''): Case => ({
  name,
  files: {
    'fare.py': fare,
    ...files,
    'test_first.py': asserts(head, `${value} > 0`, fixtures),
    'test_second.py': asserts(head, `${value} == 4`, fixtures),
    'test_third.py': asserts('from . import fare', 'fare'),
  },
  ...dearer,
  ran: ['test_first.py', 'test_second.py'],
})

const keptBy = (name: string, code: string, value = 'desk.quote()') =>
  paidOnce(
    name,
    { 'desk.py': `import functools\nfrom .fare import fare\n${code}` },
    'from . import desk',
    value,
  )

const zones = {
  '__init__.py': 'from .zones import inner, outer\n',
  'zones.py': 'def inner():\n    return 1\n\ndef outer():\n    return 6\n\ndef spare():\n    return 0\n',
  'test_inner.py': asserts('from . import inner', 'inner() == 1'),
  'test_outer.py': asserts('from . import outer', 'outer() == 6'),
}
const inZones = (name: string, edit: [string, string], status: Case['status'], ran: string[]): Case => ({
  name,
  files: zones,
  edit: { 'zones.py': edit },
  status,
  ran,
})
const bothZones = ['test_inner.py', 'test_outer.py']

const seenWithoutCall = (name: string, claim: string, edit: [string, string]): Case => ({
  name: `${name} is seen without a call`,
  files: {
    'gate.py': 'def gate(width: int = 2):\n    """Opens."""\n    return width\n',
    'test_gate.py': asserts('import inspect\nfrom .gate import gate', claim),
  },
  edit: { 'gate.py': edit },
  status: 'failed',
  ran: ['test_gate.py'],
})

const HERE = 'import os, pathlib, sqlite3\nhere = pathlib.Path(__file__).parent'
const onDisk = (name: string, files: Files, claim: string, edit: Case['edit']): Case => ({
  name,
  files: { ...files, 'test_disk.py': asserts(HERE, claim) },
  edit,
  status: 'failed',
  ran: ['test_disk.py'],
})

/** The test sees the file only under another name, in a temporary folder. */
const seenThrough = (how: string, call: string, name: string): Case => ({
  name: `a file changes that a test ${how}`,
  files: {
    'lines/north/stops.txt': 'York',
    'test_disk.py': asserts(HERE, `${call} or (tmp_path / '${name}').read_text() == 'York'`, 'tmp_path'),
  },
  edit: { 'lines/north/stops.txt': 'Hull' },
  status: 'failed',
  ran: ['test_disk.py'],
})

const CASES: Case[] = [
  {
    name: 'a function changes that only one file has another module call',
    files: {
      'fare.py': fare,
      'desk.py': 'def serve(work):\n    return work()\n',
      'test_first.py': asserts('from . import desk, fare', 'desk.serve(fare.fare) == 4'),
      'test_second.py': asserts('from . import desk', 'desk.serve(int) == 0'),
    },
    ...dearer,
    ran: ['test_first.py'],
  },
  {
    name: 'a function three imports away changes',
    files: {
      'fare.py': fare,
      'leg.py': 'from . import fare\n\ndef leg():\n    return fare.fare() + 1\n',
      'trip.py': 'from .leg import leg\n\ndef trip():\n    return leg() * 2\n',
      'test_trip.py': asserts('from .trip import trip', 'trip() == 10'),
    },
    ...dearer,
    ran: ['test_trip.py'],
  },
  {
    name: 'a save keeps the size and the mtime',
    files: fares,
    ...dearer,
    save: 'keep-mtime',
    ran: ['test_fare.py'],
  },
  {
    name: 'a save of a test keeps the size and the mtime',
    files: fares,
    edit: { 'test_fare.py': ['4', '5'] },
    save: 'keep-mtime',
    status: 'failed',
    ran: ['test_fare.py'],
  },
  {
    name: 'a source with a BOM and CRLF line ends is saved by rename',
    files: { ...fares, 'fare.py': `\uFEFF${fare.replaceAll('\n', '\r\n')}` },
    ...dearer,
    save: 'rename',
    ran: ['test_fare.py'],
  },
  {
    name: 'an imported file is deleted',
    files: { 'toll.py': fare, 'test_toll.py': asserts('from .toll import fare', 'fare()') },
    edit: { 'toll.py': null },
    status: 'failed',
    ran: ['test_toll.py'],
  },
  {
    name: 'a test file appears and fails',
    files: fares,
    edit: { 'test_crowd.py': fareTest.replace('4', '40') },
    status: 'failed',
    ran: ['test_crowd.py'],
  },
  {
    name: 'a new package takes an import from a module',
    files: { 'levy.py': fare, 'test_levy.py': asserts('from .levy import fare', 'fare() == 4') },
    edit: { 'levy/__init__.py': fare.replace('4', '3') },
    status: 'failed',
    ran: ['test_levy.py'],
  },
  {
    name: 'a conftest appears',
    alone: {},
    files: fares,
    edit: {
      'conftest.py': 'import pytest\n\n@pytest.fixture(autouse=True)\ndef strike():\n    raise OSError\n',
    },
    status: 'failed',
    ran: ['test_fare.py'],
  },

  inZones('one function behind a package changes', ['return 1', 'return 2 - 1'], 'passed', ['test_inner.py']),
  inZones('a comment is added', ['def outer', '# Far out\ndef outer'], 'passed', []),
  inZones('a function that no test enters changes', ['return 0', 'return -1'], 'skipped', []),
  inZones(
    'a function that no test enters cannot compile',
    ['return 0', 'await inner()'],
    'failed',
    bothZones,
  ),
  seenWithoutCall('an annotation', "gate.__annotations__['width'] is int", ['int', 'str']),
  seenWithoutCall('a default', 'gate.__defaults__ == (2,)', ['2', '3']),
  seenWithoutCall('a docstring', "gate.__doc__ == 'Opens.'", ['Opens', 'Shuts']),
  seenWithoutCall('a yield', 'not inspect.isgeneratorfunction(gate)', ['return', 'yield']),
  seenWithoutCall('the source', "'return width' in inspect.getsource(gate)", ['return width', 'return 1']),

  {
    ...paidOnce('a constant changes', { 'peak.py': 'PEAK = 4\n' }, 'from .peak import PEAK', 'PEAK'),
    edit: { 'peak.py': ['4', '5'] },
  },
  keptBy('a function runs only at import', 'PRICE = fare()', 'desk.PRICE'),
  keptBy('a cache decorator keeps a result', '@functools.lru_cache(None)\ndef quote():\n    return fare()'),
  keptBy('a cache that is called keeps a result', 'quote = functools.lru_cache(None)(fare)'),
  keptBy(
    'a global keeps a result',
    'last = None\ndef quote():\n    global last\n    last = last or fare()\n    return last',
  ),
  keptBy(
    'a global keeps a result by way of :=',
    'last = None\ndef quote():\n    global last\n    return last or (last := fare())',
  ),
  {
    name: 'a thread of an earlier file is still in an import',
    alone: {},
    files: {
      'fare.py': fare,
      'gate.py': 'import threading\n\nopened = threading.Event()\n',
      'serve.py': 'import threading\nfrom .gate import opened\n\nopened.set()\nthreading.Event().wait()\n',
      'test_a_server.py': asserts(
        'from threading import Thread\nfrom .fare import fare\nfrom .gate import opened\n\ndef start():\n    from . import serve',
        'fare() and (Thread(target=start, daemon=True).start() or opened.wait())',
      ),
      'test_fare.py': fareTest,
    },
    ...dearer,
    ran: ['test_a_server.py', 'test_fare.py'],
  },
  keptBy(
    'a dict keeps a result',
    'SEEN = {}\ndef quote():\n    seen = SEEN\n    if not seen:\n        seen[0] = fare()\n    return seen[0]',
  ),
  keptBy(
    'a setter keeps what its caller worked out',
    'SEEN = []\ndef note(value):\n    SEEN.append(value)\ndef quote():\n    SEEN or note(fare())\n    return SEEN[0]',
  ),
  keptBy(
    'a class keeps a singleton',
    `class Desk:
    only = None
    def __init__(self):
        self.price = fare()
    @classmethod
    def get(cls):
        cls.only = cls.only or cls()
        return cls.only`,
    'desk.Desk.get().price',
  ),
  keptBy(
    'a module-level object keeps a result',
    `class Desk:
    price = 0
    def fill(self):
        self.price = fare()
        return self.price
one = Desk()`,
    '(desk.one.price or desk.one.fill())',
  ),
  keptBy(
    'a closure keeps a result',
    `def keeping(work):
    results = []
    def kept():
        if not results:
            results.append(work())
        return results[0]
    return kept
quote = keeping(fare)`,
  ),
  keptBy(
    'a generator is shared',
    'def quotes():\n    while True:\n        yield fare()\nall = quotes()',
    'next(desk.all)',
  ),
  paidOnce(
    'a function runs in a thread',
    {},
    'from concurrent.futures import ThreadPoolExecutor\nfrom .fare import fare',
    'ThreadPoolExecutor().submit(fare).result()',
  ),
  ...['', 'request'].map((request) =>
    paidOnce(
      `a session's fixture is used by ${request ? 'name' : 'argument'}`,
      {
        'conftest.py': `import pytest\nfrom .fare import fare\n
@pytest.fixture(scope='session')\ndef quote_${request}():\n    return fare()\n`,
      },
      '',
      request ? "request.getfixturevalue('quote_request')" : 'quote_',
      request || 'quote_',
    ),
  ),
  {
    name: 'a module that is imported by name changes',
    files: {
      'rate.py': 'RATE = 4\n',
      'test_first.py': asserts('from . import rate', 'rate'),
      'test_second.py': asserts(
        'import importlib',
        "importlib.import_module('.rate', __package__).RATE == 4",
      ),
    },
    edit: { 'rate.py': ['4', '5'] },
    status: 'failed',
    ran: ['test_first.py', 'test_second.py'],
  },

  onDisk(
    'a file that a test reads changes',
    { 'stops.txt': 'York' },
    "(here / 'stops.txt').read_text() == 'York'",
    {
      'stops.txt': 'Hull',
    },
  ),
  onDisk(
    'a folder that a test lists gains a file',
    { 'tickets/single.csv': '' },
    "len(os.listdir(here / 'tickets')) == 1",
    {
      'tickets/return.csv': '',
    },
  ),
  onDisk('a file that a test found missing appears', {}, "not (here / 'strike.csv').exists()", {
    'strike.csv': '',
  }),
  onDisk('a file whose size a test took grows', { 'map.svg': '' }, "os.path.getsize(here / 'map.svg') == 0", {
    'map.svg': '<svg/>',
  }),
  seenThrough('makes a hard link to', "os.link(here / 'lines/north/stops.txt', tmp_path / 'to')", 'to'),
  seenThrough('links to', "os.symlink(here / 'lines/north/stops.txt', tmp_path / 'to')", 'to'),
  seenThrough(
    'reaches by a relative link to its folder',
    "os.symlink(os.path.relpath(here / 'lines', tmp_path), tmp_path / 'to')",
    'to/north/stops.txt',
  ),
  onDisk(
    'a database changes',
    { 'seats.db': '' },
    "(db := sqlite3.connect(here / 'seats.db')).execute('pragma schema_version').fetchone() and not db.close()",
    { 'seats.db': 'This is no database.' },
  ),
  {
    name: 'a script that a test starts changes',
    alone: {},
    files: {
      'fare.py': fare,
      'show.py': 'from fare import fare\n\nprint(fare())\n',
      'test_show.py': asserts(
        `${HERE}\nimport subprocess, sys`,
        "int(subprocess.check_output([sys.executable, '-E', here / 'show.py'])) == 4",
      ),
      'test_bystander.py': asserts('', 'True'),
    },
    ...dearer,
    save: 'keep-mtime',
    ran: ['test_show.py'],
  },
]

/** Each is a package with a name of its own, since they all meet in one process. */
export const pythonCases: Case[] = [...CASES, ...pythonTopLevel].map((one, at) =>
  inFolder(`line_${at}`, { ...one, files: { '__init__.py': '', ...one.files } }),
)
