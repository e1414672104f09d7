import { element } from './element.ts'

/** An imported `.emoji` list: SVG text by emoji. */
export type EmojiArt = Readonly<Record<string, string>>

/** A tile with a question mark, drawn as a path so that it needs no font. */
const PLACEHOLDER =
  '<svg xmlns="http://www.w3.org/2000/svg" width="32" height="32" viewBox="0 0 32 32"><rect x="3" y="3" width="26" height="26" rx="7" fill="#8d7be0"/><path d="M12 13a4 4 0 1 1 6 3.5c-1.3.8-2 1.3-2 2.5m0 4v.1" fill="none" stroke="#fff" stroke-width="2.6" stroke-linecap="round"/></svg>'

const pictures = new Map<string, HTMLImageElement>()
const placeholder = pictureFrom(PLACEHOLDER)

/** Makes a list's emoji known at once. When the promise resolves they can be drawn into textures too. */
export async function loadEmoji(art: EmojiArt): Promise<void> {
  for (const [emoji, svg] of Object.entries(art)) {
    if (!hasEmoji(emoji)) pictures.set(plain(emoji), pictureFrom(svg))
  }
  await Promise.all([placeholder, ...pictures.values()].map(loaded))
}

/** Whether the emoji is bundled, or would be drawn as the placeholder. */
export function hasEmoji(emoji: string): boolean {
  return pictures.has(plain(emoji))
}

/** The shared image, for drawing on a 2D canvas. */
export function emojiPicture(emoji: string): HTMLImageElement {
  return pictures.get(plain(emoji)) ?? placeholder
}

/** An image of 1 em. Without a label, screen readers skip it. */
export function emojiImage(emoji: string, label = ''): HTMLImageElement {
  const image = element('img', {
    className: 'emoji',
    src: emojiPicture(emoji).src,
    alt: label,
    draggable: false,
  })
  image.dataset.emoji = emoji
  return image
}

/** Editors differ on whether they write the variation selector. */
function plain(emoji: string): string {
  return emoji.replaceAll('\uFE0F', '')
}

function pictureFrom(svg: string): HTMLImageElement {
  return element('img', { src: `data:image/svg+xml,${encodeURIComponent(svg)}` })
}

/** Not `decode()`, which waits for as long as the tab is hidden. */
async function loaded(picture: HTMLImageElement): Promise<void> {
  if (picture.complete) return
  const listeners = new AbortController()
  await new Promise((resolve) => {
    for (const type of ['load', 'error'])
      picture.addEventListener(type, resolve, { signal: listeners.signal })
  })
  listeners.abort()
}
