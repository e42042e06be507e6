import { mkdirSync, rmSync, symlinkSync } from 'node:fs'
import path from 'node:path'
import { describe, expect, test } from 'vitest'
import type { Graph } from '../src/adapter.ts'
import { createJavaScriptGraph } from '../src/graph/javascript.ts'
import { tempFolder, writeFiles } from './temp-folder.ts'

const json = JSON.stringify
const empty = (...names: string[]) => Object.fromEntries(names.map((name) => [name, '']))
const importing = (...names: string[]) => names.map((name) => `import '${name}'\n`).join('')
const aliasTo = (folder: string) => ({ compilerOptions: { paths: { '@/*': [`${folder}/*`] } } })
const graphOf = (files: Record<string, string>) => createJavaScriptGraph(tempFolder(files))

/** A file's imports as one list, with `?` before those that lead nowhere. */
async function edges(graph: Graph, file: string): Promise<string[]> {
  const [imports] = await graph.imports([file])
  return [...imports!.resolved, ...imports!.unresolved.map((name) => `?${name}`)]
}

describe('syntax', () => {
  test.each([
    ['a.ts', `import b, { type B } from './b'`],
    ['a.ts', `import { type B, b } from './b'`],
    ['a.ts', `import {} from './b'`],
    ['a.ts', `import b = require('./b')`],
    ['a.ts', `export * as b from './b'`],
    ['a.mts', `export { b } from './b.js'; export * from './b'`],
    ['a.cjs', `function f() { return require('./b') }`],
    ['a.ts', 'const b = <T>(t: T) => import(`./b`)'],
    ['a.js', `const p = <p>it's \`</p>; import('./b')`],
    ['a.ts', `new Worker(new URL('b.ts', import.meta.url))`],
    ['a.ts', `\uFEFF#!/usr/bin/env node\r\nimport './b?worker'\r\n`],
    ['a.ts', `import './b'; function ( {`],
    ['a.vue', `<script setup lang="ts" generic="T extends A<B>">import './b'</script>`],
    ['a.vue', `<!-- <script>import './c'</script> --><script src="./b.ts" />`],
    ['a.svelte', `<script module>let a</script>\r\n<p>it's</p><script>\r\nimport './b'</script>`],
  ])('%s: %j is an edge', async (file, source) => {
    expect(await edges(graphOf({ [file]: source, 'b.ts': '' }), file)).toEqual(['b.ts'])
  })

  test.each([
    `import type B from './b'; import type C = require('./b')`,
    `export type { B } from './b'; export type * from './b'`,
    `import { type B } from './b'; export { type C } from './b'`,
    `type B = typeof import('./b')`,
    `// import './b'\nconst text = "require('./b')"; import(text)`,
    `new URL('.', import.meta.url); new URL('data:,b', import.meta.url); new URL('./b.ts', base)`,
    `import 'fs/promises'; import 'node:test'`,
  ])('%j is none', async (source) => {
    expect(await edges(graphOf({ 'a.ts': source, ...empty('b.ts', 'index.ts') }), 'a.ts')).toEqual([])
  })

  test('an import of only inline types loads its module under verbatimModuleSyntax', async () => {
    const graph = graphOf({
      'tsconfig.json': json({ compilerOptions: { verbatimModuleSyntax: true } }),
      'a.ts': `import { type B } from './b'; import type C from './c'`,
      ...empty('b.ts', 'c.ts'),
    })
    expect(await edges(graph, 'a.ts')).toEqual(['b.ts'])
  })
})

