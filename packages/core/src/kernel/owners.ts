import { Owner, type Entity } from '../schema/component.js'
import type { Contents } from './contents.js'
import { isHidden, type ComponentField, type ComponentSlot, type Layout } from './layout.js'

/** One entity's secret field. */
export interface SecretCell {
  readonly entity: Entity
  readonly field: ComponentField
  readonly owner: number | undefined
}

/** The fields of entities that a seat, or a spectator, may not see. */
export function cellsHiddenFrom(
  { secretColumns, slots }: Layout,
  { columns, idEnd }: Contents,
  player: number | undefined,
): SecretCell[] {
  const cells: SecretCell[] = []
  const has = (entity: Entity, { word, bit }: ComponentSlot) => (columns[word][entity] & bit) !== 0
  const owners = secretColumns.length > 0 ? slots.find(({ component }) => component === Owner) : undefined
  for (const [slot, field] of secretColumns) {
    for (let entity = 1; entity < idEnd; entity++) {
      const owner = owners && has(entity, owners) ? columns[owners.fields[0].column][entity] : undefined
      if (has(entity, slot) && isHidden(field.seenBy, owner, player)) cells.push({ entity, field, owner })
    }
  }
  return cells
}

/** An entity as a seat sees it. A field that is secret from the seat is `null`. */
export interface SeenEntity {
  readonly id: Entity
  /** By component, and then by field. */
  readonly components: Record<string, Record<string, string | number | boolean | null>>
}

export function entitiesWithout(
  layout: Layout,
  contents: Contents,
  secrets: readonly SecretCell[],
): SeenEntity[] {
  const { columns, idEnd } = contents
  const hidden = new Set(secrets.map(({ entity, field }) => `${entity} ${field.column}`))
  const seen: SeenEntity[] = []
  for (let id = 1; id < idEnd; id++) {
    const valueOf = ({ scalar, column }: ComponentField) =>
      hidden.has(`${id} ${column}`) ? null : scalar.decode(columns[column][id])
    const held = layout.slots.filter(({ word, bit }) => (columns[word][id] & bit) !== 0)
    const entries = held.map(({ component, fields }) => [
      component.name,
      Object.fromEntries(fields.map((field) => [field.name, valueOf(field)])),
    ])
    if (columns[0][id] !== 0)
      seen.push({ id, components: Object.fromEntries(entries) as SeenEntity['components'] })
  }
  return seen
}
