import { createRequire } from 'node:module'
import type { Game, State } from 'boardgame.io'
import type { Outcome, Roll } from './work.js'

// boardgame.io's entry points are folders, which only `require` resolves.
const require = createRequire(import.meta.url)
const { CreateGameReducer, InitializeGame, ProcessGameConfig } =
  require('boardgame.io/internal') as typeof import('boardgame.io/dist/types/packages/internal.js')
const { MockRandom } =
  require('boardgame.io/testing') as typeof import('boardgame.io/dist/types/packages/testing.js')
export const { INVALID_MOVE } =
  require('boardgame.io/core') as typeof import('boardgame.io/dist/types/packages/core.js')

/** Plays whole games through the bare reducer: no client, no server, no undo. `roll` stands in for its own dice. */
export function reducerPlayer<G extends { score: number }>(
  rules: Game<G>,
  chooseMove: (state: G) => string,
  roll?: Roll,
): () => Outcome {
  const Die = ((sides: number) => 1 + roll!(sides)) as NonNullable<Parameters<typeof MockRandom>[0]>['Die']
  const game = ProcessGameConfig({
    ...rules,
    disableUndo: true,
    plugins: roll ? [MockRandom({ Die })] : [],
  } as Game)
  const reducer = CreateGameReducer({ game })
  return () => {
    let state: State<G> = InitializeGame({ game, numPlayers: 1 })
    while (state.ctx.gameover === undefined) {
      state = reducer(state, {
        type: 'MAKE_MOVE',
        payload: { type: chooseMove(state.G), args: [], playerID: '0' },
      } as never)
    }
    return { won: state.ctx.gameover === 'won', score: state.G.score }
  }
}
