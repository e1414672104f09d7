import { createChance, loadMatch, type Chance } from '../../engine.js'
import { Candidate, runnable, type Rules, type Simulator } from '../../simulator.js'
import { redealtFor } from '../bots/create-simulator.js'
import { callPolicy, notLegal, PolicyError, type Policy, type PolicyInput } from '../policies.js'
import { saveOf } from './failure.js'
import { movesOf, type Start, type Trail } from './line.js'

export interface Style {
  /** For how many steps a policy alone plays the opening, which carries the run deep before anything odd is tried. */
  readonly leadInSteps: number
  /** How many stretches in a hundred a policy plays after that. */
  readonly policyPercent: number
  /** The policies are denied one of the different actions that they choose, counted from 1, and so keep what they would spend. */
  readonly denial?: number
}

/** What a player decides from. */
interface Situation {
  readonly simulator: Simulator
  readonly start: Start
  readonly trail: Trail | undefined
}

type Chooser = (situation: Situation, seat: number) => Candidate | undefined

const LONGEST_STRETCH_TURNS = 48
const LONGEST_STRETCH_SECONDS = 2
const LONGEST_ECHO = 8
const TRIES_BEFORE_LISTING = 4

export const STYLES = 5

/** Runs from setup take these in turn. */
export function styleOf(index: number, chance: Chance, rules: Rules, maxSteps: number): Style {
  const leadInSteps = rules.game.ticksPerSecond ? chance.int(maxSteps) : anyLength(chance, maxSteps)
  return [
    { leadInSteps: 0, policyPercent: 0 },
    { leadInSteps: 0, policyPercent: 100 },
    { leadInSteps, policyPercent: 0 },
    { leadInSteps: 0, policyPercent: 50 },
    { leadInSteps, policyPercent: 80 },
  ][index % STYLES]
}

/**
 * Plays in stretches. In each it presses at random, keeps to a few moves, holds one action, repeats its last few, or lets
 * one of the game's policies play.
 */
export class Player {
  /** Told of each refusal that it meets. */
  onRefusal: ((candidate: Candidate, reason: string) => void) | undefined
  private readonly chance: Chance
  private readonly style: Style
  private readonly groups: readonly (readonly Candidate[])[]
  private readonly policies: Chooser[]
  private readonly longestStretch: number
  private chooser: Chooser | undefined
  private stepsLeft = 0
  private readonly chosenByPolicies = new Set<string>()
  private denied: string | undefined

  constructor(rules: Rules, chance: Chance, style: Style) {
    const { ticksPerSecond, policies = {} } = runnable(rules.game)
    this.chance = chance
    this.style = style
    this.groups = groupsOf(rules)
    this.longestStretch = ticksPerSecond ? ticksPerSecond * LONGEST_STRETCH_SECONDS : LONGEST_STRETCH_TURNS
    this.policies = Object.entries(policies).map(
      ([name, policy]): Chooser =>
        (situation, seat) =>
          this.unlessDenied(consult(situation, name, policy, seat), () =>
            consult(situation, name, policy, seat, this.denied),
          ),
    )
    if (this.policies.length > 0 && style.leadInSteps > 0) {
      this.chooser = chance.pick(this.policies)
      this.stepsLeft = style.leadInSteps
    }
  }

  seatAmong(seats: readonly number[]): number {
    return seats.length === 1 ? seats[0] : this.chance.pick(seats)
  }

  /** A legal action of a seat that is to act, if it has any. */
  choose(situation: Situation, seat: number): Candidate | undefined {
    if (this.stepsLeft-- <= 0) {
      this.stepsLeft = anyLength(this.chance, this.longestStretch) - 1
      this.chooser = this.nextChooser()
    }
    return this.chooser?.(situation, seat) ?? situation.simulator.sample(seat, this.chance)
  }

  private unlessDenied(choice: Candidate, chooseAgain: () => Candidate): Candidate | undefined {
    const { denial = 0 } = this.style
    if (this.chosenByPolicies.size < denial && this.chosenByPolicies.add(choice.name).size === denial)
      this.denied = choice.name
    if (choice.name !== this.denied) return choice
    try {
      const other = chooseAgain()
      return other.name === this.denied ? undefined : other
    } catch (error) {
      // It was given a list that no match would give it.
      if (error instanceof PolicyError) return undefined
      throw error
    }
  }

  private nextChooser(): Chooser | undefined {
    const { chance, policies, groups } = this
    if (policies.length > 0 && chance.int(100) < this.style.policyPercent) return chance.pick(policies)
    const mash = this.among(groups)
    switch (chance.int(6)) {
      case 0:
        return undefined
      case 1:
        return mash
      case 2:
        return this.among(groups.filter(() => chance.int(2) === 0))
      case 3:
        return echoing(anyLength(chance, LONGEST_ECHO))
      default:
        return holding(mash)
    }
  }

