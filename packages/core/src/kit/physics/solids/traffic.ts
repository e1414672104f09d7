import FlatQueue from 'flatqueue'
import type { Entity } from '../../../schema/index.js'
import { Bounds, BoxIndex } from '../box-index.js'
import { whatMeets, type Meets } from '../components.js'
import type { Scene } from '../tick.js'
import { FLUSH_PX, Sweep } from '../sweep.js'
import { Huddle, type Told } from './huddle.js'
import { brake } from './jam.js'
import { FIXED, isBeside, Mover, type MoverAxis } from './mover.js'

// Scratch: filled anew in each call.
const pool: Mover[] = []
const [solidIndex, otherIndex] = [new BoxIndex(), new BoxIndex()]
const [bounds, sweep] = [new Bounds(), new Sweep()]
const queue = new FlatQueue<number>()

const nothing = () => {}

/** Takes one body through the tick, where there are only tiles to meet. */
export function moveAmongTiles(scene: Scene, body: Entity): void {
  const mover = (pool[0] ??= new Mover(0)).load(scene, body, false)
  let told: Told | undefined
  for (let time = 0; time <= 1; time = mover.nextTile) {
    if (mover.meetsTiles(time)) new Huddle(mover, time, (told ??= new Map()), nothing).settle(nothing)
    mover.foreseeTiles(time)
  }
  mover.finish()
}

/**
 * Takes all bodies through the tick together, from one moment at which something may change to the next. Each body
 * foresees its own next such moment. One that does not come true, because another body has turned since, does no harm.
 */
export class Traffic {
  private readonly count: number
  private readonly meets: Meets
  private readonly told: Told = new Map()
  private time = 0

  constructor(scene: Scene, solids: readonly Entity[], others: readonly Entity[]) {
    this.count = solids.length + others.length
    this.meets = whatMeets(scene.world)
    solidIndex.clear(solids.length)
    otherIndex.clear(others.length)
    queue.clear()
    for (let slot = 0; slot < this.count; slot++) {
      const isSolid = slot < solids.length
      const mover = (pool[slot] ??= new Mover(slot))
      this.file(mover.load(scene, isSolid ? solids[slot] : others[slot - solids.length], isSolid))
    }
  }

  run(): void {
    const movers = pool.slice(0, this.count).filter(({ rank }) => rank !== FIXED)
    // All are settled before any looks ahead, or what it foresees would depend on its place in the list.
    const turned: Mover[] = []
    for (const mover of movers) {
      if (mover.toil >= 0) continue
      this.lookAround(mover)
      if (this.isTouched(mover)) this.settle(mover, turned)
    }
    for (const mover of turned) {
      this.lookAround(mover)
      for (const other of mover.near) if (other.rank !== FIXED) other.near.push(mover)
    }
    for (const mover of movers) this.foresee(mover, true)

    while (queue.length > 0) {
      this.time = queue.peekValue()!
      const mover = pool[queue.pop()!]
      if (this.time === Math.min(mover.nextTile, mover.nextBody)) this.wake(mover)
    }
    for (const mover of movers) mover.finish()
  }

  private wake(mover: Mover): void {
    if (mover.nextBody > this.time && !mover.meetsTiles(this.time)) return this.foresee(mover, false)
    this.lookAround(mover)
    const turned: Mover[] = []
    const concerned = this.isTouched(mover) ? this.settle(mover, turned) : [mover]
    for (const member of turned) this.lookAround(member)
    for (const member of concerned) if (member.rank !== FIXED) this.foresee(member, true)
  }

  private isTouched(mover: Mover): boolean {
    for (const other of mover.near) if (isBeside(mover, other, this.time)) return true
    return mover.meetsTiles(this.time)
  }

  /** Returns all whose courses were looked at, and adds those that have changed to `turned`. */
  private settle(mover: Mover, turned: Mover[]): readonly Mover[] {
    const lookAround = (member: Mover) => {
      if (member !== mover) this.lookAround(member)
    }
    const refile = (member: Mover) => {
      ;(member.isSolid ? solidIndex : otherIndex).remove(member.entry)
      this.file(member)
      turned.push(member)
    }
    const huddle = new Huddle(mover, this.time, this.told, lookAround)
    if (huddle.isJammed) return brake(mover, this.time, lookAround, refile)
    huddle.settle(refile)
    return huddle.movers
  }

  private file(mover: Mover): void {
    mover.entry = (mover.isSolid ? solidIndex : otherIndex).add(mover.slot, mover.bound(this.time, bounds))
  }

  private lookAround(mover: Mover): void {
    if (mover.near.length > 0) mover.near.length = 0
    mover.bound(this.time, bounds)
    this.gather(mover, solidIndex)
    if (mover.isSolid) this.gather(mover, otherIndex)
  }

  private gather(mover: Mover, index: BoxIndex): void {
    const count = index.search(bounds)
    for (let at = 0; at < count; at++) {
      const other = pool[index.found[at]]
      if (other !== mover && this.meets(mover.entity, other.entity)) mover.near.push(other)
    }
  }

  private foresee(mover: Mover, bodiesToo: boolean): void {
    mover.foreseeTiles(this.time)
    if (bodiesToo) {
      mover.nextBody = Infinity
      for (const other of mover.near)
        mover.nextBody = Math.min(mover.nextBody, nextChange(mover, other, this.time))
    }
    const next = Math.min(mover.nextTile, mover.nextBody)
    if (next <= 1) queue.push(mover.slot, next)
  }
}

/** When two bodies meet or, if they are beside each other and so have just been settled, when they slide apart. */
function nextChange(a: Mover, b: Mover, time: number): number {
  const { x, y } = a
  let after = Infinity
  if (!isBeside(a, b, time)) {
    const [offsetX, offsetY] = [x.at(time) - b.x.at(time), y.at(time) - b.y.at(time)]
    const [rateX, rateY] = [x.rate - b.x.rate, y.rate - b.y.rate]
    after = sweep.straight(offsetX, offsetY, rateX, rateY, x.half + b.x.half, y.half + b.y.half, 1 - time)
  } else if (x.held || y.held || b.x.held || b.y.held) {
    after = Math.min(untilPast(x, b.x, time), untilPast(y, b.y, time))
  }
  return time + after > time ? time + after : Infinity
}

function untilPast(a: MoverAxis, b: MoverAxis, time: number): number {
  const rate = a.rate - b.rate
  const wayPx = a.half + b.half - Math.sign(rate) * (a.at(time) - b.at(time))
  return wayPx > FLUSH_PX ? wayPx / Math.abs(rate) : Infinity
}
