import { isRecord } from '../../engine/json.js'
import { aligned } from '../report/as-text.js'

/** Any game's view as a person reads it: a line a field. A list of rows, such as a board, keeps its rows. */
export function viewLines(view: unknown): string[] {
  const fields = isRecord(view) ? Object.entries(view) : [['view', view] as const]
  const rows = fields.flatMap(([name, value]) => {
    const isGrid = Array.isArray(value) && value.length > 0 && value.every((item) => typeof item === 'object')
    return (isGrid ? value : [value]).map((row, at) => [at === 0 ? name : '', inWords(row)])
  })
  return aligned(rows, [])
}

function inWords(value: unknown, nested = false): string {
  if (typeof value !== 'object' || value === null)
    return typeof value === 'string' ? value : (JSON.stringify(value ?? undefined) ?? 'none')
  const parts = Array.isArray(value)
    ? value.map((item) => inWords(item, true))
    : Object.entries(value).map(([name, item]) => `${name} ${inWords(item, true)}`)
  if (parts.length === 0) return 'none'
  return nested ? `(${parts.join(', ')})` : parts.join(', ')
}
