import type { Server as HttpServer } from 'node:http'
import { createRequire } from 'node:module'
import type { AddressInfo } from 'node:net'
import { fileURLToPath } from 'node:url'
import type { Game } from 'boardgame.io'
import { INVALID_MOVE } from '../boardgame-reducer.js'

const require = createRequire(import.meta.url)
const LINES = ['012', '345', '678', '036', '147', '258', '048', '246'].map((line) => Array.from(line, Number))

const ticTacToe: Game<{ cells: (string | null)[] }> = {
  name: 'tic-tac-toe',
  setup: () => ({ cells: Array<null>(9).fill(null) }),
  turn: { minMoves: 1, maxMoves: 1 },
  disableUndo: true,
  moves: {
    mark({ G, playerID }, cell: number) {
      if (G.cells[cell] !== null) return INVALID_MOVE
      G.cells[cell] = playerID
    },
  },
  endIf({ G: { cells }, ctx }) {
    if (LINES.some((line) => line.every((cell) => cells[cell] === ctx.currentPlayer)))
      return { winner: ctx.currentPlayer }
    return cells.includes(null) ? undefined : { draw: true }
  },
}

/** A player on a socket of their own. */
export function boardgameClient(address: string, matchID: string, playerID: string) {
  const { Client } =
    require('boardgame.io/client') as typeof import('boardgame.io/dist/types/packages/client.js')
  const { SocketIO } =
    require('boardgame.io/multiplayer') as typeof import('boardgame.io/dist/types/packages/multiplayer.js')
  const multiplayer = SocketIO({ server: address, socketOpts: { transports: ['websocket'], forceNew: true } })
  return Client({ game: ticTacToe, multiplayer, matchID, playerID, debug: false })
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const { Server } =
    require('boardgame.io/server') as typeof import('boardgame.io/dist/types/packages/server.js')
  const { app, run } = Server({ games: [ticTacToe], origins: [] })
  // Its own `run` would listen on every address.
  const http = (app as object as { server: HttpServer }).server
  app.listen = ((_: number, ready: () => void) => http.listen(0, '127.0.0.1', ready)) as never
  await run(0)
  console.log(`http://127.0.0.1:${(http.address() as AddressInfo).port}`)
}
