import { didYouMean } from '../../../basics/did-you-mean.js'
import { quote } from '../../../basics/errors.js'
import { ANY_EVENTS, type Simulator } from '../../../simulator.js'
import type { Law } from './law.js'

export const noNaN: Law = {
  name: 'no value is NaN',
  when: 'always',
  check(scene) {
    const { simulator, events, trail } = scene
    const seat = trail?.player ?? 0
    const place =
      inColumns(simulator) ??
      firstPlace('score', simulator.score(), Number.isNaN) ??
      firstPlace('events', events, Number.isNaN) ??
      (scene.isViewClean(seat) ? undefined : firstPlace('view', scene.view(seat), Number.isNaN))
    return place && `${place} is NaN.`
  },
}

export const eventsAreDeclared: Law = {
  name: 'every event is declared',
  when: 'always',
  check({ simulator, events }) {
    const declared = simulator.rules.game.events
    for (const event of events) {
      if (typeof event?.type !== 'string')
        return `emit takes an object with a type, as in emit({ type: 'rolled' }), not ${quote(event)}.`
      if (declared !== ANY_EVENTS && !Object.hasOwn(declared, event.type))
        return `The event ${quote(event.type)} is not in the game's "events".${remedyFor(event.type, declared)}`
    }
    return undefined
  },
}

export const viewIsJson: Law = {
  name: 'a view is plain JSON',
  when: 'sampled',
  check(scene) {
    let found: string | undefined
    const isOdd = (value: unknown) => (found = oddity(value)) !== undefined
    for (const [seat] of scene.simulator.rules.alone) {
      const place = firstPlace('view', scene.view(seat), isOdd)
      if (place !== undefined) return `${place} is ${found}, which JSON cannot hold.`
    }
    return undefined
  },
}

export const noStrayValues: Law = {
  name: 'only held components have values',
  when: 'sampled',
  check: ({ simulator }) => simulator.strayValue(),
}

/** `undefined` passes, as a key that is left out. */
function oddity(value: unknown): string | undefined {
  if (typeof value === 'number') return Math.abs(value) === Infinity ? String(value) : undefined
  if (['function', 'symbol', 'bigint'].includes(typeof value)) return `a ${typeof value}`
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return undefined
  const kind = Object.prototype.toString.call(value).slice('[object '.length, -1)
  return kind === 'Object' ? undefined : `of type ${kind}`
}

function inColumns({ rules, contents: { columns, idEnd } }: Simulator): string | undefined {
  for (const { fields } of rules.layout.slots) {
    for (const { type, column, path } of fields) {
      if (type !== 'f64' && type !== 'f32') continue
      const cells = columns[column]
      for (let entity = 1; entity < idEnd; entity++)
        if (Number.isNaN(cells[entity])) return `${path} of entity ${entity}`
    }
  }
  return undefined
}

/** The path of the first value that is wrong. */
function firstPlace(
  name: string | number,
  value: unknown,
  isWrong: (value: unknown) => boolean,
): string | undefined {
  if (isWrong(value)) return String(name)
  if (typeof value !== 'object' || value === null) return undefined
  let rest: string | undefined
  if (Array.isArray(value)) {
    for (let at = 0; at < value.length && rest === undefined; at++) rest = firstPlace(at, value[at], isWrong)
  } else {
    for (const key in value) {
      rest = firstPlace(key, (value as Record<string, unknown>)[key], isWrong)
      if (rest !== undefined) break
    }
  }
  return rest === undefined ? undefined : `${name}.${rest}`
}

/** By name, since the Lab does not import the kit. */
const KIT_EVENTS = {
  combatEvents: ['damaged', 'healed'],
  projectileEvents: ['projectile-bounced', 'projectile-burst'],
  scoringEvents: ['scored'],
  timerEvents: ['timer-warning', 'timer-expired'],
}

function remedyFor(type: string, declared: object): string {
  const kit = Object.entries(KIT_EVENTS).find(([, types]) => types.includes(type))?.[0]
  if (kit) return ` Import ${kit} from @orrery/core, and add "...${kit}" to them.`
  return didYouMean(type, Object.keys(declared)) || ` Add ${quote(type)}: event() to them.`
}
