import { beforeEach, expect, test, vi } from 'vitest'
import { createEventPlayer } from './event-player.js'

beforeEach(() => {
  vi.useFakeTimers()
  return () => vi.useRealTimers()
})

const slow = (name) => ({ type: 'slow', name })

function setUp(signal?) {
  const seen = []
  const player = createEventPlayer({
    signal,
    onIdle: () => seen.push('idle'),
    handlers: {
      slow({ event, skipped }) {
        seen.push(skipped ? `${event.name} skipped` : event.name)
        return 100
      },
      quick: () => void seen.push('quick'),
      faulty() {
        throw new Error('broken effect')
      },
    },
  })
  return { player, seen }
}

test('each event waits for the time that the one before asked for, across calls', () => {
  const { player, seen } = setUp()
  player.play([{ type: 'quick' }, slow('a'), slow('b')])
  player.play([slow('c')])
  vi.advanceTimersByTime(99)
  expect(seen).toEqual(['quick', 'a'])
  vi.advanceTimersByTime(200)
  expect([seen, player.busy]).toEqual([['quick', 'a', 'b', 'c'], true])
  vi.advanceTimersByTime(1)
  expect([seen.at(-1), player.busy]).toEqual(['idle', false])
})

test('skipping handles every waiting event at once, and only once', () => {
  const { player, seen } = setUp()
  player.play([slow('a'), slow('b'), slow('c')])
  player.skip()
  expect(seen).toEqual(['a', 'b skipped', 'c skipped', 'idle'])
  player.skip()
  vi.runAllTimers()
  expect(seen).toHaveLength(4)
})

test('a reset drops the waiting events, and the next ones start at once', () => {
  const { player, seen } = setUp()
  player.play([slow('a'), slow('b')])
  player.reset()
  player.play([slow('c')])
  expect(seen).toEqual(['a', 'c'])
  vi.runAllTimers()
  expect(seen).toEqual(['a', 'c', 'idle'])
})

test('nothing is played after the signal has aborted', () => {
  const life = new AbortController()
  const { player, seen } = setUp(life.signal)
  player.play([slow('a'), slow('b')])
  life.abort()
  player.play([slow('c')])
  vi.runAllTimers()
  expect(seen).toEqual(['a'])
})

test('an event without a handler takes no time, whatever its name', () => {
  const { player, seen } = setUp()
  player.play([{ type: 'unheard' }, { type: 'toString' }, { type: '__proto__' }, slow('a')])
  expect(seen).toEqual(['a'])
})

test('a handler that throws does not stall later events', () => {
  const { player, seen } = setUp()
  expect(() => player.play([{ type: 'faulty' }])).toThrow('broken effect')
  player.play([slow('a')])
  expect(seen).toEqual(['a'])
})
