// Games as users write them, with no cast and no annotation. The type checker is the test.
import {
  bag,
  bool,
  createChance,
  createMatch,
  damage,
  combatEvents,
  defineComponent,
  defineGame,
  defineQuery,
  event,
  float,
  grid,
  Health,
  int,
  list,
  oneOf,
  perPlayer,
  range,
  secret,
  tally,
  type ActionOf,
  type EventOf,
  type Game,
  type Match,
  type PolicyOf,
  type ViewOf,
} from '@orrery/core'
import { chooseAction, simulate, solve, type SimulateOptions } from '@orrery/core/lab'
import { expectTypeOf } from 'vitest'
import * as z from 'zod'

export const pig = defineGame({
  id: 'pig',
  version: 1,
  config: z.strictObject({ goal: z.int().min(1).default(100) }),
  state: { score: int(), pot: int(), turns: tally() },
  moves: {
    roll: {
      refuse: ({ state, config }) => state.score + state.pot >= config.goal && 'goal-in-hand',
      play({ state, chance }) {
        state.pot += chance.int(6)
        state.turns.add(1)
        // @ts-expect-error It was never declared.
        state.pots = 1
      },
    },
    hold: { play: ({ end }) => end('won') },
  },
  invariants: { grows: ({ before, after, state }) => after.score >= before.score && state.turns.value >= 0 },
  policies: { careful: ({ view }) => (view.pot >= 20 ? 'hold' : 'roll') },
})
expectTypeOf<ActionOf<typeof pig>>().toEqualTypeOf<'roll' | 'hold'>()
expectTypeOf<ViewOf<typeof pig>>().toEqualTypeOf<{ score: number; pot: number; turns: number }>()
type Search = 'mcts' | `mcts:${number}` | `mcts${string}+${string}`
type BuiltIn = 'random' | 'optimal' | 'bot' | 'easy' | 'fair' | 'hard' | Search
expectTypeOf<PolicyOf<typeof pig>>().toEqualTypeOf<BuiltIn | 'careful'>()
export function policiesByName<G extends Game>(game: G, options: SimulateOptions<G>, typed: string) {
  simulate(pig, { runs: 1, policy: 'careful' })
  simulate(pig, { runs: 1, policies: ['mcts:200', typed, ({ view }) => (view.pot > 9 ? 'hold' : 'roll')] })
  solve(pig, { policy: ({ legalActions }) => legalActions[0] })
  chooseAction(createMatch(pig), {
    policy: ({ view }) => (view.pot > 9 ? 'hold' : 'roll'),
    chance: createChance(0),
  })
  simulate(game, options)
  simulate(game, { runs: 1, policy: 'random' })
  // @ts-expect-error: a misspelt name
  simulate(pig, { runs: 1, policy: 'carful' })
  // @ts-expect-error: a misspelt name
  simulate(pig, { runs: 1, policies: ['random', 'carful'] })
  // @ts-expect-error: no such action
  solve(pig, { policy: () => 'fold' })
}
expectTypeOf(createMatch(pig).world.state.pot).toBeNumber()
expectTypeOf(pig).toExtend<Game>()
expectTypeOf(createMatch(pig)).toExtend<Match>()

export const longerPig = defineGame({
  ...pig,
  id: 'longer-pig',
  systems: [({ state }) => (state.pot += 1)],
  score: ({ state }) => state.score,
})
expectTypeOf<ActionOf<typeof longerPig>>().toEqualTypeOf<'roll' | 'hold'>()
expectTypeOf<ViewOf<typeof longerPig>>().toEqualTypeOf<ViewOf<typeof pig>>()

const CARDS = ['jack', 'queen', 'king'] as const

export const poker = defineGame({
  id: 'poker',
  version: 1,
  players: 2,
  state: {
    turn: int(),
    deck: secret(bag(CARDS)),
    seats: perPlayer({ card: secret(oneOf(CARDS)), stake: int({ start: 1 }) }),
  },
  setup({ state, chance }) {
    for (const card of CARDS) state.deck.add(card)
    for (const seat of state.seats) seat.card = chance.draw(state.deck)
    // @ts-expect-error There is no such card.
    state.deck.add('ace')
  },
  toAct: ({ state }) => state.turn % 2,
  moves: {
    act: {
      args: { choice: ['pass', 'bet'] },
      play({ state, player, end, emit }, { choice }) {
        expectTypeOf(choice).toEqualTypeOf<'pass' | 'bet'>()
        emit({ type: 'peeked', card: state.seats[player].card }, { to: player })
        end({ payoffs: [CARDS.indexOf(state.seats[player].card), 0] })
      },
    },
  },
})
expectTypeOf<ActionOf<typeof poker>>().toEqualTypeOf<'act:pass' | 'act:bet'>()
expectTypeOf<ViewOf<typeof poker>['seats'][number]['card']>().toEqualTypeOf<(typeof CARDS)[number] | null>()
expectTypeOf<PolicyOf<typeof poker>>().toEqualTypeOf<BuiltIn>()

