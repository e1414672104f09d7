import { ConfigError, type Game, type TrainedBot } from '@orrery/core'
import { simulate, train } from '@orrery/core/lab'
import type { BotChoice, Problem } from './protocol.js'

/** For a game that comes with no trained bot. */
const TRAINING_SECONDS = 3
const SEARCH = 'mcts:30'
/** A search takes too long to try in a game of more steps. */
const LONGEST_SEARCHED = 60
const CONTEST = { runs: 240, runsAtOnce: 24, mostMs: 800, maxSteps: 2000 }

/** The best of a trained bot, the game's own policies and a small search, as short contests show. */
export function bestBot(game: Game, problem: Problem, given: TrainedBot | undefined): BotChoice {
  const { config, aim } = problem
  const play = (policies: (string | TrainedBot)[], runs: number, seed: number) =>
    simulate(game, { config, ...aim, policies, rotate: true, runs, seed, maxSteps: CONTEST.maxSteps })
  const { seats, length } = simulate(game, { config, runs: 4, maxSteps: CONTEST.maxSteps })

  const gainOf = (challenger: string | TrainedBot, holder: string | TrainedBot, seed: number) => {
    const result = play([challenger, ...seats.slice(1).map(() => holder)], CONTEST.runsAtOnce, seed)
    const worthOf = ({ byPolicy, score, length, tallies, ended, runs }: typeof result) => {
      const total = aim.maximize ?? aim.minimize ?? (ended === runs && game.score && 'score')
      const sign = aim.minimize === undefined ? 1 : -1
      return total ? sign * ({ score, steps: length, ...tallies }[total]!.mean ?? 0) : byPolicy[0].payoff
    }
    if (seats.length === 1) return worthOf(result) - worthOf(play([holder], CONTEST.runsAtOnce, seed))
    return (
      result.byPolicy[0].payoff - result.byPolicy.reduce((sum, { payoff }) => sum + payoff, 0) / seats.length
    )
  }
  const beats = (challenger: string | TrainedBot, holder: string | TrainedBot) => {
    const deadlineMs = performance.now() + CONTEST.mostMs
    let gain = 0
    for (let runs = 0; runs < CONTEST.runs && performance.now() < deadlineMs; runs += CONTEST.runsAtOnce)
      gain += gainOf(challenger, holder, runs)
    return gain > 0
  }

  const fits = (bot: TrainedBot) =>
    unlessRefused(
      () =>
        play(
          seats.map(() => bot),
          1,
          0,
        ) && bot,
    )
  const trained =
    given ??
    (game.bot && fits(game.bot)) ??
    unlessRefused(() => train(game, { config, ...aim, seconds: TRAINING_SECONDS }).bot)
  const own = Object.keys(game.policies ?? {})
  const searches = length.mean! <= LONGEST_SEARCHED || (!trained && own.length === 0)
  const best = [...(trained ? [trained] : []), ...own, ...(searches ? [SEARCH] : [])].reduce(
    (holder, challenger) => (beats(challenger, holder) ? challenger : holder),
  )
  return { policy: best, name: typeof best === 'string' ? best : 'a trained bot' }
}

function unlessRefused<Result>(attempt: () => Result): Result | undefined {
  try {
    return attempt()
  } catch (error) {
    if (error instanceof ConfigError) return undefined
    throw error
  }
}
