import { createChance, defineGame, int, perPlayer, range } from '@orrery/core'
import { newMoon } from '@orrery/core/games'
import { balance, simulate, tune } from '@orrery/core/lab'
import * as z from 'zod'
import connectFour from '../../examples/games/connect-four.ts'
import deckBuilder from '../../examples/games/deck-builder.ts'
import { figure, type Row, type Suite } from './rows.ts'

const AXES = {
  health: [20, 80],
  dragonHealth: [10, 60],
  dragonBite: [0, 6],
  'cards.sword.attack': [1, 9],
  'cards.sword.cost': [1, 7],
  'cards.shield.block': [1, 9],
}
const TARGETS = [0.2, 0.35, 0.6, 0.75]
const WITHIN = 0.02
const RUNS = 5000
/** The runs after which a thrifty random search drops a config that is clearly off. */
const SCREENS = [50, 400, RUNS]
const RANDOM_CONFIGS = 600
const FAIR_SEEDS = 20

const percent = (share: number) => `${figure(100 * share)}%`
const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length

/** The runs that random search takes for a target on average, with its last measurement, over one long stream of configs. */
function randomSearch(): { plain: number; thrifty: number } {
  const chance = createChance(0)
  const { cards } = deckBuilder.config.parse({})
  let [hits, screened] = [0, 0]
  for (let tried = 0; tried < RANDOM_CONFIGS; tried++) {
    const [health, dragonHealth, dragonBite, attack, cost, block] = Object.values(AXES).map(
      ([least, most]) => least + chance.int(most - least + 1),
    )
    const changed = { sword: { ...cards.sword, attack, cost }, shield: { ...cards.shield, block } }
    const config = { health, dragonHealth, dragonBite, cards: { ...cards, ...changed } }
    let open = TARGETS
    for (const [at, runs] of SCREENS.entries()) {
      if (open.length === 0) break
      const { winRate, interval } = simulate(deckBuilder, { config, policy: 'greedy', runs })
      const [low, high] = runs === RUNS ? [winRate, winRate] : interval
      screened += open.length * (runs - (SCREENS[at - 1] ?? 0))
      open = open.filter((target) => low - WITHIN <= target && target <= high + WITHIN)
    }
    hits += open.length
  }
  return { plain: (RANDOM_CONFIGS * TARGETS.length * RUNS) / hits + RUNS, thrifty: screened / hits + RUNS }
}

function* tuning(): Generator<Row> {
  const vary = Object.entries(AXES).map(([path, [least, most]]) => `${path}=${least}..${most}`)
  const trials = TARGETS.flatMap((winRate) =>
    [1, 2].map((seed) => {
      const { config, spent } = tune(deckBuilder, {
        vary,
        targets: { winRate },
        policy: 'greedy',
        runs: RUNS,
        seed,
      })
      const truth = simulate(deckBuilder, { config, policy: 'greedy', runs: 4 * RUNS, seed: 'fresh' })
      return { runs: spent.runs, miss: Math.abs(truth.winRate - winRate) }
    }),
  )
  const worst = Math.max(...trials.map(({ miss }) => miss))
  const ours = mean(trials.map(({ runs }) => runs))
  const against = (peer: string, runs: number) => ({
    ours: `${figure(ours)} runs`,
    against: `${peer}: ${figure(runs)}`,
    result: `${figure(ours / runs)}× its runs`,
  })
  yield {
    work: `\`tune\`, six numbers of the deck-builder, the worst miss of ${trials.length} on fresh seeds`,
    ours: `${figure(100 * worst)} points`,
    target: { text: 'within 2', met: worst <= WITHIN },
  }
  const { plain, thrifty } = randomSearch()
  yield {
    work: 'The same, mean work',
    ...against('random search', plain),
    target: { text: 'under 0.1×', met: ours < plain / 10 },
  }
  yield { work: 'The same', ...against('random search that drops a config early', thrifty) }
}

/** Two players each pick two of a hundred cards that all roll the same die. */
const fairDraft = defineGame({
  id: 'fair-draft',
  version: 1,
  players: 2,
  config: z.strictObject({}),
  state: { picks: int(), seats: perPlayer({ total: int() }) },
  toAct: ({ state }) => state.picks % 2,
  moves: ({ move }) => ({
    pick: move({
      args: { card: range(1, 100) },
      play({ state, player, chance, end }) {
        state.seats[player].total += chance.int(6)
        const lead = Math.sign(state.seats[0].total - state.seats[1].total)
        if (++state.picks === 4) end({ payoffs: [(1 + lead) / 2, (1 - lead) / 2] })
      },
    }),
  }),
})

function* verdicts(): Generator<Row> {
  // Of what it can pay for, the greedy bot buys the last.
  const cards = {
    copper: { cost: 1, coins: 1, start: 5 },
    dagger: { cost: 1, attack: 1, start: 3 },
    'must-have': { cost: 2, attack: 6 },
    trap: { cost: 3 },
    untried: { cost: 99, attack: 9 },
  }
  const { moves } = balance(deckBuilder, {
    config: { cards },
    policy: 'greedy',
    runs: 2000,
    moves: ['buy'],
    ladder: [],
  })
  const found = moves.filter(({ action, verdict }) => action === `buy:${verdict}`).length
  yield {
    work: '`balance`, a planted must-have, trap and card out of reach',
    ours: `${found} found`,
    target: { text: 'all 3', met: found === 3 },
  }
  // A search draws anew under each ban, so every comparison is all noise.
  const alarmed = range(1, FAIR_SEEDS).filter((seed) =>
    balance(fairDraft, { seed, policy: 'mcts:2', runs: 200, ladder: [] }).findings.some(({ alarm }) => alarm),
  ).length
  yield {
    work: `\`balance\`, a fair game of 100 cards, ${FAIR_SEEDS} reports`,
    ours: `${alarmed} with an alarm`,
    target: { text: 'none', met: alarmed === 0 },
  }
}

export const balancing: Suite = async function* () {
  yield* tuning()
  yield* verdicts()
}

export const bots: Suite = async function* () {
  const row = (work: string, share: number, interval: readonly number[], least: number): Row => ({
    work,
    ours: `${percent(share)} (${interval.map(percent).join(' to ')})`,
    target: { text: `at least ${percent(least)}`, met: share >= least },
  })
  for (const seat of [0, 1]) {
    const policies = ['random', 'random'].with(seat, 'mcts:300')
    const { payoff, interval } = simulate(connectFour, { policies, runs: 400 }).seats[seat]
    yield row(`\`mcts:300\` against random, Connect Four, seat ${seat}`, payoff, interval, 0.95)
  }
  const { winRate, interval } = simulate(newMoon, { policy: 'mcts', runs: 400 })
  yield row('`mcts`, New Moon', winRate, interval, 0.35)
}
