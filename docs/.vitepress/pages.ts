/** The sidebar. Each page is a Markdown file under docs/, with its translation under docs/pt/. */
export const GROUPS = [
  { en: 'Start', pt: 'Para começar', pages: ['guide/getting-started', 'guide/terminal', 'guide/depth'] },
  { en: 'Runners', pt: 'Runners', pages: ['guide/vitest', 'guide/jest', 'guide/pytest', 'guide/adapters'] },
  { en: 'Integrations', pt: 'Integrações', pages: ['guide/ai-agents', 'guide/ci', 'guide/editor'] },
  {
    en: 'Background',
    pt: 'Fundamentos',
    pages: ['guide/guarantees', 'guide/shared-state', 'guide/performance', 'guide/architecture'],
  },
  {
    en: 'Reference',
    pt: 'Referência',
    pages: ['reference/config', 'reference/cli', 'reference/output', 'reference/api', 'reference/protocol'],
  },
]
