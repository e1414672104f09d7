import { createChance, type Bot, type Match } from '../../engine.js'
import { chooseAction } from '../../lab/bots/choose-action.js'
import { checkPolicy } from '../../lab/policies.js'
import { CommandError } from '../explain-error.js'
import { readPolicy } from '../files/read-bots.js'
import { counted } from '../report/format.js'

/** What stands for a person in `--players`. */
const PERSON = 'you'

/** Who plays each seat. */
export interface Seats {
  readonly people: readonly number[]
  readonly bots: readonly (Bot | undefined)[]
  /** `seat 1 (mcts)` */
  readonly names: readonly string[]
}

export async function takeSeats(match: Match, flag: string | undefined): Promise<Seats> {
  const players = flag?.split(',').map((name) => name.trim()) ?? Array<string>(match.players).fill(PERSON)
  if (players.length !== match.players) {
    const example = [PERSON, ...Array<string>(match.players - 1).fill('mcts')].join(',')
    throw new CommandError(
      `--players names ${players.length}, but this game has ${counted(match.players, 'seat')}. Try --players ${example}.`,
    )
  }
  const people = [...players.keys()].filter((seat) => players[seat] === PERSON)
  const bots = new Map<string, Bot>()
  for (const policy of new Set(players)) if (policy !== PERSON) bots.set(policy, await botFor(match, policy))
  return {
    people,
    bots: players.map((name) => bots.get(name)),
    names: players.map((name, seat) =>
      name === PERSON && people.length > 1 ? `seat ${seat}` : `seat ${seat} (${name})`,
    ),
  }
}

async function botFor(live: Match, name: string): Promise<Bot> {
  const policy = (await readPolicy(name, live.game, live.config)) as string
  checkPolicy(live.game, policy, '--players')
  const chanceAt = ({ seed, steps }: Match) => createChance(`${seed} ${steps}`)
  if (policy !== 'optimal')
    return ({ match, player }) => chooseAction(match, { policy, player, chance: chanceAt(match) })
  const { createSolver } = await import('../../lab/index.js')
  const solver = createSolver(live.game, { config: live.config, seed: live.seed })
  // Best play rests on what the seat has seen so far, which a redealt copy does not keep.
  return ({ player }) => {
    if (!solver.movers(live).includes(player)) return null
    const { actions } = solver.odds(live, { player })
    return actions[chanceAt(live).weighted(actions.map(({ share }) => share))].action
  }
}
