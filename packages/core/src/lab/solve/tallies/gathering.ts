import type { Simulator } from '../../../simulator.js'
import { reverse } from '../routes.js'
import { doubled, FIRST_RUNNING, ROOT, type StateGraph } from '../state-graph.js'
import { componentsOf } from '../values.js'
import { includes, readTallies, type TallyMask } from './tallies.js'
import { EMPTY, TOO_MANY, TotalSets, ZERO } from './total-sets.js'

/** A chance that the rounding of a value hides. */
const NEGLIGIBLE = 1e-16
/** Edges that may be followed to find how soon play ends. */
const MOST_EFFORT = 300_000_000
const MOST_LIKELY_TOTALS = 100_000

/** A state, and the member of its set that a line has gathered there. */
export interface Waypoint {
  readonly state: number
  readonly member: number
}

/** Notes what each edge of a graph can add to the tallies that are no part of its states. */
export class Additions {
  readonly sets: TotalSets
  private byEdge = new Int32Array(0)
  private readonly gatherings = new Map<TallyMask, Gathering>()

  constructor(
    private readonly graph: StateGraph,
    private readonly simulator: Simulator,
    readonly kept: TallyMask,
  ) {
    this.sets = new TotalSets(simulator.rules.tallyNames.length)
  }

  get bytes(): number {
    return this.byEdge.byteLength
  }

  /** The set that holds only what the last step added. */
  ofStep(): number {
    const { simulator, kept } = this
    for (let index = 0; index < simulator.rules.tallyNames.length; index++) {
      if (includes(kept, index) || simulator.tally(index) === 0) continue
      return this.sets.only(readTallies(simulator).map((total, at) => (includes(kept, at) ? 0 : total)))
    }
    return ZERO
  }

  note(edge: number, isNew: boolean): void {
    while (edge >= this.byEdge.length) this.byEdge = doubled(this.byEdge, Int32Array)
    this.byEdge[edge] = this.sets.union(isNew ? EMPTY : this.byEdge[edge], this.ofStep())
  }

  /** The graph must be complete. */
  gathering(mask: TallyMask): Gathering {
    let gathering = this.gatherings.get(mask)
    if (gathering === undefined)
      this.gatherings.set(mask, (gathering = new Gathering(this.graph, this.sets, this.byEdge, mask)))
    return gathering
  }
}

/** The totals of some tallies with which play can come to each state. */
export class Gathering {
  /** By state. `TOO_MANY` in and after a loop that adds something. */
  readonly at: Int32Array
  private readonly byEdge: Int32Array
  private readonly narrowings = new Map<number, number>()
  private knownLikely: readonly number[] | undefined | null = null

  constructor(
    private readonly graph: StateGraph,
    readonly sets: TotalSets,
    additions: Int32Array,
    readonly mask: TallyMask,
  ) {
    const { firstMove, firstEdge, target } = graph
    const { count, members, firstMember, componentOf } = componentsOf(graph)
    const byEdge = (this.byEdge = additions.subarray(0, graph.edges).map((set) => this.narrowed(set)))
    const at = (this.at = new Int32Array(graph.states).fill(EMPTY))
    at[ROOT] = ZERO
    for (let component = count - 1; component >= 0; component--) {
      const [first, end] = [firstMember[component], firstMember[component + 1]]
      let set = EMPTY
      for (let place = first; place < end; place++) {
        const state = members[place]
        set = sets.union(set, at[state])
        for (let edge = firstEdge[firstMove[state]]; edge < firstEdge[firstMove[state + 1]]; edge++)
          if (byEdge[edge] !== ZERO && componentOf[target[edge]] === component) set = TOO_MANY
      }
      for (let place = first; place < end; place++) {
        const state = members[place]
        at[state] = set
        for (let edge = firstEdge[firstMove[state]]; edge < firstEdge[firstMove[state + 1]]; edge++) {
          const next = target[edge]
          if (next >= FIRST_RUNNING) at[next] = sets.union(at[next], sets.sum(set, byEdge[edge]))
        }
      }
    }
  }

