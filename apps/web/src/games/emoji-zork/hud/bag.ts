import { element, emojiImage } from '../../../shell/index.ts'
import type { Input } from '../commands.ts'
import type { Moment } from '../moment.ts'
import { purposeOf } from '../pictograms.ts'
import { sounds } from '../sounds.ts'
import type { Host, ItemConfig } from '../types.ts'
import { tellPurpose } from '../words.ts'
import { replaceButtons } from './parts.ts'
import type { Tip } from './tip.ts'

/** The inventory. A first tap selects an item and explains it, and a second uses it. */
export function createBag(host: Host, input: Input, tip: Tip) {
  const row = element('div', { className: 'zork-carried' })
  let buttons = new Map<string, HTMLButtonElement>()

  function useOf(name: string, { effect }: ItemConfig, button: HTMLElement): (() => void) | undefined {
    if (effect === 'heal' || effect === 'unlock') return () => input.act(`use:${name}`, button)
    if (effect === 'attack') return () => input.act('attack', button)
    if (effect === 'light') return () => input.act('look', button)
    return effect === 'reveal' ? () => input.press('map') : undefined
  }

  function deselect(): void {
    for (const button of buttons.values()) button.ariaPressed = 'false'
    tip.hide()
  }

  function tap(name: string, button: HTMLElement): void {
    const item = host.match.config.items[name]
    const use = useOf(name, item, button)
    const again = button.ariaPressed === 'true'
    deselect()
    if (again && use) return use()
    host.playSound(sounds.click)
    if (again) return
    button.ariaPressed = 'true'
    tip.show(purposeOf(item))
    host.announce(tellPurpose(name, item))
  }

  function buttonOf(name: string, count: number): HTMLButtonElement {
    const item = host.match.config.items[name]
    const button = element(
      'button',
      {
        ariaLabel: count > 1 ? `${name}, ${count}` : name,
        ariaPressed: 'false',
        onclick: () => tap(name, button),
      },
      emojiImage(item.emoji),
    )
    if (count > 1) button.append(element('b', {}, String(count)))
    if (useOf(name, item, button)) button.append(element('i', {}, emojiImage('👆')))
    return button
  }

  return {
    root: element(
      'div',
      { className: 'zork-bag', role: 'group', ariaLabel: 'Inventory' },
      emojiImage('🎒'),
      row,
    ),
    buttonFor: (name: string) => buttons.get(name),
    deselect,
    draw({ bag, view: { inventory } }: Moment): void {
      const countOf = (name: string) => inventory.filter((each) => each === name).length
      buttons = new Map(bag.map((name) => [name, buttonOf(name, countOf(name))]))
      replaceButtons(row, [...buttons.values()])
    },
  }
}
