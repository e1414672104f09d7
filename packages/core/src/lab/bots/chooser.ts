import type { Chance, PlayedStep } from '../../engine.js'
import { whyNoRedeal, type Candidate, type Rules, type Simulator } from '../../simulator.js'
import { PolicyError, type Chosen, type Level } from '../policies.js'
import type { Total } from '../solve/goal.js'
import { misfitOf } from '../train/bot-file.js'
import { trainedPlayer } from '../train/trained-player.js'
import { Turn } from '../turn.js'
import { allowedMove, allowedMoves, forbids, type Ban } from './ban.js'
import { LONGEST_PLAYOUT, Mcts, type Guide } from './mcts.js'

/** How often a trained bot passes over its best move, and the playouts of a game that has no such bot. */
const LEVELS: Record<Level, { slips: number; playouts: number }> = {
  easy: { slips: 0.35, playouts: 50 },
  fair: { slips: 0.1, playouts: 1000 },
  hard: { slips: 0, playouts: 10_000 },
}
/** Of `hard`, with a trained bot to guide it. */
const GUIDED_PLAYOUTS = 200
/** The part of a search's first guess that goes to the move of a policy that names just one. */
const TRUST = 0.6

const levelsUnder = new WeakMap<Rules, Partial<Record<Level, Chosen>>>()

/** About how many playouts a policy takes for a move. Those of a search within a search are many more. */
export function playoutsOf(given: Chosen, rules: Rules): number {
  const chosen = atLevel(given, rules)
  if (chosen.kind !== 'search') return chosen.kind === 'optimal' ? Infinity : 0
  return chosen.playouts * (1 + LONGEST_PLAYOUT * (chosen.playout ? playoutsOf(chosen.playout, rules) : 0))
}

/** What `easy`, `fair` or `hard` stands for under one config. Any other policy stands for itself. */
function atLevel(chosen: Chosen, rules: Rules): Chosen {
  if (chosen.kind !== 'level') return chosen
  if (!levelsUnder.has(rules)) levelsUnder.set(rules, {})
  return (levelsUnder.get(rules)![chosen.name] ??= policyOfLevel(chosen.name, rules))
}

function policyOfLevel(name: Level, rules: Rules): Chosen {
  const { slips, playouts } = LEVELS[name]
  const { bot } = rules.game
  if (!bot || misfitOf(bot, rules) !== undefined)
    return { kind: 'search', name, playouts, playout: undefined }
  const trained = { kind: 'bot', name, bot, slips } as const
  const searches = name === 'hard' && whyNoRedeal(rules) === undefined
  return searches ? { kind: 'search', name, playouts: GUIDED_PLAYOUTS, playout: trained } : trained
}

/** Makes the moves of any policy but `optimal`, for the position of one simulator. */
export class Chooser<Source extends Chance = Chance> {
  readonly turn: Turn<Source>
  /** How many playouts it has made. */
  playouts = 0
  private readonly searches = new Map<Chosen, Mcts>()

  constructor(
    private readonly simulator: Simulator,
    chance: Source,
    private readonly total?: Total,
    history?: (player: number) => PlayedStep[],
  ) {
    this.turn = new Turn(simulator, chance, history)
  }

  /** Only a search plans with the ban. Another policy plays as usual until it runs into it. */
  choose(chosen: Chosen, player: number, ban?: Ban): Candidate {
    const move = this.ask(chosen, player, ban)
    return ban !== undefined && forbids(ban, player, move) ? this.chooseAgain(chosen, player, ban) : move
  }

  /** For a policy that has run into a ban. */
  chooseAgain(chosen: Chosen, player: number, ban: Ban): Candidate {
    const { simulator, turn } = this
    const policy = atLevel(chosen, simulator.rules)
    if (policy.kind === 'bot')
      return trainedPlayer(policy.bot, simulator.rules).choose(
        simulator,
        player,
        turn.chance,
        policy.slips,
        ban,
      )
    if (policy.kind === 'function') {
      turn.face(player, ban)
      try {
        return turn.choose(policy.name, policy.policy)
      } catch (error) {
        // It was written for the whole list, so it may fail on this one.
        if (!(error instanceof PolicyError)) throw error
      }
    }
    return allowedMove(simulator, player, turn.chance, ban)
  }

  private ask(chosen: Chosen, player: number, ban: Ban | undefined): Candidate {
    const { simulator, turn } = this
    switch (chosen.kind) {
      case 'function':
        turn.face(player)
        return turn.choose(chosen.name, chosen.policy)
      case 'random':
        return simulator.sample(player, turn.chance) ?? simulator.stuck()
      case 'bot':
        return trainedPlayer(chosen.bot, simulator.rules).choose(simulator, player, turn.chance, chosen.slips)
      case 'level':
        return this.ask(atLevel(chosen, simulator.rules), player, ban)
      case 'search':
        this.playouts += chosen.playouts
        return this.searchFor(chosen).choose(simulator, player, turn.chance, ban)
      case 'optimal':
        throw new PolicyError(chosen.name, 'follows a whole match, so it cannot play for another policy.')
    }
  }

  private searchFor(chosen: Chosen & { kind: 'search' }): Mcts {
    let search = this.searches.get(chosen)
    if (search === undefined) {
      const { playouts, playout } = chosen
      const guideFor =
        playout &&
        ((simulator: Simulator, chance: Chance) => new Chooser(simulator, chance, this.total).guide(playout))
      this.searches.set(chosen, (search = new Mcts(this.simulator.rules, playouts, this.total, guideFor)))
    }
    return search
  }

  private guide(chosen: Chosen): Guide {
    const { simulator, turn } = this
    return {
      move: (player, ban, hasLuck) =>
        chosen.kind === 'bot' && !hasLuck
          ? trainedPlayer(chosen.bot, simulator.rules).wander(simulator, player, turn.chance, ban)
          : this.choose(chosen, player, ban),
      guesses: (player, ban) => {
        if (chosen.kind === 'bot')
          return trainedPlayer(chosen.bot, simulator.rules).guesses(simulator, player, turn.chance, ban)
        const move = this.choose(chosen, player, ban)
        const moves = simulator.isWideNow ? [move] : allowedMoves(simulator, player, ban)
        return {
          moves,
          shares: moves.map(({ name }) => (1 - TRUST) / moves.length + (name === move.name ? TRUST : 0)),
        }
      },
    }
  }
}
