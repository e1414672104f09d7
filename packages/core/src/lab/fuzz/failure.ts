import type { ActionOf, ConfigOf, Game, LogEntry, SaveFile, Seed } from '../../engine.js'
import { rulesFor, writeSave } from '../../simulator.js'
import type { Line } from './line.js'

/** A line of play that breaks an invariant or one of the engine's laws. */
export interface FuzzFailure<G extends Game = Game> {
  /** The name of the invariant or the law. */
  invariant: string
  message: string
  /** The breaking step, from 1. Setup is step 0. */
  step: number
  /** The match's seed. With `config` and `actions` it plays the failure again. */
  seed: Seed
  /** The whole config. */
  config: ConfigOf<G>
  /** The last one is the breaking step. */
  actions: ActionOf<G>[]
  /** In a game for several, the seat that plays each action. */
  players?: number[]
  /** Whether shrinking ran until no simpler line that it tried still failed. */
  minimal: boolean
  /** Ends on the breaking step, or just before it if that step throws. `fuzz(game, { save })` checks it again. */
  save: string
}

export interface PlayedLine extends Line {
  /** Where the line leads, short of its last step if that could not be played. */
  readonly result: SaveFile['result']
}

/** A line that breaks an invariant or a law with its last move. */
export interface Breach extends PlayedLine {
  readonly invariant: string
  readonly message: string
}

export function failureOf(game: Game, breach: Breach, minimal: boolean): FuzzFailure {
  const { invariant, message, start, moves } = breach
  const actions = moves.map(({ action }) => action)
  const step = actions.length
  const { action = null, draws, player } = moves.at(-1) ?? {}
  const seated = rulesFor(game, start.config).players > 1
  const note = { invariant, message, step, action, draws, player: seated ? player : undefined }
  const save = saveOf(game, breach, { fuzz: note })
  const { config } = JSON.parse(save) as Pick<FuzzFailure, 'config'>
  const seats = seated && { players: moves.map((move) => move.player!) }
  return { invariant, message, step, seed: start.seed, config, actions, ...seats, minimal, save }
}

/** Does not go through a match: there is none when setup throws, and `score` may be what throws. */
export function saveOf(game: Game, { start, moves, result }: PlayedLine, note?: unknown): string {
  const rules = rulesFor(game, start.config, start.edition)
  const log: LogEntry[] = start.draws ? [['setup', start.draws]] : []
  for (const [at, { action, player = 0, reseeds = [], draws }] of moves.entries()) {
    for (const [seed, seat] of reseeds)
      log.push(seat === undefined ? ['reseed', seed] : ['reseed', seed, seat])
    if (at >= result.steps) continue
    const seat: [number?] = rules.players > 1 ? [player] : []
    const last = log.at(-1)
    const goesOn = !draws && last?.[0] === 'run' && last[1] === action && last[3] === seat[0]
    if (goesOn) log[log.length - 1] = ['run', action, last[2] + 1, ...seat]
    else log.push(draws ? ['forced', action, draws, ...seat] : ['run', action, 1, ...seat])
  }
  return writeSave(rules, start.seed, log, result, note)
}
