import type { ToldStep } from '@orrery/core'
import { createContext } from 'preact'
import type { Draft } from './draft.js'
import type { Field } from './sight.js'
import type { Way } from './ways.js'
import type { Wording } from './wording.js'

/** What lies open over the table. */
export type Overlay =
  | { readonly kind: 'rules' | 'log' }
  | { readonly kind: 'pile'; readonly field: Field }
  | { readonly kind: 'card'; readonly thing: unknown; readonly field?: string; readonly note?: string }

/** What every piece needs to know, and can ask for. There is a draft while the seat is to act. */
export interface Surroundings {
  readonly words: Wording
  readonly draft?: Draft
  /** The last steps. */
  readonly story: readonly ToldStep[]
  readonly isOver: boolean
  readonly isStill: boolean
  /** `id` tells the thing from others that mean the same, and `count` is how many it stands for. */
  readonly tap: (ways: readonly Way[], id?: string, count?: number) => void
  readonly mark: (id: string, thing: unknown, count: number) => void
  /** Where there is room, shows a card large for as long as it is pointed at. */
  readonly peek: { show?: (card: { thing: unknown; field?: string } | undefined) => void }
  readonly open: (overlay: Overlay | undefined) => void
}

export const Around = createContext<Surroundings>(undefined!)
