import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { setTimeout as pause } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'
import { isDeepStrictEqual } from 'node:util'
import { createChance, loadMatch, type Game } from '../../packages/core/dist/index.js'
import { loadGame } from '../../packages/core/dist/cli/host.js'
import { createRoom, joinRoom, type OnlineSeat } from '../../packages/online/dist/client/index.js'
import { storedSaves } from '../../packages/online/dist/index.js'
import { kill } from './redis.ts'

const COMMAND = fileURLToPath(new URL('../../packages/core/bin/orrery.js', import.meta.url))
export const example = (name: string) =>
  fileURLToPath(new URL(`../../examples/games/${name}.ts`, import.meta.url))

/** The built `orrery serve`, which can be killed and started again on the same port. */
export async function startServing(words: readonly string[], nodeFlags: readonly string[] = []) {
  let port = '0'
  const start = async () => {
    const child = spawn(process.execPath, [...nodeFlags, COMMAND, 'serve', ...words, '--port', port])
    const printed = { stdout: '', stderr: '' }
    for (const name of ['stdout', 'stderr'] as const)
      child[name].on('data', (chunk) => (printed[name] += chunk))
    const failed = once(child, 'close').then(() => Promise.reject(new Error(printed.stderr)))
    await Promise.race([once(child.stdout, 'data'), failed])
    const address = /^.*(http:\S+)/.exec(printed.stdout)![1]
    port = new URL(address).port
    return { child, printed, address }
  }
  const server = {
    ...(await start()),
    kill: (): Promise<void> => kill(server.child),
    restart: async (): Promise<void> => void Object.assign(server, await start()),
  }
  return server
}

export function until(seat: OnlineSeat, holds: () => boolean): Promise<void> {
  return new Promise((resolve, reject) => {
    const look = () => {
      if (holds()) resolve(stop())
      else if (seat.ended) reject(seat.ended)
    }
    const stop = seat.subscribe(look)
    look()
  })
}

interface Ordeal {
  readonly store: string
  readonly processes: number
  readonly kills: number
  /** Crashes the store and starts it again. It is called before every fifth kill. */
  readonly restartStore?: () => Promise<void>
}

const TABLES = 6
const SEATS = 3

/**
 * Plays match after match of a game in which all answer at once, while its servers are killed at random moments. The seats of a
 * room are spread over the processes. Gives how many steps were acknowledged, and each way in which the store or a seat differs
 * from that.
 */
export async function playThroughKills({ store, processes, kills, restartStore }: Ordeal) {
  const file = example('blind-auction')
  const servers = await Promise.all(
    Array.from({ length: processes }, () => startServing([file, '--store', store])),
  )
  const chance = createChance(kills)
  const matches: { acknowledged: string[][]; sights: unknown[] }[] = []
  const seats: OnlineSeat[] = []
  let [steps, isLastMatch] = [0, false]

  async function playMatch(seat: OnlineSeat): Promise<{ acknowledged: string[]; sight: unknown }> {
    const acknowledged: string[] = []
    for (;;) {
      await until(seat, () => seat.status !== 'playing' || seat.legalActions().length > 0)
      if (seat.status !== 'playing')
        return { acknowledged, sight: [seat.view(), seat.history(), seat.payoffs] }
      const action = chance.pick(seat.legalActions())
      await seat.step(action)
      acknowledged.push(action)
      steps++
    }
  }

  async function playTable(table: OnlineSeat[]): Promise<void> {
    for (;;) {
      const played = await Promise.all(table.map(playMatch))
      matches.push({
        acknowledged: played.map((each) => each.acknowledged),
        sights: played.map(({ sight }) => sight),
      })
      if (isLastMatch) return
      await Promise.all(table.map((seat) => seat.rematch()))
      await Promise.all(table.map((seat) => until(seat, () => seat.status === 'playing')))
    }
  }

  async function killAtRandom(): Promise<void> {
    for (let count = 1; count <= kills; count++) {
      if (count % 5 === 0) await restartStore?.()
      // A kill proves most once the players are back, and many steps are on their way.
      for (const enough = steps + 20 + chance.int(40); steps < enough;) await pause(2)
      await pause(chance.int(20))
      const server = chance.pick(servers)
      await server.kill()
      await server.restart()
    }
    isLastMatch = true
  }

  try {
    for (let table = 0; table < TABLES; table++) {
      const { link } = await createRoom(servers[0].address, { config: { players: SEATS, cards: 13 } })
      for (let seat = 0; seat < SEATS; seat++)
        seats.push(await joinRoom(link.replace(servers[0].address, servers[seat % processes].address)))
    }
    const tables = Array.from({ length: TABLES }, (_, at) => seats.slice(at * SEATS, (at + 1) * SEATS))
    await Promise.all([killAtRandom(), ...tables.map(playTable)])
  } finally {
    for (const seat of seats) seat.close()
    await Promise.all(servers.map((server) => server.kill()))
  }
  return { steps, faults: await faultsIn(store, await loadGame(file), matches) }
}

async function faultsIn(
  store: string,
  game: Game,
  played: { acknowledged: string[][]; sights: unknown[] }[],
) {
  const faults: string[] = []
  const unmet = new Map(played.map(({ acknowledged, sights }) => [JSON.stringify(acknowledged), sights]))
  for await (const { name, save } of storedSaves(store, game.id)) {
    const match = loadMatch(game, save)
    const players = Array.from({ length: SEATS }, (_, player) => player)
    const own = (player: number) => match.history({ player }).filter((step) => step.player === player)
    const key = JSON.stringify(players.map((player) => own(player).map(({ action }) => action)))
    const sights = players.map((player) => [match.view({ player }), match.history({ player }), match.payoffs])
    if (!unmet.has(key)) faults.push(`The steps of ${name} are not those that were acknowledged.`)
    else if (!isDeepStrictEqual(unmet.get(key), sights))
      faults.push(`A seat disagrees with the replay of ${name}.`)
    unmet.delete(key)
  }
  return [...faults, ...Array.from(unmet.keys(), (key) => `The store lacks the match ${key}.`)]
}
