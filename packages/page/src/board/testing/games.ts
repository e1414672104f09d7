import {
  bag,
  Body,
  bool,
  createTileMap,
  deck,
  defineComponent,
  defineGame,
  grid,
  int,
  movement,
  oneOf,
  list,
  perPlayer,
  Position,
  range,
  secret,
  Velocity,
} from '@orrery/core'

// Kinds of game that no example is.

const THREE = range(0, 2)
export const pawns = defineGame({
  id: 'pawns',
  version: 1,
  state: { board: grid(oneOf(['', 'white']), { width: 3, height: 3 }) },
  setup: ({ state }) => state.board.set(0, 2, 'white'),
  moves: {
    push: {
      args: { fromX: THREE, fromY: THREE, to: range(0, 8) },
      refuse: ({ state }, { fromX, fromY }) => !state.board.get(fromX, fromY) && 'no-pawn-there',
      play({ state }, { fromX, fromY, to }) {
        state.board.set(fromX, fromY, '')
        state.board.set(to % 3, Math.floor(to / 3), 'white')
      },
    },
  },
  display: {
    taps: {
      push: ({ fromX, fromY, to }) => [
        { field: 'board', x: fromX, y: fromY },
        { field: 'board', x: Number(to) % 3, y: Math.floor(Number(to) / 3) },
      ],
    },
  },
})

const Orc = defineComponent('Orc', { health: 3, mood: oneOf(['calm', 'cross']) })
export const siege = defineGame({
  id: 'siege',
  version: 1,
  components: [Orc],
  state: { shots: int() },
  setup: ({ spawn }) => [spawn(Orc), spawn(Orc.with({ mood: 'cross' }))],
  moves: {
    fire: {
      args: {
        orc: ({ world }) => world.query(Orc),
        angle: range(0, 359),
        word: range(1, 5000).map((n) => `<b>${n}`),
      },
      play: ({ world }, { orc }) => world.get(orc, Orc).health--,
    },
  },
  display: { taps: { fire: 'entity' } },
})

export const runner = defineGame({
  id: 'runner',
  version: 1,
  ticksPerSecond: 30,
  components: [Position, Velocity, Body],
  state: { jumps: int() },
  data: () => createTileMap(['########', '#......#', '#...--.#', '#......#', '########'], { tileSizePx: 20 }),
  setup: ({ spawn }) =>
    spawn(Position.with({ x: 30, y: 72 }), Velocity, Body.with({ width: 12, height: 16, gravity: 400 })),
  moves: {
    steer: {
      args: { dx: [-1, 0, 1], jump: [false, true] },
      play({ world, state }, { dx, jump }) {
        const speed = world.get(world.only(Velocity), Velocity)
        speed.x = dx * 80
        if (jump) [speed.y, state.jumps] = [-150, state.jumps + 1]
      },
    },
  },
  systems: [(world) => movement(world, { tiles: world.data, ticksPerSecond: 30 })],
  display: { fields: { Body: { face: { colour: 'tomato' }, follow: true } } },
})

/** Squares are named as in chess, and the pieces by their colour. */
export const draughts = defineGame({
  id: 'draughts',
  version: 1,
  players: 2,
  state: { current: int(), board: grid(oneOf(['empty', 'white-man', 'black-man']), { width: 8, height: 8 }) },
  setup({ state }) {
    for (const x of [0, 2, 4, 6]) {
      state.board.set(x, 7, 'white-man')
      state.board.set(x + 1, 0, 'black-man')
    }
  },
  toAct: ({ state }) => state.current,
  moves: ({ move }) => {
    const square = ({ x, y }: { x: number; y: number }) => `${'abcdefgh'[x]}${8 - y}`
    const cell = (name: string) => ['abcdefgh'.indexOf(name[0]), 8 - Number(name[1])] as const
    return {
      slide: move({
        args: {
          start: ({ state, player }) => state.board.where(player ? 'black-man' : 'white-man').map(square),
          end: ({ state }) => state.board.where('empty').map(square),
        },
        play({ state, player }, { start, end }) {
          state.board.set(...cell(start), 'empty')
          state.board.set(...cell(end), player ? 'black-man' : 'white-man')
          state.current = 1 - player
        },
      }),
    }
  },
  display: {
    fields: {
      current: 'hidden',
      board: {
        pieces: ['white-man', 'black-man'],
        faces: { 'white-man': { colour: 'white' }, 'black-man': { colour: 'black' } },
      },
    },
    taps: {
      slide: ({ start, end }) =>
        [start, end]
          .map(String)
          .map((name) => ({ field: 'board', x: 'abcdefgh'.indexOf(name[0]), y: 8 - Number(name[1]) })),
    },
  },
})

const Unit = defineComponent('Unit', { kind: oneOf(['knight', 'goblin']), x: int(), y: int() })
export const skirmish = defineGame({
  id: 'skirmish',
  version: 1,
  components: [Unit],
  setup: ({ spawn }) => [spawn(Unit), spawn(Unit.with({ kind: 'goblin', x: 2, y: 1 }))],
  moves: ({ move }) => ({
    walk: move({
      args: { unit: ({ world }) => world.query(Unit), x: range(0, 4), y: THREE },
      play: ({ world }, { unit, x, y }) => Object.assign(world.get(unit, Unit), { x, y }),
    }),
    rest: move({ args: { unit: ({ world }) => world.query(Unit) }, play() {} }),
  }),
  display: {
    fields: { Unit: { on: { width: 5, height: 3 } } },
    taps: { walk: ({ unit, x, y }) => [{ entity: unit }, { field: 'map', x, y }], rest: 'entity' },
  },
})

