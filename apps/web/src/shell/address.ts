import type { Seed } from '@orrery/core'

/** What the page's address asks for. */
export function readAddress(): { game: string | undefined; seed: Seed | undefined; lab: boolean } {
  const parameters = new URLSearchParams(location.search)
  const seed = parameters.get('seed') || undefined
  const isWholeNumber = Number.isSafeInteger(Number(seed)) && String(Number(seed)) === seed
  return {
    game: parameters.get('game') || undefined,
    seed: isWholeNumber ? Number(seed) : seed,
    lab: parameters.has('lab'),
  }
}

/** The address of a game, or of the menu. It names no seed, so a reload resumes whatever is being played. */
export function addressOf(game: string | undefined): string {
  const url = new URL(location.href)
  url.searchParams.delete('seed')
  if (game === undefined) url.searchParams.delete('game')
  else url.searchParams.set('game', game)
  return url.href
}

/** Safari throws when the history is written too often, so an address that stays is left alone. */
export function showAddress(game: string | undefined, how: 'pushState' | 'replaceState'): void {
  const address = addressOf(game)
  if (address !== location.href) history[how](null, '', address)
}
