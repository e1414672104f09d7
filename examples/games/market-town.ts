import {
  bag,
  deck,
  defineGame,
  int,
  list,
  oneOf,
  perPlayer,
  secret,
  tally,
  type CardPile,
  type WorldOf,
} from '@orrery/core'
import { table } from '@orrery/core/tables'
import * as z from 'zod'
import csv from './market-town.csv?raw'

const number = z.int().min(0).max(99).default(0)
const card = z.strictObject({
  emoji: z.string(),
  kind: z.enum(['money', 'land', 'debt', 'action', 'attack', 'reaction']),
  cost: number,
  /** Without it, the pile's size follows from the number of players. */
  copies: number,
  cards: number,
  actions: number,
  buys: number,
  coins: number,
  points: z.int().default(0),
  /** The number in its text, which writes it as #. */
  amount: number,
  text: z.string().default(''),
})

const BASICS = ['penny', 'shilling', 'crown', 'hut', 'farm', 'manor', 'debt']
const FIRST_GAME = [
  'sieve',
  'watchdog',
  'hamlet',
  'joiner',
  'ruffians',
  'mason',
  'scribe',
  'fair',
  'assayer',
  'swindler',
]

const config = z
  .strictObject({
    players: z.int().min(2).max(4).default(2),
    /** The piles that are for sale beside money and land. */
    stalls: z.array(z.string()).default(FIRST_GAME),
    /** If nobody has ended it, the game ends after so many turns each. */
    rounds: z.int().min(1).max(999).default(100),
    cards: table(z.record(z.string(), card), csv),
  })
  .refine(
    ({ stalls, cards }) => [...BASICS, ...stalls].every((name) => name in cards),
    'has a stall that is no card',
  )
  .refine(
    ({ stalls }) => new Set([...BASICS, ...stalls]).size === BASICS.length + stalls.length,
    'has a stall twice',
  )
type Config = z.output<typeof config>

function state({ config: { players, stalls, cards } }: { config: Config }) {
  const copiesOf = (name: string) =>
    cards[name].copies ||
    (name === 'debt' ? 10 * (players - 1) : (players === 2 ? 8 : 12) + (name === 'hut' ? 3 * players : 0))
  const all = deck(Object.fromEntries([...BASICS, ...stalls].map((name) => [name, copiesOf(name)])))
  return {
    phase: oneOf(['action', 'buy']),
    turn: int(),
    actions: int({ start: 1 }),
    buys: int({ start: 1 }),
    coins: int(),
    supply: bag(all, { full: true }),
    inPlay: bag(all),
    turnedUp: bag(all),
    trash: bag(all),
    seats: perPlayer({
      points: tally(),
      hand: secret(bag(all)),
      looking: secret(bag(all)),
      library: secret(list(all), { seenBy: 'nobody' }),
      discard: bag(all),
    }),
  }
}

type Town = WorldOf<typeof state, Config>
type Pile = CardPile<string>

const is =
  ({ config }: { config: Config }, ...kinds: string[]) =>
  (name: string) =>
    kinds.includes(config.cards[name].kind)
const isAction = (town: { config: Config }) => is(town, 'action', 'attack', 'reaction')

/** When the deck runs out, the discard pile is shuffled to make a new one. */
function draw({ state, chance }: Town, seat: number, count: number, to: Pile = state.seats[seat].hand) {
  const { library, discard } = state.seats[seat]
  const missing = count - chance.deal(library, to, Math.min(count, library.size)).length
  if (missing === 0) return
  discard.moveTo(library)
  chance.shuffle(library)
  chance.deal(library, to, Math.min(missing, library.size))
}

function gain({ state }: Town, name: string | undefined, to: Pile) {
  if (name && state.supply.count(name) > 0) state.supply.give(name, to)
}

function gainUpTo(town: Town, most: number, to: Pile, fits = (_name: string) => true) {
  const only = (name: string) => town.config.cards[name].cost <= most && fits(name)
  gain(
    town,
    town.ask(town.player, 'gain', town.state.supply, {
      only,
      prompt: `Gain a card that costs up to ${most}`,
    }),
    to,
  )
}

