import { bag, deck, defineGame, int, perPlayer, secret } from '@orrery/core'

const cards = deck(['jack', 'queen', 'king'])
const rankOf = ([card]: Iterable<(typeof cards.names)[number]>) => cards.names.indexOf(card)

/** Kuhn poker: three cards, one each, and one bet. Passing on a bet gives up, and otherwise the higher card wins. */
export default defineGame({
  id: 'kuhn-poker',
  version: 1,
  players: 2,
  state: {
    turn: int(),
    deck: secret(bag(cards, { full: true })),
    seats: perPlayer({ hand: secret(bag(cards)), stake: int({ start: 1 }) }),
  },
  setup({ state, chance }) {
    for (const { hand } of state.seats) chance.deal(state.deck, hand)
  },
  toAct: ({ state }) => state.turn % 2,
  moves: {
    act: {
      args: { choice: ['pass', 'bet'] },
      play({ state, player, end }, { choice }) {
        const [me, you] = [state.seats[player], state.seats[1 - player]]
        const pay = (gain: number) => end({ payoffs: player === 0 ? [gain, -gain] : [-gain, gain] })
        if (choice === 'bet') me.stake++
        if (me.stake < you.stake) pay(-me.stake)
        else if (me.stake === you.stake && state.turn > 0) {
          for (const { hand } of state.seats) hand.show()
          pay(rankOf(me.hand) > rankOf(you.hand) ? me.stake : -me.stake)
        }
        state.turn++
      },
    },
  },
  display: {
    about:
      'Each has one card of three, and has staked 1. Bet or pass: the higher card takes the stakes, unless its holder gives up.',
    rules: [
      'The king beats the queen, and the queen the jack.',
      'A bet stakes 1 more. To match a bet, bet too. To pass on one is to give up.',
    ],
    face: (_, name) => ({
      corner: name[0].toUpperCase(),
      emoji: { jack: '💂', queen: '👸', king: '🤴' }[name],
    }),
    labels: { act: '', choice: '' },
    fields: { turn: 'hidden' },
  },
})
