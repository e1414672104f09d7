import fc from 'fast-check'
import { expect, test } from 'vitest'
import { LIMITS } from '../limits.js'
import { OnlineError } from '../online-error.js'
import { parseMessage, parseRoomOptions } from './parse.js'

const VALID = [
  { type: 'join', room: 'r', token: 'a'.repeat(32), name: 'Ann' },
  { type: 'step', id: '1', at: 3, action: 'draw' },
  { type: 'bot', id: '1', seat: 1, policy: 'random' },
  { type: 'rematch', id: '1', at: 3 },
  { type: 'save', id: '1' },
  { config: { players: 2 }, bots: { 1: 'random' }, clockSeconds: 30 },
]
const KEYS = [...new Set(VALID.flatMap(Object.keys)), '__proto__', 'constructor', 'player', 'draws']
const valid = fc.constantFrom(...VALID)
const anyText = fc.string({ unit: 'binary' })
const texts = fc.oneof(
  anyText,
  fc.json(),
  fc.constant('['.repeat(8000) + ']'.repeat(8000)),
  fc
    .tuple(
      valid,
      fc.constantFrom(...KEYS),
      fc.oneof(fc.jsonValue(), anyText, fc.integer(), fc.constant(undefined)),
    )
    .map(([message, key, value]) => JSON.stringify({ ...message, [key]: value })),
  fc
    .tuple(valid.map(JSON.stringify), fc.nat(70), fc.nat(3), anyText)
    .map(([text, at, cut, more]) => text.slice(0, at) + more + text.slice(at + cut)),
)

const isCount = (value) => Number.isInteger(value) && value >= 0
const isText = (value) => typeof value === 'string'
const maybe = (holds) => (value) => value === undefined || holds(value)
const SHAPES = {
  join: {
    room: isText,
    token: maybe((token) => token.length === 32),
    name: maybe((name) => !/\p{Cc}/u.test(name)),
  },
  step: { id: isText, at: isCount, action: isText },
  bot: { id: isText, seat: isCount, policy: maybe(isText) },
  rematch: { id: isText, at: isCount },
  save: { id: isText },
  undefined: {
    config: maybe((config) => Object.getPrototypeOf(config) === Object.prototype),
    bots: maybe((bots) =>
      Object.entries(bots).every(([seat, policy]) => isCount(Number(seat)) && isText(policy)),
    ),
    clockSeconds: maybe((seconds) => seconds >= 1),
  },
}

test.each([
  ['message', (text) => parseMessage(text, LIMITS)],
  ['request for a room', parseRoomOptions],
])('any text is either a well-formed %s or is refused in a few words', (_, parse) => {
  const outcomes = { parsed: 0, refused: 0 }
  fc.assert(
    fc.property(texts, (text) => {
      let parsed
      try {
        parsed = parse(text)
      } catch (error) {
        outcomes.refused++
        return error instanceof OnlineError && error.message.length <= 200
      }
      outcomes.parsed++
      const { type, ...rest } = parsed
      const shape = SHAPES[String(type)]
      return [...Object.keys(shape), ...Object.keys(rest)].every((key) => shape[key](rest[key]))
    }),
    { seed: 1, numRuns: 5000 },
  )
  expect(Math.min(outcomes.parsed, outcomes.refused)).toBeGreaterThan(20)
})

test.each(['a\nb', '\u202eevil', '\ud800', 'x'.repeat(25)])('%j is no name', (name) => {
  expect(() => parseMessage(JSON.stringify({ type: 'join', room: 'r', name }), LIMITS)).toThrow(
    /one line of at most 24/,
  )
})
