import { expect, test } from 'vitest'
import { asserts } from '../../../test/support/python.ts'
import { PASSES, pytestIn } from './support.ts'

const doing = (head: string, code: string, fixtures = '') =>
  `${head}\n\ndef test_does(${fixtures}):\n    ${code}\n`

const DATABASE = `import sqlite3, pytest

@pytest.fixture(scope='session')
def db():
    db = sqlite3.connect(':memory:')
    db.execute('create table seats (name)')
    yield db
    db.close()
`

/** What the first file comes to do, and what the second one relies on. */
const POLLUTIONS: [name: string, head: string, code: string, claim: string][] = [
  ['a global', 'import shop', "shop.FLAGS['beta'] = True", 'not shop.FLAGS'],
  ['a variable', 'import os', "os.environ['SHOP_MODE'] = 'x'", "'SHOP_MODE' not in os.environ"],
  ['a function of a library', 'import statistics', 'statistics.mean = max', 'statistics.mean([1, 3]) == 2'],
  ['a setting of a library', 'import logging', 'logging.disable()', 'logging.getLogger().isEnabledFor(40)'],
  [
    'a row in a database',
    '',
    'db.execute("insert into seats values (1)"); db.commit()',
    "not db.execute('select * from seats').fetchall()",
  ],
]

test('a file that comes to pollute another fails it, until that is undone', async () => {
  const files = (at: number, code: string) => ({
    [`test_${at}_first.py`]: doing(POLLUTIONS[at]![1], code, 'db'),
  })
  const { ask } = await pytestIn({
    'conftest.py': DATABASE,
    'shop.py': 'FLAGS = {}\n',
    ...Object.assign(
      {},
      ...POLLUTIONS.map(([, head, , claim], at) => ({
        ...files(at, 'pass'),
        [`test_${at}_second.py`]: asserts(head, claim, 'db'),
      })),
    ),
  })
  expect(await ask()).toMatchObject({ verdict: 'green' })
  for (const [at, [name, , code]] of POLLUTIONS.entries()) {
    const failures = [{ file: `test_${at}_second.py` }]
    expect(await ask(files(at, code)), name).toMatchObject({ verdict: 'red', failures })
    expect(await ask(), name).toMatchObject({ verdict: 'red', failures })
    expect(await ask(files(at, 'pass')), name).toMatchObject({ verdict: 'green' })
  }
})

test('a file runs with the one whose leftovers it can reach, and with no other', async () => {
  const { ask } = await pytestIn({
    'shop.py': 'FLAGS = {}\n\ndef price():\n    return 4\n',
    'test_a.py': doing('import shop', "shop.FLAGS['sale'] = True"),
    'test_b.py': asserts('import shop', 'shop.price() == 4'),
    'test_c.py': PASSES,
  })
  await ask()
  expect(
    await ask({ 'shop.py': 'FLAGS = {}\n\ndef price():\n    return 3 if FLAGS else 4\n' }),
  ).toMatchObject({
    verdict: 'red',
    ran: ['test_a.py', 'test_b.py'],
  })
})

test('files that do not run are imported all the same', async () => {
  const { ask } = await pytestIn({
    'shop.py': 'KINDS = []\n',
    'book.py': "import shop\n\nshop.KINDS.append('book')\n",
    'test_a.py': asserts('import shop', "shop.KINDS == ['book']"),
    'test_b.py': `import book\n${PASSES}`,
  })
  await ask()
  expect(await ask({ 'test_a.py': asserts('import shop', "'book' in shop.KINDS") })).toMatchObject({
    verdict: 'green',
    ran: ['test_a.py'],
  })
  expect(await ask({ 'test_b.py': PASSES })).toMatchObject({
    verdict: 'red',
    failures: [{ file: 'test_a.py' }],
  })
})

const LIBRARY = 'libs/site-packages'