/** Each rival in turn, unless they show a reaction. */
function attack(town: Town, hit: (seat: number, rival: Town['state']['seats'][number]) => void) {
  for (const seat of town.others) {
    const rival = town.state.seats[seat]
    const prompt = 'You are attacked. Show a card to be spared?'
    if (
      !town.ask(seat, 'show', rival.hand, {
        only: is(town, 'reaction'),
        optional: true,
        secret: false,
        prompt,
      })
    )
      hit(seat, rival)
  }
}

const emptyPiles = ({ state, config }: Town) =>
  BASICS.length + config.stalls.length - state.supply.kinds().length

/** What a card does after its cards, actions, buys and coins. */
const effects: Record<string, (town: Town, mine: Town['state']['seats'][number], amount: number) => void> = {
  sieve(town, { hand, discard }) {
    const cards = town.ask(town.player, 'discard', hand, {
      count: [0, hand.size],
      prompt: 'Discard any number, to draw as many',
    })
    hand.give(cards, discard)
    draw(town, town.player, cards.length)
  },
  bonfire({ state, player, ask }, { hand }, amount) {
    hand.give(ask(player, 'trash', hand, { count: [0, amount] }), state.trash)
  },
  magpie({ player, ask }, { discard, library }) {
    discard.give(ask(player, 'put-on-deck', discard, { count: [0, 1] }), library)
  },
  pedlar({ state, player, ask }, { hand }, amount) {
    if (ask(player, 'show', hand, { only: (name) => name === 'shilling', optional: true, secret: false }))
      state.coins += amount
  },
  errand(town, { discard }) {
    const { state, player, ask } = town
    draw(town, player, 1, state.turnedUp)
    const name = ask(player, 'play-it', state.turnedUp, { only: isAction(town), optional: true })
    state.turnedUp.moveTo(name ? state.inPlay : discard)
    if (name) carryOut(town, name)
  },
  joiner: (town, { discard }, amount) => gainUpTo(town, amount, discard),
  bailiff(town, { library }) {
    gain(town, 'shilling', library)
    attack(town, (seat, { hand, library }) => {
      const land = town.ask(seat, 'put-on-deck', hand, { only: is(town, 'land'), secret: false })
      if (land) hand.give(land, library)
      else hand.show()
    })
  },
  ruffians(town, _mine, amount) {
    attack(town, (seat, { hand, discard }) => {
      hand.give(
        town.ask(seat, 'discard', hand, {
          count: hand.size - amount,
          prompt: `Discard down to ${amount} cards`,
        }),
        discard,
      )
    })
  },
  pawnshop({ state, player, ask }, { hand }, amount) {
    if (!ask(player, 'trash', hand, { only: (name) => name === 'penny', optional: true })) return
    hand.give('penny', state.trash)
    state.coins += amount
  },
  forager(town, { hand, discard }) {
    hand.give(town.ask(town.player, 'discard', hand, { count: emptyPiles(town) }), discard)
  },
  mason(town, { hand, discard }, amount) {
    const old = town.ask(town.player, 'trash', hand)
    if (!old) return
    hand.give(old, town.state.trash)
    gainUpTo(town, town.config.cards[old].cost + amount, discard)
  },
  encore(town, { hand }, amount) {
    const name = town.ask(town.player, 'encore', hand, {
      only: isAction(town),
      optional: true,
      prompt: `Play an action ${amount} times?`,
    })
    if (!name) return
    hand.give(name, town.state.inPlay)
    for (let time = 0; time < amount; time++) carryOut(town, name)
  },
  highwayman(town, mine, amount) {
    const { turnedUp, trash } = town.state
    gain(town, 'crown', mine.discard)
    attack(town, (seat, { discard }) => {
      draw(town, seat, amount, turnedUp)
      turnedUp.give(
        town.ask(seat, 'trash', turnedUp, { only: (name) => ['shilling', 'crown'].includes(name), count: 1 }),
        trash,
      )
      turnedUp.moveTo(discard)
    })
  },
  assembly(town, _mine, amount) {
    for (const seat of town.others) draw(town, seat, amount)
  },
  archive(town, { hand, looking, library, discard }, amount) {
    const { state, player, ask } = town
    while (hand.size < amount && library.size + discard.size > 0) {
      draw(town, player, 1, looking)
      looking.give(ask(player, 'set-aside', looking, { only: isAction(town), count: [0, 1] }), state.turnedUp)
      looking.moveTo(hand)
    }
    state.turnedUp.moveTo(discard)
  },
  assayer(town, { hand }, amount) {
    const old = town.ask(town.player, 'trash', hand, { only: is(town, 'money'), optional: true })
    if (!old) return
    hand.give(old, town.state.trash)
    gainUpTo(town, town.config.cards[old].cost + amount, hand, is(town, 'money'))
  },
  lookout(town, { looking, library, discard }, amount) {
    const { state, player, ask } = town
    draw(town, player, amount, looking)
    looking.give(ask(player, 'trash', looking, { count: [0, looking.size] }), state.trash)
    looking.give(ask(player, 'discard', looking, { count: [0, looking.size] }), discard)
    looking.give(
      ask(player, 'put-on-deck', looking, {
        count: looking.size,
        prompt: 'Put them back. The last is on top',
      }),
      library,
    )
  },
  swindler: (town) => attack(town, (_seat, { discard }) => gain(town, 'debt', discard)),
  architect(town, { hand, library }, amount) {
    gainUpTo(town, amount, hand)
    hand.give(town.ask(town.player, 'put-on-deck', hand, { count: 1 }), library)
  },
}

