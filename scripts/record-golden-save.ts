// Lets a policy play a game, and adds the save to tests/golden with the final views as its note.
//
//   npx tsx --conditions=orrery-source scripts/record-golden-save.ts examples/games/pig.ts won --seed 3

import { createChance, createMatch, IllegalActionError, parseConfig, range } from '@orrery/core'
import type { Game, Match } from '@orrery/core'
import { chooseAction } from '@orrery/core/lab'
import { Command } from 'commander'
import { readFile, writeFile } from 'node:fs/promises'
import { pathToFileURL } from 'node:url'

const MEDDLE_EVERY_STEPS = 5

const command = new Command('record-golden-save')
  .argument('<module>', 'the file that exports the game')
  .argument('<name>', 'what the save shows')
  .option('--export <name>', 'which of its exports', 'default')
  .option('--seed <seed>', "the match's seed", '0')
  .option('--policy <name>', 'who plays', 'random')
  .option('--config <file>', 'a config file')
  .option('--max-steps <n>', 'where to stop a match that is still running', Number, 100_000)
  .option('--meddle', 'reseed and force draws along the way')
  .option('--redeal', 'deal the secrets again along the way')
  .parse()
const [path, name] = command.args
const options = command.opts<{
  export: string
  seed: string
  policy: string
  config?: string
  maxSteps: number
  meddle?: true
  redeal?: true
}>()
const game = ((await import(pathToFileURL(path).href)) as Record<string, Game>)[options.export]

const seed = /^\d+$/.test(options.seed) ? Number(options.seed) : options.seed
const config = parseConfig(game, options.config ? await readFile(options.config) : '{}')
const chance = createChance(seed)
let match: Match = createMatch(game, { seed, config })
while (match.status === 'playing' && match.steps < options.maxSteps) {
  const player = chance.pick(match.toAct)
  const action = chooseAction(match, { policy: options.policy, chance, player })
  const phase = match.steps % MEDDLE_EVERY_STEPS
  if (phase === 1 && (options.meddle || options.redeal))
    match = match.clone({ seed: `${seed} at ${match.steps}`, ...(options.redeal && { player }) })
  if (phase === 3 && options.meddle) stepForcing(match, action, player)
  else match.step(action, { player })
}

const views = match.players > 1 ? range(0, match.players - 1).map((player) => match.view({ player })) : []
const note = { view: match.view(), views, payoffs: match.payoffs }
// A golden save stands for those that users keep, so one that exists is never written again.
const file = new URL(`../tests/golden/${game.id}-${name}.json`, import.meta.url)
await writeFile(file, `${match.save({ note })}\n`, { flag: 'wx' })
console.log(`${game.id}-${name}: ${match.status} with score ${match.score} after ${match.steps} steps.`)

/** Forces the step's first draw to its second choice, if it has such a draw. */
function stepForcing(match: Match, action: string, player: number): void {
  try {
    match.step(action, { draws: [1], player })
  } catch (error) {
    if (!(error instanceof IllegalActionError)) throw error
    match.step(action, { player })
  }
}
