import { SolveLimitError } from '../solve-limit-error.js'
import { FIRST_RUNNING, ROOT, WON } from '../state-graph.js'
import { roughly, type Budget, type Recall, type SeenGame } from './seen-game.js'

/** In place of the round that follows a leaf: the game is over, or it goes on past the depth that was unrolled. */
const END = -1
export const CUT = -2

const HISTORIES_BETWEEN_REPORTS = 1 << 16

/**
 * One seat's side of the tree. A choice is a point at which it moves, as far as it can tell (an information set), and a
 * sequence is one of its actions there. Each comes after the sequence that leads to it.
 */
export class Choices {
  /** By choice. Its sequences are from `first` up to `end`. */
  readonly parent: number[] = []
  readonly first: number[] = []
  readonly end: number[] = []
  /** By round, and one more. A round's first sequence is the empty one. */
  readonly firstChoiceOfRound: number[] = []
  readonly firstSequenceOfRound: number[] = []
  sequences = 0
  /** By what the seat knows, the choice that it has then, or -1. */
  readonly choiceAt: number[] = []
  /** What it knows next, by `stepKey`. */
  readonly next = new Map<number, number>()

  newKnowledge(): number {
    return this.choiceAt.push(-1) - 1
  }

  knowledgeAfter(key: number): number {
    if (!this.next.has(key)) this.next.set(key, this.newKnowledge())
    return this.next.get(key)!
  }

  /** The empty sequence of the round that begins. */
  markRound(): number {
    this.firstChoiceOfRound.push(this.parent.length)
    this.firstSequenceOfRound.push(this.sequences)
    return this.sequences++
  }

  choiceFor(knowledge: number, parent: number, actions: number): number {
    if (this.choiceAt[knowledge] === -1) {
      this.choiceAt[knowledge] = this.parent.push(parent) - 1
      this.first.push(this.sequences)
      this.end.push((this.sequences += actions))
    }
    return this.choiceAt[knowledge]
  }
}

/** Where play leaves a round. Each list is by leaf. */
class Leaves {
  /** By seat. */
  readonly sequence: [number[], number[]] = [[], []]
  /** How likely chance makes the leaf. `gain` and `wins` are seat 0's, and weighted by it. */
  readonly weight: number[] = []
  readonly gain: number[] = []
  readonly wins: number[] = []
  /** A round, `END` or `CUT`. */
  readonly next: number[] = []
  readonly firstOfRound: number[] = []

  add(sequences: Pair, weight: number, next: number, gain = 0, wins = 0): void {
    this.sequence[0].push(sequences[0])
    this.sequence[1].push(sequences[1])
    this.weight.push(weight)
    this.gain.push(gain)
    this.wins.push(wins)
    this.next.push(next)
  }
}

type Pair = readonly [number, number]

/** One way in which the game can have gone. The pairs are by seat. */
interface History {
  readonly state: number
  readonly weight: number
  readonly sequences: Pair
  readonly knowledge: Pair
}

/** A history with one more step. Those of one history and one action share their `sequences`, the very same list. */
interface Step {
  readonly edge: number
  readonly weight: number
  readonly sequences: Pair
  readonly keys: Pair
}

/**
 * A game of two with secrets in sequence form, split into rounds. A round begins wherever the past has stopped
 * mattering: both seats know the state, or it has just been dealt afresh. Equal beginnings are one round, which closes
 * loops and spares solving anything twice. Round 0 begins before setup.
 */
export class GameTree implements Recall {
  readonly seats = [new Choices(), new Choices()] as const
  readonly leaves = new Leaves()
  private readonly game: SeenGame
  private readonly budget: Budget
  private readonly beginnings: Omit<History, 'sequences'>[][]
  private readonly roundByBeginning = new Map<string, number>()
  private histories = 0

