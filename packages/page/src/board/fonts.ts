let isFound: boolean | undefined

/** A bare Linux has none, and would show an empty box where a card's or a piece's name should stand. */
export function hasEmojiFont(): boolean {
  if (isFound !== undefined) return isFound
  const pen = document.createElement('canvas').getContext('2d')!
  // No font has a glyph for the second.
  return (isFound = pen.measureText('📦').width !== pen.measureText('\u{10FFFD}').width)
}
