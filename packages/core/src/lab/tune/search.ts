import { createChance } from '../../engine.js'
import { joined, meanInterval, type Interval } from '../intervals.js'
import { Model } from './model.js'
import type { Point, Space } from './space.js'
import { distanceOf, missesOf, type Reading, type Target } from './targets.js'

/** A config starts with this part of the full runs, and gets so many times more each time that it is chosen again. */
const FIRST_PART = 1 / 40
const FEWEST_RUNS = 24
const GROWTH = 3.5
/** The search aims at this part of `within`, which leaves room for noise. */
export const AIM = 0.5
/** A change of so much is worth a config that is e times as likely to meet the targets. */
const THRIFT = 0.1
/** A config with a lower log chance to meet the targets is a long shot. */
const LONG_SHOT = -3
const MOST_LONG_SHOTS_IN_VAIN = { solved: 16, simulated: 36 }
const MOST_STEPS = 120
/** The steps that go into a smaller change, once some config meets the targets. */
const STEPS_TO_SIMPLIFY = { solved: 16, simulated: 10 }
const CLIMBING_STEPS = 400
/** One config in 40 that meets a target seems not to at first, and one in 4,000 is this many standard errors off. */
const BEYOND_DOUBT = 3.5

/** A config that was tried, with a reading for each target. */
export interface Attempt {
  readonly point: Point
  /** 0 if it was solved. */
  readonly runs: number
  readonly readings: readonly Reading[]
}

/** Asks for the runs from `first` up to `end` of each point, and is given their readings. */
export interface Request {
  readonly point: Point
  readonly first: number
  readonly end: number
}
type Steps<Result> = Generator<Request[], Result, (readonly Reading[])[]>

/** Probes each axis, and then tries whichever config its models give the best chance for the least change. */
export class Search {
  readonly attempts = new Map<string, Attempt>()
  private readonly chance = createChance('tune')

  /** `fullRuns` is 0 where configs are solved. */
  constructor(
    private readonly space: Space,
    private readonly targets: readonly Target[],
    private readonly fullRuns: number,
  ) {}

  *run(): Steps<Attempt> {
    const { space } = this
    const start = yield* this.pursue(space.origin)
    if (this.isFull(start) && this.meets(start, this.fullRuns === 0 ? 1 : (1 + AIM) / 2)) return start
    yield* this.deepen(space.probes())

    const method = this.fullRuns === 0 ? 'solved' : 'simulated'
    let stepsLeft = MOST_STEPS
    let longShots = 0
    let best: Attempt | undefined
    while (stepsLeft-- > 0 && longShots < MOST_LONG_SHOTS_IN_VAIN[method]) {
      const met = this.cheapestMet()
      if (met && !best) stepsLeft = STEPS_TO_SIMPLIFY[method]
      best = met
      const nearest = this.distance(this.nearest())
      const next = this.propose(best, longShots % 2 === 1)
      if (next === undefined || (best && next.logChance < (this.fullRuns === 0 ? LONG_SHOT : LONG_SHOT / 2)))
        break
      const [attempt] = yield* this.deepen([next.point])
      if (this.distance(attempt) < 0.9 * nearest) longShots = 0
      else if (next.logChance < LONG_SHOT) longShots++
    }
    if (!this.cheapestMet()) yield* this.reconsider()
    return this.cheapestMet() ?? (yield* this.settle())
  }

  private meets({ readings }: Attempt, part: number): boolean {
    return missesOf(this.targets, readings).every((miss) => miss <= part + 1e-9)
  }

  /** Gives a point more runs for as long as it may meet the targets. */
  private *pursue(point: Point): Steps<Attempt> {
    for (;;) {
      const [attempt] = yield* this.deepen([point])
      if (this.isFull(attempt) || !mayMeet(this.targets, attempt.readings)) return attempt
    }
  }

  /** Gives more runs to each config that bad luck alone may have ruled out. */
  private *reconsider(): Steps<void> {
    const isInDoubt = (attempt: Attempt) =>
      !this.isFull(attempt) && mayMeet(this.targets, attempt.readings, BEYOND_DOUBT)
    let doubtful = [...this.attempts.values()].filter(isInDoubt)
    while (doubtful.length > 0 && !this.cheapestMet())
      doubtful = (yield* this.deepen(doubtful.map(({ point }) => point))).filter(isInDoubt)
  }

  /** No config hit the aim. This takes the nearest, and undoes each change that does nothing for it. */
  private *settle(): Steps<Attempt> {
    const { origin } = this.space
    let best = this.nearest()
    for (; !this.isFull(best); best = this.nearest()) yield* this.deepen([best.point])
    for (const axis of origin.keys()) {
      const point = best.point.with(axis, origin[axis])
      if (best.point[axis] === origin[axis] || !this.space.allows(point)) continue
      let attempt = this.attempts.get(point.join())
      while (!attempt || (!this.isFull(attempt) && this.leastDistance(attempt) <= this.distance(best)))
        [attempt] = yield* this.deepen([point])
      if (this.isFull(attempt) && this.distance(attempt) <= this.distance(best) + 1e-9) best = attempt
    }
    return best
  }