test("a value deep in a library's objects counts, whether a test or an import has put it there", async () => {
  const log = (format: string) => `import logging

def style():
    return logging.Formatter('${format}')

def handler():
    log = logging.getLogger('shop')
    if not log.handlers:
        log.addHandler(logging.NullHandler())
        log.handlers[0].setFormatter(style())
    return log.handlers[0]
`
  const book = (nullable: string) =>
    `import orm\n\ntable = orm.TABLES['book'] = orm.Node(orm.Node(${nullable}))\n`
  const { ask } = await pytestIn(
    {
      [`${LIBRARY}/orm.py`]:
        'TABLES = {}\n\nclass Node:\n    def __init__(self, inner):\n        self.inner = inner\n',
      'log.py': log('%(msg)s'),
      'book.py': book('True'),
      'test_a.py': asserts('import book, log', 'log.handler()'),
      'test_b.py': asserts('import log', "log.handler().formatter._fmt == '%(msg)s'"),
      'test_c.py': asserts('import orm', "orm.TABLES['book'].inner.inner"),
    },
    `pythonpath = ${LIBRARY}`,
  )
  await ask()
  expect(await ask({ 'log.py': log('> %(msg)s') })).toMatchObject({ failures: [{ file: 'test_b.py' }] })
  expect(await ask({ 'log.py': log('%(msg)s') })).toMatchObject({ verdict: 'green' })
  expect(await ask({ 'book.py': book('False') })).toMatchObject({ failures: [{ file: 'test_c.py' }] })
})

test('what a library loads or reads once counts for the later files too', async () => {
  const { ask } = await pytestIn(
    {
      [`${LIBRARY}/web.py`]: `import importlib
_kept = {}

def page():
    if not _kept:
        with open('base.html') as file:
            _kept.update(text=file.read(), urls=importlib.import_module('urls'))
    return _kept['text'] + _kept['urls'].HOME
`,
      'base.html': 'Shop',
      'urls.py': "HOME = '/'\n",
      'test_a.py': asserts('import web', 'web.page()'),
      'test_b.py': asserts('import web', "web.page() == 'Shop/'"),
    },
    `pythonpath = ${LIBRARY}`,
  )
  await ask()
  const red = { verdict: 'red', failures: [{ file: 'test_b.py' }] }
  expect(await ask({ 'base.html': 'Store' })).toMatchObject(red)
  expect(await ask({ 'base.html': 'Shop' })).toMatchObject({ verdict: 'green' })
  expect(await ask({ 'urls.py': "HOME = '/home'\n" })).toMatchObject(red)
})

test("a library's random leftovers and its notes on a subclass stop running other files", async () => {
  const sends = (text: string) => doing('import mail, forms', `mail.send('${text}'); forms.Order.make(1)`)
  const { ask } = await pytestIn(
    {
      [`${LIBRARY}/mail.py`]: `import uuid
outbox = []

def send(text):
    outbox[:] = [str(uuid.uuid4())]

class Factory:
    @classmethod
    def make(cls, *given):
        cls._last = [uuid.uuid4().hex, given]
`,
      'forms.py': 'import mail\n\nclass Order(mail.Factory):\n    pass\n',
      'test_a.py': sends('a'),
      'test_b.py': asserts('import forms', 'forms.Order'),
    },
    `pythonpath = ${LIBRARY}`,
  )
  await ask()
  expect(await ask({ 'test_a.py': sends('b') })).toMatchObject({ ran: ['test_a.py', 'test_b.py'] })
  expect(await ask({ 'test_a.py': sends('c') })).toMatchObject({ verdict: 'green', ran: ['test_a.py'] })
})

test('the comparison runs no code of an object, and keeps none alive past gc.collect()', async () => {
  const { ask } = await pytestIn({
    'shop.py': `class Lazy:
    def __getattribute__(self, name):
        raise SystemExit(name)
    __eq__ = __hash__ = __repr__ = __len__ = __iter__ = __getattribute__

class Till:
    pass

lazy, tills = [Lazy()], [Till()]
`,
    'test_a.py': doing(
      'import gc, weakref, shop',
      'shop.lazy.append(shop.Lazy()); till = weakref.ref(shop.tills.pop()); gc.collect(); assert till() is None',
    ),
  })
  expect(await ask()).toMatchObject({ verdict: 'green', errors: [] })
  expect(await ask()).toMatchObject({ ran: [] })
})

const WEB = `import contextvars, pickle, weakref

receivers, listeners, stored, language = [], {}, {}, contextvars.ContextVar('language', default='en')

class Settings:
    def __init__(self):
        self.FEATURES = {}

class Proxy:
    def __init__(self):
        self._wrapped = Settings()
    def __getattr__(self, name):
        return getattr(self._wrapped, name)

class Jar:
    def __init__(self):
        self._cookies = {}

class Client:
    def __init__(self):
        self._jar = Jar()
    def cookies(self):
        return self._jar._cookies
    def engine(self):
        return vars(self).setdefault('templates', Jar())

settings, proxy = Settings(), Proxy()

def connect(receiver):
    receivers.append(weakref.ref(receiver))

def listen(listener):
    wrapper = lambda: listener()
    listeners[id(listener), 'saved'] = wrapper, weakref.ref(wrapper)

def store(key, value):
    stored[key] = pickle.dumps(value)

def override():
    proxy._wrapped = Jar()
`

