import type { Chance } from '../../../engine.js'
import type { Stage } from '../../readings.js'
import type { Trail } from '../line.js'
import { anyLength } from '../player.js'
import type { Moment } from '../run.js'
import type { Novelty } from './novelty.js'

/** A point of a run that showed something new. */
export interface Find {
  readonly moment: Moment
  /** A little earlier, for coming to the same place in another way. */
  readonly leadUp: Moment
  readonly canGoOn: boolean
  readonly stages: readonly Stage[]
  /** The slots of its two rarest features. */
  readonly rarest: number
  readonly nextRarest: number
  /** If it came with an event, how many ticks were left on each timer that ran. */
  readonly countdowns: readonly number[]
  /** How often it has been gone back to in vain. */
  tries: number
}

/** The finds of one family, oldest first. */
interface Shelf {
  finds: Find[]
  triesSinceItGrew: number
}

/** Why a find is kept, with each reason's share of the picks and the length of its shelves. */
const REASONS = {
  feature: { share: 36, room: 256 },
  pair: { share: 28, room: 64 },
  event: { share: 14, room: 128 },
  stage: { share: 12, room: 512 },
  outline: { share: 45, room: 1024 },
  state: { share: 10, room: 8192 },
}
type Reason = keyof typeof REASONS
const SHARES = Object.values(REASONS).map(({ share }) => share)

const MOST_BYTES = 96e6
const BYTES_BETWEEN_TRIMS = 32e6
const BYTES_A_MOVE = 64
const BYTES_A_MOMENT = 400
/** A guess at a game's `data` and at the tables of its config. */
const BYTES_A_START = 30_000
const MOST_SHELVES = 4096
const FINDS_COMPARED = 4
const SHELVES_COMPARED = 6

/**
 * The finds to go back to. Half of the picks are fair between families, so that a counter with endless values cannot drown a lock
 * with twelve. The rest, and all within a family, prefer what is new, rare and little tried, as Go-Explore does.
 */
export class Corpus {
  private readonly novelty: Novelty
  private readonly racks = Object.keys(REASONS).map(() => ({
    byKey: new Map<unknown, Shelf>(),
    shelves: [] as Shelf[],
  }))
  private bytesAdded = 0

  constructor(novelty: Novelty) {
    this.novelty = novelty
  }

  get isEmpty(): boolean {
    return this.racks.every(({ shelves }) => shelves.length === 0)
  }

  file(find: Find, reason: Reason, key: unknown): void {
    const { byKey, shelves } = this.racks[RACKS[reason]]
    let shelf = byKey.get(key)
    if (shelf === undefined) {
      if (shelves.length === MOST_SHELVES) return
      byKey.set(key, (shelf = { finds: [], triesSinceItGrew: 0 }))
      shelves.push(shelf)
    }
    if (shelf.finds.at(-1) === find) return
    shelf.triesSinceItGrew = 0
    const { room } = REASONS[reason]
    if (shelf.finds.push(find) > room)
      shelf.finds = shelf.finds.filter((_, at) => at % 2 === 0 || at > room / 2)
  }

  pick(chance: Chance): Find {
    let shelves: Shelf[]
    do shelves = this.racks[chance.weighted(SHARES)].shelves
    while (shelves.length === 0)
    const [one, other] = [chance.pick(shelves), chance.pick(shelves)]
    const shelf = one.triesSinceItGrew <= other.triesSinceItGrew ? one : other
    let best = this.bestOf(shelf, chance)
    for (let rivals = chance.int(2) * SHELVES_COMPARED; rivals > 0 && shelves.length > 1; rivals--) {
      const rival = this.bestOf(chance.pick(shelves), chance)
      if (this.costOf(rival) < this.costOf(best)) best = rival
    }
    shelf.triesSinceItGrew++
    best.tries++
    return best
  }

  /** To be told of each run, with how many moves it played and how many bytes of state it copied. */
  grew(moves: number, bytes: number): void {
    this.bytesAdded += moves * BYTES_A_MOVE + bytes
    if (this.bytesAdded > BYTES_BETWEEN_TRIMS) this.trim()
  }

  /** Each find once: the newest of every shelf, then the second newest, and so on. */
  *bestFirst(): Generator<Find> {
    const given = new Set<Find>()
    let shelves = this.racks.flatMap((rack) => rack.shelves)
    for (let rank = 1; shelves.length > 0; rank++) {
      shelves = shelves.filter(({ finds }) => finds.length >= rank)
      for (const { finds } of shelves) {
        const find = finds[finds.length - rank]
        if (!given.has(find)) yield (given.add(find), find)
      }
    }
  }

  private bestOf({ finds }: Shelf, chance: Chance): Find {
    const recent = () => finds[finds.length - anyLength(chance, finds.length)]
    let best = recent()
    for (let compared = 1; compared < Math.min(FINDS_COMPARED, finds.length * 2 - 1); compared++) {
      const rival = compared % 2 === 0 ? recent() : chance.pick(finds)
      if (this.costOf(rival) < this.costOf(best)) best = rival
    }
    return best
  }

  private costOf({ tries, rarest, nextRarest }: Find): number {
    const { novelty } = this
    return (1 + tries) * Math.sqrt((1 + novelty.hitsOf(rarest)) * Math.sqrt(1 + novelty.hitsOf(nextRarest)))
  }

  /** Lines share their beginnings and finds their moments, so each is weighed by what it adds to those before it. */
  private trim(): void {
    const weighed = new Set<unknown>()
    const weigh = (thing: unknown, bytes: number) => (weighed.has(thing) ? 0 : (weighed.add(thing), bytes))
    const kept = new Set<Find>()
    const mark = {}
    let bytes = 0
    for (const find of this.bestFirst()) {
      const { moment, leadUp } = find
      for (const { image } of [moment, leadUp]) bytes += weigh(image, BYTES_A_MOMENT + image.words.byteLength)
      bytes += weigh(moment.image.data, BYTES_A_START) + weigh(find.stages, find.stages.length * 8)
      for (let move: Trail | undefined = moment.trail; move && move.mark !== mark; move = move.previous) {
        move.mark = mark
        bytes += BYTES_A_MOVE
      }
      kept.add(find)
      if (bytes > MOST_BYTES) break
    }
    for (const rack of this.racks) {
      for (const [key, shelf] of rack.byKey) {
        shelf.finds = shelf.finds.filter((find) => kept.has(find))
        if (shelf.finds.length === 0) rack.byKey.delete(key)
      }
      rack.shelves = [...rack.byKey.values()]
    }
    this.bytesAdded = 0
  }
}

const RACKS = Object.fromEntries(Object.keys(REASONS).map((reason, at) => [reason, at]))