  /** A round is cut off after `maxDepth` steps. */
  constructor(game: SeenGame, maxDepth: number, budget: Budget) {
    this.game = game
    this.budget = budget
    const { seats, leaves } = this
    this.beginnings = [
      [{ state: ROOT, weight: 1, knowledge: [seats[0].newKnowledge(), seats[1].newKnowledge()] }],
    ]
    for (let round = 0; ; round++) {
      const sequences = [seats[0].markRound(), seats[1].markRound()] as const
      leaves.firstOfRound.push(leaves.next.length)
      if (round === this.beginnings.length) break
      let level = [this.beginnings[round].map((each): History => ({ ...each, sequences }))]
      for (let depth = 0; level.length > 0 && depth < maxDepth; depth++) {
        level = level.flatMap((group) => this.expand(group))
      }
      for (const history of level.flat()) leaves.add(history.sequences, history.weight, CUT)
    }
  }

  get rounds(): number {
    return this.beginnings.length
  }

  after(seat: number, knowledge: number, place: number, sight: number): number | undefined {
    return this.seats[seat].next.get(this.stepKey(seat, knowledge, place, sight))
  }

  private stepKey(seat: number, knowledge: number, place: number, sight: number): number {
    const { choiceAt, first } = this.seats[seat]
    const choice = choiceAt[knowledge]
    const past = choice === -1 ? 2 * knowledge : 2 * (first[choice] + place) + 1
    return past * this.game.sightCount + sight
  }

  /** Takes every step from a group, which is histories that the seats cannot rule out together. Gives the next groups. */
  private expand(group: readonly History[]): History[][] {
    const { graph, seatOf, sights } = this.game
    const mover = seatOf[group[0].state]
    const choices = this.seats[mover]
    const steps: Step[] = []
    for (const { state, weight, sequences: before, knowledge } of group) {
      const actions = graph.firstMove[state + 1] - graph.firstMove[state]
      const choice = choices.choiceFor(knowledge[mover], before[mover], actions)
      for (let place = 0; place < actions; place++) {
        const move = graph.firstMove[state] + place
        const sequence = choices.first[choice] + place
        const sequences: Pair = mover === 0 ? [sequence, before[1]] : [before[0], sequence]
        let ending = 0
        let winning = 0
        for (let edge = graph.firstEdge[move]; edge < graph.firstEdge[move + 1]; edge++) {
          const chance = weight * graph.chance[edge]
          if (graph.target[edge] === WON) winning += chance
          if (graph.target[edge] < FIRST_RUNNING) {
            ending += chance
            continue
          }
          const keys: Pair = [
            this.stepKey(0, knowledge[0], place, sights[0][edge]),
            this.stepKey(1, knowledge[1], place, sights[1][edge]),
          ]
          steps.push({ edge, weight: chance, sequences, keys })
          this.count()
        }
        if (ending > 0) this.leaves.add(sequences, ending, END, weight * graph.gainOf(move), winning)
      }
    }
    return groupsOf(steps).flatMap((each) => (this.beginsRound(each) ? [] : [this.historiesOf(each)]))
  }

  private historiesOf(steps: readonly Step[]): History[] {
    const [first, second] = this.seats
    return steps.map(({ edge, weight, sequences, keys }) => ({
      state: this.game.graph.target[edge],
      weight,
      sequences,
      knowledge: [first.knowledgeAfter(keys[0]), second.knowledgeAfter(keys[1])],
    }))
  }

