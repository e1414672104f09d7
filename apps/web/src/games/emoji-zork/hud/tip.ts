import { element } from '../../../shell/index.ts'
import type { Pictogram } from '../pictograms.ts'
import { pictogram } from './parts.ts'

export type Tip = ReturnType<typeof createTip>

/** A bubble that explains in emoji. It stays until the player does something else. */
export function createTip() {
  const root = element('div', { className: 'zork-tip', hidden: true, ariaHidden: 'true' })
  return {
    root,
    show(signs: Pictogram): void {
      root.replaceChildren(pictogram(signs))
      root.hidden = false
    },
    hide(): void {
      root.hidden = true
    },
  }
}
