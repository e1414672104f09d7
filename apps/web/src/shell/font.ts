/** The family for text that Pixi draws. */
export const FONT = 'Fredoka Variable'

/** A canvas does not redraw when a font arrives. If it never does, the browser's own will serve. */
export async function loadFont(): Promise<void> {
  await document.fonts.load(`600 16px "${FONT}"`).catch(() => undefined)
}
