/** Every bound that input can meet. docs/limits.md lists them for users. */
export const limits = {
  configLength: 4_000_000,
  botLength: 16_000_000,
  saveLength: 64_000_000,
  nesting: 64,
  /** Over nine hours at 60 ticks a second. */
  saveSteps: 2_000_000,
  seedLength: 1000,
  /** Entity 0 is reserved, so this is one less than the largest capacity. */
  entities: 4_194_303,
  /** In all of a game's `state`, counting every cell of a grid and every place in a list. */
  stateValues: 16_000_000,
  players: 1000,
  /** Also the most that `range` gives. A move may have more ways than this as long as nothing lists them. */
  legalActions: 1_000_000,
  /** In one `chance.deal` or `chance.roll`. */
  handful: 1_000_000,
  deckCards: 10_000,
  /** Each seat has a bit in a word that says who knows a card, and so has the spectator. */
  seatsWithSecretPiles: 30,
  questionsInMove: 1000,
  learnerInputs: 60_000,
  /** For a step whose every outcome is walked. */
  drawsInStep: 1000,
  outcomesOfStep: 1_000_000,
} as const

/** Digits in groups of three, without `Intl`, which small JS engines lack. */
export function grouped(whole: number): string {
  return String(whole).replace(/\B(?=(\d{3})+$)/g, ',')
}
