import type { Project } from '../engine/project.ts'
import { questionFor } from '../engine/question.ts'
import { type Request, aimOf } from '../engine/request.ts'
import { survey as surveyOf } from '../engine/survey.ts'
import { LivetestError } from '../errors.ts'
import { plan } from '../plan/plan.ts'
import type { Plan } from '../plan/types.ts'

/** The plan that this request would get. */
export async function dryRun(project: Project, request: Request): Promise<Plan> {
  const aim = { ...aimOf(project.config, request), owed: new Set<string>(), held: { has: () => true } }
  const survey = await surveyOf(project, aim.named)
  for (const [name, error] of survey.errors) throw new LivetestError('runner', `${name}: ${error}`)
  return (aim.planner ?? plan)(
    await questionFor(project, survey, { ...aim, wantsTeardown: aim.isWhole }),
    project,
  )
}
