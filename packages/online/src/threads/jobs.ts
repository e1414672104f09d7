import {
  ConfigError,
  createChance,
  createMatch,
  IllegalActionError,
  loadMatch,
  playEntry,
  SaveError,
  seatState,
  type Game,
  type Match,
  type SaveFile,
} from '@orrery/core'
import { resultOf, seatText, sizeUp } from '@orrery/core/host'
import { chooseAction } from '@orrery/core/lab'
import { OnlineError } from '../online-error.js'
import type { MatchEntry, StepEntry } from '../store/entry.js'
import { checkBot, standIn } from './bots.js'
import { describe, picturesOf } from './describe.js'
import { SPECTATOR, type Setting } from './orders.js'

type Options = MatchEntry['options']
type Step = Pick<StepEntry, 'player' | 'action' | 'seed'>

interface Table {
  readonly match: Match
  /** The note of the save that it was opened from. */
  readonly note: unknown
  /** The hashes of its fields as they were last stored, if that is known. */
  fields?: SaveFile['result']['fields']
}

export type Jobs = ReturnType<typeof createJobs>

/** All that a thread does with a game. A job takes its input and the number of a table, and both ends of it are JSON. */
export function createJobs(game: Game, { config: base, limits }: Setting) {
  const tables = new Map<number, Table>()
  let pictures: Record<string, string> | undefined

  function newMatch(options: Options, seed: string): Match {
    try {
      const { config, players, stateBytes } = sizeUp(game, base, options)
      if (players > limits.seats)
        throw new OnlineError('too-costly', `A room may have ${limits.seats} seats, not ${players}.`)
      checkSize(stateBytes, "The game's state")
      return createMatch(game, { config, seed })
    } catch (error) {
      throw error instanceof ConfigError ? new OnlineError('bad-config', error.message) : error
    }
  }

  function checkSize(bytes: number, what: string): void {
    if (bytes > limits.stateBytes)
      throw new OnlineError(
        'too-costly',
        `${what} takes ${bytes} bytes, and the limit is ${limits.stateBytes}.`,
      )
  }

  function sightOf(match: Match, viewer: number, since: number): string {
    const text = seatText(match, seatOf(viewer), { since })
    // Not a refusal, which would leave the match a step ahead of its log.
    if (text.length > limits.stateBytes)
      throw new RangeError(
        `What one seat sees takes ${text.length} bytes, and the limit is ${limits.stateBytes}.`,
      )
    return text
  }

  function withPictures(sight: string): string {
    if (!sight.includes('"image":"file:')) return sight
    const served = Object.entries((pictures ??= picturesOf(newMatch({}, ''))))
    return served.reduce(
      (text, [path, file]) => text.replaceAll(JSON.stringify(file), () => JSON.stringify(path)),
      sight,
    )
  }

  return {
    identify(_: undefined) {
      if (game.ticksPerSecond !== undefined)
        throw new OnlineError(
          'real-time',
          `${game.id} runs in real time, and only a game with turns can be played online.`,
        )
      return { id: game.id, version: game.version }
    },

    describe: (_: undefined) => describe({ game, config: sizeUp(game, base, {}).config }),

    pictures: (_: undefined) => (pictures ??= picturesOf(newMatch({}, ''))),

    create({ options, seed }: { options: Options; seed: string }) {
      const match = newMatch(options, seed)
      for (let viewer = SPECTATOR; viewer < match.players; viewer++)
        checkSize(seatText(match, seatOf(viewer)).length, 'What one seat sees')
      return { players: match.players, ...startOf(match) }
    },

    /** Gives the policy, which by default is the one that stands in for people. */
    checkBot({ options, policy }: { options: Options; policy: string | undefined }): string {
      const match = newMatch(options, '')
      if (policy === undefined) return standIn(match, limits)
      checkBot(match, policy, limits)
      return policy
    },

    open(save: string, table: number): void {
      tables.set(table, { match: loadMatch(game, save), note: (JSON.parse(save) as SaveFile).note })
    },

    /** Does nothing, once the match has been opened for it. */
    check(_: undefined): void {},

    drop(_: undefined, table: number): void {
      tables.delete(table)
    },

    /** The match as a new start, in the game's present version. */
    restate(_: undefined, table: number) {
      const { match, note } = tables.get(table)!
      return startOf(match, note)
    },

    follow(steps: readonly Step[], table: number): void {
      const held = tables.get(table)!
      for (const step of steps) replay(held.match, step)
      held.fields = undefined
    },

    /** With a `result`, the step is one that another process has stored, and must lead there. */
    play(step: Step & { viewers: readonly number[]; result?: SaveFile['result'] }, table: number) {
      const held = tables.get(table)!
      const { match, fields: before = {} } = held
      const since = match.steps
      if (step.result) replay(match, step)
      else playNew(match, step)
      const { fields = {}, ...outcome } = resultOf(match)
      const differs = ([name, hash]: [string, string]) => Object.hasOwn(fields, name) && fields[name] !== hash
      if (
        step.result &&
        (step.result.status !== outcome.status || Object.entries(step.result.fields ?? {}).some(differs))
      )
        throw otherRules(match.steps)
      held.fields = fields
      const changed = Object.fromEntries(
        Object.entries(fields).filter(([name, hash]) => before[name] !== hash),
      )
      const sights = step.viewers.map((viewer) => sightOf(match, viewer, since))
      return { toAct: match.toAct, result: { ...outcome, fields: changed }, sights }
    },

    /** Until the match starts, seats may change hands, so none is shown its own secrets. */
    show(
      { viewers, hasStarted }: { viewers: readonly number[]; hasStarted: boolean },
      table: number,
    ): string[] {
      const { match } = tables.get(table)!
      return viewers.map((viewer) => {
        const player = seatOf(viewer)
        return withPictures(
          hasStarted
            ? seatText(match, player)
            : JSON.stringify({ ...seatState(match, undefined), player, toAct: [] }),
        )
      })
    },

    choose(
      { player, policy, seed }: { player: number; policy: string | undefined; seed: string },
      table: number,
    ): string {
      const { match } = tables.get(table)!
      return chooseAction(match, {
        player,
        policy: policy ?? standIn(match, limits),
        chance: createChance(seed),
      })
    },
  }
}

function seatOf(viewer: number): number | undefined {
  return viewer === SPECTATOR ? undefined : viewer
}

function startOf(match: Match, note?: unknown) {
  return { save: match.save({ note }), steps: match.steps, toAct: match.toAct }
}

/** A refused step leaves a seed that no draw has used, and the next step's replaces it. */
function play(match: Match, { player, action, seed }: Step): void {
  playEntry(match, ['reseed', seed])
  match.step(action, { player })
}

function playNew(match: Match, step: Step): void {
  try {
    play(match, step)
  } catch (error) {
    throw error instanceof IllegalActionError ? new OnlineError(error.reason, error.message) : error
  }
}

function replay(match: Match, step: Step): void {
  try {
    play(match, step)
  } catch (error) {
    throw error instanceof IllegalActionError ? otherRules(match.steps + 1) : error
  }
}

function otherRules(step: number): SaveError {
  return new SaveError(
    'rules-changed',
    `Step ${step} plays out differently here. Start every server from the same code.`,
  )
}
