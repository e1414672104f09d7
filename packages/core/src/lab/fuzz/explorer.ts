import { createChance, type Chance } from '../../engine/chance.js'
import { runnable, type Game } from '../../engine/game.js'
import type { Seed } from '../../engine/generator.js'
import { askPolicy, type Policy } from '../policies.js'
import type { Player, Turn } from './line.js'

interface Style {
  /** Whether a policy alone plays the opening, which carries the run deep before anything odd is tried. */
  readonly leadIn: boolean
  /** How many stretches in a hundred a policy plays after that. */
  readonly policyPercent: number
}

/** Runs take these in turn. */
const STYLES: readonly Style[] = [
  { leadIn: false, policyPercent: 0 },
  { leadIn: false, policyPercent: 100 },
  { leadIn: true, policyPercent: 0 },
  { leadIn: false, policyPercent: 50 },
  { leadIn: true, policyPercent: 80 },
]

const LONGEST_STRETCH_TURNS = 8
const LONGEST_STRETCH_SECONDS = 2

type Chooser = (turn: Turn) => string

/** A player that goes in stretches: it mashes buttons, holds one action, or lets one of the game's policies play. */
export function explorer(game: Game, run: { index: number; seed: Seed; maxSteps: number }): Player {
  const chance = createChance(run.seed)
  const { leadIn, policyPercent } = STYLES[run.index % STYLES.length]
  const { ticksPerSecond } = game
  const longestStretch = ticksPerSecond ? ticksPerSecond * LONGEST_STRETCH_SECONDS : LONGEST_STRETCH_TURNS
  const policies = Object.entries(runnable(game).policies ?? {}).map(
    ([name, policy]): Chooser =>
      (turn) =>
        consult(name, policy, turn),
  )
  const mash: Chooser = ({ legalActions }) => chance.pick(legalActions)

  let choose = mash
  let stretchEnd = 0
  if (leadIn && policies.length > 0) {
    choose = chance.pick(policies)
    stretchEnd = ticksPerSecond ? chance.int(run.maxSteps) : anyLength(chance, run.maxSteps)
  }

  return (turn) => {
    const { steps } = turn.match
    if (steps >= run.maxSteps) return undefined
    if (steps >= stretchEnd) {
      stretchEnd = steps + anyLength(chance, longestStretch)
      if (policies.length > 0 && chance.int(100) < policyPercent) choose = chance.pick(policies)
      else choose = chance.int(2) === 0 ? mash : holding(chance.pick(turn.legalActions), mash)
    }
    return { action: choose(turn) }
  }
}

/** Asks a policy with a chance source that depends only on the state, so that a bad choice can be made again. */
export function consult(name: string, policy: Policy, { match, legalActions }: Turn): string {
  let chance: Chance | undefined
  let view: unknown
  // The policy gets a list and a view of its own, since it may sort them while invariants still need the originals.
  const context = {
    legalActions: [...legalActions],
    config: match.config,
    get view() {
      return (view ??= match.view())
    },
    get chance() {
      return (chance ??= createChance(match.hash()))
    },
  }
  return legalActions[askPolicy(name, policy, context, legalActions)]
}

function holding(action: string, otherwise: Chooser): Chooser {
  return (turn) => (turn.legalActions.includes(action) ? action : otherwise(turn))
}

/** From 1 to `most`, with short and long scales equally likely. */
function anyLength(chance: Chance, most: number): number {
  const scales: number[] = []
  for (let scale = most; scale >= 1; scale /= 2) scales.push(Math.floor(scale))
  return 1 + chance.int(chance.pick(scales))
}
