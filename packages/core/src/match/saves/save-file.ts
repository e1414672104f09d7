import type { Seed } from '../../basics/generator.js'
import { canonicalText } from '../../basics/json.js'
import { Mixer } from '../../basics/mixer.js'
import type { LogEntry } from '../../schema/migration.js'
import type { Status } from '../../schema/world.js'
import type { Position } from './position.js'

/** What a save holds. docs/saves.md describes the format. */
export interface SaveFile {
  readonly format: number
  readonly game: { readonly id: string; readonly version: number }
  readonly seed: Seed
  readonly config: Record<string, unknown>
  readonly log: readonly LogEntry[]
  /** Only for a redealt copy: where its log begins. */
  readonly position?: Position
  /** Where the log led when it was saved. */
  readonly result: {
    readonly status: Status
    readonly score: number | null
    readonly steps: number
    readonly payoffs?: readonly number[]
    /** A hash of each field's values, by its name. */
    readonly fields?: Readonly<Record<string, string>>
  }
  readonly note?: unknown
}

/** Covers the content, not the text, so that reformatting a save does not damage it. */
export function checksumOf(content: object): string {
  return new Mixer().reset(0).text(canonicalText(content)).finish().hex()
}

/** JSON has no NaN or Infinity. */
export function storedScore(score: number): number | null {
  return Number.isFinite(score) ? score + 0 : null
}
