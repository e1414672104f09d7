// Has `climber` play every generated tower of many seeds with enemies off, and fails unless it wins them all unharmed.
// Usage: npm run towers [-- <number of seeds>]

import { createChance, createMatch } from '@orrery/core'
import { crystalClimb } from '@orrery/core/games'

/** A run takes about 30,000 ticks, so one that passes this is stuck. */
const MOST_TICKS = 100_000

const seeds = Number(process.argv[2] ?? 200)
if (!Number.isSafeInteger(seeds) || seeds < 1) {
  console.error(`The number of seeds must be a whole number from 1, not "${process.argv[2]}".`)
  process.exit(2)
}

function faultOf(seed: number): string | undefined {
  const match = createMatch(crystalClimb, { seed, config: { towers: { enemies: false } } })
  const context = {
    player: 0,
    legalActions: match.legalActions(),
    config: match.config,
    chance: createChance(seed),
  }
  const place = () => `in level ${match.stage} at tick ${match.steps}`
  while (match.status === 'playing') {
    if (match.steps === MOST_TICKS) return `stuck ${place()}`
    const events = match.step(crystalClimb.policies!.climber({ ...context, view: match.view() }))
    if (events.some(({ type }) => type === 'damaged')) return `harmed ${place()}`
  }
  return undefined
}

let finished = 0
for (let seed = 0; seed < seeds; seed++) {
  const fault = faultOf(seed)
  if (fault === undefined) finished++
  else console.error(`Seed ${seed}: ${fault}.`)
}
console.log(`climber finished every tower unharmed for ${finished} of ${seeds} seeds.`)
process.exitCode = finished === seeds ? 0 : 1