describe('resolution', () => {
  test.each([
    ['./b', 'b/index.tsx', []],
    ['./b/', 'b/index.js', ['b.js']],
    ['.', 'index.ts', []],
    ['./b.mjs', 'b.mts', []],
    ['./b.js', 'b.js', ['b.ts', 'b.d.ts']],
    ['./b', 'b.json', ['b.d.ts']],
    ['./é b.css', 'é b.css', []],
    ['./LICENSE?raw', 'LICENSE', []],
    ['@/b', 'src/b.js', ['src/b.d.ts']],
    ['@/b.service', 'src/b.service.ts', []],
    ['@/b.svelte', 'src/b.svelte', ['src/b.svelte.ts']],
    ['@/b.json', 'src/b.json', []],
    ['@/b.vue', 'src/b.vue', ['src/b.vue.d.ts']],
    ['@/b.module.css?inline', 'src/b.module.css', []],
    ['constants', 'src/constants.ts', []],
    ['#b', 'lib/b.ts', []],
    ['#style', 'lib/b.css', []],
    ['app/self', 'lib/self.ts', []],
  ])('%s leads to %s', async (name, target, decoys) => {
    const graph = graphOf({
      'tsconfig.json': json({ compilerOptions: { baseUrl: 'src', paths: { '@/*': ['*'] } } }),
      'package.json': json({
        name: 'app',
        exports: { './self': './lib/self.js' },
        imports: { '#b': './lib/b.js', '#style': './lib/b.css' },
      }),
      'a.ts': importing(name),
      ...empty(target, ...decoys),
    })
    expect(await edges(graph, 'a.ts')).toEqual([target])
  })

  test('the nearest config applies, with what it extends, even to a file that it excludes', async () => {
    const graph = graphOf({
      'tsconfig.json': '\uFEFF{ // shared\r\n"extends": "./config/base", "exclude": ["a.ts"], }',
      'config/base.json': json(aliasTo('../src')),
      'web/jsconfig.json': json(aliasTo('./lib')),
      'a.ts': importing('@/b'),
      'web/a.js': importing('@/b'),
      ...empty('src/b.ts', 'web/lib/b.js'),
    })
    expect(await edges(graph, 'a.ts')).toEqual(['src/b.ts'])
    expect(await edges(graph, 'web/a.js')).toEqual(['web/lib/b.js'])
  })

  test('a solution gives each file the referenced project that holds it', async () => {
    const graph = graphOf({
      'tsconfig.json': json({ files: [], references: [{ path: './app.json' }, { path: './config' }] }),
      'app.json': json({ ...aliasTo('./one'), include: ['.'], exclude: ['**/*.test.ts', 'tool.ts', 'x'] }),
      'config/tsconfig.json': json({
        ...aliasTo('../two'),
        include: ['../(src)'],
        files: ['../tool.ts'],
        references: [{ path: '..' }, { path: './gone' }],
      }),
      '(src)/a.vue': `<script>import '@/b'</script>`,
      '(src)/a.test.ts': importing('@/b'),
      'tool.ts': importing('@/b'),
      'x/a.ts': importing('@/b'),
      ...empty('one/b.ts', 'two/b.ts'),
    })
    const imports = await graph.imports(['(src)/a.vue', '(src)/a.test.ts', 'tool.ts', 'x/a.ts'])
    expect(imports.map(({ resolved }) => resolved)).toEqual([['one/b.ts'], ['two/b.ts'], ['two/b.ts'], []])
  })

  test('linked packages are followed, and installed ones left out', async () => {
    const workspace = tempFolder({
      'app/a.ts': `${importing('ui', 'ui/a.css', 'ui/gone', 'dep', '@s/css', 'gone', './gone')} require('ui')`,
      'ui/package.json': json({
        exports: {
          '.': { types: './types.ts', import: './esm.js', require: './c.cjs' },
          './*.css': './*.css',
        },
      }),
      'node_modules/@s/css/package.json': json({ style: 'a.css' }),
      ...empty('ui/types.ts', 'ui/esm.ts', 'ui/c.cjs', 'ui/a.css', 'node_modules/dep/index.js'),
    })
    mkdirSync(path.join(workspace, 'app/node_modules'))
    symlinkSync(path.join(workspace, 'ui'), path.join(workspace, 'app/node_modules/ui'), 'junction')
    expect(await createJavaScriptGraph(path.join(workspace, 'app')).imports(['a.ts'])).toEqual([
      { resolved: ['../ui/esm.ts', '../ui/a.css', '../ui/c.cjs'], unresolved: ['ui/gone', 'gone', './gone'] },
    ])
  })

  test.each([
    '{ "compilerOptions": ',
    '[1]',
    '{ "extends": ["./tsconfig.json", "./gone"], "references": [1], "include": [""] }',
    '{ "compilerOptions": { "paths": { "@/*": [1] }, "customConditions": 1 } }',
  ])('the broken config %s costs only its aliases', async (broken) => {
    const graph = graphOf({
      'tsconfig.json': broken,
      'package.json': broken,
      'a.ts': importing('./b.js', '@/b', './b.ts/c', ''),
      'b.ts': '',
    })
    expect(await edges(graph, 'a.ts')).toEqual(['b.ts', '?@/b', '?./b.ts/c', '?'])
  })
})

