// Measures one contender: `node contender-process.js <module> <export> [size]`. Each has a process to itself, so that
// none runs on code that the JIT compiler shaped for another.
import { register } from 'node:module'
import { timeWork } from './time-work.js'
import type { Measurement, Work } from './work.js'

/** Unlike the time of day, it stands still while another process has the core. */
function cpuMilliseconds(): number {
  const { user, system } = process.cpuUsage()
  return (user + system) / 1000
}

register('./raw-imports.js', import.meta.url)
const [module, name, size] = process.argv.slice(2)
const contenders = (await import(`./${module}.js`)) as Record<string, (size: number) => Work>
const work = contenders[name](Number(size))
const secondsPerUnit = timeWork(work, cpuMilliseconds)
const peakMegabytes = process.resourceUsage().maxRSS / 1024
const measurement: Measurement = { secondsPerUnit, peakMegabytes, answer: work.answer() }
console.log(JSON.stringify(measurement))
