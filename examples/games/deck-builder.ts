import { bag, defineGame, int } from '@orrery/core'
import * as z from 'zod'

const amount = (usual: number, least = 0) => z.int().min(least).max(999).default(usual)
const card = z.strictObject({
  cost: amount(1, 1),
  coins: amount(0),
  attack: amount(0),
  block: amount(0),
  /** How many of it the first deck holds. */
  start: amount(0),
})

/** A deck-builder: each turn play a few cards of your hand and buy better ones. Slay the dragon before it slays you. */
export default defineGame({
  id: 'deck-builder',
  version: 1,
  config: z.strictObject({
    health: amount(40, 1),
    handSize: amount(5, 1),
    playsPerTurn: amount(3, 1),
    dragonHealth: amount(22, 1),
    dragonBite: amount(1),
    /** How much harder it bites each turn. */
    dragonRage: amount(1, 1),
    cards: z
      .record(z.string(), card)
      .refine((cards) => Object.keys(cards).length > 0, 'needs a card')
      .prefault({
        copper: { cost: 1, coins: 1, start: 5 },
        dagger: { cost: 1, attack: 1, start: 3 },
        shield: { cost: 2, block: 4 },
        silver: { cost: 3, coins: 3 },
        sword: { cost: 3, attack: 4 },
        lance: { cost: 6, attack: 9 },
      }),
  }),
  state: ({ config }) => ({
    health: int({ start: config.health }),
    dragon: int({ start: config.dragonHealth }),
    bite: int({ start: config.dragonBite }),
    plays: int({ start: config.playsPerTurn }),
    coins: int(),
    block: int(),
    hand: bag(Object.keys(config.cards)),
    deck: bag(Object.keys(config.cards)),
    discard: bag(Object.keys(config.cards)),
  }),
  setup({ state, config, chance }) {
    for (const [name, { start }] of Object.entries(config.cards)) state.deck.add(name, start)
    chance.deal(state.deck, state.hand, Math.min(config.handSize, state.deck.size))
  },
  moves: ({ config, move }) => ({
    play: move({
      args: { card: ({ state }) => state.hand.kinds() },
      refuse: ({ state }) => state.plays === 0 && 'no-plays-left',
      play({ state, end }, { card }) {
        const { coins, attack, block } = config.cards[card]
        state.hand.remove(card)
        state.discard.add(card)
        state.plays--
        state.coins += coins
        state.block += block
        state.dragon = Math.max(0, state.dragon - attack)
        if (state.dragon === 0) end('won')
      },
    }),
    buy: move({
      args: { card: Object.keys(config.cards) },
      refuse: ({ state }, { card }) => config.cards[card].cost > state.coins && 'too-few-coins',
      play({ state }, { card }) {
        state.coins -= config.cards[card].cost
        state.discard.add(card)
      },
    }),
    'end-turn': {
      play({ state, chance, emit, end }) {
        const damage = Math.max(0, state.bite - state.block)
        emit({ type: 'bitten', damage })
        state.health = Math.max(0, state.health - damage)
        if (state.health === 0) return end('lost')
        state.bite += config.dragonRage
        state.plays = config.playsPerTurn
        state.coins = state.block = 0
        state.hand.moveTo(state.discard)
        if (state.deck.size < config.handSize) {
          state.deck.moveTo(state.hand)
          state.discard.moveTo(state.deck)
        }
        chance.deal(state.deck, state.hand, Math.min(config.handSize - state.hand.size, state.deck.size))
      },
    },
  }),
  policies: {
    // Plays all that it may, and then buys the last card of the list that it can pay for.
    greedy: ({ legalActions }) =>
      legalActions.findLast((action) => action.startsWith('play')) ?? legalActions.at(-2) ?? 'end-turn',
  },
  display: {
    title: 'Deck-builder',
    about:
      'Slay the dragon before it slays you. Play cards for attack, block and coins, and buy better ones.',
    rules: [
      'You may play only a few cards a turn. What you buy goes to your discard pile, and comes round later.',
      'When you end your turn, the dragon bites for its bite less your block, and then bites harder. Coins and block do not keep.',
    ],
    face({ config }, name) {
      const { cost, coins, attack, block } = config.cards[name]
      const gains = Object.entries({ coins, attack, block }).filter(([, gain]) => gain > 0)
      return {
        corner: cost,
        emoji: attack ? '⚔️' : block ? '🛡️' : '🪙',
        text: gains.map(([what, gain]) => `+${gain} ${what}`).join(', '),
      }
    },
    labels: { card: '', health: 'Your health', plays: 'Plays left' },
    fields: { deck: 'face-down', discard: 'stack' },
    taps: { play: 'hand' },
    events: { bitten: 'The dragon bit for {damage}' },
  },
})