  /** Takes a move first and its arguments after, so that a move of one action is not lost beside one of thousands. */
  private among(groups: readonly (readonly Candidate[])[]): Chooser {
    return ({ simulator }, seat) => {
      for (let tries = 0; tries < TRIES_BEFORE_LISTING && groups.length > 0; tries++) {
        const tried = simulator.attempt(this.pick(this.chance.pick(groups)), seat, this.pick)
        if (tried?.reason !== undefined) this.onRefusal?.(tried.candidate, tried.reason)
        else if (tried) return tried.candidate
      }
      return undefined
    }
  }

  /** Faults gather at the ends of a range, so those are taken more often. */
  private readonly pick = <Value>(values: readonly Value[]): Value => {
    const { length } = values
    if (length === 1) return values[0]
    const place = this.chance.int(length + 2 * (length >> 3))
    return values[place < length ? place : (place & 1) * (length - 1)]
  }
}

function holding(first: Chooser): Chooser {
  let held: Candidate | undefined
  return (situation, seat) =>
    held ? ifLegal(situation.simulator, held.name, seat) : (held = first(situation, seat))
}

/** Plays what was played so many steps ago, which goes round a loop that gains something each time. */
function echoing(steps: number): Chooser {
  return ({ simulator, trail }, seat) => {
    for (let back = 1; back < steps; back++) trail = trail?.previous
    return trail && ifLegal(simulator, trail.action, seat)
  }
}

function ifLegal(simulator: Simulator, action: string, seat: number): Candidate | undefined {
  const verdict = simulator.judge(action, seat)
  return verdict instanceof Candidate ? verdict : undefined
}

/** Asks a policy with a chance source that depends only on the state, so that a bad choice can be made again. */
export function consult(
  { simulator, start, trail }: Situation,
  name: string,
  policy: Policy,
  player: number,
  denied?: string,
): Candidate {
  if (!consultations.has(simulator)) consultations.set(simulator, consultationOf(simulator))
  const context = consultations.get(simulator)!({ start, trail, player, denied })
  const action = callPolicy(name, policy, context)
  const candidate = ifLegal(simulator, action, player)
  if (candidate === undefined) throw notLegal(name, action, simulator.legalActions(player))
  return candidate
}

type Asking = Omit<Situation, 'simulator'> & { readonly player: number; readonly denied: string | undefined }

const consultations = new WeakMap<Simulator, (asking: Asking) => PolicyInput>()

/** One context serves every step, since to make an object with getters takes longer than most steps do. */
function consultationOf(simulator: Simulator): (asking: Asking) => PolicyInput {
  let now: Asking, view: unknown, legalActions: string[] | undefined, chance: Chance | undefined
  const { game, config } = simulator.rules
  const context: PolicyInput = {
    config,
    get player() {
      return now.player
    },
    get question() {
      return simulator.question(now.player)
    },
    get view() {
      return (view ??= simulator.glance(now.player))
    },
    get legalActions() {
      return (legalActions ??= simulator.legalActions(now.player).filter((action) => action !== now.denied))
    },
    get chance() {
      return (chance ??= createChance(simulator.hash()))
    },
    history() {
      const { start, trail, player } = now
      const result = { status: simulator.status, score: simulator.score(), steps: simulator.steps }
      return loadMatch(game, saveOf(game, { start, moves: movesOf(trail), result })).history({ player })
    },
    redeal: () => redealtFor(simulator, now.player, context.chance.int(Number.MAX_SAFE_INTEGER)),
  }
  return (asking) => {
    now = asking
    view = legalActions = chance = undefined
    return context
  }
}

const groupsByRules = new WeakMap<Rules, Candidate[][]>()

/** The entries of the move table, by move. Plain actions that begin alike, as `take:key` and `take:map`, are one group. */
function groupsOf(rules: Rules): Candidate[][] {
  if (!groupsByRules.has(rules)) {
    const groups = new Map<string, Candidate[]>()
    for (const entry of rules.moves.entries) {
      const [name] = entry.name.split(':', 1)
      if (groups.get(name)?.push(entry) === undefined) groups.set(name, [entry])
    }
    groupsByRules.set(rules, [...groups.values()])
  }
  return groupsByRules.get(rules)!
}

/** From 1 to `most`, with short and long scales equally likely. */
export function anyLength(chance: Chance, most: number): number {
  return 1 + chance.int(most >> chance.int(32 - Math.clz32(most)))
}
