/** A shortcut is not meant for the game, nor is a key in a field, a dialog or the Lab. */
export function isForGame(event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey) return false
  const takers = 'input, textarea, select, [data-no-game-keys]'
  const selector = ['Space', 'Enter', 'NumpadEnter'].includes(event.code)
    ? `${takers}, button, a[href]`
    : takers
  return !event.composedPath().some((node) => node instanceof Element && node.matches(selector))
}
