import { PassThrough, Readable } from 'node:stream'
import { text } from 'node:stream/consumers'
import { expect, test } from 'vitest'
import {
  bag,
  bool,
  createMatch,
  deck,
  defineGame,
  grid,
  int,
  oneOf,
  perPlayer,
  range,
  secret,
} from '../../index.js'
import { playSession } from './play-session.js'
import { takeSeats } from './seats.js'

const duel = defineGame({
  id: 'duel',
  version: 1,
  players: 2,
  state: { turn: int(), seats: perPlayer({ charm: secret(oneOf(['amber', 'beryl'])) }) },
  setup: ({ state }) => (state.seats[1].charm = 'beryl'),
  toAct: ({ state }) => state.turn % 2,
  moves: {
    plot: {
      secret: true,
      args: { plan: ({ player }) => (player === 0 ? ['ambush', 'archery'] : ['bribe', 'blockade']) },
      play({ state, player, emit, end }) {
        emit({ type: ['augury', 'boding'][player] }, { to: player })
        if (++state.turn === 4) end({ winner: 1 })
      },
    },
  },
})
const SECRETS = [/amber|ambush|archery|augury/, /beryl|bribe|blockade|boding/]

const workshop = defineGame({
  id: 'workshop',
  version: 1,
  state: { board: grid(oneOf(['', 'x']), { width: 3, height: 2 }) },
  moves: {
    mark: {
      args: { x: range(0, 2), y: range(0, 1) },
      refuse: ({ state }, { x, y }) => state.board.get(x, y) !== '' && 'cell-taken',
      play: ({ state }, { x, y }) => state.board.set(x, y, 'x'),
    },
    aim: { args: { angle: range(0, 359), power: range(1, 500) }, play() {} },
    show: { args: { card: ['Q♥', 'joker: wild', 'two pairs'] }, play() {} },
  },
})

async function play(game, input, { players, isTTY = false } = {}) {
  const match = createMatch(game)
  const stdout = Object.assign(new PassThrough(), { isTTY })
  const stdin = Object.assign(Readable.from([input]), { isTTY })
  const printed = text(stdout)
  await playSession(match, await takeSeats(match, players), { stdin, stdout }, async () => {})
  stdout.end()
  const actions = match.history({ player: 0 }).map(({ action }) => action)
  return { match, actions, shown: await printed }
}

test('a person is shown nothing that is secret to a bot, and learns who won', async () => {
  const { shown } = await play(duel, ':view\n1\narchery\n', { players: 'you,mcts:10' })
  expect(shown).toMatch(/amber[^]*plot:ambush\n {2}augury\nseat 1 \(mcts:10\): plot\n/)
  expect(shown).not.toMatch(SECRETS[1])
  expect(shown).toMatch(/Won by seat 1 \(mcts:10\) after 4 steps\. Payoffs: 0, 1\.\n$/)
})

test('two people at one terminal never have their secrets on the same screen', async () => {
  const { shown } = await play(duel, '\n1\n\n1\n\n2\n\n2\n', { isTTY: true })
  const screens = shown.split('\u001b[2J')
  expect(screens.map((screen) => SECRETS.flatMap((words, seat) => (words.test(screen) ? seat : [])))).toEqual(
    [[0], [1], [0], [1], []],
  )
  for (const screen of screens.slice(0, 4))
    expect(screen.split('press Enter')).toEqual([
      expect.not.stringMatching(/amber|beryl/),
      expect.any(String),
    ])
})

test(":undo takes back the bot's answer too", async () => {
  expect((await play(duel, '1\n:undo\n2\n', { players: 'you,random' })).actions).toEqual([
    'plot:archery',
    'plot',
  ])
})

test('bots play a whole game alone', async () => {
  expect((await play(duel, '', { players: 'random,random' })).match.payoffs).toEqual([0, 1])
})

test.for([
  ['you', 'this game has 2 seats'],
  ['you,mtcs', 'mtcs'],
])('--players %s is refused before the game begins', async ([players, message]) => {
  await expect(takeSeats(createMatch(duel), players)).rejects.toThrow(message)
})

