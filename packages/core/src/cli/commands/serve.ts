import { once } from 'node:events'
import { ExitCode } from '../exit-code.js'
import { CommandError } from '../explain-error.js'
import { readConfig } from '../files/read-input.js'
import type { ConfigFlags } from '../flags.js'
import { loadGame } from '../games/load-game.js'
import { loadOnline } from '../online.js'
import { buildLabSite } from '../site/lab-site.js'
import { printLines, type Terminal } from '../terminal.js'
import { mainWatch } from '../watch/main-watch.js'

interface Flags extends ConfigFlags {
  readonly host?: string | true
  readonly port: number
  readonly store: string
  readonly origin?: string[]
}

const BLACK_ON_WHITE = ['\x1b[30;107m', '\x1b[0m']

/** Serves until it is stopped. */
export async function serveCommand(name: string, flags: Flags, terminal: Terminal): Promise<ExitCode> {
  const { port, store, origin: origins } = flags
  if (flags.host === '') throw new CommandError('Invalid --host: it is empty.')
  const game = await loadGame(name)
  if (game.ticksPerSecond !== undefined)
    throw new CommandError(`${game.id} runs in real time, and only a game with turns can be played online.`)
  const config = await readConfig(game, flags)
  const online = await loadOnline(name)
  // From here on the game's code runs in the server's threads, which it watches itself.
  await mainWatch.stop()
  const log = (line: string) => printLines(terminal.stderr, [line])
  const host = flags.host === true ? '0.0.0.0' : flags.host
  const { patienceSeconds } = mainWatch
  const server = await online
    .serve({
      game: name,
      config,
      store,
      host,
      port,
      origins,
      patienceSeconds,
      log,
      lab: () => buildLabSite(name, flags),
    })
    .catch((error: NodeJS.ErrnoException) => {
      const isTaken = error.code === 'EADDRINUSE'
      throw new CommandError(isTaken ? `Port ${port} is taken. Name another with --port.` : error.message)
    })
  const stopped = Promise.race(['SIGINT', 'SIGTERM'].map((signal) => once(process, signal)))

  const { address, sharedAddress } = server
  printLines(terminal.stdout, [`Play ${game.id} at ${address}`])
  if (sharedAddress === undefined)
    printLines(terminal.stdout, ['Only this machine can reach it. For friends, add --host.'])
  else {
    printLines(terminal.stdout, [`Friends join at ${sharedAddress}`])
    const [on, off] = terminal.stdout.isTTY ? BLACK_ON_WHITE : ['', '']
    for (const row of online.qrCode(sharedAddress).split('\n')) terminal.stdout.write(`${on}${row}${off}\n`)
  }
  printLines(terminal.stdout, [
    `Matches are kept in ${store.includes('://') ? 'Postgres' : store}. Ctrl+C stops.`,
  ])
  await stopped
  await server.close()
  return ExitCode.fine
}
