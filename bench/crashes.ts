// Kills the engine or one of its children at random moments, on Linux: node bench/crashes.ts [count] [seed]
import { crashProject, crashesFor, survive } from '../test/robustness/crash.ts'

const [count = 200, seed = 1] = process.argv.slice(2).map(Number)
const project = crashProject()
let faults = 0
for (const [at, crash] of crashesFor(seed, count).entries()) {
  await survive(project, crash).catch((error: unknown) => {
    faults++
    console.log(`crash ${at + 1} ${JSON.stringify(crash)}: ${String(error)}`)
  })
}
project.remove()
console.log(`${count} kills, ${faults} faults`)
process.exitCode = faults > 0 ? 1 : 0
