import type { GameEvent } from '../../../engine.js'
import { eventsSeenBy, Simulator, type Candidate, type Image } from '../../../simulator.js'
import { Outcomes } from '../../outcomes.js'
import type { SolveJob } from '../job.js'
import { pastLimit } from '../solve-limit-error.js'
import { readTallies } from '../tallies/tallies.js'
import { roughly } from './seen-game.js'
import { Sights } from './sights.js'

/** Where a seat's move has led, before the other's. */
interface Half {
  readonly move: Candidate
  readonly image: Image
  readonly events: readonly GameEvent[]
}

/**
 * Tells a choice that two seats make at once, such as a sealed bid, from a race. In the first, neither learns anything
 * from the earlier move, and both orders lead to the same. One order then stands for both, which halves each such round.
 */
export class OrderCheck {
  private readonly simulator: Simulator
  private readonly outcomes: Outcomes
  private readonly sights = new Sights()
  /** By what a seat saw before the earlier move, and the move if it was its own: what it sees after. */
  private readonly follows = new Map<string, number>()

  constructor({ rules, seed }: SolveJob) {
    this.simulator = new Simulator(rules)
    this.outcomes = new Outcomes(this.simulator, seed, pastLimit)
  }

  /** Both seats are to act in this state. */
  matters(image: Image): boolean {
    const [first, second] = [this.halves(image, 0), this.halves(image, 1)]
    if (first === undefined || second === undefined) return true
    return first.some((mine) =>
      second.some((theirs) => this.result(mine, theirs.move, 1) !== this.result(theirs, mine.move, 0)),
    )
  }

  /** Nothing, if one of the seat's moves draws, tells something, or changes what the other may do. */
  private halves(image: Image, player: number): Half[] | undefined {
    const { simulator, sights, follows } = this
    simulator.load(image)
    const moves: Candidate[] = []
    moves.length = simulator.list(player, moves)
    const theirs = String(simulator.legalActions(1 - player))
    const before = [0, 1].map((seat) => sights.of(simulator, seat, { player, events: [], mover: seat }))
    const halves: Half[] = []
    for (const move of moves) {
      const events: GameEvent[] = []
      let isBlind = true
      const look = (chance: number) => {
        isBlind &&= chance === 1 && String(simulator.toAct()) === String(1 - player)
        isBlind &&= String(simulator.legalActions(1 - player)) === theirs
        for (let seat = 0; seat < 2 && isBlind; seat++) {
          const cause = `${seat} ${before[seat]} ${seat === player ? move.name : ''}`
          const sight = sights.of(simulator, seat, { candidate: move, player, events, mover: 1 - player })
          isBlind = (follows.get(cause) ?? sight) === sight
          follows.set(cause, sight)
        }
        halves.push({ move, image: simulator.image(), events })
      }
      this.outcomes.walk(image, move, player, look, events)
      if (!isBlind) return undefined
    }
    return halves
  }

  /** The odds of all that can follow, as text. */
  private result(half: Half, { name }: Candidate, player: number): string {
    const { simulator } = this
    const odds = new Map<string, number>()
    const events: GameEvent[] = []
    const look = (chance: number) => {
      const told = [0, 1].map((seat) =>
        eventsSeenBy([...half.events, ...events], seat)
          .map((event) => JSON.stringify(event))
          .sort(),
      )
      const text = JSON.stringify([[...simulator.key()], readTallies(simulator), told])
      odds.set(text, (odds.get(text) ?? 0) + chance)
    }
    simulator.load(half.image)
    this.outcomes.walk(half.image, simulator.legal(name, player), player, look, events)
    return String(Array.from(odds, ([text, chance]) => `${text} ${roughly(chance)}`).sort())
  }
}
