import { messageOf } from '../basics/errors.js'
import { createMatch, type Game, type GameEvent, type Match } from '../engine.js'
import { stretchesOf, type Line, type Move } from '../lab/fuzz/line.js'

/** A line with all that it led to. */
export interface PlayedLine extends Line {
  readonly steps: readonly {
    before: unknown
    action: string
    player?: number
    events: GameEvent[]
    after: unknown
  }[]
  readonly match: Match
}

/** Plays those moves that are legal when their turn comes. If a rule throws, the error names the line. */
export function playLine(game: Game, { start, moves: wanted }: Line): PlayedLine {
  const moves: Move[] = []
  const steps: PlayedLine['steps'][number][] = []
  try {
    const match = createMatch<Game>(game, { seed: start.seed, config: start.config })
    for (const { action, player: seat = 0 } of wanted) {
      const { toAct } = match
      const player = toAct.includes(seat) ? seat : toAct[0]
      if (match.refusal(action, { player }) !== undefined) continue
      const seated = match.players > 1 && { player }
      moves.push({ action, ...seated })
      const before = (seated ? undefined : steps.at(-1)?.after) ?? match.view({ player })
      const events = match.step(action, { player })
      steps.push({ before, action, ...seated, events, after: match.view({ player }) })
    }
    return { start, moves, steps, match }
  } catch (cause) {
    throw failedLine(messageOf(cause), { start, moves }, cause)
  }
}

/** There is no counterexample to print when a line cannot be played. */
export function failedLine(problem: string, line: Line, cause?: unknown): Error {
  return new Error(`${problem} The line: ${printLine(line)}`, { cause })
}

/** Held for longer, an action is printed once with its count. */
const LONGEST_RUN_IN_FULL = 4

/** As JavaScript, ready to paste into a test. */
export function printLine({ start, moves }: Line): string {
  const actions = [...stretchesOf(moves)].flatMap(({ action, from, to }) => {
    const name = JSON.stringify(action)
    const times = to - from
    return times > LONGEST_RUN_IN_FULL ? `...Array(${times}).fill(${name})` : Array<string>(times).fill(name)
  })
  const config = start.config === undefined ? '' : `config: ${JSON.stringify(start.config)}, `
  const seats = moves.some(({ player }) => player)
    ? `, players: [${moves.map(({ player }) => player).join(', ')}]`
    : ''
  return `{ seed: ${JSON.stringify(start.seed)}, ${config}actions: [${actions.join(', ')}]${seats} }`
}
