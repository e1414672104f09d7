import { expect, test } from 'vitest'
import { bag, deck, defineComponent, defineGame, int, Owner, perPlayer, secret } from '../../../index.js'
import { fuzz } from '../../index.js'

const cards = deck({ moat: 2, copper: 2, gold: 2 })
const Token = defineComponent('Token', { value: secret(int({ min: 0, max: 9 })) })

/** Each seat holds two cards, a token and a number. A raid does what it is told. */
function raiding(raid = () => {}, changes = {}) {
  return defineGame({
    id: 'raids',
    version: 1,
    players: 2,
    components: [Token, Owner],
    state: {
      turn: int(),
      hits: int(),
      stock: secret(bag(cards, { full: true })),
      seats: perPlayer({ hand: secret(bag(cards)), vow: secret(int({ min: 0, max: 3 })) }),
    },
    setup({ state, chance, spawn }) {
      for (const [seat, { hand }] of state.seats.entries()) {
        chance.deal(state.stock, hand, 2)
        spawn(Token.with({ value: chance.int(10) }), Owner.with({ seat }))
      }
    },
    toAct: ({ state }) => state.turn % 2,
    moves: {
      raid: {
        play(world) {
          const [rival] = world.others
          raid(world, rival, world.state.seats[rival].hand)
          if (++world.state.turn === 12) world.end('ended')
        },
      },
    },
    ...changes,
  })
}

const FEW = { runs: 12 }
let calls = 0

test.each([
  [
    'a reaction that is always asked for',
    raiding(({ ask }, rival, hand) =>
      ask(rival, 'block', hand, { only: (card) => card === 'moat', optional: true, secret: false }),
    ),
  ],
  ["a pick from a rival's pile", raiding(({ ask, player }, _, hand) => ask(player, 'name', hand))],
  [
    'a view of what a seat knows',
    raiding(({ player }, _, hand) => hand.show({ to: player }), {
      view: ({ state, player }) => state.seats.map(({ hand }) => hand.knownTo(player)),
    }),
  ],
])('%s passes', async (_, game) => {
  expect(await fuzz(game, FEW)).toMatchObject({ ok: true, warnings: [] })
})

test.each([
  [
    'a view that hides nothing from a spectator',
    raiding(undefined, {
      view: ({ state, player }) =>
        state.seats.map(({ hand }, seat) => (seat === 1 - player ? null : [...hand])),
    }),
    "A spectator's view.0.0 shows state.seats[0].hand",
  ],
  [
    "a view of another's entity",
    raiding(undefined, { view: ({ world }) => ({ value: world.get(2, Token).value }) }),
    'shows Token.value of entity 2',
  ],
  [
    'a reaction that is asked for only from one who has it',
    raiding(({ ask, state }, rival, hand) => {
      if (!(hand.count('moat') > 0 && ask(rival, 'block'))) state.hits++
    }),
    'learns a secret from whether "block" is asked at all',
  ],
  [
    "choices that are copied from a rival's hand",
    raiding(({ ask, player }, _, hand) => ask(player, 'name', [...hand])),
    'is asked "name" with other choices or words',
  ],
  [
    'a redeal that breaks an invariant',
    raiding(undefined, {
      invariants: { 'nobody has vowed': ({ state }) => state.seats.every(({ vow }) => vow === 0) },
    }),
    /After a redeal for seat \d, "raid" breaks "nobody has vowed"/,
  ],
  [
    'a redeal that remembers',
    raiding(undefined, { redeal: ({ state, others }) => void (state.seats[others[0]].vow = calls++ % 4) }),
    'different redeals from one seed',
  ],
])('%s fails', async (_, game, message) => {
  expect((await fuzz(game, FEW)).failure?.message).toMatch(message)
})
