import { PYTHON } from '../mutations.ts'

/** One match of the pattern is replaced. */
type Replacement = [pattern: RegExp, replacement: string]

export interface Rule {
  kind: string
  files: RegExp
  /** In a Python file: on the first line of a statement in a function, outside all functions, or anywhere. */
  place: 'body' | 'top level' | 'anywhere'
  replacements: Replacement[]
}

export const BODIES = 'bodies'
export const TESTS = 'tests'
export const SETTINGS_FILE = /(^|\/)(\w*settings(\/\w+)?|config)\.py$/

const VALUES: Replacement[] = [
  [/(?<=[=:] ?)\d+\b/g, '$& + 1'],
  [/(?<=[=:] ?)(True|False)\b/g, 'not $&'],
  [/(?<=[=:] ?\[?["'])(?=\w)/g, 'x'],
]

const MEMBERS: Replacement[] = [...VALUES, [/^ {4}\w+(: .+| = .*\))\n/gm, ''], [/(?<=\[)["']\w+["'], /g, '']]

/** They go by the usual names of files and calls, so that they also fit an application that is not ours. */
export const RULES: Rule[] = [
  {
    kind: 'routes',
    files: /\.py$/,
    place: 'anywhere',
    replacements: [
      [/(?<=\b(path|router\.register)\(\s*["'])/g, 'moved/'],
      [/(?<=(@\w+\.(get|post|put|delete|route)\(|prefix=)["'])/g, '/moved'],
      [/(?<=(\.as_view\(\)|\bviews\.\w+),\s*name=["']|basename=["']|app_name = ["'])/g, 'renamed_'],
      [/^ +(path|\w+\.include_router)\(.*\),?\n|^\w+\.include_router\(.*\)\n/gm, ''],
      [/(?<=permission_classes = |dependencies=)\[.+?\]/g, '[]'],
      [/^@(login_required|require_POST|user_passes_test|\w+_required).*\n|LoginRequiredMixin, /gm, ''],
      [/(?<=^@.*status_code=|paginate_by = )\d+/gm, '$& + 1'],
      [/(?<=^@.*), response_model=[\w[\]]+/gm, ''],
    ],
  },
  {
    kind: 'templates',
    files: /(^|\/)templates\/.*\.(html|txt)$|templatetags\/\w+\.py$|templating\.py$/,
    place: 'top level',
    replacements: [
      [/(?<=[\w"']>[A-Z])(?=[a-z])/g, 'x'],
      [/\{\{ [^}]+ \}\}/g, ''],
      [/(?<=\{% (block |extends ["']|include ["']))/g, 'x'],
      [/(?<=\{% if )/g, 'not '],
      [/\{% (load|from|import) .*?%\}/g, ''],
      [/(?<=@register\.\w+.*\ndef |\.(filters|globals)\[["'])/g, 'renamed_'],
    ],
  },
  {
    kind: 'models',
    files: /(^|\/)models(\/\w+)?\.py$|migrations\/\d\w+\.py$/,
    place: 'top level',
    replacements: [...MEMBERS, [/(?<=relationship\(["'])/g, 'Renamed'], [/(?<=models\.)PROTECT/g, 'CASCADE']],
  },
  {
    kind: 'settings',
    files: SETTINGS_FILE,
    place: 'top level',
    replacements: [...VALUES, [/^ +["'][\w.]+["'],\n/gm, '']],
  },
  { kind: 'settings', files: /\.env$/, place: 'anywhere', replacements: [[/(?<=^\w+=)/gm, '1']] },
  {
    kind: 'serializers',
    files: /(^|\/)(serializers|schemas|forms)(\/\w+)?\.py$/,
    place: 'top level',
    replacements: MEMBERS,
  },
  {
    kind: BODIES,
    files: /\.py$/,
    place: 'body',
    replacements: [
      ...PYTHON.filter(([kind]) => kind === 'body').map(([, ...replacement]) => replacement),
      [/ == /g, ' != '],
      [/(?<=[ (])\d+\b(?![.'"])/g, '($& + 1)'],
    ],
  },
  {
    kind: TESTS,
    files: /\.py$/,
    place: 'anywhere',
    replacements: [[/(?<=^ +assert .*) == /gm, ' != '], [/\.assertEqual\(/g, '.assertNotEqual('], ...VALUES],
  },
]
