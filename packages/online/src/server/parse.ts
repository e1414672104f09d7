import * as z from 'zod'
import type { Limits } from '../limits.js'
import { OnlineError } from '../online-error.js'
import type { Join, Request, RoomOptions } from '../protocol.js'

const LONGEST_CLOCK_SECONDS = 86_400
/** Control characters, halves of a character, and marks that turn the direction of the text round them. */
const NOT_IN_A_NAME = /[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]/u

const id = z.string().min(1).max(40)
const count = z
  .int()
  .min(0)
  .max(2 ** 30)
const policy = z.string().min(1).max(100)

const MESSAGE = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('step'), id, at: count, action: z.string() }),
  z.strictObject({ type: z.literal('bot'), id, seat: count, policy: policy.optional() }),
  z.strictObject({ type: z.literal('rematch'), id, at: count }),
  z.strictObject({ type: z.enum(['leave', 'save', 'ping']), id }),
  z.strictObject({
    type: z.literal('join'),
    room: z.string(),
    token: z.string().optional(),
    name: z.string().optional(),
  }),
])

const ROOM_OPTIONS = z.strictObject({
  config: z.record(z.string(), z.unknown()).optional(),
  bots: z.record(z.string().regex(/^(0|[1-9]\d{0,3})$/), policy).optional(),
  clockSeconds: z.number().min(1).max(LONGEST_CLOCK_SECONDS).optional(),
})

/** Throws an `OnlineError`, and nothing else, for any text that is not a message. */
export function parseMessage(text: string, { nameLength }: Limits): Join | Request {
  const message = parse(MESSAGE, text, 'bad-message')
  if (message.type !== 'join') return message
  if (message.token !== undefined && !/^[\da-f]{32}$/.test(message.token))
    throw new OnlineError('bad-token', 'This is no token of a seat.')
  const name = message.name?.trim()
  if (name !== undefined && (Array.from(name).length > nameLength || NOT_IN_A_NAME.test(name)))
    throw new OnlineError('bad-name', `A name is one line of at most ${nameLength} characters.`)
  return { ...message, name }
}

export function parseRoomOptions(text: string): RoomOptions {
  return parse(ROOM_OPTIONS, text, 'bad-options')
}

function parse<Parsed>(schema: z.ZodType<Parsed>, text: string, reason: string): Parsed {
  let value: unknown
  try {
    value = JSON.parse(text)
  } catch {
    throw new OnlineError(reason, 'This is not JSON.')
  }
  const { success, data, error } = schema.safeParse(value)
  if (success) return data
  const [{ path, message }] = error.issues
  throw new OnlineError(reason, `${path.length > 0 ? `${path.join('.')}: ` : ''}${message}.`.slice(0, 200))
}