export const snake = defineGame({
  id: 'snake',
  version: 1,
  ticksPerSecond: 20,
  state: { trail: grid(oneOf(['empty', 'snake']), { width: 12, height: 12 }), ticks: int() },
  moves: { turn: { args: { way: ['up', 'down', 'left', 'right'] }, play() {} }, tick: { play() {} } },
  systems: [({ state }) => state.trail.set(state.ticks++ % 12, 0, 'snake')],
})

export const sealedBids = defineGame({
  id: 'sealed-bids',
  version: 1,
  players: 2,
  state: { seats: perPlayer({ isDone: bool() }) },
  toAct: ({ state }) => [0, 1].filter((seat) => !state.seats[seat].isDone),
  moves: {
    bid: { secret: true, args: { amount: [4321, 8765] }, play() {} },
    seal: {
      play({ state, player, end }) {
        state.seats[player].isDone = true
        if (state.seats.every(({ isDone }) => isDone)) end('ended')
      },
    },
  },
})

const goods = deck({ '<b>tea': 4, silk: 3, thief: 3, constructor: 2 })
/** It has no display, and asks every kind of question in turn. */
const DISHES = ['tempura', 'sashimi', 'dumpling', 'maki-roll', 'salmon-nigiri', 'pudding', 'wasabi']
const dishes = deck(DISHES.flatMap((dish) => Array<string>(10).fill(dish)))

/** A draft: all take a dish at once, and pass their hands on. What matters lies before the players, and not on the felt. */
export const sushi = defineGame({
  id: 'sushi',
  version: 1,
  asks: true,
  players: 4,
  state: {
    deck: secret(bag(dishes, { full: true })),
    passing: secret(bag(dishes)),
    seats: perPlayer({ hand: secret(bag(dishes)), plate: bag(dishes) }),
  },
  setup({ state: { deck, passing, seats }, chance, askAll, end }) {
    for (const { hand } of seats) chance.deal(deck, hand, 13)
    while (seats[0].hand.size > 0) {
      const taken = askAll([0, 1, 2, 3], 'take', (seat) => seats[seat].hand)
      for (const [seat, dish] of taken.entries()) seats[seat].hand.give(dish, seats[seat].plate)
      const hands = [passing, ...seats.map(({ hand }) => hand), passing]
      for (const [at, hand] of hands.slice(1).entries()) hand.moveTo(hands[at])
    }
    end('ended')
  },
})

const numbers = deck(range(11, 30))

/** Rows that nobody sees, whose places are tapped, and more moves than fit in a row. */
export const memory = defineGame({
  id: 'memory',
  version: 1,
  players: 2,
  state: {
    turn: int(),
    deck: secret(bag(numbers, { full: true })),
    seats: perPlayer({ row: secret(list(numbers), { seenBy: 'nobody' }), hand: secret(bag(numbers)) }),
  },
  setup({ state, chance }) {
    for (const { row } of state.seats) chance.deal(state.deck, row, 4)
  },
  toAct: ({ state }) => state.turn % 2,
  moves: ({ move }) => ({
    spy: move({
      args: { at: range(0, 3) },
      play: ({ state, player, others }, { at }) => state.seats[others[0]].row.show({ to: player, at }),
    }),
    draw: move({ play: ({ state, player, chance }) => chance.deal(state.deck, state.seats[player].hand) }),
    dare: move({
      args: { player: ({ others }) => others },
      play({ ask }, { player }) {
        ask(player, 'dodge', [], { optional: true })
        ask(player, 'accept')
      },
    }),
    wait: move({ play() {} }),
    surrender: move({ args: { player: ({ others }) => others }, refuse: () => 'too-early', play() {} }),
  }),
  systems: [({ state }) => state.turn++],
  display: {
    labels: { 'accept:false': 'Back down' },
    fields: { turn: 'hidden', row: 'row' },
    taps: { spy: ({ at }, { player }) => ({ field: 'row', seat: 1 - player, at }) },
  },
})

export const errands = defineGame({
  id: 'errands',
  version: 1,
  players: 2,
  state: {
    stock: secret(bag(goods, { full: true })),
    spent: bag(goods),
    seats: perPlayer({ hand: secret(bag(goods)) }),
  },
  setup({ state: { stock, spent, seats }, ask, end }) {
    const [mine, theirs] = seats.map(({ hand }) => hand)
    stock.give(['<b>tea', 'silk', 'silk', 'thief'], mine)
    stock.give(['thief', 'constructor', 'constructor'], theirs)
    mine.give(ask(0, 'discard', mine, { count: [2, 3], prompt: 'Pay the toll' }), spent)
    ask(0, 'bribe', mine, { only: () => false, optional: true, prompt: 'Bribe the guard?' })
    theirs.give(ask(0, 'take', theirs, { count: 1 }), mine)
    ask(0, 'player', [0, 1])
    if (ask(0, 'rest')) end({ winner: 0 })
  },
  toAct: () => 0,
  moves: { wait: { play() {} } },
})