  private *deepen(points: readonly Point[]): Steps<Attempt[]> {
    const earlier = points.map((point) => this.attempts.get(point.join()))
    const requests = points.map((point, at) => {
      const first = earlier[at]?.runs ?? 0
      const end = Math.ceil(Math.max(FEWEST_RUNS, this.fullRuns * FIRST_PART, first * GROWTH))
      return { point, first, end: end * 1.5 > this.fullRuns ? this.fullRuns : end }
    })
    const added = requests.length === 0 ? [] : yield requests
    return requests.map(({ point, end }, at) => {
      const readings = earlier[at] ? joinReadings(earlier[at].readings, added[at]) : added[at]
      const attempt = { point, runs: end, readings }
      this.attempts.set(point.join(), attempt)
      return attempt
    })
  }

  /** With `isGreedy` it takes the models at their word, and minds neither doubt nor cost. */
  private propose(
    best: Attempt | undefined,
    isGreedy: boolean,
  ): { point: Point; logChance: number } | undefined {
    const { space, chance } = this
    const attempts = [...this.attempts.values()]
    const models = this.targets.map(
      (target, at) =>
        new Model(
          space,
          target,
          attempts.map(({ point, readings }) => ({ point, reading: readings[at] })),
        ),
    )
    // Full runs are too dear to spend on a change that is only a little smaller.
    const mostCost = best ? space.costOf(best.point) * (this.fullRuns === 0 ? 0.999 : 0.75) : Infinity
    const judge = (point: Point) => {
      const cost = space.costOf(point)
      let [logChance, logChanceIfSure] = [0, 0]
      for (const model of models) {
        const { mean, variance } = model.predict(point)
        const [miss, aim] = [(mean - model.goal) ** 2, (AIM * model.slack) ** 2]
        logChance -= (miss / (variance + aim) + Math.log(1 + variance / aim)) / 2
        logChanceIfSure -= miss / aim / 2
      }
      const known = this.attempts.get(point.join())
      const isOpen =
        cost < mostCost && !(known && (this.isFull(known) || !mayMeet(this.targets, known.readings)))
      return {
        point,
        logChance,
        isOpen,
        worth: isGreedy ? logChanceIfSure - cost : logChance - cost / THRIFT,
      }
    }

    let chosen: ReturnType<typeof judge> | undefined
    for (const { point } of new Set([attempts[0], best ?? this.nearest(), attempts.at(-1)!])) {
      let here = judge(point)
      for (let step = 0; step < CLIMBING_STEPS; step++) {
        const there = step === 0 ? here : judge(space.neighbourOf(here.point, chance))
        const isChosen = there.isOpen && there.worth > (chosen?.worth ?? -Infinity)
        if (!(isChosen || there.worth > here.worth) || !space.allows(there.point)) continue
        if (isChosen) chosen = there
        if (there.worth > here.worth) here = there
      }
    }
    return chosen
  }

  private cheapestMet(): Attempt | undefined {
    const met = [...this.attempts.values()].filter(
      (attempt) => this.isFull(attempt) && this.meets(attempt, AIM),
    )
    return met.sort((a, b) => this.space.costOf(a.point) - this.space.costOf(b.point))[0]
  }

  /** One that meets the targets comes first, and of equals the one that changes least. */
  private nearest(): Attempt {
    const isMet = (attempt: Attempt) => Number(this.isFull(attempt) && this.meets(attempt, 1))
    return [...this.attempts.values()].sort(
      (a, b) =>
        isMet(b) - isMet(a) ||
        this.distance(a) - this.distance(b) ||
        this.space.costOf(a.point) - this.space.costOf(b.point),
    )[0]
  }

  private distance({ readings }: Attempt): number {
    return distanceOf(this.targets, readings)
  }

  private leastDistance({ readings }: Attempt): number {
    return distanceOf(this.targets, hopedFor(this.targets, readings))
  }

  private isFull({ runs }: Attempt): boolean {
    return runs === this.fullRuns
  }
}

export function intervalOf(reading: Reading, z?: number): Interval {
  return reading.count === 0 ? [reading.mean, reading.mean] : meanInterval(reading, reading.range, z)
}

/** Whether each interval comes within its target. */
export function mayMeet(targets: readonly Target[], readings: readonly Reading[], z?: number): boolean {
  return missesOf(targets, hopedFor(targets, readings, z)).every((miss) => miss <= 1 + 1e-9)
}

/** Whether each interval lies wholly within its target. */
export function surelyMeet(targets: readonly Target[], readings: readonly Reading[]): boolean {
  return targets.every(({ value, within }, at) =>
    intervalOf(readings[at]).every((end) => Math.abs(end - value) <= within * (1 + 1e-9)),
  )
}

/** The most that an interval reaches from its middle, in units of its target's `within`. */
export function blurOf(targets: readonly Target[], readings: readonly Reading[]): number {
  const reaches = readings.map((reading, at) => {
    const [low, high] = intervalOf(reading)
    return (high - low) / 2 / targets[at].within
  })
  return Math.max(...reaches)
}

/** Each reading moved as near to its target as its interval allows. */
function hopedFor(targets: readonly Target[], readings: readonly Reading[], z?: number): Reading[] {
  return readings.map((reading, at) => {
    const [low, high] = intervalOf(reading, z)
    return { ...reading, mean: Math.max(low, Math.min(high, targets[at].value)) }
  })
}

export function joinReadings(a: readonly Reading[], b: readonly Reading[]): Reading[] {
  return a.map((reading, at) => ({
    ...joined(reading, b[at]),
    range: [Math.min(reading.range[0], b[at].range[0]), Math.max(reading.range[1], b[at].range[1])],
  }))
}
