import { ConfigError, IllegalActionError, messageOf } from '../../engine/errors.js'
import type { GameEvent } from '../../engine/event.js'
import type { Game, InvariantContext } from '../../engine/game.js'
import { LoggedMatch } from '../../engine/logged-match.js'
import type { Snapshot } from '../../engine/match.js'
import { rulesFor } from '../../engine/rules.js'
import type { Coverage } from './coverage.js'
import { laws, NO_RULE_THROWS } from './laws/index.js'
import type { Law, Scene } from './laws/law.js'
import { playMove, type Line, type Move, type Player, type Start } from './line.js'

/** Prime, so that the samples do not fall in with a game's own rhythm. */
const SAMPLE_INTERVAL_STEPS = 13
const ROLLBACK_STEPS = 4

export type Invariant = readonly [name: string, holds: (step: InvariantContext) => unknown]

/** A game and what is asked of it. */
export interface Subject {
  readonly game: Game
  readonly invariants: readonly Invariant[]
  readonly laws: readonly Law[]
}

/** A line that breaks an invariant or a law with its last move. */
export interface Breach extends Line {
  readonly invariant: string
  readonly message: string
  /** As the breach left it. Absent when setup threw. */
  readonly match: LoggedMatch | undefined
}

type Finding = Pick<Breach, 'invariant' | 'message'>

export function subjectOf(game: Game, invariants: object = {}): Subject {
  return {
    game,
    invariants: [game.invariants ?? {}, invariants].flatMap((each) => Object.entries(each) as Invariant[]),
    laws,
  }
}

/** The subject with nothing asked of it but the named invariant or law. */
export function narrowed(subject: Subject, to: string): Subject {
  return {
    game: subject.game,
    invariants: subject.invariants.filter(([name]) => name === to),
    laws: subject.laws.filter(({ name }) => name === to),
  }
}

/** Plays one match under all of the subject's checks, until the player stops, the match ends or a check fails. */
export function runTrial(
  subject: Subject,
  start: Start,
  player: Player,
  coverage?: Coverage,
): { steps: number; breach: Breach | undefined } {
  const rules = rulesFor(subject.game, start.config)
  const moves: Move[] = []
  let match: LoggedMatch | undefined
  let finding: Finding | undefined
  try {
    match = LoggedMatch.begin(rules, start.seed, start.draws)
    finding = playChecked(subject, { match, start, moves }, player, coverage)
  } catch (error) {
    if (error instanceof ConfigError) throw error
    // Forced draws that no longer fit end a saved line, as an action that is no longer legal does.
    if (error instanceof IllegalActionError && error.reason === 'bad-draws') moves.pop()
    else finding = { invariant: NO_RULE_THROWS, message: messageOf(error) }
  }
  return { steps: moves.length, breach: finding && { ...finding, start, moves, match } }
}

function playChecked(
  subject: Subject,
  { match, start, moves }: { match: LoggedMatch; start: Start; moves: Move[] },
  player: Player,
  coverage: Coverage | undefined,
): Finding | undefined {
  const remembers = subject.laws.some(({ byComparison }) => byComparison)
  const hashes: string[] = []
  const recent: Snapshot[] = []
  let events: readonly GameEvent[] = []
  let view = match.view()
  for (;;) {
    if (remembers) hashes.push(match.hash())
    const legalActions = match.legalActions()
    const scene = { match, start, moves, view, legalActions, events, hashes, recent }
    const move = legalActions.length > 0 ? player(scene) : undefined
    coverage?.noteStage(match.stage)
    const broken = brokenLaw(subject.laws, scene, move === undefined)
    if (broken || move === undefined) return broken

    if (remembers && recent.push(match.snapshot()) > ROLLBACK_STEPS) recent.shift()
    moves.push(move)
    events = playMove(match, move)
    coverage?.noteEvents(events)
    const before = view
    view = match.view()
    const step = {
      before,
      action: move.action,
      events,
      after: view,
      config: match.config,
      world: match.world,
    }
    const failed = brokenInvariant(subject.invariants, step)
    if (failed) return failed
  }
}

function brokenLaw(all: readonly Law[], scene: Scene, last: boolean): Finding | undefined {
  const sampled = scene.moves.length % SAMPLE_INTERVAL_STEPS === 1
  for (const { name, when, check } of all) {
    if (!(last || when === 'always' || (when === 'sampled' && sampled))) continue
    try {
      const message = check(scene)
      if (message !== undefined) return { invariant: name, message }
    } catch (error) {
      return { invariant: name, message: messageOf(error) }
    }
  }
  return undefined
}

function brokenInvariant(all: readonly Invariant[], step: InvariantContext): Finding | undefined {
  for (const [name, holds] of all) {
    let verdict: unknown
    try {
      verdict = holds(step)
    } catch (error) {
      return { invariant: name, message: messageOf(error) }
    }
    if (verdict === false) return { invariant: name, message: 'The invariant returned false.' }
    if (verdict instanceof Promise) {
      verdict.catch(() => {})
      throw new ConfigError(`invariants.${name}`, 'must not be async: a promise would always pass.')
    }
  }
  return undefined
}
