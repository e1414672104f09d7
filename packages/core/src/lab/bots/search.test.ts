import { expect, test } from 'vitest'
import {
  bag,
  createChance,
  createMatch,
  deck,
  defineGame,
  int,
  perPlayer,
  range,
  secret,
} from '../../index.js'
import { chooseAction, fuzz, search, simulate, solve } from '../index.js'

/** A door, and then twelve digits that random play never gets right. `careful` knows the digits, but not the door. */
const vault = defineGame({
  id: 'vault',
  version: 1,
  state: { step: int(), wrong: int() },
  moves: {
    dial: {
      args: { digit: range(0, 4) },
      play({ state, end }, { digit }) {
        if (digit !== (state.step === 0 ? 1 : 3)) state.wrong = 1
        if (++state.step === 13) end(state.wrong ? 'lost' : 'won')
      },
    },
  },
  policies: { careful: () => 'dial:3' },
})

test('a search by a policy beats both that policy and a search without it', () => {
  const rates = [
    'careful',
    'mcts:60',
    'mcts:60+careful',
    search({ playouts: 60, playout: () => 'dial:3' }),
  ].map((policy) => simulate(vault, { policy, runs: 5 }).winRate)
  expect(rates).toEqual([0, 0, 1, 1])
})

test("a search is named for its parts, can be one of a game's policies, and can be called by one", () => {
  const deep = search({ playouts: 60, playout: 'careful' })
  expect(simulate(vault, { policy: deep, runs: 1 }).policy).toBe('mcts:60+careful')
  const game = defineGame({
    ...vault,
    policies: { ...vault.policies, deep, outer: (context) => deep({ ...context }) },
  })
  for (const policy of ['deep', 'outer'])
    expect(simulate(game, { policy, runs: 2 })).toMatchObject({ policy, winRate: 1 })
})

test.each([
  ['mcts:5+carefull', 'Did you mean "careful"?'],
  ['mcts:5+optimal', 'plays no playouts'],
  ['mcts:x+careful', 'as in "mcts:200"'],
])('%s is refused', (policy, message) => expect(() => simulate(vault, { policy, runs: 1 })).toThrow(message))

test('among lost moves it takes the slowest loss', () => {
  const doom = defineGame({
    id: 'doom',
    version: 1,
    players: 2,
    state: { left: int() },
    toAct: ({ state }) => (state.left === 0 ? 0 : 1),
    moves: {
      last: {
        args: { steps: [1, 3, 2] },
        refuse: ({ state }) => state.left > 0 && 'late',
        play: ({ state }, { steps }) => void (state.left = steps),
      },
      close: {
        refuse: ({ state }) => state.left === 0 && 'early',
        play({ state, end }) {
          if (--state.left === 0) end({ winner: 1 })
        },
      },
    },
  })
  const choices = range(1, 10).map((seed) =>
    chooseAction(createMatch(doom), { policy: 'mcts:50', chance: createChance(seed) }),
  )
  expect([...new Set(choices)]).toEqual(['last:3'])
})

const cards = deck([1, 2, 3, 4, 5, 6])
const showdown = (policy) =>
  defineGame({
    id: 'showdown',
    version: 1,
    players: 2,
    state: {
      turn: int(),
      stock: secret(bag(cards, { full: true })),
      seats: perPlayer({ hand: secret(bag(cards)) }),
    },
    setup: ({ state, chance }) => state.seats.forEach(({ hand }) => chance.deal(state.stock, hand)),
    toAct: ({ state }) => state.turn % 2,
    moves: {
      boast: {
        args: { card: [1, 6] },
        secret: true,
        play({ state, player, ask, end }) {
          ask(player, 'mood', ['calm', 'wild'], { secret: false })
          if (++state.turn === 2) end('ended')
        },
      },
    },
    policies: { own: policy },
  })

test.each([
  ['simulate', async (game) => simulate(game, { policy: 'own', runs: 3 })],
  ['fuzz', async (game) => expect(await fuzz(game, { runs: 10 })).toMatchObject({ ok: true })],
  [
    'chooseAction',
    async (game) => {
      const match = createMatch(game)
      while (match.status === 'playing')
        match.step(chooseAction(match, { policy: 'own', chance: createChance(0) }))
    },
  ],
])(
  "in %s a policy gets its question, its seat's history and redeals that tell it nothing",
  async (_, play) => {
    const [histories, rivals] = [new Set(), new Set()]
    await play(
      showdown(({ question, history, redeal, player, view, legalActions }) => {
        if (player === 1 && question?.name === 'mood') {
          histories.add(
            history()
              .map(({ action }) => action.replace(/wild/, 'calm').replace(/6/, '1'))
              .join(),
          )
          const deals = range(1, 60).map(() => redeal())
          expect(deals.map((deal) => deal.view({ player }))).toEqual(deals.map(() => view))
          rivals.add(new Set(deals.map((deal) => deal.view({ player: 0 }).seats[0].hand[0])).size)
        }
        return legalActions[0]
      }),
    )
    expect([...histories, ...rivals]).toEqual(['boast,mood:calm,boast:1', 5])
  },
)

test('a solve, which looks at positions, refuses a policy that asks for the history', () => {
  expect(() => solve(vault, { policy: ({ history }) => `dial:${history().length % 5}` })).toThrow(
    'no history()',
  )
})
