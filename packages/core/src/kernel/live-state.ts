import { StateBag } from './bag.js'
import { StateGrid } from './grid.js'
import { Handle, identity, plainCopy, setSite, type Identity } from './handle.js'
import { StateList } from './list.js'
import type { Place } from './place.js'
import { notWritable, Phase, type StateBuffer } from './state-buffer.js'
import type { Member, StatePlan } from './state-plan.js'
import { StateTally } from './tally.js'
import { viewerOf, type GroupSite } from './visible.js'

type MakeGroup = (buffer: StateBuffer, path: string, seat: number) => LiveState

const CONTAINERS = { list: StateList, grid: StateGrid, bag: StateBag, tally: StateTally }
const makers = new WeakMap<StatePlan, MakeGroup>()

/**
 * `state`, or one seat of it. Its fields are accessors over the buffer. They are its own, so that it can be spread, and
 * all matches of a game share them, so that the JIT compiler inlines them.
 */
export class LiveState extends Handle {
  declare readonly '@site': GroupSite

  static of(plan: StatePlan, buffer: StateBuffer): LiveState {
    let make = makers.get(plan)
    if (make === undefined) makers.set(plan, (make = LiveState.#maker(plan.members, plan.players)))
    return make(buffer, 'state', 0)
  }

  static #maker(members: readonly Member[], players: number): MakeGroup {
    // V8 gives up on an object's shape when two games give one key different accessors, unless their classes differ.
    class Group extends LiveState {}
    const accessors = members.map((member, at) =>
      member.kind === 'scalar' ? LiveState.#scalar(member.places) : LiveState.#part(member, at),
    )
    const partMakers = members.map((member): ((buffer: StateBuffer, seat: number) => unknown) => {
      if (member.kind === 'scalar') return () => undefined
      if (member.kind !== 'seats') {
        const Container = CONTAINERS[member.kind]
        return (buffer, seat) => new Container(buffer, member.places[seat])
      }
      const makeSeat = LiveState.#maker(member.fields, players)
      const paths = Array.from({ length: players }, (_, seat) => `state.${member.name}[${seat}]`)
      return (buffer) => Object.freeze(paths.map((path, seat) => makeSeat(buffer, path, seat)))
    })
    const viewers = members.map(viewerOf)
    return (buffer, path, seat) => {
      const parts = partMakers.map((make) => make(buffer, seat))
      const group = setSite(new Group(), { buffer, path, seat, parts, viewers })
      for (let at = 0; at < members.length; at++)
        Object.defineProperty(group, members[at].name, accessors[at])
      return group
    }
  }

  /** The seats' copies of a scalar stand side by side. Each kind has its own functions, to keep each one simple. */
  static #scalar(places: readonly Place[]): PropertyDescriptor {
    const { scalar, at } = places[0]
    const { min, max, names } = scalar
    const checked = (state: LiveState, value: unknown) => {
      const { path } = places[state['@site'].seat]
      if (state['@site'].buffer.phase !== Phase.playing) throw notWritable(path)
      return scalar.encode(value, path)
    }
    if (scalar.kind === 'int') {
      return {
        enumerable: true,
        get(this: LiveState) {
          return this['@site'].buffer.words[at + this['@site'].seat]
        },
        set(this: LiveState, value: number) {
          const fits = typeof value === 'number' && (value | 0) === value && value >= min && value <= max
          const buffer = this['@site'].buffer
          buffer.words[at + this['@site'].seat] =
            fits && buffer.phase === Phase.playing ? value : checked(this, value)
        },
      }
    }
    if (scalar.kind === 'float') {
      return {
        enumerable: true,
        get(this: LiveState) {
          return this['@site'].buffer.doubles[at + this['@site'].seat]
        },
        set(this: LiveState, value: unknown) {
          this['@site'].buffer.doubles[at + this['@site'].seat] = checked(this, value)
        },
      }
    }
    return {
      enumerable: true,
      get(this: LiveState) {
        return names[this['@site'].buffer.words[at + this['@site'].seat]]
      },
      set(this: LiveState, value: unknown) {
        this['@site'].buffer.words[at + this['@site'].seat] = checked(this, value)
      },
    }
  }

  static #part({ name, kind }: Member, at: number): PropertyDescriptor {
    const cure = { list: 'clear and push', grid: 'fill and set', bag: 'clear and add', tally: 'add' }
    return {
      enumerable: true,
      get(this: LiveState) {
        return this['@site'].parts[at]
      },
      set(this: LiveState) {
        const how = kind === 'seats' || kind === 'scalar' ? "each seat's fields" : `it with ${cure[kind]}`
        throw new TypeError(`${this['@site'].path}.${name} cannot be replaced: change ${how}.`)
      },
    }
  }

  toJSON(): unknown {
    return plainCopy({ ...(this as object) })
  }

  [identity](): Identity {
    return { buffer: this['@site'].buffer, path: this['@site'].path }
  }
}
