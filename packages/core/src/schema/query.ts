import { checkKeys } from '../basics/check-options.js'
import { quote } from '../basics/errors.js'
import { isRecord } from '../basics/json.js'
import { checkComponent, nextQueryId, type Component, type Query } from './component.js'

// Equal queries are one object, so that defining one inside a system leaks nothing.
const defined = new Map<string, Query>()

/**
 * Declares a query for `world.query`: the entities with `all` of some components, at least one of `any`, and `none` of
 * others. For the holders of one component, pass the component itself.
 */
export function defineQuery(terms: {
  all?: readonly Component[]
  any?: readonly Component[]
  none?: readonly Component[]
}): Query {
  checkKeys('defineQuery', terms, ['all', 'any', 'none'])
  const [all, any, none] = (['all', 'any', 'none'] as const).map((term) =>
    checkedTerm(term, terms[term] ?? []),
  )
  if (all.length + any.length === 0)
    throw new TypeError('A query needs at least one component in "all" or "any".')
  const key = [all, any, none].map((components) => components.map(({ id }) => id).join()).join('!')
  let query = defined.get(key)
  if (query === undefined) defined.set(key, (query = Object.freeze({ id: nextQueryId(), all, any, none })))
  return query
}

function checkedTerm(term: string, components: unknown): readonly Component[] {
  if (!Array.isArray(components)) {
    throw new TypeError(`A query's "${term}" must be a list of components, not ${quote(components)}.`)
  }
  for (const component of components) checkComponent(component, `A query's "${term}"`)
  return Object.freeze([...(components as Component[])])
}

export function checkQuery(query: unknown): asserts query is Query {
  if (isRecord(query) && typeof query.id === 'number' && Array.isArray(query.all)) return
  throw new TypeError(
    `A query is one component, or what defineQuery({ all: [A, B] }) gives, not ${quote(query)}.`,
  )
}

export function describeQuery({ all, any = [], none }: Query): string {
  const oneOf = any.length > 0 ? [any.map(({ name }) => name).join(' or ')] : []
  return [...all.map(({ name }) => name), ...oneOf, ...none.map(({ name }) => `not ${name}`)].join(', ')
}
