import { createChance, loadMatch, SystemError, type Game } from '../../../engine.js'
import type { Simulator } from '../../../simulator.js'
import { checkReaders } from '../../audit.js'
import { saveOf } from '../failure.js'
import { movesOf } from '../line.js'
import { aside, stepAgain, type Law } from './law.js'

const CAUSES = 'Look for state outside the world, such as a module variable, and for Math.random or Date.'

export const readersOnlyRead: Law = {
  name: 'a function that may only read does not write',
  when: 'sampled',
  check({ simulator, seats }) {
    const hash = simulator.hash()
    try {
      checkReaders(simulator, { view: true })
    } catch (error) {
      if (error instanceof SystemError && typeof error.cause === 'string') return error.message
      throw error
    }
    if (!simulator.rules.moves.isWide) return undefined
    for (const seat of seats) simulator.sample(seat, createChance(hash))
    return simulator.hash() === hash
      ? undefined
      : `A move's "args" or "refuse" changed the state, but may only read it.`
  },
}

/** A cache may be kept in a class or a Map of the data, so a change counts only if the game can tell. */
export const dataStays: Law = {
  name: 'data does not change',
  when: 'last',
  check(scene) {
    const { simulator, start, candidate } = scene
    const { data, rules } = simulator
    if (data.isUnchanged()) return undefined
    const playWith = (given: typeof data) =>
      aside(simulator, (now) => {
        if (candidate === undefined) simulator.load({ ...now, data: given })
        else stepAgain(scene, { ...scene.before, data: given })
        return outwardState(simulator)
      })
    return playWith(data) === playWith(rules.dataFor(start.seed))
      ? undefined
      : 'A rule has written to "data", and the game plays differently for it. Keep what changes in the state.'
  },
}

export const rollbackAgrees: Law = {
  name: 'rolling back and playing again gives the same hash',
  when: 'sampled',
  byComparison: true,
  check(scene) {
    const { simulator, candidate } = scene
    if (candidate === undefined) return undefined
    const first = outwardState(simulator)
    const second = unlessItThrows(() => aside(simulator, () => (stepAgain(scene), outwardState(simulator))))
    return first === second ? undefined : `A step went differently the second time. ${CAUSES}`
  },
}

export const replayAgrees: Law = {
  name: 'a replay gives the same hashes',
  when: 'last',
  byComparison: true,
  check(scene) {
    const { simulator } = scene
    const { steps } = simulator
    const first = outwardState(simulator)
    const second = unlessItThrows(() => outwardState(scene.replay(undefined, twinOf(simulator.rules.game))))
    if (first === second) return undefined
    return `A replay differs after ${steps === 0 ? 'setup' : `step ${steps}`}. ${CAUSES}`
  },
}

export const saveLoads: Law = {
  name: 'a save loads',
  when: 'last',
  byComparison: true,
  check({ simulator, start, trail }) {
    const { rules, status, steps } = simulator
    const result = { status, score: simulator.score(), steps }
    const loaded = loadMatch(rules.game, saveOf(rules.game, { start, moves: movesOf(trail), result }))
    return loaded.hash() === simulator.hash()
      ? undefined
      : `The loaded match differs from the saved one. ${CAUSES}`
  },
}

/** A rule that throws only the second time has gone differently. */
function unlessItThrows(playAgain: () => string): string | undefined {
  try {
    return playAgain()
  } catch (error) {
    if (error instanceof SystemError) return undefined
    throw error
  }
}

const twins = new WeakMap<Game, Game>()

/** A copy of a game shares no cache with it, so its `data` is built apart, as it would be on another machine. */
function twinOf(game: Game): Game {
  if (!twins.has(game)) twins.set(game, { ...game })
  return twins.get(game)!
}

function outwardState(simulator: Simulator): string {
  return JSON.stringify([simulator.hash(), simulator.rules.alone.map(([seat]) => simulator.view(seat))])
}