test('arguments are typed at once or one by one, by name or by number', async () => {
  const { actions } = await play(
    workshop,
    'mark:0:1\nmark 1 1\n2\n90\n7\nshow qh\nshow joker: wild\n3 3\nshow\nmark 2 0\n',
  )
  expect(actions).toEqual([
    'mark:0:1',
    'mark:1:1',
    'aim:90:7',
    'show:Q♥',
    'show:joker: wild',
    'show:two pairs',
    'mark:2:0',
  ])
})

test('a grid is drawn with its coordinates, a wide move takes a line, and a refusal says why', async () => {
  const { shown } = await play(workshop, 'mark 2 1\nmark 2 1\naim 400\n')
  expect(shown).toMatch(/board +0 {2}1 {2}2\n +0 {2}· {2}· {2}·\n +1 {2}· {2}· {2}x\n/)
  expect(shown).toContain('[2] aim <angle> <power>: 0 to 359\n')
  expect(shown).toMatch(/cell-taken[^]*The angle may be: 0, 1/)
})

test('in a simultaneous choice, best play plays for its own seat', async () => {
  const game = defineGame({
    id: 'high-and-low',
    version: 1,
    players: 2,
    state: { seats: perPlayer({ pick: secret(int({ min: 0, max: 2 })), done: bool() }) },
    toAct: ({ state }) => [0, 1].filter((seat) => !state.seats[seat].done),
    moves: {
      pick: {
        secret: true,
        args: { pick: [1, 2] },
        play({ state: { seats }, player, end }, { pick }) {
          Object.assign(seats[player], { pick, done: true })
          const gain = seats[0].pick + 10 * seats[1].pick
          if (seats[1 - player].done) end({ payoffs: [gain, -gain] })
        },
      },
    },
  })
  const { match } = await play(game, 'pick 2\n', { players: 'you,optimal' })
  expect(match.payoffs).toEqual([12, -12])
})

const cards = deck({ spy: 1, tea: 5, silk: 2 })
const customs = defineGame({
  id: 'customs',
  version: 1,
  players: 2,
  asks: true,
  state: { stock: secret(bag(cards, { full: true })), seats: perPlayer({ hand: secret(bag(cards)) }) },
  setup({ state: { stock, seats }, chance, ask, askAll, end }) {
    stock.give(['silk', 'tea', 'tea', 'tea'], seats[0].hand)
    stock.give('spy', seats[1].hand, { open: true })
    chance.deal(stock, seats[1].hand, 2)
    ask(0, 'declare', seats[0].hand, { count: [1, 3], prompt: 'Declare your goods' })
    ask(1, 'whisper', ['password'], { secret: true })
    ask(0, 'bribe', [], { optional: true })
    askAll([1, 0], 'shout', (seat) => [['hoy'], ['ahoy']][seat])
    end(ask(0, 'leave') ? { winner: 0 } : 'ended')
  },
})

test('a question shows its prompt, how many to pick and its pass, and a secret answer is not told', async () => {
  const { shown, actions } = await play(customs, '1,1,2,2\n2, tea\ndone\npass\nhoy\nyes\n', {
    players: 'you,random',
  })
  expect(actions).toEqual([
    'declare:silk',
    'declare:tea',
    'declare',
    'whisper',
    'bribe',
    'shout:ahoy',
    'shout:hoy',
    'leave:true',
  ])
  expect(shown).toContain(
    'Declare your goods. Pick 1 to 3, one at a time or with commas.\n[1] tea  [2] silk\n',
  )
  expect(shown).toMatch(/That is 4, and you may pick 3[^]*So far: silk, tea\.\n\[1\] tea {2}\[2\] done/)
  expect(shown).toMatch(/hand \(tea ×3, silk\)\n.*hand \(spy \+ 2 hidden\)/)
  expect(shown).toMatch(/whisper, in secret[^]*shout, in secret[^]*\(random\): shout:ahoy/)
  expect(shown).not.toContain('password')
})