const Enemy = defineComponent('Enemy', {
  mood: oneOf(['calm', 'cross']),
  boss: bool(),
  speed: float(),
  age: 0,
})
const card = z.strictObject({ cost: z.int(), damage: z.int() })

export const spells = defineGame({
  id: 'spells',
  version: 1,
  config: z.strictObject({ size: z.int().default(3), cards: z.strictObject({ strike: card, bash: card }) }),
  components: [Enemy, Health],
  events: { ...combatEvents, moved: event<{ to: number }>() },
  state: ({ config }) => ({
    energy: int(),
    hand: bag(['strike', 'bash']),
    pile: list(oneOf(['strike', 'bash']), { max: 9 }),
    board: grid(oneOf(['', 'x']), { width: config.size, height: config.size }),
  }),
  data: ({ config }) => ({ cells: config.size * config.size }),
  setup: ({ spawn }) => spawn(Enemy.with({ mood: 'cross', boss: true }), Health),
  moves: ({ config, move }) => ({
    cast: move({
      args: {
        card: ({ state }) => state.hand.kinds(),
        foe: ({ world }) => world.query(defineQuery({ any: [Enemy] })),
      },
      refuse: ({ state, config }, { card }) => config.cards[card].cost > state.energy && 'no-energy',
      play({ world, config }, { card, foe }) {
        expectTypeOf(card).toEqualTypeOf<'strike' | 'bash'>()
        damage(world, foe, config.cards[card].damage)
        world.get(foe, Health).current -= 1
        world.get(foe, Enemy).mood = 'calm'
        world.columns(Enemy).age[foe]++
        // @ts-expect-error There is no such mood.
        world.get(foe, Enemy).mood = 'sad'
      },
    }),
    slide: move({
      args: {
        way: ['left', 'right'],
        from: ({ data }) => range(0, data.cells - 1),
        to: (_, { way, from }) => {
          expectTypeOf(way).toEqualTypeOf<'left' | 'right'>()
          expectTypeOf(from).toEqualTypeOf<number>()
          return [way === 'left' ? from - 1 : from + 1]
        },
      },
      play: ({ emit }, { to }) => emit({ type: 'moved', to }),
    }),
    upgrade: move({
      args: {
        card: ({ state }) => state.hand.kinds(),
        by: ({ config }, { card }) => range(1, config.cards[card].cost),
      },
      play: ({ state }, { card, by }) => state.hand.add(card, by),
    }),
    mark: { args: { x: range(0, config.size - 1) }, play: ({ state }, { x }) => state.board.set(x, 0, 'x') },
    rest: {
      // @ts-expect-error A refusal only reads.
      refuse: ({ state }) => void state.hand.add('bash'),
      play: ({ state }) => state.energy++,
    },
  }),
  systems: [({ state, action }) => (state.energy += action.length)],
  view: ({ state }) => ({ hand: state.hand, board: state.board, energy: state.energy }),
  policies: { idle: () => 'rest', eager: ({ legalActions }) => legalActions[0] },
})
expectTypeOf<ActionOf<typeof spells>>().toEqualTypeOf<
  | `cast:${string}:${string}`
  | `slide:${string}:${string}`
  | `upgrade:${string}:${string}`
  | `mark:${number}`
  | 'rest'
>()
expectTypeOf<ViewOf<typeof spells>>().toEqualTypeOf<{
  hand: ('strike' | 'bash')[]
  board: ('' | 'x')[][]
  energy: number
}>()
expectTypeOf<EventOf<typeof spells>['type']>().toEqualTypeOf<'damaged' | 'healed' | 'moved'>()

export const mixed = defineGame({
  id: 'mixed',
  version: 1,
  state: { count: int() },
  moves: { add: { args: { n: [1, 2] }, play: ({ state }, { n }) => (state.count += n) } },
  actions: ['wait'],
  refuse: ({ state, action }) => (action === 'wait' && state.count === 0 ? 'too-early' : undefined),
  systems: [(world) => world.action === 'wait' && world.end('won')],
})
expectTypeOf<ActionOf<typeof mixed>>().toEqualTypeOf<'add:1' | 'add:2' | 'wait'>()