  /** If all pasts lead to the same states with the same chances, seen in the same way, they become leaves. */
  private beginsRound(steps: readonly Step[]): boolean {
    const { graph, sights } = this.game
    const { target, chance } = graph
    // Where there is one state, what else a seat saw tells it nothing.
    const isKnown = steps.every(({ edge }) => target[edge] === target[steps[0].edge])
    const sightOf = (seat: number, edge: number) => (isKnown ? 0 : sights[seat][edge])
    const dealOf = (run: readonly Step[]) => {
      const edges = isKnown ? [run[0].edge] : run.map(({ edge }) => edge)
      edges.sort(
        (a, b) => target[a] - target[b] || sights[0][a] - sights[0][b] || sights[1][a] - sights[1][b],
      )
      const total = edges.reduce((sum, edge) => sum + chance[edge], 0)
      return edges.map((edge) => [target[edge], sightOf(0, edge), sightOf(1, edge), chance[edge] / total])
    }
    const runs = runsOf(steps)
    const deal = dealOf(runs[0])
    const isSameDeal = (other: number[][]) =>
      other.length === deal.length &&
      other.every((row, at) => row.every((cell, column) => Math.abs(cell - deal[at][column]) <= 1e-13 * cell))
    if (!isKnown && !runs.every((run) => isSameDeal(dealOf(run)))) return false

    // Sights are renumbered from 0, since only which of them are equal matters from here on.
    const numbers = [1, 2].map((column) => numbering(deal.map((row) => row[column])))
    const rows = deal.map(([state, first, second, share]) => [
      state,
      numbers[0].get(first)!,
      numbers[1].get(second)!,
      share,
    ])
    const round = this.roundOf(rows)
    const [{ knowledge: least }] = this.beginnings[round]
    for (const run of runs) {
      this.leaves.add(
        run[0].sequences,
        run.reduce((sum, { weight }) => sum + weight, 0),
        round,
      )
    }
    for (const { edge, keys } of steps) {
      this.seats.forEach(({ next }, seat) =>
        next.set(keys[seat], least[seat] + numbers[seat].get(sightOf(seat, edge))!),
      )
    }
    return true
  }

  /** Each row is a state, the number of each seat's sight, and a chance. */
  private roundOf(rows: readonly number[][]): number {
    const text = rows.map(([state, first, second, share]) => [state, first, second, roughly(share)]).join(' ')
    const known = this.roundByBeginning.get(text)
    if (known !== undefined) return known
    const least = this.seats.map(({ choiceAt }) => choiceAt.length)
    const beginning = rows.map(([state, first, second, weight]) => {
      const knowledge = [least[0] + first, least[1] + second] as const
      this.seats.forEach(
        (choices, seat) => knowledge[seat] === choices.choiceAt.length && choices.newKnowledge(),
      )
      return { state, weight, knowledge }
    })
    this.roundByBeginning.set(text, this.beginnings.length)
    return this.beginnings.push(beginning) - 1
  }

  private count(): void {
    const { maxStates, report } = this.budget
    if (++this.histories > maxStates) throw new SolveLimitError('states', maxStates, { things: 'histories' })
    if (this.histories % HISTORIES_BETWEEN_REPORTS === 0) report()
  }
}

/** Joins the steps that either seat cannot tell apart, and those that are linked by a chain of such. Keeps their order. */
function groupsOf(steps: readonly Step[]): Step[][] {
  const leader = steps.map((_, at) => at)
  const leaderOf = (start: number) => {
    let at = start
    while (leader[at] !== at) {
      leader[at] = leader[leader[at]]
      at = leader[at]
    }
    return at
  }
  for (const seat of [0, 1]) {
    const firstWith = new Map<number, number>()
    steps.forEach(({ keys }, at) => {
      const first = firstWith.get(keys[seat])
      if (first === undefined) firstWith.set(keys[seat], at)
      else leader[leaderOf(at)] = leaderOf(first)
    })
  }
  const groups = new Map<number, Step[]>()
  steps.forEach((step, at) => {
    if (groups.get(leaderOf(at))?.push(step) === undefined) groups.set(leaderOf(at), [step])
  })
  return [...groups.values()]
}

function runsOf(steps: readonly Step[]): Step[][] {
  const runs: Step[][] = []
  steps.forEach((step, at) => {
    if (at > 0 && step.sequences === steps[at - 1].sequences) runs[runs.length - 1].push(step)
    else runs.push([step])
  })
  return runs
}

function numbering(sights: readonly number[]): Map<number, number> {
  return new Map([...new Set(sights)].map((sight, at) => [sight, at]))
}
