import { bag, deck, defineGame, int, perPlayer, range, secret } from '@orrery/core'
import * as z from 'zod'

/**
 * Blind auction, known as Goofspiel: each round a prize is turned up, and all bid one of their cards at once. The highest
 * bid that no other equals takes the prize. The most points win.
 */
export default defineGame({
  id: 'blind-auction',
  version: 1,
  asks: true,
  config: z.strictObject({
    players: z.int().min(2).max(5).default(2),
    cards: z.int().min(1).max(13).default(7),
  }),
  players: ({ config }) => config.players,
  state({ config }) {
    const values = range(1, config.cards)
    const [prizes, bids] = [
      deck(values),
      deck(values.flatMap((value) => Array<number>(config.players).fill(value))),
    ]
    return {
      prizes: secret(bag(prizes, { full: true })),
      prize: bag(prizes),
      gone: bag(prizes),
      spent: bag(bids, { full: true }),
      seats: perPlayer({ points: int(), hand: bag(bids) }),
    }
  },
  setup({ state, config, player, others, chance, askAll, emit, end }) {
    const { seats, prize } = state
    for (const { hand } of seats) state.spent.give(range(1, config.cards), hand)
    while (state.prizes.size > 0) {
      const [worth] = chance.deal(state.prizes, prize)
      const bids = askAll([player, ...others], 'bid', (seat) => seats[seat].hand, {
        prompt: `Bid for the ${worth}`,
      })
      for (const [seat, bid] of bids.entries()) seats[seat].hand.give(bid, state.spent)
      const winner = bids.indexOf(
        Math.max(...bids.filter((bid) => bids.indexOf(bid) === bids.lastIndexOf(bid))),
      )
      if (winner !== -1) seats[winner].points += worth
      emit({ type: 'sold', worth, bids })
      prize.moveTo(state.gone)
    }
    const most = Math.max(...seats.map(({ points }) => points))
    const winners = seats.filter(({ points }) => points === most).length
    end({ payoffs: seats.map(({ points }) => (points === most ? 1 / winners : 0)) })
  },
  display: {
    about:
      'Bid one of your cards for each prize, all at once. The highest bid takes it, unless another equals it. The most points win.',
    rules: [
      'A prize is worth its number.',
      'Each card is bid only once, and all can see what you have left.',
    ],
    options: ['players', 'cards'],
    face: ({ deck }, worth) =>
      deck === 'prizes' ? { emoji: '💎', title: `${worth} pt`, colour: 'skyblue' } : { colour: 'wheat' },
    labels: { prizes: 'To come', prize: 'For sale', gone: 'Sold' },
    fields: { spent: 'hidden', gone: 'stack' },
    events: { sold: 'Bids for the {worth}: {bids:each}' },
  },
})
