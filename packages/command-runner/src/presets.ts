// Data alone, so that a client can load it cheaply. Globs and paths are relative to the runner's folder.

/** How one toolchain runs its tests, and how its projects are laid out. */
export interface Preset {
  /** What `.claude/tdd-guard.json` calls it. */
  guardName?: string
  /** Globs of the manifests that mark a project's folder, the best first. */
  markers: string[]
  sources: string[]
  tests: string[]
  /** Neither source nor tests, whatever the two lists above say. */
  exclude: string[]
  /** What shows that a project has tests, where the names of files do not. */
  evidence?: { files: string[]; text: RegExp }
  /** Whether its test files can run apart. Otherwise the whole command is one test file. */
  isSplit?: boolean
  /** Commands that must succeed first. */
  build?: string[][]
  /** Whether its build takes a file with an old modification time for unchanged. */
  trustsTimes?: boolean
  /** The first that exists is used. */
  programs: string[]
  args: string[]
  versionArgs: string[]
  /** The format of what it prints, if that is where its results are. */
  prints?: 'go-json' | 'libtest'
  /** What it writes in its folder. */
  outputs: string[]
  /** Globs of the files beside which it writes the same. */
  outputsBeside?: string[]
}

const C_FILE = '{c,cc,cpp,cxx,h,hh,hpp,hxx}'
const DOTNET_FILE = '{cs,fs,vb}'
const DOTNET_PROJECT = '*.{cs,fs,vb}proj'

/** By the name for `runners.NAME.adapter`. */
export const PRESETS: Record<string, Preset> = {
  go: {
    guardName: 'go-test',
    markers: ['go.work', 'go.mod'],
    sources: ['**/*.go'],
    tests: ['**/*_test.go'],
    exclude: ['**/vendor/**', '**/testdata/**', '**/[_.]*/**', '**/[_.]*'],
    isSplit: true,
    programs: ['go'],
    // -C finds the package's own module. -count=1 turns off Go's cache, which misses what child processes read.
    args: ['-C', '{dir}', 'test', '-json', '-count=1'],
    versionArgs: ['version'],
    prints: 'go-json',
    outputs: [],
  },
  cargo: {
    markers: ['Cargo.toml'],
    sources: ['**/*.rs'],
    tests: ['**/tests/**/*.rs', '**/tests.rs'],
    exclude: ['target/**', 'vendor/**'],
    evidence: { files: ['**/*.rs'], text: /#\[[\w:]*test\b|#\[cfg\(test\)|\/\/[/!] ```/ },
    trustsTimes: true,
    programs: ['cargo'],
    args: ['test', '--workspace', '--no-fail-fast'],
    versionArgs: ['--version'],
    prints: 'libtest',
    outputs: ['target'],
  },
  phpunit: {
    guardName: 'php-phpunit',
    markers: ['phpunit.xml', 'phpunit.dist.xml', 'phpunit.xml.dist'],
    sources: ['**/*.php'],
    tests: ['**/*Test.php', '**/[Tt]ests/**/*.{php,phpt}'],
    exclude: ['**/vendor/**', '.phpunit.cache/**'],
    programs: ['vendor/bin/phpunit', 'phpunit'],
    args: ['--log-junit', '{junit}'],
    versionArgs: ['--version'],
    outputs: ['.phpunit.cache', '.phpunit.result.cache'],
  },
  ctest: {
    guardName: 'cpp-ctest',
    markers: ['CMakeLists.txt'],
    sources: [`**/*.${C_FILE}`],
    tests: [`**/{test,tests}/**/*.${C_FILE}`, `**/{test_*,*_test,*_tests,*Test,*Tests}.${C_FILE}`],
    exclude: ['build/**', '**/CMakeFiles/**', '**/third_party/**', '**/vendor/**'],
    evidence: { files: ['**/CMakeLists.txt'], text: /^\s*(enable_testing\s*\(|include\s*\(\s*CTest\s*\))/im },
    build: [
      ['cmake', '-S', '.', '-B', 'build'],
      ['cmake', '--build', 'build'],
    ],
    trustsTimes: true,
    programs: ['ctest'],
    args: ['--test-dir', 'build', '--no-tests=error', '--output-junit', '{junit}'],
    versionArgs: ['--version'],
    outputs: ['build'],
  },
  dotnet: {
    guardName: 'dotnet-test',
    markers: ['*.sln', '*.slnx', DOTNET_PROJECT],
    sources: [`**/*.${DOTNET_FILE}`],
    tests: [`**/*{Test,Tests}.${DOTNET_FILE}`, `**/{test,tests,*Test,*Tests}/**/*.${DOTNET_FILE}`],
    exclude: ['**/bin/**', '**/obj/**'],
    evidence: {
      files: [`**/${DOTNET_PROJECT}`],
      text: /Microsoft\.NET\.Test\.Sdk|"(MSTest|xunit|NUnit)|<IsTestProject>true/i,
    },
    trustsTimes: true,
    programs: ['dotnet'],
    args: ['test', '{file}', '--logger', 'trx', '--results-directory', '{reports}'],
    versionArgs: ['--version'],
    outputs: ['bin', 'obj'],
    outputsBeside: [`**/${DOTNET_PROJECT}`],
  },
}

const SCRIPT = '{js,jsx,mjs,cjs,ts,tsx,mts,cts}'

const JAVASCRIPT = {
  sources: [`**/*.${SCRIPT}`, '**/*.{vue,svelte}'],
  tests: [`**/*.{test,spec,test-d,spec-d}.${SCRIPT}`, '**/{test,tests,__tests__,__mocks__,__fixtures__}/**'],
  exclude: [
    '**/{node_modules,dist,coverage,.*}/**',
    '**/.*',
    '**/*.d.{ts,mts,cts}',
    `**/*.{config,setup,workspace}.${SCRIPT}`,
    `**/setupTests.${SCRIPT}`,
  ],
}

/** Which files are production code, for the TDD guard: the presets, and the runners that have adapters of their own. */
export const LAYOUTS: Pick<Preset, 'guardName' | 'sources' | 'tests' | 'exclude'>[] = [
  ...Object.values(PRESETS),
  { guardName: 'node-vitest', ...JAVASCRIPT },
  { guardName: 'node-jest', ...JAVASCRIPT },
  {
    guardName: 'python-pytest',
    sources: ['**/*.py'],
    tests: ['**/{test_*,*_test,conftest}.py', '**/{test,tests}/**'],
    exclude: ['**/{venv,site-packages,.*}/**', '{setup,noxfile}.py', 'docs/conf.py'],
  },
]
