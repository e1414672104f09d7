import { extname } from 'node:path'
import { seatState, type Match } from '@orrery/core'
import * as z from 'zod'
import type { GameOption } from '../protocol.js'
import { botsOffered } from './bots.js'

const MOST_LISTED = 24

/** What the page says of a game before there is a room. */
export function describe({ game, config }: Pick<Match, 'game' | 'config'>) {
  const { title, about, rules = [], options: featured, labels = {} } = game.display ?? {}
  const values = config as Record<string, unknown>
  const { properties = {} } = z.toJSONSchema(game.config, { io: 'input', unrepresentable: 'any' })
  const keys = (featured ?? Object.keys(values)).filter((key) =>
    ['string', 'number', 'boolean'].includes(typeof values[key]),
  )
  const options = keys.map((key): GameOption => ({
    key,
    label: Object.hasOwn(labels, key) ? labels[key] : undefined,
    value: values[key],
    values: valuesOf(properties[key]),
    isFeatured: featured !== undefined,
  }))
  return { id: game.id, title, about, rules, options, bots: botsOffered(game) }
}

function valuesOf(schema: z.core.JSONSchema._JSONSchema | undefined): unknown[] | undefined {
  if (typeof schema !== 'object') return undefined
  const { type, minimum = -Infinity, maximum = Infinity } = schema
  if (schema.enum || type !== 'integer' || maximum - minimum > MOST_LISTED) return schema.enum
  return Array.from({ length: maximum - minimum + 1 }, (_, at) => minimum + at)
}

/**
 * By the path under which it is served, each picture of a face that is a file on this machine, as
 * `new URL('./king.png', import.meta.url)` gives. The match must be of the server's own config, or a player could name any file.
 */
export function picturesOf(match: Match): Record<string, string> {
  const files = new Set<string>()
  JSON.stringify(seatState(match, undefined).look, (key, value: unknown) => {
    if (key === 'image' && typeof value === 'string' && value.startsWith('file:')) files.add(value)
    return value
  })
  return Object.fromEntries(Array.from(files, (file, at) => [`pictures/${at}${extname(file)}`, file]))
}
