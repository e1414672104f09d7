/** A rate limit: so many at once, refilled at so many a second. */
export class Allowance {
  #left: number
  #countedAtMs = performance.now()

  constructor(
    private readonly most: number,
    private readonly perSecond: number,
  ) {
    this.#left = most
  }

  get isFull(): boolean {
    return this.#refill() === this.most
  }

  take(): boolean {
    if (this.#refill() < 1) return false
    this.#left--
    return true
  }

  giveBack(): void {
    this.#left++
  }

  #refill(): number {
    const nowMs = performance.now()
    this.#left = Math.min(this.most, this.#left + ((nowMs - this.#countedAtMs) / 1000) * this.perSecond)
    this.#countedAtMs = nowMs
    return this.#left
  }
}
