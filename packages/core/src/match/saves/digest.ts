import { Mixer } from '../../basics/mixer.js'
import { valuesIn } from '../../kernel/contents.js'
import type { ComponentSlot } from '../../kernel/layout.js'
import type { Simulator } from '../../kernel/simulator.js'

// A save notes a hash of each field, so that loading can tell whether its log still leads there. The hashes are of values,
// not of how they are stored, so a new field, name, bound or component changes none. They are part of the save format.

const mixer = new Mixer()

/** With `saved`, entities that hold none of the components that it names are left out. */
export function digestOf(
  simulator: Simulator,
  saved?: Readonly<Record<string, string>>,
): Record<string, string> {
  const { contents, rules } = simulator
  const digest = new Map<string, unknown[]>()
  for (const { kind, places } of rules.layout.fields) {
    const values = places.map((place) => valuesIn(contents, place))
    digest.set(
      places[0].path.replace('[0]', ''),
      kind === 'bag' ? values.map((each) => each.map(String).sort()) : values,
    )
  }

  const { columns, idEnd } = contents
  const slots = rules.layout.slots.filter(
    ({ component }) => saved === undefined || Object.hasOwn(saved, component.name),
  )
  const holds = (entity: number, { word, bit }: ComponentSlot) => (columns[word][entity] & bit) !== 0
  // An entity counts by its place among those that are compared, which new ones of other kinds leave as it is.
  const entities: number[] = []
  const placeOf = new Int32Array(idEnd)
  for (let entity = 1; entity < idEnd; entity++)
    if (slots.some((slot) => holds(entity, slot))) placeOf[entity] = entities.push(entity)
  for (const slot of slots) {
    const holders = entities.filter((entity) => holds(entity, slot))
    digest.set(
      slot.component.name,
      holders.map((entity) => placeOf[entity]),
    )
    for (const { path, type, scalar, column } of holders.length > 0 ? slot.fields : []) {
      const valueOf = (stored: number) => (type === 'entity' ? placeOf[stored] : scalar.decode(stored))
      digest.set(
        path,
        holders.map((entity) => valueOf(columns[column][entity])),
      )
    }
  }
  const hash = (values: unknown[]) =>
    (mixer.reset(0).text(JSON.stringify(values)).finish().lanes[0] >>> 0).toString(36)
  return Object.fromEntries(Array.from(digest, ([name, values]) => [name, hash(values)]))
}

/** The first field that the game still has, and that holds something else than was saved without being `meant` to. */
export function differingField(
  simulator: Simulator,
  saved: Readonly<Record<string, string>>,
  meant: readonly string[],
): string | undefined {
  const now = digestOf(simulator, saved)
  return Object.keys(now).find(
    (name) => Object.hasOwn(saved, name) && saved[name] !== now[name] && !meant.includes(name),
  )
}