function carryOut(town: Town, name: string) {
  const { state, player } = town
  const { cards, actions, buys, coins, amount } = town.config.cards[name]
  draw(town, player, cards)
  state.actions += actions
  state.buys += buys
  state.coins += coins
  effects[name]?.(town, state.seats[player], amount)
}

/** The seat lays down its money. */
function goShopping({ state, config }: Town, seat: number) {
  const { hand } = state.seats[seat]
  state.phase = 'buy'
  for (const name of hand) {
    if (config.cards[name].kind !== 'money') continue
    hand.give(name, state.inPlay)
    state.coins += config.cards[name].coins
  }
}

/** A seat that can play no action goes shopping at once. */
function goOn(town: Town, seat: number) {
  if (town.state.actions === 0 || !town.state.seats[seat].hand.kinds().some(isAction(town)))
    goShopping(town, seat)
}

function endTurn(town: Town) {
  const { state, config, player } = town
  const { hand, discard } = state.seats[player]
  hand.moveTo(discard)
  state.inPlay.moveTo(discard)
  draw(town, player, 5)
  state.turn++
  if (
    state.supply.count('manor') === 0 ||
    emptyPiles(town) >= 3 ||
    state.turn === config.rounds * config.players
  )
    return endGame(town)
  state.phase = 'action'
  state.actions = state.buys = 1
  state.coins = 0
  goOn(town, state.turn % config.players)
}

/** The most points win. Of equals, a seat that has had fewer turns does. */
function endGame({ state, config, end }: Town) {
  const ranks = state.seats.map(({ points, hand, library, discard }, seat) => {
    hand.moveTo(discard)
    library.moveTo(discard)
    const worth = (name: string) =>
      name === 'orchard' ? Math.floor(discard.size / config.cards[name].amount) : config.cards[name].points
    const total = discard.kinds().reduce((sum, name) => sum + worth(name) * discard.count(name), 0)
    points.add(total)
    return total * 2 + Number(seat >= state.turn % config.players)
  })
  const winners = ranks.filter((rank) => rank === Math.max(...ranks))
  end({ payoffs: ranks.map((rank) => (rank === winners[0] ? 1 / winners.length : 0)) })
}

