import { element, emojiImage } from '../../../shell/index.ts'
import { actionFor, KEYS, type Command, type Input } from '../commands.ts'
import { compass } from '../compass.ts'
import type { Moment } from '../moment.ts'

type Face = readonly [command: Command, emoji: string, label: string]

const PAD: Face[] = [
  ['north', '⬆️', 'Go north'],
  ['west', '⬅️', 'Go west'],
  ['look', '👁️', 'Look'],
  ['east', '➡️', 'Go east'],
  ['south', '⬇️', 'Go south'],
]
const DEEDS: Face[] = [
  ['take', '🖐️', 'Take'],
  ['attack', '⚔️', 'Attack'],
  ['drink', '🧪', 'Drink'],
  ['unlock', '🔑', 'Unlock'],
]

/** The digit that works a control, shown where there is likely to be a keyboard. */
export function keyHint(command: keyof typeof KEYS): HTMLElement[] {
  const digit = /^Digit(\d)$/.exec(KEYS[command][0])?.[1]
  return digit ? [element('kbd', { ariaHidden: 'true' }, digit)] : []
}

/** A button that would be refused is dimmed but still answers, since its ❌ is how a player learns the rules. */
export function createControls(input: Input) {
  const buttons = new Map<Command, HTMLButtonElement>()
  const group = (className: string, faces: Face[]) => {
    for (const [command, , ariaLabel] of faces) {
      const onclick = () => input.press(command)
      buttons.set(command, element('button', { className: `zork-key zork-${command}`, ariaLabel, onclick }))
    }
    return element('div', { className }, ...faces.map(([command]) => buttons.get(command)!))
  }

  return {
    root: element('div', { className: 'zork-controls' }, group('zork-pad', PAD), group('zork-deeds', DEEDS)),
    buttonFor: (command: Command) => buttons.get(command),
    draw(moment: Moment): void {
      const { view, config, legal, suggested, looking } = moment
      for (const [command, emoji] of [...PAD, ...DEEDS]) {
        const button = buttons.get(command)!
        const action = actionFor(command, moment)
        const ready = action !== undefined && legal.includes(action)
        const used = view.inventory.find((name) => action === `use:${name}`)
        const exit = view.exits.find(({ direction }) => direction === command)
        const sign = exit?.lockedBy ? '🔒' : exit?.dark && looking ? '⚠️' : emoji
        const face = used === undefined || exit ? sign : config.items[used].emoji
        const isArrow = command in compass && face === emoji
        button.replaceChildren(
          isArrow ? element('i', { className: 'zork-arrow' }) : emojiImage(face),
          ...keyHint(command),
        )
        // By its name, the page keeps a double tap from both looking and walking into the dark.
        if (exit?.dark) button.name = action!
        else button.removeAttribute('name')
        button.classList.toggle('ready', ready)
        button.classList.toggle('perilous', exit?.dark === true && looking)
        button.classList.toggle('barred', Boolean(exit?.lockedBy))
        button.classList.toggle('suggested', ready && action === suggested)
        button.ariaDescription = ready ? null : 'Not possible now'
      }
    },
  }
}
