import * as z from 'zod'
import { didYouMean } from '../basics/did-you-mean.js'
import { quote } from '../basics/errors.js'
import { isCount, isRecord } from '../basics/json.js'
import { isComponent } from './component.js'
import { checkDisplay } from './display.js'
import { checkFields, STATE_KINDS } from './fields.js'
import { backstageOf } from './edition.js'
import { ANY_EVENTS } from './event.js'
import type { Game, RunnableGame } from './game.js'
import { checkMove } from './move.js'
import type { Reading } from './world.js'

type Requirement = readonly [expected: string, holds: (value: unknown) => boolean]

const isFunction = (value: unknown) => typeof value === 'function'
const aFunction: Requirement = ['a function', isFunction]
const namedFunctions: Requirement = [
  'an object of functions',
  (value) => isRecord(value) && Object.values(value).every(isFunction),
]
const aCount: Requirement = ['a whole number from 1', (value) => isCount(value, 1)]
const orFunction = ([expected, holds]: Requirement): Requirement => [
  `${expected} or a function`,
  (value) => isFunction(value) || holds(value),
]

const REQUIREMENTS: Record<keyof Game, Requirement> = {
  id: ['a name', (value) => typeof value === 'string' && value !== ''],
  version: aCount,
  migrations: namedFunctions,
  ticksPerSecond: aCount,
  display: ['an object', isRecord],
  bot: ['a trained bot', isRecord],
  asks: ['true', (value) => value === true],
  config: ['a zod 4 schema', (value) => isRecord(value) && '_zod' in value],
  players: orFunction(aCount),
  state: orFunction(['an object of fields', isRecord]),
  components: ['a list of components', (value) => Array.isArray(value) && value.every(isComponent)],
  events: ['an object of events', isRecord],
  data: aFunction,
  setup: aFunction,
  toAct: aFunction,
  moves: orFunction(['an object of moves', isRecord]),
  actions: orFunction(['a list', Array.isArray]),
  refuse: aFunction,
  systems: ['a list of functions', (value) => Array.isArray(value) && value.every(isFunction)],
  view: aFunction,
  score: aFunction,
  stage: aFunction,
  label: aFunction,
  invariants: namedFunctions,
  policies: namedFunctions,
  canonical: aFunction,
  redeal: aFunction,
  estimate: aFunction,
  stepsLeft: aFunction,
}

export const GAME_KEYS = Object.keys(REQUIREMENTS)

/** The `view` of a game that has none. */
export function visibleState({
  world,
  player,
}: Reading<unknown, unknown, unknown, number | undefined>): unknown {
  return backstageOf(world).visibleTo(player)
}

const DEFAULTS = Object.entries({
  config: z.strictObject({}),
  components: Object.freeze([]),
  events: ANY_EVENTS,
  setup: () => {},
  actions: Object.freeze([]),
  systems: Object.freeze([]),
  view: visibleState,
})

/** Catches what the compiler would, for games written in plain JavaScript. */
export function checkGame(game: unknown): asserts game is Game {
  if (!isRecord(game)) throw new TypeError(`A game must be an object, not ${quote(game)}.`)
  for (const key of Object.keys(game)) {
    if (!Object.hasOwn(REQUIREMENTS, key)) {
      throw new TypeError(`A game has no "${key}".${didYouMean(key, GAME_KEYS)}`)
    }
  }
  for (const [key, [expected, holds]] of Object.entries(REQUIREMENTS)) {
    if (game[key] === undefined && key !== 'id' && key !== 'version') continue
    if (!holds(game[key])) throw new TypeError(`A game's "${key}" must be ${expected}.`)
  }
  const { state, moves, actions, refuse, components = [] } = game as Partial<Game>
  if (moves === undefined && actions === undefined && game.asks === undefined)
    throw new TypeError(
      'A game needs "moves", or else "actions". One that only asks questions says asks: true.',
    )
  if (moves !== undefined && refuse !== undefined && (actions ?? []).length === 0 && !isFunction(actions)) {
    throw new TypeError(
      `A game's own "refuse" is only for its "actions". Give each move a "refuse" of its own.`,
    )
  }
  if (game.display !== undefined) checkDisplay(game.display, 'display')
  if (isRecord(state)) checkFields('state', state, STATE_KINDS)
  if (isRecord(moves)) for (const [name, rules] of Object.entries(moves)) checkMove(name, rules)
  const names = new Set<string>()
  for (const { name } of new Set(components)) {
    if (names.size === names.add(name).size)
      throw new TypeError(`Two of the game's components are named "${name}".`)
  }
}

/** A checked game with a default for each part that tools rely on. A game that has them all is itself. */
export function completeGame(game: unknown): RunnableGame {
  checkGame(game)
  const missing = DEFAULTS.filter(([key]) => game[key as keyof Game] === undefined)
  return (missing.length === 0 ? game : { ...game, ...Object.fromEntries(missing) }) as RunnableGame
}
