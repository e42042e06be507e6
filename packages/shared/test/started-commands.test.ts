import fs from 'node:fs'
import path from 'node:path'
import { describe, expect, test } from 'vitest'
import { toProjectPath } from '../src/paths.ts'
import { noteCommand } from '../src/trace/commands.ts'
import { tempFolder } from './temp-folder.ts'

const FILES = {
  'bin/git': 'a binary',
  'bin/make': 'a binary',
  'bin/lint': '#!/usr/bin/env node\n',
  'bin/wrapped': '#!/bin/sh\nbasedir=$(dirname "$0")\nexec node "$basedir/lint"\n',
  'bin/shim': '#!/bin/sh\n# Resolve $0.\nlink="$0"\nexec node "$basedir/lint"\n# cmd-shim-target=lint\n',
  'bin/script': '#!/bin/sh\nmake\nexec node lint\n',
  'node_modules/bundler/bundle': 'a binary',
  'app/my data.json': '',
  'rules.mk': '',
}
const REPOSITORY = { '.git/HEAD': '', '.git/refs/heads/main': '' }

/** What a shell's line, or a program with its arguments, is said to use. Nothing is started. */
function usesOf(command: string | string[], files: Record<string, string> = {}, env = {}) {
  const cwd = tempFolder({ ...FILES, ...files })
  fs.symlinkSync(process.execPath, path.join(cwd, 'bin/node'))
  const uses = new Set<string>()
  const nodes = noteCommand(
    { words: [command].flat(), isShell: typeof command === 'string', cwd, env: { PATH: 'none:bin', ...env } },
    (use, subject) => uses.add(`${use} ${path.isAbsolute(subject) ? toProjectPath(cwd, subject) : subject}`),
  )
  return { nodes, uses: [...uses] }
}

describe('a command that runs only Node', () => {
  test.each([
    [[process.execPath, 'build.js'], 1, ['read build.js']],
    [['node', '--env-file=.env', '-e', '0'], 1, ['env PATH', 'read .env']],
    [['node', '--env-file-if-exists', '.env', 'a.mts'], 1, ['env PATH', 'read .env', 'read a.mts']],
    [['lint', '--fix'], 1, ['env PATH', 'read bin/lint']],
    [['./bin/wrapped'], 1, ['read bin/wrapped']],
    [['./bin/shim'], 1, ['read bin/shim']],
    [['/bin/sh', '-c', '--', 'node a.js | node b.js'], 2, ['env PATH', 'read a.js', 'read b.js']],
    ['cd app && MODE=ci ../bin/node a.js', 1, ['read app/a.js']],
    ['node <"app/my data.json" >>log 2>&1', 1, ['read app/my data.json', 'changed log', 'env PATH']],
    ['echo done > log; exit', 0, ['changed log']],
    ['node -v', 0, ['env PATH']],
    ['make --version', 0, ['env PATH', 'read bin/make']],
  ])('%j starts %i of them, and uses %j', (command, nodes, uses) => {
    expect(usesOf(command)).toEqual({ nodes, uses })
  })

  test('a bare `cd` leads home', () => {
    expect(usesOf('cd; echo > log', {}, { HOME: 'app' }).uses).toEqual(['changed app/log'])
  })
})

describe('any other command is untraced', () => {
  test.each([
    'node a.js && make',
    'node a.js && missing',
    'node $SCRIPT',
    'node *.js',
    'node a.js &',
    'node a.js\nnode b.js',
    'PATH=other node a.js',
    'node --test',
    'node --permission a.js',
  ])('%j', (line) => {
    expect(usesOf(line)).toEqual({ nodes: 0, uses: ['untraced starts a process (node)'] })
  })

  test("as is a shell script of the project's own that ends in Node", () => {
    expect(usesOf('script').uses).toEqual(['untraced starts a process (script)'])
  })

  test('as is Node with permissions from its environment', () => {
    expect(usesOf('node a.js', {}, { NODE_OPTIONS: '--permission' }).uses).toEqual([
      'untraced starts a process (node)',
    ])
  })

  test('and depends on the existing files that it names', () => {
    expect(usesOf(['make', '--file=rules.mk', 'app/my data.json', 'app', 'missing']).uses).toEqual([
      'untraced starts a process (make)',
      'program rules.mk',
      'program app/my data.json',
    ])
  })

  test("a package's own binary counts as native code", () => {
    expect(usesOf(['node_modules/bundler/bundle']).uses).toEqual([
      'native starts a process (bundle)',
      'program node_modules/bundler/bundle',
    ])
  })
})

describe('git', () => {
  test('a question about history depends on the refs and the config', () => {
    expect(usesOf('git rev-parse HEAD', REPOSITORY).uses).toEqual([
      'env PATH',
      'read bin/git',
      'walked .git/refs',
      'read .git/HEAD',
      'read .git/packed-refs',
      'read .git/config',
      'read .git/refs/heads/main',
    ])
  })

  test('a linked worktree has its own HEAD, and shares the refs', () => {
    const linked = { '.git': 'gitdir: main/trees/one\n', 'main/trees/one/commondir': '../..\n' }
    expect(usesOf('git log', linked).uses).toEqual(
      expect.arrayContaining(['read main/trees/one/HEAD', 'walked main/refs']),
    )
  })

  test.each(['git status', 'git describe --dirty', 'git rev-parse :rules'])(
    '%s reads the work tree or the index, and is untraced',
    (line) => {
      expect(usesOf(line, REPOSITORY).uses).toEqual(['untraced starts a process (git)'])
    },
  )
})
