import type { GameData } from './data.js'

/** A match at one moment, without its history. It fits any simulator of the same game and config. */
export interface Image {
  /** Laid out as layout.ts says. */
  readonly words: Int32Array
  readonly data: GameData
}

/** A copy, written over `spare` if that fits. */
export function copyOf({ words, data }: Image, spare?: Image): Image {
  if (spare?.words.length !== words.length) return { words: words.slice(), data }
  spare.words.set(words)
  return spare.data === data ? spare : { words: spare.words, data }
}
