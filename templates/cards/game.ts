import { bag, deck, defineGame, int, list, perPlayer, secret } from '@orrery/core'
import * as z from 'zod'

const SUITS = ['♠', '♥', '♣', '♦']
const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9']
const cards = deck(SUITS.flatMap((suit) => RANKS.map((rank) => rank + suit)))

const fits = (card: string, top = '') => card[0] === '8' || card[0] === top[0] || card[1] === top[1]

/**
 * Crazy Eights: play a card of the top card's rank or suit, or any eight. If you cannot, draw one. The first with no
 * cards wins. When the deck runs out, the smallest hands win.
 */
export default defineGame({
  id: 'crazy-eights',
  version: 1,
  // The numbers to tune. The Lab edits them, and `orrery sweep` tries whole ranges.
  config: z.strictObject({
    players: z.int().min(2).max(4).default(2),
    handSize: z.int().min(1).max(7).default(5),
  }),
  players: ({ config }) => config.players,
  // A bag has no order, so a deck needs no shuffling. A secret is seen by its owner alone, or by nobody.
  state: {
    turn: int(),
    deck: secret(bag(cards, { full: true })),
    discard: list(cards),
    seats: perPlayer({ hand: secret(bag(cards)) }),
  },
  setup({ state, config, chance }) {
    for (const { hand } of state.seats) chance.deal(state.deck, hand, config.handSize)
    chance.deal(state.deck, state.discard)
  },
  toAct: ({ state, config }) => state.turn % config.players,
  moves: ({ move }) => ({
    play: move({
      args: { card: ({ state, player }) => state.seats[player].hand },
      refuse: ({ state }, { card }) => !fits(card, state.discard.at(-1)) && 'neither-rank-nor-suit',
      play({ state, player, end }, { card }) {
        const { hand } = state.seats[player]
        hand.give(card, state.discard)
        state.turn++
        if (hand.size === 0) end({ winner: player })
      },
    }),
    draw: move({
      refuse: ({ state, player }) =>
        state.seats[player].hand.kinds().some((card) => fits(card, state.discard.at(-1))) && 'you-can-play',
      play({ state, player, chance, emit, end }) {
        const { hand } = state.seats[player]
        // All now know that nothing in this hand fits, and so do the bots.
        hand.showNone(cards.names.filter((card) => fits(card, state.discard.at(-1))))
        const [card] = chance.deal(state.deck, hand)
        emit({ type: 'drew', card }, { to: [player] })
        state.turn++
        if (state.deck.size > 0) return
        const sizes = state.seats.map(({ hand }) => hand.size)
        const winners = sizes.filter((size) => size === Math.min(...sizes))
        end({ payoffs: sizes.map((size) => (size === winners[0] ? 1 / winners.length : 0)) })
      },
    }),
  }),
  // What must hold after every step. The fuzzer looks for play that breaks it.
  invariants: {
    'a seat with no cards has won': ({ world: { state, status } }) =>
      status !== 'playing' || state.seats.every(({ hand }) => hand.size > 0),
  },
  // How the page shows it. This changes no rule.
  display: {
    about: 'Be the first to play all your cards.',
    rules: [
      'Play a card of the top card’s rank or suit, or any eight. If you cannot, draw one.',
      'When the deck runs out, the smallest hands win.',
    ],
    options: ['players', 'handSize'],
    fields: { turn: 'hidden', discard: 'stack' },
    taps: { draw: 'deck' },
    events: { drew: 'It is {card}' },
  },
})
