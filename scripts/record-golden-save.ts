// Lets a policy play a shipped game, and adds the save to tests/golden with the final view as its note.
//
//   npx tsx --conditions=orrery-source scripts/record-golden-save.ts new-moon won --policy cautious --seed 3

import { createChance, createMatch, IllegalActionError, parseConfig, type Match } from '@orrery/core'
import { chooseAction } from '@orrery/core/lab'
import { Argument, Command } from 'commander'
import { readFile, writeFile } from 'node:fs/promises'
import { shippedGames } from './shipped-games.ts'

const MEDDLE_EVERY_STEPS = 5

const command = new Command('record-golden-save')
  .addArgument(new Argument('<game>').choices(shippedGames.map(({ id }) => id)))
  .argument('<name>', 'what the save shows')
  .option('--seed <seed>', "the match's seed", '0')
  .option('--policy <name>', 'who plays', 'random')
  .option('--config <file>', 'a config file')
  .option('--max-steps <n>', 'where to stop a match that is still running', Number, 100_000)
  .option('--meddle', 'reseed and force draws along the way')
  .parse()
const [id, name] = command.args
const options = command.opts<{
  seed: string
  policy: string
  config?: string
  maxSteps: number
  meddle?: true
}>()
const { game } = shippedGames.find((shipped) => shipped.id === id)!

const seed = /^\d+$/.test(options.seed) ? Number(options.seed) : options.seed
const config = parseConfig(game, options.config ? await readFile(options.config) : '{}')
const chance = createChance(seed)
let match: Match = createMatch(game, { seed, config })
while (match.status === 'playing' && match.steps < options.maxSteps) {
  const action = chooseAction(match, { policy: options.policy, chance })
  const phase = options.meddle && match.steps % MEDDLE_EVERY_STEPS
  if (phase === 1) match = match.clone({ seed: `${seed} at ${match.steps}` })
  if (phase === 3) stepForcing(match, action)
  else match.step(action)
}

// A golden save stands for those that users keep, so one that exists is never written again.
const file = new URL(`../tests/golden/${id}-${name}.json`, import.meta.url)
await writeFile(file, `${match.save({ note: { view: match.view() } })}\n`, { flag: 'wx' })
console.log(`${id}-${name}: ${match.status} with score ${match.score} after ${match.steps} steps.`)

/** Forces the step's first draw to its second choice, if it has such a draw. */
function stepForcing(match: Match, action: string): void {
  try {
    match.step(action, { draws: [1] })
  } catch (error) {
    if (!(error instanceof IllegalActionError)) throw error
    match.step(action)
  }
}
