import type { Simulator } from '../../simulator.js'

const VIEWS_COMPARED_AT_FIRST = 8
const VIEWS_BETWEEN_COMPARISONS = 1021
const MOST_DEPTH = 64

/**
 * Takes views to keep. Copying one costs as much as making it, so it is spared for as long as the game is seen to build
 * each view afresh from plain values.
 */
export class Views {
  /** Whether the last view is known to hold no NaN, and about how many values it has. */
  isClean = false
  size = 0
  private mustCopy = false
  private taken = 0
  private raw: unknown
  private simulator!: Simulator

  take(simulator: Simulator, player: number): unknown {
    const view = this.mustCopy ? simulator.view(player) : this.uncopied(simulator, player)
    this.size = 0
    this.isClean = this.isPlain(view, 0)
    if (this.mustCopy) return view
    const isDue = ++this.taken <= VIEWS_COMPARED_AT_FIRST || this.taken % VIEWS_BETWEEN_COMPARISONS === 0
    if (this.isClean && !(isDue && overlap(view, this.uncopied(simulator, player)))) return view
    this.mustCopy = true
    return this.take(simulator, player)
  }

  private uncopied(simulator: Simulator, player: number): unknown {
    this.simulator = simulator
    simulator.show('view', this.read, player)
    return this.raw
  }

  private readonly read = (world: never): void => {
    this.raw = this.simulator.rules.game.view(world)
  }

  private isPlain(value: unknown, depth: number): boolean {
    if (typeof value !== 'object' || value === null) return !Number.isNaN(value)
    if (depth > MOST_DEPTH) return false
    if (Array.isArray(value)) {
      this.size += value.length
      for (let at = 0; at < value.length; at++) {
        const item: unknown = value[at]
        if (typeof item === 'object' ? !this.isPlain(item, depth + 1) : Number.isNaN(item)) return false
      }
      return true
    }
    if (value.constructor !== Object) return false
    for (const key in value) {
      const item = (value as Record<string, unknown>)[key]
      this.size++
      if (typeof item === 'object' ? !this.isPlain(item, depth + 1) : Number.isNaN(item)) return false
    }
    return true
  }
}

/** Whether two views share an object, or have a getter: either could change after the view was taken. */
function overlap(one: unknown, other: unknown): boolean {
  const seen = new Set<unknown>()
  const visit = (value: unknown): boolean => {
    if (typeof value !== 'object' || value === null) return false
    if (seen.has(value)) return true
    seen.add(value)
    return Object.values(Object.getOwnPropertyDescriptors(value)).some(
      (property) => 'get' in property || visit(property.value),
    )
  }
  return visit(one) || visit(other)
}
