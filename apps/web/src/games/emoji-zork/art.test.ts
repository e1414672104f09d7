import { readdirSync, readFileSync } from 'node:fs'
import { createMatch } from '@orrery/core'
import { emojiZork } from '@orrery/core/games'
import { expect, test } from 'vitest'

const read = (path: string) => readFileSync(new URL(path, import.meta.url), 'utf8')
const emojiOf = (text: string) => new Set(text.match(/\p{Extended_Pictographic}/gu))
const unlisted = (text: string, list: string) => [...emojiOf(text)].filter((emoji) => !list.includes(emoji))

const shipped = read('art.emoji') + read('depths.emoji')
const sources = readdirSync(new URL('.', import.meta.url), { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('.ts') && !path.includes('test'))
  .map(read)
  .join('\n')
  // These emoji are only compared with a dungeon's, and not drawn.
  .replaceAll(/(rooms:|FACES =) '.*'/g, '')

test('there is a picture for every emoji of the screen and the default dungeon', () => {
  expect(sources).toContain('🎒')
  expect(unlisted(sources + JSON.stringify(createMatch(emojiZork).config), shipped)).toEqual([])
})

test('there is a picture for every emoji of the second dungeon', () => {
  const dungeon = read('../../../../../examples/dungeon/sunken-ship.json')
  expect(unlisted(dungeon, shipped + read('more-art.emoji'))).toEqual([])
})