  narrowed(set: number): number {
    if (set === ZERO) return set
    if (!this.narrowings.has(set)) this.narrowings.set(set, this.sets.narrowed(set, this.mask))
    return this.narrowings.get(set)!
  }

  /**
   * Stands in for `TOO_MANY`: all that can be gathered before the chance that play is still going, however it is played,
   * is negligible. Nothing, if play can be made to go on.
   */
  get likely(): readonly number[] | undefined {
    if (this.knownLikely === null) this.knownLikely = this.sumsOf(horizonOf(this.graph))
    return this.knownLikely
  }

  /** The members of a state's set from which one of `additions` leads to `member`. */
  before(state: number, additions: number, member: number): Waypoint[] {
    const { sets, at } = this
    if (at[state] < 0) return []
    const members = sets.membersOf(at[state])
    if (additions === ZERO) return members.includes(member) ? [{ state, member }] : []
    return members
      .filter((earlier) => sets.membersOf(additions).some((more) => sets.add(earlier, more) === member))
      .map((earlier) => ({ state, member: earlier }))
  }

  /** A shortest way from the start to one of these, without the start. */
  wayTo(ends: readonly Waypoint[]): Waypoint[] {
    const { firstArrival, arrivals, moveOfEdge, stateOfMove } = reverse(this.graph)
    const found = ends.map((point) => ({ point, next: -1 }))
    const seen = new Set<number>()
    let place = 0
    for (; found[place].point.state !== ROOT; place++) {
      const { state, member } = found[place].point
      for (const edge of arrivals.subarray(firstArrival[state], firstArrival[state + 1])) {
        for (const point of this.before(stateOfMove[moveOfEdge[edge]], this.byEdge[edge], member)) {
          const key = point.member * this.graph.states + point.state
          if (!seen.has(key)) found.push({ point, next: place })
          seen.add(key)
        }
      }
    }
    const way: Waypoint[] = []
    while ((place = found[place].next) !== -1) way.push(found[place].point)
    return way
  }

  private sumsOf(steps: number | undefined): readonly number[] | undefined {
    const { sets } = this
    const additions = [...new Set(this.byEdge)].reduce((all, set) => sets.union(all, set), ZERO)
    if (steps === undefined || additions === TOO_MANY) return undefined
    const all = new Set([ZERO])
    for (let newest = [ZERO]; steps > 0; steps--) {
      if (newest.length * sets.membersOf(additions).length + all.size > MOST_LIKELY_TOTALS) return undefined
      newest = newest
        .flatMap((member) => sets.membersOf(additions).map((more) => sets.add(member, more)))
        .filter((member) => !all.has(member) && all.add(member))
    }
    return [...all]
  }
}

/** After how many steps play is all but surely over, whoever chooses the moves. */
function horizonOf({ states, edges, firstMove, firstEdge, target, chance }: StateGraph): number | undefined {
  let goesOn = new Float64Array(states).fill(1)
  let later = new Float64Array(states)
  for (let steps = 0; steps * (edges + states) < MOST_EFFORT; steps++) {
    if (goesOn[ROOT] < NEGLIGIBLE) return steps
    let hasChanged = false
    for (let state = ROOT; state < states; state++) {
      let most = 0
      for (let move = firstMove[state]; move < firstMove[state + 1]; move++) {
        let mean = 0
        for (let edge = firstEdge[move]; edge < firstEdge[move + 1]; edge++)
          mean += chance[edge] * goesOn[target[edge]]
        most = Math.max(most, mean)
      }
      later[state] = most
      hasChanged ||= goesOn[state] > NEGLIGIBLE * NEGLIGIBLE && most < goesOn[state] * (1 - 1e-9)
    }
    if (!hasChanged && later[ROOT] >= NEGLIGIBLE) return undefined
    ;[goesOn, later] = [later, goesOn]
  }
  return undefined
}
