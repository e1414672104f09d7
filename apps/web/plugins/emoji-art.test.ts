import { expect, test } from 'vitest'
import { artFor } from './emoji-art.ts'

test('a list gives the art of its emoji and of no others', () => {
  const art = artFor('\uFEFF# Not this 🐉\r\n💣 ❤️\r\n#️⃣ 👁️‍🗨️ # nor 👑\r\n', 'art.emoji')
  expect(Object.keys(art)).toEqual(['💣', '❤️', '#️⃣', '👁️‍🗨️'])
  for (const svg of Object.values(art)) expect(svg).toMatch(/^<svg .*<path .*<\/svg>$/s)
})

test('an emoji is the same with and without its variation selector', () => {
  const art = artFor('\u2764 \u2764\uFE0F', 'art.emoji')
  expect(art['\u2764']).toBe(art['\u2764\uFE0F'])
})

test.each(['x', '💣💣'])('%s has no art, and fails the build with the name of its file', (text) => {
  expect(() => artFor(`✨ ${text}`, 'art.emoji')).toThrow(`art.emoji: there is no art for "${text}"`)
})
