import { availableParallelism, cpus, totalmem } from 'node:os'
import { balancing, bots } from './suites/balance.ts'
import { entities } from './suites/entities.ts'
import { fuzz, fuzzMemory, plantedBugs } from './suites/fuzz.ts'
import { connectFour, newMoon, pig, randomGames, shippedGames, start } from './suites/games.ts'
import { online, onlineKills } from './suites/online.ts'
import { physics } from './suites/physics.ts'
import { projectiles } from './suites/projectiles.ts'
import { queue } from './suites/queue.ts'
import type { Suite } from './suites/rows.ts'
import { growth, scaling, workers } from './suites/scaling.ts'
import { solve, wholeYahtzee } from './suites/solve.ts'
import { learning, plantedBalance, training } from './suites/training.ts'
import { web } from './suites/web.ts'

const usual: Record<string, Suite> = {
  'new-moon': newMoon,
  pig,
  'connect-four': connectFour,
  'random-games': randomGames,
  'shipped-games': shippedGames,
  start,
  solve,
  fuzz,
  'fuzz-memory': fuzzMemory,
  'planted-bugs': plantedBugs,
  projectiles,
  physics,
  entities,
  scaling,
  growth,
  workers,
  queue,
  online,
  bots,
  balancing,
  learning,
  web,
}
/** Those that take minutes run only when they are named. */
const suites: Record<string, Suite> = {
  ...usual,
  training,
  'planted-cards': plantedBalance,
  'whole-yahtzee': wholeYahtzee,
  'online-kills': onlineKills,
}

const asked = process.argv.slice(2)
const unknown = asked.find((name) => !Object.hasOwn(suites, name))
if (unknown !== undefined) {
  console.error(`There is no suite "${unknown}". The suites are: ${Object.keys(suites).join(', ')}.`)
  process.exit(2)
}

const gigabytes = Math.round(totalmem() / 2 ** 30)
console.log(
  `${availableParallelism()} cores (${cpus()[0].model.trim()}), ${gigabytes} GiB, Node ${process.version}\n`,
)
console.log('| Work | Orrery | Against | Ratio | Target |\n| --- | --- | --- | --- | --- |')
for (const name of asked.length > 0 ? asked : Object.keys(usual)) {
  for await (const { work, ours, against = '', result = '', target } of suites[name]()) {
    const verdict = target ? `${target.text}: ${target.met ? 'met' : '**missed**'}` : ''
    console.log(`| ${[work, ours, against, result, verdict].join(' | ')} |`)
  }
}
