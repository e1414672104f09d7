import { Header, type Image, type Simulator } from '../../../simulator.js'

/** A word's share of the first half of a key. That of 0 is 0, so a key does not depend on the size of the world. */
export function firstShare(place: number, word: number): number {
  return word === 0 ? 0 : scramble(scramble(word) + Math.imul(place, 0x9e3779b1))
}

export function secondShare(place: number, word: number): number {
  return word === 0 ? 0 : scramble(scramble(word ^ 0x2545f491) ^ Math.imul(place, 0x7feb352d))
}

/** The last stage of MurmurHash3. */
function scramble(word: number): number {
  let bits = Math.imul(word ^ (word >>> 16), 0x85ebca6b)
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35)
  return bits ^ (bits >>> 16)
}

/**
 * The state at which the search stands, as an image that is changed word by word. Its key is the sum of its words'
 * shares, so the key of what a move leads to is known without going there.
 *
 * A game with components has the simulator's key instead, and shares of 0: its columns hold words that mean nothing.
 */
export class Position {
  readonly image: Image
  readonly words: Int32Array
  /** Two for each word. */
  readonly shares: Int32Array
  /** The places of the words that tell states apart, and by place whether it is one. */
  readonly places: number[] = []
  readonly isState: Uint8Array
  readonly isSummed: boolean

  constructor(simulator: Simulator) {
    const { talliesAt, startingWords, slots } = simulator.rules.layout
    const frontEnd = startingWords.length
    this.image = simulator.image()
    this.words = this.image.words
    this.shares = new Int32Array(2 * this.words.length)
    this.isState = new Uint8Array(this.words.length)
    this.isSummed = slots.length === 0 && this.words.length === frontEnd
    for (let place = 0; place < this.words.length; place++) {
      if (
        place !== Header.idEnd &&
        place !== Header.births &&
        (place < Header.status || (place >= talliesAt && place < frontEnd))
      )
        continue
      this.places.push(place)
      this.isState[place] = 1
      this.set(place, this.words[place])
    }
  }

  set(place: number, word: number): void {
    this.words[place] = word
    if (!this.isSummed) return
    this.shares[2 * place] = firstShare(place, word)
    this.shares[2 * place + 1] = secondShare(place, word)
  }

  /** One half of the sum of these words' shares. */
  sum(half: 0 | 1, places: readonly number[] = this.places): number {
    return places.reduce((sum, place) => (sum + this.shares[2 * place + half]) | 0, 0)
  }
}
