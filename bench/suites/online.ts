import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { on, once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'
import { createRoom, joinRoom } from '../../packages/online/dist/client/index.js'
import { example, playThroughKills, startServing, until } from '../../tests/testing/online.ts'
import { startPostgres } from '../../tests/testing/postgres.ts'
import { kill } from '../../tests/testing/redis.ts'
import { boardgameClient } from '../src/online/boardgame.ts'
import { duration, figure, type Row, type Suite } from './rows.ts'

const built = (name: string) => new URL(`../dist/bench/src/online/${name}.js`, import.meta.url)
const PROBED = ['--expose-gc', '--import', built('probe').href]
/** The cells of a drawn game, so that every match has nine moves. */
const DRAW = [0, 1, 2, 4, 3, 5, 7, 6, 8]
const ROOMS_TIMED = 100
const [WARM_UP_MATCHES, TIMED_MATCHES] = [15, 30]
const IDLE_ROOMS = [500, 2500]
const KILLS = 100

/** Two players of tic-tac-toe, each on a socket. */
interface Table {
  /** Resolves once both have heard of the move. */
  play(turn: number): Promise<unknown>
  again(): Promise<unknown>
  close(): void
}

interface Contender {
  readonly child: ChildProcessWithoutNullStreams
  newTable(): Promise<Table>
}

const newStore = (folder: string) => join(folder, `${randomUUID()}.sqlite`)

async function orrery(store: string): Promise<Contender> {
  const { child, address } = await startServing([example('tic-tac-toe'), '--store', store], PROBED)
  async function newTable(): Promise<Table> {
    const { link } = await createRoom(address)
    const seats = [await joinRoom(link), await joinRoom(link)]
    const showing = (steps: number) =>
      seats.map((seat) => until(seat, () => seat.room.started && seat.steps === steps))
    await Promise.all(showing(0))
    return {
      play: (turn) =>
        Promise.all([
          seats[turn % 2].step(`mark:${DRAW[turn] % 3}:${Math.floor(DRAW[turn] / 3)}`),
          ...showing(turn + 1),
        ]),
      again: () => Promise.all([...seats.map((seat) => seat.rematch()), ...showing(0)]),
      close: () => seats.forEach((seat) => seat.close()),
    }
  }
  return { child, newTable }
}

async function boardgame(): Promise<Contender> {
  const env = { ...process.env, NODE_ENV: 'production' }
  const child = spawn(process.execPath, [...PROBED, fileURLToPath(built('boardgame'))], { env })
  const address = String((await once(child.stdout, 'data'))[0]).trim()
  async function newTable(): Promise<Table> {
    const first = randomUUID()
    const clients = ['0', '1'].map((player) => boardgameClient(address, first, player))
    const showing = (player: number, moves: number, cause: () => void) =>
      new Promise<void>((shown) => {
        cause()
        const stop = clients[player].subscribe(
          (state) => state?._stateID === moves && queueMicrotask(() => shown(stop())),
        )
      })
    for (const [player, client] of clients.entries()) await showing(player, 0, () => client.start())
    return {
      // The mover shows its own move before the server has it, so it is the other that counts.
      play: (turn) => showing(1 - (turn % 2), turn + 1, () => clients[turn % 2].moves.mark(DRAW[turn])),
      async again() {
        const next = randomUUID()
        for (const [player, client] of clients.entries())
          await showing(player, 0, () => client.updateMatchID(next))
      },
      close: () => clients.forEach((client) => client.stop()),
    }
  }
  return { child, newTable }
}

async function probe(
  { child }: Pick<Contender, 'child'>,
  signal: 'SIGUSR2' | 'SIGHUP',
): Promise<Record<string, number>> {
  const chunks = on(child.stderr, 'data')
  child.kill(signal)
  for await (const [chunk] of chunks) {
    const [, figures] = /^probe (.*)/m.exec(String(chunk)) ?? []
    if (figures) return JSON.parse(figures) as Record<string, number>
  }
  throw new Error('The server has ended.')
}

async function cpuSeconds(server: Pick<Contender, 'child'>, work: () => Promise<unknown>): Promise<number> {
  const before = await probe(server, 'SIGUSR2')
  await work()
  return (await probe(server, 'SIGUSR2')).seconds - before.seconds
}

/** Gives `use` a way to fill the server up to so many tables, and ends both afterwards. */
async function using<Result>(
  server: Contender,
  use: (fill: (count: number) => Promise<Table[]>) => Promise<Result>,
) {
  const tables: Table[] = []
  try {
    return await use(async (count) => {
      while (tables.length < count)
        tables.push(...(await Promise.all(Array.from({ length: 20 }, () => server.newTable()))))
      return tables
    })
  } finally {
    for (const table of tables) table.close()
    await kill(server.child)
  }
}

function movesPerCpuSecond(server: Contender): Promise<number> {
  return using(server, async (fill) => {
    const tables = await fill(ROOMS_TIMED)
    const playMatch = async (table: Table) => {
      for (const turn of DRAW.keys()) await table.play(turn)
    }
    let seconds = 0
    for (let match = -WARM_UP_MATCHES; match < TIMED_MATCHES; match++) {
      const spent = await cpuSeconds(server, () => Promise.all(tables.map(playMatch)))
      if (match >= 0) seconds += spent
      await Promise.all(tables.map((table) => table.again()))
    }
    return (TIMED_MATCHES * ROOMS_TIMED * DRAW.length) / seconds
  })
}

/** In kB, by the difference between two numbers of rooms, each four moves into its match. */
function idleRoom(server: Contender) {
  return using(server, async (fill) => {
    const readings = []
    for (const [at, count] of IDLE_ROOMS.entries()) {
      const added = (await fill(count)).slice(IDLE_ROOMS[at - 1] ?? 0)
      for (let turn = 0; turn < 4; turn++) await Promise.all(added.map((table) => table.play(turn)))
      readings.push(await probe(server, 'SIGHUP'))
    }
    const [few, many] = readings
    const each = (key: string) => (many[key] - few[key]) / (IDLE_ROOMS[1] - IDLE_ROOMS[0]) / 1000
    return { live: each('live'), resident: each('resident') }
  })
}

/** Each room makes a move about once a second, for two matches. */
function thousandRooms(server: Contender, name: string): Promise<Row> {
  return using(server, async (fill) => {
    const delays: number[] = []
    async function playTwice(table: Table): Promise<void> {
      for (let step = 0; step < 2 * DRAW.length; step++) {
        await pause(Math.random() * 2000)
        if (step === DRAW.length) await table.again()
        const startMs = performance.now()
        await table.play(step % DRAW.length)
        delays.push((performance.now() - startMs) / 1000)
      }
    }
    const tables = await fill(1000)
    await Promise.race([Promise.all(tables.map(playTwice)), pause(180_000, undefined, { ref: false })])
    const percentile = (share: number) =>
      duration(delays.toSorted((a, b) => a - b)[Math.floor(delays.length * share)])
    return {
      work: `1,000 rooms at play on ${name}: from a step to both seats`,
      ours: `${figure(delays.length)} steps; median ${percentile(0.5)}, 99th percentile ${percentile(0.99)}`,
      target: { text: 'all 18,000 arrive', met: delays.length === 18_000 },
    }
  })
}

/** The server's CPU for a step of Pig, in 20 matches of each length. */
async function longMatches(store: string): Promise<Row> {
  const server = await startServing([example('pig'), '--store', store], PROBED)
  async function costOf(steps: number): Promise<number> {
    const sit = async () => joinRoom((await createRoom(server.address, { config: { goal: 1e6 } })).link)
    const seats = await Promise.all(Array.from({ length: 20 }, sit))
    const play = async (seat: (typeof seats)[number]) => {
      while (seat.steps < steps) await seat.step('roll')
      seat.close()
    }
    return (await cpuSeconds(server, () => Promise.all(seats.map(play)))) / (seats.length * steps)
  }
  const [, short, long] = [await costOf(500), await costOf(200), await costOf(2000)]
  await server.kill()
  return {
    work: 'A step of a match of 2,000',
    ours: duration(long),
    against: `of 200: ${duration(short)}`,
    result: `${figure(long / short)}× the time`,
    target: { text: 'under 1.25×', met: long / short < 1.25 },
  }
}

export const online: Suite = async function* () {
  const folder = mkdtempSync(join(tmpdir(), 'orrery-bench-'))
  const postgres = await startPostgres()
  try {
    const rounds: number[][] = []
    while (rounds.length < 3)
      rounds.push([
        await movesPerCpuSecond(await orrery(newStore(folder))),
        await movesPerCpuSecond(await boardgame()),
      ])
    const [ours, theirs] = rounds.toSorted((a, b) => a[0] / a[1] - b[0] / b[1])[1]
    yield {
      work: "Moves for a second of the server's CPU, each synced to SQLite",
      ours: figure(ours),
      against: `boardgame.io, in memory: ${figure(theirs)}`,
      result: `${figure(ours / theirs)}× as many`,
      target: { text: '2×', met: ours >= 2 * theirs },
    }
    yield await longMatches(newStore(folder))
    const [room, theirRoom] = [
      await idleRoom(await orrery(newStore(folder))),
      await idleRoom(await boardgame()),
    ]
    for (const key of ['live', 'resident'] as const)
      yield {
        work: `An idle room with two sockets: ${key} memory`,
        ours: `${figure(room[key])} kB`,
        against: `boardgame.io: ${figure(theirRoom[key])} kB`,
        result: `${figure(room[key] / theirRoom[key])}×`,
        target: { text: '0.5×', met: room[key] <= theirRoom[key] / 2 },
      }
    yield await thousandRooms(await orrery(newStore(folder)), 'SQLite')
    yield await thousandRooms(await orrery(postgres.address), 'Postgres')
  } finally {
    await postgres.close()
    rmSync(folder, { recursive: true })
  }
}

export const onlineKills: Suite = async function* () {
  const folder = mkdtempSync(join(tmpdir(), 'orrery-bench-'))
  const postgres = await startPostgres()
  const restartStore = () => postgres.crash().then(() => postgres.start())
  const ordeals = {
    SQLite: { store: newStore(folder), processes: 1 },
    [`two processes, and ${KILLS / 5} crashes of Postgres`]: {
      store: postgres.address,
      processes: 2,
      restartStore,
    },
  }
  try {
    for (const [name, ordeal] of Object.entries(ordeals)) {
      const { steps, faults } = await playThroughKills({ ...ordeal, kills: KILLS })
      yield {
        work: `${KILLS} kills of the server, on ${name}`,
        ours: `${steps.toLocaleString('en')} steps acknowledged; ${faults.length} matches differ`,
        target: { text: 'none', met: faults.length === 0 },
      }
    }
  } finally {
    await postgres.close()
    rmSync(folder, { recursive: true })
  }
}
