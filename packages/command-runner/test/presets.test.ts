import fs from 'node:fs'
import { expect, test } from 'vitest'
import { tempFolder, writeFiles } from '../../shared/test/temp-folder.ts'
import { commandBuiltIns } from '../src/built-ins.ts'
import { findProgram } from '../src/program.ts'
import { engineIn } from './support.ts'

const has = (...programs: string[]) =>
  programs.every((one) => findProgram(one, { cwd: '.', env: process.env }))

test('presets are found in the top-most folders that have tests', () => {
  const files = {
    'api/go.mod': '',
    'api/inner/go.mod': '',
    'api/inner/a_test.go': '',
    'tool/go.mod': '',
    'tool/vendor/x/x_test.go': '',
    'Cargo.toml': '',
    'crates/a/Cargo.toml': '',
    'crates/a/src/lib.rs': '#[tokio::test]',
    'site/phpunit.xml.dist': '',
    'site/tests/ATest.php': '',
    'addon/CMakeLists.txt': '# enable_testing()',
    'native/CMakeLists.txt': 'include(CTest)',
    'App/App.csproj': '',
    'App.Tests/App.Tests.csproj': '<PackageReference Include="Microsoft.NET.Test.Sdk" />',
  }
  const root = tempFolder(files)
  const found = commandBuiltIns.map(({ adapter, detect }) => [adapter, detect(root, Object.keys(files))])
  expect(Object.fromEntries(found)).toEqual({
    command: [],
    go: ['api'],
    cargo: ['.'],
    phpunit: ['site'],
    ctest: ['native'],
    dotnet: ['App.Tests'],
  })
})

test.runIf(has('go'))('examples/demo-go runs only the packages that a change reaches', async () => {
  const root = tempFolder()
  fs.cpSync(new URL('../../../examples/demo-go', import.meta.url), root, {
    recursive: true,
    filter: (file) => !file.endsWith('.livetest'),
  })
  const ask = await engineIn(root)
  expect(await ask()).toMatchObject({ status: 'passed', files: 4, passed: 5 })
  writeFiles(root, { 'header/header.go': 'package header\nfunc Render(string) string { return "" }' })
  expect(await ask()).toMatchObject({
    ran: ['header/header_test.go', 'layout/layout_test.go'],
    failures: [
      { test: 'TestRender', place: { file: 'header/header_test.go', line: 7 } },
      { test: 'TestRender', place: { file: 'layout/layout_test.go', line: 7 } },
    ],
  })
})

const TOOLCHAINS = [
  {
    programs: ['go'],
    files: {
      'go.mod': 'module a',
      'a_test.go': `package a\nimport "testing"\nfunc TestAll(t *testing.T) {
        t.Run("two", func(t *testing.T) { if two != 2 { t.Error("no") } })
        t.Run("good", func(t *testing.T) {})
        t.Run("later", func(t *testing.T) { t.Skip() })\n}`,
    },
    source: ['a.go', 'package a\nconst two = VALUE'],
    failure: { test: 'TestAll/two', place: { file: 'a_test.go', line: 4 } },
  },
  {
    programs: ['cargo'],
    files: {
      'Cargo.toml':
        '[package]\nname = "a"\nversion = "0.1.0"\nedition = "2021"\n[lib]\ndoctest = false\ntest = false',
      'Cargo.lock': 'version = 3\n\n[[package]]\nname = "a"\nversion = "0.1.0"\n',
      'tests/a.rs':
        '#[test] fn good() {}\n#[test] #[ignore] fn later() {}\n#[test] fn two() { assert_eq!(a::TWO, 2) }',
    },
    source: ['src/lib.rs', '\npub const TWO: i32 = VALUE;'],
    failure: { test: 'two', place: { file: 'tests/a.rs', line: 3 } },
  },
  {
    programs: ['phpunit'],
    files: {
      'phpunit.xml':
        '<phpunit><testsuites><testsuite name="a"><directory>tests</directory></testsuite></testsuites></phpunit>',
      'tests/ATest.php': `<?php require __DIR__ . '/../a.php'; class ATest extends PHPUnit\\Framework\\TestCase {
        function testGood() { $this->assertTrue(true); }
        function testLater() { $this->markTestSkipped(); }
        function testTwo() { $this->assertSame(2, TWO); } }`,
    },
    source: ['a.php', '<?php\nconst TWO = VALUE;'],
    failure: { test: 'ATest > testTwo', place: { file: 'tests/ATest.php', line: 4 } },
  },
  {
    programs: ['ctest', 'cc'],
    files: {
      'CMakeLists.txt': `cmake_minimum_required(VERSION 3.21)\nproject(a C)\nenable_testing()\nadd_executable(a a_test.c)
        add_test(two a)\nadd_test(good cmake -E true)\nadd_test(later a)\nset_tests_properties(later PROPERTIES DISABLED 1)`,
      'a_test.c': '#include <assert.h>\n#include "a.h"\nint main(void) { assert(two == 2); }',
    },
    source: ['a.h', '\nint two = VALUE;'],
    failure: { test: 'two', place: { file: 'a_test.c', line: 3 } },
  },
]

for (const {
  programs,
  files,
  source: [file, text],
  failure,
} of TOOLCHAINS) {
  test.runIf(has(...programs))(
    `${programs[0]} is found, counted and placed, and its output is no change`,
    async () => {
      const sourceWith = (value: string) => ({ [file!]: text!.replace('VALUE', value) })
      const root = tempFolder({ ...files, ...sourceWith('2') } as Record<string, string>)
      const ask = await engineIn(root)
      expect(await ask()).toMatchObject({ status: 'passed', passed: 2, failed: 0, skipped: 1 })
      expect(await ask()).toMatchObject({ verdict: 'green', ran: [] })
      writeFiles(root, sourceWith('3'))
      // As when an old copy is moved into place.
      fs.utimesSync(`${root}/${file}`, 1e9, 1e9)
      expect(await ask()).toMatchObject({ status: 'failed', passed: 1, failed: 1, failures: [failure] })
      writeFiles(root, sourceWith(')'))
      expect(await ask()).toMatchObject({ status: 'failed', failures: [{ place: { file } }] })
    },
  )
}
