import { bag, deck, defineGame, int, list, oneOf, perPlayer, range, secret } from '@orrery/core'
import * as z from 'zod'

const SUITS = ['♠', '♥', '♣', '♦']
const RANKS = ['2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K', 'A']
const suitOf = (card: string) => card.charCodeAt(card.length - 1)
const SUITED = new Map(SUITS.map((suit) => [suitOf(suit), RANKS.map((rank) => rank + suit)]))
const cards = deck([...SUITED.values()].flat())
const NUMBERS = new Map(cards.names.map((card, number) => [card, number]))

/**
 * Oh Hell, one deal: bid how many tricks you will take. Follow suit if you can; the highest trump takes a trick, or else
 * the highest of the suit that was led. A trick is worth 1, and taking exactly your bid 10.
 */
export default defineGame({
  id: 'oh-hell',
  version: 1,
  config: z.strictObject({
    players: z.int().min(3).max(7).default(3),
    handSize: z.int().min(1).max(7).default(5),
  }),
  players: ({ config }) => config.players,
  state: {
    phase: oneOf(['bidding', 'playing']),
    turn: int(),
    trumps: oneOf(SUITS),
    deck: secret(bag(cards, { full: true })),
    trick: list(cards),
    played: bag(cards),
    seats: perPlayer({ bid: int(), tricks: int(), hand: secret(bag(cards)) }),
  },
  setup({ state, config, chance }) {
    for (const { hand } of state.seats) chance.deal(state.deck, hand, config.handSize)
    state.trumps = chance.pick(SUITS)
  },
  toAct: ({ state }) => state.turn,
  moves: ({ config, move }) => ({
    bid: move({
      during: 'bidding',
      args: { tricks: range(0, config.handSize) },
      play({ state, player }, { tricks }) {
        state.seats[player].bid = tricks
        state.turn = (player + 1) % config.players
        if (state.turn === 0) state.phase = 'playing'
      },
    }),
    play: move({
      during: 'playing',
      args: { card: ({ state, player }) => state.seats[player].hand },
      refuse({ state, player }, { card }) {
        const led = suitOf(state.trick.at(0) ?? card)
        const follows = (held: string) => suitOf(held) === led
        return !follows(card) && state.seats[player].hand.kinds().some(follows) && 'must-follow-suit'
      },
      play({ state, player, emit, end }, { card }) {
        const { trick, seats } = state
        const led = suitOf(trick.at(0) ?? card)
        seats[player].hand.give(card, trick)
        if (suitOf(card) !== led) seats[player].hand.showNone(SUITED.get(led)!)
        state.turn = (player + 1) % config.players
        if (trick.length < config.players) return

        const beats = (one: string, best: string) =>
          suitOf(one) === suitOf(best)
            ? NUMBERS.get(one)! > NUMBERS.get(best)!
            : suitOf(one) === suitOf(state.trumps)
        const best = trick.kinds().reduce((best, one) => (beats(one, best) ? one : best), trick.at(0)!)
        state.turn = (state.turn + trick.indexOf(best)) % config.players
        seats[state.turn].tricks++
        emit({ type: 'trick-taken', player: state.turn, with: best })
        trick.moveTo(state.played)
        if (seats[player].hand.size === 0)
          end({ payoffs: seats.map(({ bid, tricks }) => tricks + (tricks === bid ? 10 : 0)) })
      },
    }),
  }),
  display: {
    title: 'Oh Hell',
    about:
      'Bid how many tricks you will take, and then take exactly so many. A trick is worth 1, and making your bid 10.',
    rules: [
      'Each plays one card to a trick. Follow the suit of its first card if you can.',
      'The highest trump takes the trick, or else the highest card of that suit. Aces are high, and the taker leads next.',
    ],
    options: ['players', 'handSize'],
    fields: { turn: 'hidden', phase: 'hidden', deck: 'hidden', played: 'hidden', trick: 'row' },
    events: { 'trick-taken': '{player} took the trick with {with}' },
  },
})
