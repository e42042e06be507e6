import fs from 'node:fs'
import path from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { bareEnv, exec } from '../../../test/support/process.ts'
import { createProject } from '../../../test/support/project.ts'
import { asserts, pytestFiles } from '../../../test/support/python.ts'
import { LIVETEST, runEachTime, startWatcher } from '../../../test/support/watcher.ts'
import { startPostgres } from './postgres.ts'
import { pytestIn } from './support.ts'

/** A conda environment with pytest-django, psycopg, postgresql and lxml. `.ci/python` makes one. */
const home = process.env.LIVETEST_TEST_APPLICATIONS ?? ''
const python = path.join(home, 'bin/python')

function shopOn(port: string, flags = '') {
  const project = createProject({
    ...pytestFiles(`DJANGO_SETTINGS_MODULE = settings\naddopts = ${flags}`, {}, python),
    '.gitignore': 'hold\nheld\n',
    'settings.py': `INSTALLED_APPS = ['shop']
DEFAULT_AUTO_FIELD = 'django.db.models.AutoField'
DATABASES = {'default': {
    'ENGINE': 'django.db.backends.postgresql', 'NAME': 'shop', 'USER': 'shop', 'HOST': '127.0.0.1', 'PORT': ${port},
}}
`,
    'shop/__init__.py': '',
    'shop/models.py': `from django.db import models
class Book(models.Model):
    pages = models.IntegerField(default=1)
`,
    // While `hold` is there, it keeps its database open, with a row in it.
    'test_books.py': `import os, time
from shop.models import Book

def test_count(transactional_db):
    Book.objects.create()
    while os.environ.get('LIVETEST_ID') and os.path.exists('hold'):
        open('held', 'w').close()
        time.sleep(0.05)
    assert Book.objects.count() == 1
`,
  })
  onTestFinished(() => project.remove())
  return project
}

/** A watcher whose first batch is in the middle of its test. */
async function holding(project: ReturnType<typeof shopOn>) {
  project.edit({ hold: '' })
  const host = startWatcher(project, [LIVETEST, 'start'])
  onTestFinished(() => host.stop())
  await expect.poll(() => fs.existsSync(`${project.root}/held`), { timeout: 60_000 }).toBe(true)
  return host
}

const DATABASES = "SELECT datname FROM pg_database WHERE datname LIKE 'test%'"
const OURS = /^test_shop_e[\da-f]{7}_py$/

describe.runIf(home)('real libraries', () => {
  test("the user's own pytest and a second checkout do not meet our test database", async () => {
    const { port, query } = await startPostgres(path.join(home, 'bin'))
    const project = shopOn(port)
    const host = await holding(project)
    expect(query(DATABASES)).toEqual([expect.stringMatching(OURS)])

    const own = await exec([python, '-m', 'pytest'], project.root, bareEnv())
    expect(own.code, own.stdout).toBe(0)
    const other = runEachTime(shopOn(port))
    expect(await other.next()).toMatchObject({ status: 'passed', ran: ['test_books.py'] })
    project.edit({ hold: null })
    expect((await host.next()).status).toBe('passed')
    await expect.poll(() => query(DATABASES), { timeout: 60_000 }).toEqual([])

    expect((await other.save({ 'README.md': '', 'shop/README.md': '' })).ran).toEqual([])
    expect((await other.next({ env: { PGTZ: 'UTC' } })).ran).toEqual(['test_books.py'])
  })

  test('--reuse-db keeps our database, unless its run was killed or the models have changed', async () => {
    const { port, query } = await startPostgres(path.join(home, 'bin'))
    const project = shopOn(port, '--reuse-db')
    await (await holding(project)).stop()
    const host = runEachTime(project)
    const databaseAfter = async (edit: Parameters<typeof host.save>[0]) => {
      const batch = await host.save(edit)
      expect(batch, batch.output).toMatchObject({ status: 'passed', ran: ['test_books.py'] })
      return query(DATABASES.replace('datname', 'oid'))
    }
    const first = await databaseAfter({ hold: null })
    expect(first).toHaveLength(1)
    expect(await databaseAfter({ 'test_books.py': ['0.05', '0.1'] })).toEqual(first)
    expect(await databaseAfter({ 'shop/models.py': ['pages', 'leaves'] })).not.toEqual(first)

    await databaseAfter(
      pytestFiles(
        'DJANGO_SETTINGS_MODULE = settings\naddopts = --reuse-db',
        { env: { LIVETEST_ID: '' } },
        python,
      ),
    )
    expect(query(DATABASES)).toContain('test_shop')
  })

  test('a file that lxml reads is an input, and a README is not', async () => {
    const reads = asserts('from lxml import etree', "etree.parse('feed.xml').getroot().text == '10'")
    const files = { 'feed.xml': '<feed>10</feed>', 'test_a.py': reads, 'test_b.py': reads }
    const { ask } = await pytestIn(files, 'addopts = -p no:django', {}, python)
    expect(await ask()).toMatchObject({ verdict: 'green' })
    expect((await ask({ 'README.md': '' })).ran).toEqual([])
    expect(await ask({ 'feed.xml': '<feed>11</feed>' })).toMatchObject({ failed: 2 })
  })
})
