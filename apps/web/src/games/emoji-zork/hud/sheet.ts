import { element, emojiImage } from '../../../shell/index.ts'
import { depths } from '../later-art.ts'
import type { Moment } from '../moment.ts'
import type { Host } from '../types.ts'

/** A page over the room, for the map or a leaflet. The controls stay live, and any action puts it away. */
export function createSheet(host: Host, covered: HTMLElement) {
  const page = element('div', { className: 'zork-page' })
  const closer = element(
    'button',
    { className: 'zork-key ready zork-corner', ariaLabel: 'Close' },
    emojiImage('❌'),
  )
  const root = element(
    'div',
    { className: 'zork-sheet', role: 'dialog', hidden: true, onclick: close },
    page,
    closer,
  )
  let opener: Element | null = null

  function open(title: string, content: HTMLElement): void {
    opener = document.activeElement
    page.replaceChildren(content)
    root.ariaLabel = title
    root.hidden = false
    if (host.element.contains(opener)) closer.focus()
    covered.inert = true
  }

  function close(): void {
    if (root.hidden) return
    const hadFocus = root.contains(document.activeElement)
    root.hidden = true
    covered.inert = false
    if (hadFocus && opener instanceof HTMLElement) opener.focus()
  }

  const showsMap = () => !root.hidden && root.ariaLabel === 'Map'

  return {
    root,
    close,
    draw(moment: Moment): void {
      if (depths && showsMap()) page.replaceChildren(depths.drawMap(moment))
    },
    toggleMap(moment: Moment): void {
      if (!depths || showsMap()) return close()
      open('Map', depths.drawMap(moment))
      page.querySelector('.here')?.scrollIntoView({ block: 'nearest', inline: 'nearest' })
    },
    /** A dark room is drawn in front of 🌑, by which the player will meet it. */
    showLeaflet(lines: readonly (readonly string[])[], darkSigns: readonly string[]): void {
      const draw = (sign: string) =>
        darkSigns.includes(sign)
          ? element('span', { className: 'zork-dark-room' }, emojiImage('🌑'), emojiImage(sign))
          : emojiImage(sign)
      // A screen reader knows the names of emoji.
      const rows = lines.map((line) =>
        element('p', { role: 'img', ariaLabel: line.join(' ') }, ...line.map(draw)),
      )
      const style = `--down: ${lines.length + 1}; --across: ${Math.max(...lines.map(({ length }) => length))}`
      open('Leaflet', element('div', { className: 'zork-leaflet', style }, emojiImage('📜'), ...rows))
    },
  }
}