describe('invalidate', () => {
  test('an edited source is read again only once it is invalidated', async () => {
    const root = tempFolder({ 'a.ts': importing('./b'), ...empty('b.ts', 'c.ts') })
    const graph = createJavaScriptGraph(root)
    await graph.imports(['a.ts'])
    writeFiles(root, { 'a.ts': importing('./c') })
    expect(await edges(graph, 'a.ts')).toEqual(['b.ts'])
    expect(graph.invalidate([{ path: 'a.ts', kind: 'changed' }])).toBe(false)
    expect(await edges(graph, 'a.ts')).toEqual(['c.ts'])
  })

  test('a file that appears or goes moves imports', async () => {
    const root = tempFolder({ 'a.ts': importing('./b'), 'b/index.ts': '' })
    const graph = createJavaScriptGraph(root)
    expect(await edges(graph, 'a.ts')).toEqual(['b/index.ts'])
    writeFiles(root, { 'b.ts': '' })
    expect(graph.invalidate([{ path: 'b.ts', kind: 'added' }])).toBe(true)
    expect(await edges(graph, 'a.ts')).toEqual(['b.ts'])
    rmSync(path.join(root, 'b.ts'))
    expect(graph.invalidate([{ path: 'b.ts', kind: 'removed' }])).toBe(true)
    expect(await edges(graph, 'a.ts')).toEqual(['b/index.ts'])
    expect(await edges(graph, 'b.ts')).toEqual([])
  })

  test('so does a change to settings, but not to other JSON', async () => {
    const root = tempFolder({
      'tsconfig.json': json({ extends: './base.json' }),
      'base.json': json(aliasTo('./one')),
      'a.ts': importing('@/b', './data.json'),
      ...empty('one/b.ts', 'two/b.ts', 'data.json'),
    })
    const graph = createJavaScriptGraph(root)
    expect(await edges(graph, 'a.ts')).toEqual(['one/b.ts', 'data.json'])
    expect(graph.invalidate([{ path: 'data.json', kind: 'changed' }])).toBe(false)
    expect(graph.invalidate([{ path: 'base.json', kind: 'touched' }])).toBe(false)
    writeFiles(root, { 'base.json': json(aliasTo('./two')) })
    expect(graph.invalidate([{ path: 'base.json', kind: 'changed' }])).toBe(true)
    expect(await edges(graph, 'a.ts')).toEqual(['two/b.ts', 'data.json'])
    expect(graph.invalidate([{ path: 'ui/package.json', kind: 'changed' }])).toBe(true)
  })
})

test('owns sources by name', () => {
  const sources = ['js', 'jsx', 'ts', 'tsx', 'mjs', 'cjs', 'mts', 'cts', 'vue', 'svelte']
  const graph = graphOf({})
  expect([...sources, 'json', 'css', 'py'].filter((ending) => graph.owns(`a.${ending}`))).toEqual(sources)
})

test('lets the event loop turn while it reads many files', async () => {
  const names = Array.from({ length: 1000 }, (_, i) => `f${i}.ts`)
  const graph = graphOf(
    Object.fromEntries(names.map((name, i) => [name, importing(`./f${i + 1}`).repeat(20)])),
  )
  await graph.imports([])
  let turns = 0
  let next = setImmediate(function turn() {
    turns++
    next = setImmediate(turn)
  })
  const imports = await graph.imports(names)
  clearImmediate(next)
  expect(imports.flatMap(({ resolved }) => resolved)).toEqual(names.slice(1))
  expect(turns).toBeGreaterThan(2)
})
