/** Whole numbers, taken out in order of priority, lowest first. */
export class MinHeap {
  private readonly items: number[] = []
  private readonly priorities: number[] = []

  get size(): number {
    return this.items.length
  }

  get lowestPriority(): number {
    return this.priorities[0]
  }

  push(item: number, priority: number): void {
    const { items, priorities } = this
    let at = items.length
    this.put(at, item, priority)
    for (let above = (at - 1) >> 1; at > 0 && priorities[above] > priority; above = (at - 1) >> 1) {
      this.put(at, items[above], priorities[above])
      at = above
    }
    this.put(at, item, priority)
  }

  pop(): number {
    const { items, priorities } = this
    const lowest = items[0]
    const last = items.length - 1
    let at = 0
    for (let below = 1; below < last; below = 2 * at + 1) {
      if (below + 1 < last && priorities[below + 1] < priorities[below]) below++
      if (priorities[below] >= priorities[last]) break
      this.put(at, items[below], priorities[below])
      at = below
    }
    this.put(at, items[last], priorities[last])
    items.pop()
    priorities.pop()
    return lowest
  }

  private put(at: number, item: number, priority: number): void {
    this.items[at] = item
    this.priorities[at] = priority
  }
}
