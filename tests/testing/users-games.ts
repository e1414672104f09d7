// Games as users wrote them for the release of save format 2. Golden saves rest on them, so they never change.
import { bag, bool, defineGame, grid, int, list, oneOf, perPlayer, range, secret } from '@orrery/core'

const LETTERS = 'abcdefghijklmnop'.split('')

/** Three seats bid at once and in secret for each of five prizes. */
export const sealedBids = defineGame({
  id: 'sealed-bids',
  version: 1,
  players: 3,
  state: {
    prize: int(),
    prizes: secret(bag(range(1, 5))),
    seats: perPlayer({ done: bool(), won: int(), bid: secret(int({ min: 0, max: 4 })) }),
  },
  setup({ state, chance }) {
    for (const prize of range(1, 5)) state.prizes.add(prize)
    state.prize = chance.draw(state.prizes)
  },
  toAct: ({ state }) => range(0, 2).filter((seat) => !state.seats[seat].done),
  moves: {
    bid: {
      secret: true,
      args: { coins: range(0, 4) },
      play({ state, player, chance, emit, end }, { coins }) {
        Object.assign(state.seats[player], { done: true, bid: coins })
        emit({ type: 'sealed', coins }, { to: [player] })
        if (state.seats.some(({ done }) => !done)) return
        const top = Math.max(...state.seats.map(({ bid }) => bid))
        for (const seat of state.seats) {
          if (seat.bid === top) seat.won += state.prize * 2 - top
          Object.assign(seat, { done: false, bid: 0 })
        }
        if (state.prizes.size === 0) end({ payoffs: state.seats.map(({ won }) => won) })
        else state.prize = chance.draw(state.prizes)
      },
    },
  },
})

/** Every kind of secret that a redeal of format 2 treats in its own way: a shuffled list, dice, a grid and a range. */
export const hiddenThings = defineGame({
  id: 'hidden-things',
  version: 1,
  players: 2,
  state: {
    turn: int(),
    stock: secret(list(oneOf(LETTERS), { max: 16 })),
    mines: secret(grid(bool(), { width: 3, height: 2 })),
    seats: perPlayer({
      points: int(),
      hand: secret(list(oneOf(LETTERS), { max: 16 })),
      cup: secret(bag(range(1, 6))),
      lucky: secret(int({ min: 1, max: 6 })),
    }),
  },
  setup({ state, chance }) {
    state.stock.push(...LETTERS)
    chance.shuffle(state.stock)
    for (let mine = 0; mine < 2; mine++) state.mines.set(chance.int(3), mine, true)
    for (const seat of state.seats) {
      chance.roll(seat.cup, 4)
      seat.lucky = 1 + chance.int(6)
    }
  },
  toAct: ({ state }) => state.turn % 2,
  moves: {
    dig: {
      args: { x: range(0, 2), y: range(0, 1) },
      play({ state, player, end }, { x, y }) {
        const [me, you] = [state.seats[player], state.seats[1 - player]]
        me.hand.push(state.stock.pop())
        me.points +=
          you.cup.count(you.lucky) + me.hand.at(-1).charCodeAt(0) - (state.mines.get(x, y) ? 50 : 0)
        if (++state.turn === 12) end({ payoffs: state.seats.map(({ points }) => points) })
      },
    },
  },
})
