import { ConfigError, createMatch, loadMatch, type Game, type Match, type Seed } from '@orrery/core'
import type { MatchOrigin } from './screen.ts'
import type { Services } from './services.ts'

export interface Start {
  readonly match: Match
  readonly origin: MatchOrigin
  readonly touched: boolean
}

/** The stored game in progress, unless another seed is asked for. A new one replaces it only with its first step. */
export function openingMatch(game: Game, seed: Seed | undefined, { records, notify }: Services): Start {
  const stored = records.game(game.id, ({ save, touched }) => ({ match: loadMatch(game, save), touched }))
  if (stored && (seed === undefined || String(seed) === String(stored.match.seed))) {
    return { ...stored, origin: 'stored' }
  }
  try {
    return { match: createMatch(game, { seed: seed ?? freshSeed() }), origin: 'opened', touched: false }
  } catch (error) {
    if (!(error instanceof ConfigError) || seed === undefined) throw error
    notify(error.message)
    return { match: createMatch(game, { seed: freshSeed() }), origin: 'opened', touched: false }
  }
}

/** Keeps the config, but for the keys given. A config that came from the Lab still sets no best score. */
export function restartedMatch(
  last: { match: Match; touched: boolean },
  { config: changes, seed = freshSeed() }: { config?: unknown; seed?: Seed } = {},
): Start {
  const { game, config } = last.match
  const match = createMatch(game, { seed, config: Object.assign({}, config, changes) })
  const touched = last.touched && JSON.stringify(config) !== JSON.stringify(createMatch(game).config)
  return { match, origin: 'restarted', touched }
}

function freshSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0]
}
