import type { Seed } from '@orrery/core'

/** Which of the player's games is meant. With neither key, it is the one to continue. */
export interface Place {
  readonly seed?: Seed
  /** Its id in the list. The tab's history holds it, so a reload finds it and a copied address does not. */
  readonly played?: string
}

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

export function readPlace(): Place {
  const played: unknown = history.state?.orreryPlayed
  return { seed: readAddress().seed, played: typeof played === 'string' ? played : undefined }
}

/** The address of a game, or of the menu. */
export function addressOf(game: string | undefined, seed?: Seed): string {
  const url = new URL(location.href)
  for (const [name, value] of Object.entries({ game, seed })) {
    if (value === undefined) url.searchParams.delete(name)
    else url.searchParams.set(name, String(value))
  }
  return url.href
}

export function pushAddress(game: string | undefined): void {
  if (addressOf(game) !== location.href) history.pushState(null, '', addressOf(game))
}

/** Safari throws when the history is written too often, so a place that stays is left alone. */
export function showPlace(game: string | undefined, { seed, played }: Place): void {
  const address = addressOf(game, seed)
  if (address !== location.href || played !== readPlace().played)
    history.replaceState({ ...history.state, orreryPlayed: played }, '', address)
}
