import deckBuilder from '../../../../examples/games/deck-builder.js'
import leducPoker from '../../../../examples/games/leduc-poker.js'
import ohHell from '../../../../examples/games/oh-hell.js'
import { planter } from '../plant.js'

const RANKS = ['2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K', 'A']
const FACES = ['jack', 'queen', 'king']
/** By the bid. */
const EXACT_BID_POINTS = [10, 11, 12, 13, 14]

export default [
  planter(deckBuilder)({
    name: 'Deck-builder: a second shield replaces the first',
    breaks: 'a card adds its block',
    holds: ({ before, action, after, config }) =>
      !action.startsWith('play:') || after.block === before.block + config.cards[action.slice(5)].block,
    play: {
      play({ state, config }, usual, { card }: { card: string }) {
        usual()
        state.block = config.cards[card].block || state.block
      },
    },
  }),
  planter(deckBuilder)({
    name: 'Deck-builder: a bite is judged deadly before the shield counts',
    breaks: 'the game is lost exactly at 0 health',
    holds: ({ after, world }) => (after.health === 0) === (world.status === 'lost'),
    play: {
      'end-turn'({ state, end }, usual) {
        if (state.bite >= state.health) end('lost')
        usual()
      },
    },
  }),
  planter(leducPoker)({
    name: 'Leduc poker: a pair of jacks only ties with a king',
    breaks: 'only like cards split the pot',
    holds: ({ events, state: { seats } }) =>
      events.every(({ type }) => type !== 'split') || seats[0].hand.kinds()[0] === seats[1].hand.kinds()[0],
    play: {
      call: ({ state: { seats, table }, emit, end }, usual) =>
        usual({
          end() {
            const [first, second] = seats
              .flatMap(({ hand }) => [...hand])
              .map((card) => FACES.indexOf(card) + 2 * table.count(card))
            if (first === second) emit({ type: 'split' })
            end({ payoffs: [first - second, second - first].map((lead) => seats[0].stake * Math.sign(lead)) })
          },
        }),
    },
  }),
  planter(ohHell)({
    name: 'Oh Hell: the table of points has no row for a bid of every trick',
    breaks: 'no rule throws',
    play: {
      play({ state, end }, usual) {
        const points = ({ bid, tricks }: { bid: number; tricks: number }) =>
          tricks === bid ? EXACT_BID_POINTS[bid] : tricks
        usual({ end: () => end({ payoffs: state.seats.map(points) }) })
      },
    },
  }),
  planter(ohHell)({
    name: 'Oh Hell: a two has rank 0, so it cannot trump',
    breaks: 'a trick with a trump in it goes to a trump',
    holds({ before, action, events }) {
      const isTrump = (card: unknown) => String(card).endsWith(before.trumps)
      return events.every((taken) => isTrump(taken.with) || ![...before.trick, action].some(isTrump))
    },
    play: {
      play({ state }, usual, { card }: { card: string }) {
        const { trumps } = state
        const cards = [...state.trick, card]
        const isTrumped = cards.some((each) => each.endsWith(trumps) && RANKS.indexOf(each.slice(0, -1)))
        if (!isTrumped) state.trumps = cards[0].slice(-1)
        usual()
        state.trumps = trumps
      },
    },
  }),
]
