import { expect, test } from 'vitest'
import { createStore } from './storage.js'

function setUp(texts = {}, { migrations, full = false } = {}) {
  const notices = []
  const disk = { full }
  const storage = {
    getItem: (key) => texts[key] ?? null,
    removeItem: (key) => delete texts[key],
    setItem(key, text) {
      if (disk.full) throw new DOMException('', 'QuotaExceededError')
      texts[key] = text
    },
  }
  const store = createStore({ storage: () => storage, notify: (text) => notices.push(text), migrations })
  return { store, texts, notices, disk, read: (key) => store.read(key, (value) => value) }
}

test('a value is stored with its version', () => {
  const { store, texts } = setUp()
  store.write('muted', true)
  expect(texts).toEqual({ 'orrery:muted': '{"version":1,"value":true}' })
})

test('an older value passes through each later migration, in order', () => {
  const migrations = [
    ({ key, value }) => (key.startsWith('best:') ? { score: value } : value),
    ({ key, value }) => (key.startsWith('best:') ? [value] : value),
  ]
  const texts = {
    'orrery:best:a': '{"version":1,"value":7}',
    'orrery:best:b': '{"version":2,"value":{"score":8}}',
    'orrery:muted': '{"version":1,"value":true}',
  }
  const { store, read, notices } = setUp(texts, { migrations })
  store.write('best:c', [{ score: 9 }])
  expect(['best:a', 'best:b', 'best:c', 'muted'].map(read)).toEqual([
    [{ score: 7 }],
    [{ score: 8 }],
    [{ score: 9 }],
    true,
  ])
  expect(JSON.parse(texts['orrery:best:c']).version).toBe(3)
  expect(notices).toEqual([])
})

test.each([
  ['{"version":1,"val', 'damaged'],
  ['', 'damaged'],
  ['null', 'no version'],
  ['{"version":0.5,"value":1}', 'no version'],
])('the text %j is set aside, with the cause', (text, cause) => {
  const { read, texts, notices } = setUp({ 'orrery:x': text })
  expect(read('x')).toBeUndefined()
  expect(texts).toEqual({ 'orrery:set-aside:x:1': text })
  expect(notices).toEqual([expect.stringContaining(cause)])
})

test('a newer page’s value is neither moved nor written over, and the player is told once', () => {
  const newer = { 'orrery:x': '{"version":2,"value":1}' }
  const { store, read, texts, notices } = setUp({ ...newer })
  expect([read('x'), read('x')]).toEqual([undefined, undefined])
  store.write('x', 5)
  expect([texts, notices]).toEqual([newer, [expect.stringContaining('out of date')]])
})

test('a second damaged text does not replace the first', () => {
  const { read, texts } = setUp({ 'orrery:set-aside:x:1': 'first', 'orrery:x': 'second' })
  read('x')
  expect(texts).toEqual({ 'orrery:set-aside:x:1': 'first', 'orrery:set-aside:x:2': 'second' })
})

test('damaged text that cannot be copied is never overwritten or removed', () => {
  const { store, read, texts, disk } = setUp({ 'orrery:x': 'damaged' }, { full: true })
  read('x')
  disk.full = false
  store.remove('x')
  store.write('x', 1)
  expect(texts).toEqual({ 'orrery:x': 'damaged' })
  expect(read('x')).toBe(1)
})

test('while storage is full values stay in memory, it is said once, and writing resumes when there is room', () => {
  const { store, read, texts, notices, disk } = setUp({}, { full: true })
  store.write('x', 1)
  store.write('x', 2)
  expect(read('x')).toBe(2)
  expect(notices).toEqual([expect.stringContaining('full')])
  disk.full = false
  store.write('x', 3)
  expect(JSON.parse(texts['orrery:x']).value).toBe(3)
})

test('what waited in memory is stored once something has been removed', () => {
  const { store, texts, disk } = setUp({ 'orrery:old': '' }, { full: true })
  store.write('x', 1)
  disk.full = false
  store.remove('old')
  expect(texts).toEqual({ 'orrery:x': '{"version":1,"value":1}' })
})
