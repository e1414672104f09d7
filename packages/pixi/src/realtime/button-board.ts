/** The buttons of one tick. */
export interface Buttons<Name extends string> {
  /** Down now, or tapped since the last tick. */
  readonly held: Readonly<Record<Name, boolean>>
  /** True on one tick for each time that the button went down. */
  readonly pressed: Readonly<Record<Name, boolean>>
}

/** More than fingers can press between two frames; what a stall piles up beyond it is stale. */
const MAX_WAITING_PRESSES = 8

/** Which source (a key, a finger, a gamepad's button) holds which buttons, and the presses that no tick has taken. */
export class ButtonBoard<Name extends string> {
  enabled = true
  readonly #names: readonly Name[]
  readonly #sources = new Map<string, readonly Name[]>()
  readonly #waiting = new Map<Name, number>()

  constructor(names: readonly Name[]) {
    this.#names = names
  }

  /** Sets all that a source holds. What it did not hold before is a press, unless it was `alreadyDown`. */
  hold(source: string, names: readonly Name[], { alreadyDown = false } = {}): void {
    if (!this.enabled) return
    const before = this.#sources.get(source)
    this.#sources.set(source, names)
    if (alreadyDown) return
    for (const name of names) {
      if (before?.includes(name)) continue
      this.#waiting.set(name, Math.min((this.#waiting.get(name) ?? 0) + 1, MAX_WAITING_PRESSES))
    }
  }

  release(source: string): void {
    this.#sources.delete(source)
  }

  clear(): void {
    this.#sources.clear()
    this.#waiting.clear()
  }

  /** Takes one waiting press of each button, so that two presses within a tick fall on two ticks. */
  take(): Buttons<Name> {
    const held = {} as Record<Name, boolean>
    const pressed = {} as Record<Name, boolean>
    for (const name of this.#names) {
      const waiting = this.#waiting.get(name) ?? 0
      held[name] = pressed[name] = waiting > 0
      if (waiting > 0) this.#waiting.set(name, waiting - 1)
    }
    for (const names of this.#sources.values()) for (const name of names) held[name] = true
    return { held, pressed }
  }
}
