import { bag, bool, deck, defineGame, int, perPlayer, range, secret, type WorldOf } from '@orrery/core'
import * as z from 'zod'

const CARDS = {
  gossip: { copies: 5, emoji: '🗣️', text: 'Name a card other than a gossip. A rival who holds it is out.' },
  spy: { copies: 2, emoji: '🔍', text: "Look at a rival's hand." },
  duellist: { copies: 2, emoji: '🤺', text: 'Compare hands with a rival. The lower is out.' },
  chaperone: { copies: 2, emoji: '🛡️', text: 'Nobody may choose you until your next turn.' },
  clerk: { copies: 2, emoji: '📋', text: 'Choose anyone. They discard their hand, and draw.' },
  trickster: { copies: 1, emoji: '🎭', text: 'Swap hands with a rival.' },
  aunt: { copies: 1, emoji: '👒', text: 'You must play her if you hold a clerk or the trickster.' },
  sweetheart: { copies: 1, emoji: '💌', text: 'If you play or discard this, you are out.' },
}
type Card = keyof typeof CARDS
const NAMES = Object.keys(CARDS) as Card[]
const rankOf = ([card]: Iterable<Card>) => NAMES.indexOf(card) + 1

const cards = deck(NAMES.flatMap((name) => Array<Card>(CARDS[name].copies).fill(name)))
const state = {
  turn: int(),
  deck: secret(bag(cards, { full: true })),
  burnt: secret(bag(cards)),
  passing: secret(bag(cards)),
  seats: perPlayer({ safe: bool(), hand: secret(bag(cards)), played: bag(cards) }),
}
type Table = WorldOf<typeof state>

function knockOut({ state, emit }: Table, seat: number) {
  state.seats[seat].hand.moveTo(state.seats[seat].played)
  emit({ type: 'knocked-out', player: seat })
}

function carryOut(table: Table, card: Card) {
  const { state, player, others, chance, ask } = table
  const me = state.seats[player]
  if (card === 'sweetheart') return knockOut(table, player)
  me.safe = card === 'chaperone'
  if (card === 'chaperone' || card === 'aunt') return

  const rivals = others.filter((seat) => state.seats[seat].hand.size > 0 && !state.seats[seat].safe)
  const seat = ask(player, 'seat', card === 'clerk' ? [...rivals, player] : rivals, {
    prompt: `Choose a player for the ${card}`,
  })
  if (seat === undefined) return
  const { hand, played } = state.seats[seat]
  if (card === 'gossip') {
    const guess = ask(player, 'guess', NAMES.slice(1), { prompt: 'Which card do they hold?' })!
    if (hand.count(guess) > 0) knockOut(table, seat)
    else hand.showNone(guess)
  } else if (card === 'spy') {
    hand.show({ to: player })
  } else if (card === 'duellist') {
    hand.show({ to: player })
    me.hand.show({ to: seat })
    const lead = rankOf(me.hand) - rankOf(hand)
    if (lead !== 0) knockOut(table, lead > 0 ? seat : player)
  } else if (card === 'clerk') {
    if (hand.count('sweetheart') > 0) return knockOut(table, seat)
    hand.moveTo(played)
    chance.deal(state.deck.size > 0 ? state.deck : state.burnt, hand)
  } else {
    hand.moveTo(state.passing)
    me.hand.moveTo(hand)
    state.passing.moveTo(me.hand)
  }
}

/** Love Note: hold one card, draw one and play one. The last player in wins or, when the deck is out, the highest card. */
export default defineGame({
  id: 'love-note',
  version: 1,
  config: z.strictObject({ players: z.int().min(2).max(4).default(3) }),
  players: ({ config }) => config.players,
  state,
  setup({ state, chance }) {
    chance.deal(state.deck, state.burnt)
    for (const { hand } of [...state.seats, state.seats[0]]) chance.deal(state.deck, hand)
  },
  toAct: ({ state }) => state.turn,
  moves: ({ config, move }) => ({
    play: move({
      args: { card: ({ state, player }) => state.seats[player].hand },
      refuse: ({ state, player }, { card }) =>
        (card === 'clerk' || card === 'trickster') &&
        state.seats[player].hand.count('aunt') > 0 &&
        'your-aunt-insists',
      play(table, { card }) {
        const { state, player, others, chance, end } = table
        const { seats } = state
        seats[player].hand.give(card, seats[player].played)
        if (card === 'clerk' || card === 'trickster') seats[player].hand.showNone('aunt')
        carryOut(table, card)

        const left = [...others, player].filter((seat) => seats[seat].hand.size > 0)
        if (left.length > 1 && state.deck.size > 0) {
          state.turn = left[0]
          seats[state.turn].safe = false
          chance.deal(state.deck, seats[state.turn].hand)
          return
        }
        for (const { hand } of seats) hand.show()
        const highest = Math.max(...left.map((seat) => rankOf(seats[seat].hand)))
        const winners = left.filter((seat) => rankOf(seats[seat].hand) === highest)
        end({
          payoffs: range(0, config.players - 1).map((seat) =>
            winners.includes(seat) ? 1 / winners.length : 0,
          ),
        })
      },
    }),
  }),
  display: {
    title: 'Love Note',
    about:
      'Work out what your rivals hold, and knock them out. When the deck is empty, the highest card wins.',
    rules: [
      'In your turn you draw a second card. Play one of the two, and do what it says.',
      'One card was burnt face down, so you can never be quite sure.',
    ],
    options: ['players'],
    face: (_, name) => ({ corner: rankOf([name]), emoji: CARDS[name].emoji, text: CARDS[name].text }),
    labels: { seat: 'Choose' },
    fields: { turn: 'hidden', passing: 'hidden' },
    events: { 'knocked-out': 'Knocked out: {player}' },
  },
})
