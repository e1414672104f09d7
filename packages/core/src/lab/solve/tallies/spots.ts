import type { Simulator } from '../../../simulator.js'
import { ImageShelf } from '../image-shelf.js'
import { StateTable } from '../state-table.js'
import type { Additions, Gathering, Waypoint } from './gathering.js'
import { setTallies, TallyWatch, type TallyMask } from './tallies.js'
import { EMPTY, TOO_MANY, ZERO } from './total-sets.js'

const MOST_BYTES = 250_000_000
const MOST_READINGS = 30_000_000

/** A spot with one of its totals. */
export interface Trial {
  readonly gathering: Gathering
  readonly spot: number
  readonly member: number
}

export interface Trier<Reading> {
  /** Whether totals may be left out that only a negligible chance leads to. Some that none leads to are then tried too. */
  readonly mayRound: boolean
  /** Called at each spot, with its tallies at 0. Gives what to read there. `state` is the spot's, or one before an ending. */
  readerAt(state: number): (simulator: Simulator) => Reading
  /** Gives whether to go on. */
  accept(reading: Reading, trial: Trial): boolean
}

/** States and endings at which a function of the game read a tally, kept to be tried with each total that can arise there. */
export class Spots {
  /** The tallies that were read. */
  read: TallyMask = 0
  private readonly shelf = new ImageShelf()
  private readonly endings = new StateTable()
  /** By spot, pairs of a state and the set that the step from it adds. */
  private readonly arrivals: number[][] = []
  private isFull = false

  constructor(
    private readonly simulator: Simulator,
    private readonly additions: Additions,
  ) {}

  /** The simulator stands in `state`. */
  addState(state: number, read: TallyMask): void {
    this.arrive(this.arrivals.length, state, ZERO, read)
  }

  /** The simulator stands at an ending with this key, a step after `state`. */
  addEnding(state: number, key: Int32Array, read: TallyMask): void {
    if (this.isFull) return
    const spot = this.endings.findOrAdd(key, this.arrivals.length + 1) - 1
    this.arrive(spot, state, this.additions.ofStep(), read)
  }

  /** `'too-many'` if the totals cannot be listed. The graph must be complete. */
  tryAll<Reading>(trier: Trier<Reading>): 'done' | 'stopped' | 'too-many' {
    const { simulator, additions } = this
    if (this.arrivals.length === 0) return 'done'
    if (this.isFull) return 'too-many'
    const gathering = additions.gathering(this.read)
    const { sets } = gathering
    const membersAt = this.arrivals.map((arrivals) => {
      let set = EMPTY
      for (let at = 0; at < arrivals.length; at += 2)
        set = sets.union(set, sets.sum(gathering.at[arrivals[at]], gathering.narrowed(arrivals[at + 1])))
      return set !== TOO_MANY ? sets.membersOf(set) : trier.mayRound ? gathering.likely : undefined
    })
    if (membersAt.reduce((sum, members) => sum + (members?.length ?? Infinity), 0) > MOST_READINGS)
      return 'too-many'

    const watch = new TallyWatch(simulator, additions.kept | this.read)
    for (const [spot, members] of membersAt.entries()) {
      simulator.load(this.shelf.at(spot))
      setTallies(simulator, additions.kept)
      const reader = trier.readerAt(this.arrivals[spot][0])
      for (const member of members!) {
        setTallies(simulator, additions.kept, sets.totalsOf(member))
        const reading = watch.call(reader)
        if (watch.read !== 0) {
          // With these totals it reads a further tally.
          this.read |= watch.read
          return this.tryAll(trier)
        }
        if (!trier.accept(reading!, { gathering, spot, member })) return 'stopped'
      }
    }
    return 'done'
  }

  /** A shortest way that gathers a trial's totals. For an ending, it stops a step before. */
  wayTo({ gathering, spot, member }: Trial): Waypoint[] {
    const arrivals = this.arrivals[spot]
    return gathering.wayTo(
      arrivals.flatMap((state, at) =>
        at % 2 === 0 ? gathering.before(state, gathering.narrowed(arrivals[at + 1]), member) : [],
      ),
    )
  }

  private arrive(spot: number, state: number, addition: number, read: TallyMask): void {
    this.read |= read
    if ((this.isFull ||= this.shelf.bytes > MOST_BYTES)) return
    if (spot < this.arrivals.length) return void this.arrivals[spot].push(state, addition)
    this.shelf.push(this.simulator.peek())
    this.arrivals.push([state, addition])
  }
}
