const SLOT_WORDS = 3
const FIRST_SLOTS = 1024

/** Numbers states by their 64-bit keys, with open addressing. No state has the number 0. */
export class StateTable {
  /** Each slot holds a key's two words, then the state's number. */
  private slots = new Int32Array(FIRST_SLOTS * SLOT_WORDS)
  private mask = FIRST_SLOTS - 1
  private size = 0

  get bytes(): number {
    return this.slots.byteLength
  }

  /** The state with this key, or 0. */
  find(key: Int32Array): number {
    return this.slots[this.placeOf(key[0], key[1]) + 2]
  }

  /** The state with this key. A new key gets the number `fresh`. */
  findOrAdd(key: Int32Array, fresh: number): number {
    const place = this.placeOf(key[0], key[1])
    const known = this.slots[place + 2]
    if (known !== 0) return known
    this.put(place, key[0], key[1], fresh)
    if (++this.size * 8 > this.mask * 5) this.grow()
    return fresh
  }

  private placeOf(first: number, second: number): number {
    const { slots, mask } = this
    for (let slot = first & mask; ; slot = (slot + 1) & mask) {
      const place = slot * SLOT_WORDS
      if (slots[place + 2] === 0 || (slots[place] === first && slots[place + 1] === second)) return place
    }
  }

  private put(place: number, first: number, second: number, state: number): void {
    this.slots[place] = first
    this.slots[place + 1] = second
    this.slots[place + 2] = state
  }

  private grow(): void {
    const old = this.slots
    this.slots = new Int32Array(old.length * 2)
    this.mask = this.mask * 2 + 1
    for (let at = 0; at < old.length; at += SLOT_WORDS) {
      if (old[at + 2] !== 0) this.put(this.placeOf(old[at], old[at + 1]), old[at], old[at + 1], old[at + 2])
    }
  }
}
