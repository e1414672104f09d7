import { createChance, loadMatch, readSave, SaveError, type Game, type Match } from '@orrery/core'
import {
  balance,
  chooseAction,
  createSolver,
  search,
  simulate,
  train,
  tune,
  type Solver,
} from '@orrery/core/lab'
import { outcomeOf, type Aim } from '../odds/goal.js'
import { findingIn } from '../replays/fuzz-finding.js'
import { Timeline } from '../time/timeline.js'
import { bestBot } from './best-bot.js'
import type { Jobs, Progress } from './protocol.js'

/** Of the search that advises a move. */
const PLAYOUTS = { alone: 1000, withAGuide: 200 }
const LONGEST_PLAYOUT_STEPS = 2000
const BATCH_MS = 400

export function createJobs(games: readonly Game[], onProgress: (progress: Progress) => void): Jobs {
  let solved: { problem: string; solver: Solver } | undefined

  function gameCalled(id: string): Game {
    const game = games.find((known) => known.id === id)
    if (game) return game
    const known = games.map((other) => `"${other.id}"`).join(', ')
    throw new Error(`This page has no game ${JSON.stringify(id.slice(0, 60))}. It has ${known}.`)
  }

  const open = (save: string) => loadMatch(gameCalled(readSave(save).game.id), save)

  function solverFor(match: Match, aim: Aim): Solver {
    const { game, config, seed } = match
    const problem = JSON.stringify([game.id, config, aim, dataDraws(match) ? seed : null])
    if (solved?.problem !== problem) {
      // The old table can be large, so it goes before the new one is built.
      solved = undefined
      const solver = createSolver(game, {
        config,
        seed,
        ...aim,
        onProgress: ({ states }) => onProgress({ done: states }),
      })
      solved = { problem, solver }
    }
    return solved.solver
  }

  return {
    check({ save }) {
      const { game, note } = readSave(save)
      const { match, changedRules } = load(gameCalled(game.id), save)
      return { gameId: game.id, save: match.save(), finding: findingIn(note), changedRules }
    },

    choose({ save, policy, player, aim = {} }) {
      const match = open(save)
      const chance = createChance(match.hash())
      if (policy !== 'optimal') return chooseAction(match, { policy, chance, player, ...aim })
      const { actions } = solverFor(match, aim).odds(match, { player })
      let left = (chance.int(1e9) + 0.5) / 1e9
      return (actions.find(({ share }) => (left -= share) < 0) ?? actions[0]).action
    },

    playOut({ save, aim, policy, player, from, upTo }) {
      const match = open(save)
      const deadlineMs = performance.now() + BATCH_MS
      const isSearch = typeof policy === 'string' && policy.startsWith('mcts')
      const adviser = search(
        isSearch ? { playouts: PLAYOUTS.alone } : { playouts: PLAYOUTS.withAGuide, playout: policy },
      )
      const advises = from === 0 && match.toAct.includes(player)
      const choice = advises
        ? chooseAction(match, { policy: adviser, player, chance: createChance(0), ...aim })
        : undefined
      const outcomes: number[] = []
      let games = 0
      do {
        const seed = from + games++
        const [copy, chance] = [match.clone({ seed, player }), createChance(seed)]
        while (copy.status === 'playing' && copy.steps < match.steps + LONGEST_PLAYOUT_STEPS) {
          const mover = { player: chance.pick(copy.toAct) }
          copy.step(chooseAction(copy, { policy, chance, ...mover, ...aim }), mover)
        }
        if (copy.status !== 'playing') outcomes.push(outcomeOf(copy, aim, player))
      } while (from + games < upTo && performance.now() < deadlineMs)
      return { outcomes, games, choice }
    },

    odds({ save, aim = {} }) {
      const timeline = Timeline.of(gameCalled(readSave(save).game.id), save)
      const match = timeline.matchAt(0)
      const solver = solverFor(match, aim)
      const moment = () => {
        const [player = 0] = match.toAct
        return { ...solver.odds(match), player, sign: player === 1 || aim.minimize !== undefined ? -1 : 1 }
      }
      const moments = [moment()]
      while (match.steps < timeline.length) {
        timeline.advance(match)
        moments.push(moment())
      }
      const { states, secrets, exploitability } = solver.result
      return { moments, states, secrets, exploitability, payoffSum: solver.payoffSum }
    },

    bestBot: ({ trained, ...problem }) => bestBot(gameCalled(problem.gameId), problem, trained),

    train({ gameId, aim, ...options }) {
      return train(gameCalled(gameId), {
        ...options,
        ...aim,
        onProgress: ({ done, total, bot, curve, measure }) =>
          onProgress({ done, total, training: bot && { bot, curve, measure } }),
      })
    },

    simulate: ({ gameId, ...options }) => simulate(gameCalled(gameId), { ...options, onProgress }),
    balance: ({ gameId, ...options }) => balance(gameCalled(gameId), { ...options, onProgress }),
    tune: ({ gameId, ...options }) => tune(gameCalled(gameId), { ...options, onProgress }),
  }
}

function load(game: Game, save: string | Uint8Array): { match: Match; changedRules?: string } {
  try {
    return { match: loadMatch(game, save) }
  } catch (error) {
    if (!(error instanceof SaveError && error.reason === 'rules-changed')) throw error
    return { match: loadMatch(game, save, { ignoreChangedRules: true }), changedRules: error.message }
  }
}

/** Unless the game's fixed data depends on the seed, one solve serves every restart. */
function dataDraws({ game, config }: Match): boolean {
  const chance = createChance(0)
  game.data?.({ config, chance } as never)
  return chance.int(Number.MAX_SAFE_INTEGER) !== createChance(0).int(Number.MAX_SAFE_INTEGER)
}