const SHOP = `import collections, functools, threading

lock, ids, order = threading.Lock(), iter([1, 2]), collections.OrderedDict(a=1, b=2)

@functools.lru_cache
def config(name):
    return {}
`

const STORAGE = `import sqlite3, pytest, web

@pytest.fixture(scope='session')
def client():
    return web.Client()

@pytest.fixture(scope='session')
def uploads(tmp_path_factory):
    return tmp_path_factory.mktemp('uploads')

@pytest.fixture(scope='session')
def sql(tmp_path_factory):
    path = tmp_path_factory.mktemp('data') / 'shop.db'
    def run(text):
        db = sqlite3.connect(path, isolation_level=None)
        rows = db.execute(text).fetchall()
        db.close()
        return rows
    run('create table seats (name)')
    return run
`

/** By name, what a file has always done, and what a later one comes to rely on. */
const LEFTOVERS: Record<string, [code: string, claim: string]> = {
  receiver: ['web.connect(shop.config.__wrapped__)', 'not web.receivers'],
  listener: ['web.listen(shop.config.__wrapped__)', 'not web.listeners'],
  stored: ["web.store('count', 1)", 'not web.stored'],
  language: ["web.language.set('de')", "web.language.get() == 'en'"],
  setting: ["web.settings.FEATURES['beta'] = True", 'not web.settings.FEATURES'],
  override: ['web.override()', "hasattr(web.proxy, 'FEATURES')"],
  cookie: ["client.cookies()['host', 'user'] = 'ann'", 'not client.cookies()'],
  engine: ['client.engine()', "not hasattr(client, 'templates')"],
  config: ["shop.config('tax')['rate'] = 2", "not shop.config('tax')"],
  lock: ['shop.lock.acquire()', 'not shop.lock.locked()'],
  iterator: ['next(shop.ids)', 'next(shop.ids) == 1'],
  order: ["shop.order.move_to_end('a')", "list(shop.order) == ['a', 'b']"],
  logger: ["logging.getLogger('shop').setLevel(50)", "not logging.getLogger('shop').level"],
  precision: ['decimal.getcontext().prec = 3', 'decimal.getcontext().prec == 28'],
  timeout: ['socket.setdefaulttimeout(60)', 'not socket.getdefaulttimeout()'],
  upload: ["(uploads / 'a.txt').touch()", 'not list(uploads.iterdir())'],
  row: ["sql('insert into seats values (1)')", "not sql('select * from seats')"],
}

test('a test that is edited meets what earlier files have always left behind', async () => {
  const [head, fixtures] = ['import decimal, logging, socket, shop, web', 'client, uploads, sql']
  const leftovers = Object.entries(LEFTOVERS)
  const { ask } = await pytestIn(
    {
      [`${LIBRARY}/web.py`]: WEB,
      'shop.py': SHOP,
      'conftest.py': STORAGE,
      'test_a.py': doing(head, 'pass', fixtures),
      ...Object.fromEntries(
        leftovers.map(([name, [code]]) => [`test_b_${name}.py`, doing(head, code, fixtures)]),
      ),
      'test_c.py': doing(head, 'pass', fixtures),
    },
    `pythonpath = ${LIBRARY}`,
  )
  expect(await ask()).toMatchObject({ verdict: 'green' })
  // This edit leaves nothing new behind, so only the first rule brings other files in.
  const { ran } = await ask({ 'test_c.py': doing(head, 'assert client', fixtures) })
  expect(ran).toEqual([...leftovers.map(([name]) => `test_b_${name}.py`).sort(), 'test_c.py'])
  const tests = leftovers.map(([name, [, claim]]) => `def test_${name}(${fixtures}):\n    assert ${claim}\n`)
  expect(await ask({ 'test_c.py': [head, ...tests].join('\n') })).toMatchObject({
    verdict: 'red',
    failures: leftovers.map(([name]) => ({ test: `test_${name}` })),
  })
})

test('a session that fails at its end stays red, though its last file passes by itself', async () => {
  const { ask } = await pytestIn({
    'conftest.py': `def pytest_sessionfinish(session):
    if any(item.name == 'test_does' for item in session.items):
        session.exitstatus = 1
`,
    'test_a.py': doing('', 'pass'),
    'test_b.py': PASSES,
  })
  expect(await ask()).toMatchObject({ verdict: 'red' })
  expect(await ask()).toMatchObject({ verdict: 'red' })
  expect(await ask({ 'test_a.py': PASSES })).toMatchObject({ verdict: 'green' })
})
