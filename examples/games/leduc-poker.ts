import { bag, deck, defineGame, int, perPlayer, secret } from '@orrery/core'

const cards = deck({ jack: 2, queen: 2, king: 2 })

/**
 * Leduc poker, as in OpenSpiel: two of each card, one each, and two rounds of betting with a card turned up between
 * them. A pair wins, and otherwise the higher card.
 */
export default defineGame({
  id: 'leduc-poker',
  version: 1,
  players: 2,
  state: {
    turn: int(),
    raises: int(),
    deck: secret(bag(cards, { full: true })),
    table: bag(cards),
    seats: perPlayer({ hand: secret(bag(cards)), stake: int({ start: 1 }) }),
  },
  setup({ state, chance }) {
    for (const { hand } of state.seats) chance.deal(state.deck, hand)
  },
  toAct: ({ state }) => state.turn % 2,
  moves: {
    fold: {
      refuse: ({ state }) => state.raises === 0 && 'no-bet-to-fold-to',
      play({ state, player, end }) {
        const { stake } = state.seats[player]
        end({ payoffs: player === 0 ? [-stake, stake] : [stake, -stake] })
      },
    },
    call: {
      play({ state, player, chance, emit, end }) {
        const { stake } = state.seats[1 - player]
        state.seats[player].stake = stake
        if (state.turn === 0) {
          state.turn++
        } else if (state.table.size === 0) {
          chance.deal(state.deck, state.table)
          state.turn = state.raises = 0
        } else {
          const shown = state.seats.flatMap(({ hand }) => [...hand])
          const [first, second] = shown.map((card) =>
            state.table.count(card) ? 3 : cards.names.indexOf(card),
          )
          for (const { hand } of state.seats) hand.show()
          emit({ type: 'shown', cards: shown })
          end({ payoffs: [stake * Math.sign(first - second), stake * Math.sign(second - first)] })
        }
      },
    },
    raise: {
      refuse: ({ state }) => state.raises === 2 && 'two-raises-a-round',
      play({ state, player }) {
        state.seats[player].stake = state.seats[1 - player].stake + (state.table.size === 0 ? 2 : 4)
        state.raises++
        state.turn++
      },
    },
  },
  display: {
    about:
      'Each has one card, and one more is turned up between two rounds of betting. A pair takes the stakes, or else the higher card.',
    rules: [
      'There are two jacks, two queens and two kings.',
      'Call to match the stake, raise it, or fold and lose yours. A raise is 2 in the first round and 4 in the second, twice a round at most.',
    ],
    face: (_, name) => ({
      corner: name[0].toUpperCase(),
      emoji: { jack: '💂', queen: '👸', king: '🤴' }[name],
    }),
    fields: { turn: 'hidden', table: 'row' },
    events: { shown: 'Showdown: {cards:each}' },
  },
})