/** Buys the first of these cards that it can pay for, and answers an attack by giving up what is worth least. */
function shopFor(wishes: string[], legalActions: readonly string[]) {
  const discards = ['debt', 'hut', 'farm', 'manor', 'penny'].map((name) => `discard:${name}`)
  const wanted = [...wishes.map((name) => `buy:${name}`), 'end-turn', ...discards]
  return wanted.find((action) => legalActions.includes(action)) ?? legalActions[0]
}

const COLOURS = {
  money: 'gold',
  land: 'mediumseagreen',
  debt: 'plum',
  action: 'tan',
  attack: 'salmon',
  reaction: 'skyblue',
}

/** Market Town, a deck-builder. In a turn, play an action, buy a card, and draw five new ones. */
export default defineGame({
  id: 'market-town',
  version: 1,
  config,
  players: ({ config }) => config.players,
  state,
  setup(town) {
    for (const [seat, { discard }] of town.state.seats.entries()) {
      town.state.supply.give([...Array<string>(7).fill('penny'), 'hut', 'hut', 'hut'], discard)
      draw(town, seat, 5)
    }
    goOn(town, 0)
  },
  toAct: ({ state, config }) => state.turn % config.players,
  moves: ({ config, move }) => ({
    play: move({
      during: 'action',
      args: { card: ({ state, player }) => state.seats[player].hand },
      refuse: (town, { card }) => !isAction(town)(card) && 'no-action-card',
      play(town, { card }) {
        town.state.seats[town.player].hand.give(card, town.state.inPlay)
        town.state.actions--
        carryOut(town, card)
        goOn(town, town.player)
      },
    }),
    'go-shopping': move({ during: 'action', play: (town) => goShopping(town, town.player) }),
    buy: move({
      during: 'buy',
      args: { card: [...BASICS, ...config.stalls] },
      refuse: ({ state }, { card }) =>
        config.cards[card].cost > state.coins
          ? 'too-few-coins'
          : state.supply.count(card) === 0 && 'sold-out',
      play(town, { card }) {
        gain(town, card, town.state.seats[town.player].discard)
        town.state.coins -= config.cards[card].cost
        if (--town.state.buys === 0) endTurn(town)
      },
    }),
    'end-turn': move({ during: 'buy', play: endTurn }),
  }),
  policies: {
    money: ({ legalActions }) => shopFor(['manor', 'crown', 'shilling'], legalActions),
    // The same, with one scribe from its first two turns.
    scribe({ view, player, config, legalActions }) {
      const wantsOne = view.turn < 2 * config.players && !view.seats[player].discard.includes('scribe')
      return shopFor(['manor', 'crown', wantsOne ? 'scribe' : 'shilling', 'shilling'], legalActions)
    },
  },
  display: {
    title: 'Market Town',
    about:
      'Buy cards to make your deck richer, and then buy land. When the manors or any three piles run out, the most points win.',
    rules: [
      'In your turn, play one action card if you like. Your money is then laid down, and you may buy one card. Its price is in its corner.',
      'What you bought, played and held goes to your discard pile, and you draw five. When your deck runs out, that pile is shuffled to make a new one.',
      'Land does nothing in your hand, but only land scores at the end.',
    ],
    options: ['players'],
    face({ config }, name) {
      const { emoji, cost, kind, cards, actions, buys, coins, points, amount, text } = config.cards[name]
      const gains = Object.entries({ card: cards, action: actions, buy: buys, coin: coins, point: points })
        .filter(([, count]) => count !== 0)
        .map(
          ([what, count]) =>
            `${count > 0 && kind !== 'money' && what !== 'point' ? '+' : ''}${count} ${what}${Math.abs(count) > 1 ? 's' : ''}.`,
        )
      return {
        emoji,
        corner: cost,
        colour: COLOURS[kind],
        text: [...gains, text.replace('#', String(amount))].join(' ').trim(),
      }
    },
    labels: { library: 'Deck' },
    fields: { turn: 'hidden', phase: 'hidden', points: 'result', discard: 'stack', trash: 'stack' },
    taps: { buy: 'supply' },
  },
})
