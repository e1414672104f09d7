import { readFileSync } from 'node:fs'
import { parseHTML } from 'linkedom'
import { expect, test } from 'vitest'
import { built, expectRefusal, folderWith, linkCore } from '../testing/orrery.js'

function project(face) {
  const path = folderWith({
    'game.mjs': `import { bag, deck, defineGame } from '@orrery/core'
      export default defineGame({
        id: 'toll', version: 1, moves: { wait: { play() {} } },
        state: { stock: bag(deck({ 'sea-guard': 8, thief: 2, ghost: 0 }), { full: true }), roles: bag(deck(['Q♥']), { full: true }) },
        display: { face: (_, name) => name === 'thief' ? ${JSON.stringify(face)} : undefined },
      })`,
  })
  linkCore(path())
  return path
}

test('every deck is printed in its counts, nine to a page, and text stays text', async () => {
  const text = '<script>alert(1)</script> & "more"'
  const path = project({ text, corner: 0, colour: 'red; background: url(x)', image: 'a.png" onerror="x' })
  expect(await built('orrery print game.mjs --paper letter', path())).toMatchObject({ code: 0 })
  const html = readFileSync(path('cards.html'), 'utf8')
  const { document } = parseHTML(html)
  const all = (selector, within = document) => [...within.querySelectorAll(selector)]
  expect(all('section').map((page) => all('h2', page).map((title) => title.textContent))).toEqual([
    [...Array(8).fill('Sea guard'), 'Thief'],
    ['Thief', 'Q♥'],
  ])
  expect(all('article')[8].textContent).toBe(`0Thief${text}`)
  expect([all('script, [onerror]'), html.includes('url(')]).toEqual([[], false])
  expect(html).toMatch(/size: 215.9mm 279.4mm[^]*88.9mm\) \/ repeat\(3, 63.5mm/)
})

test.each([
  ['new-moon', {}, /new-moon has no deck to print/],
  ['game.mjs', { text: 'word '.repeat(200) }, /The card "Thief" has 1,005 letters, and at most 900 fit/],
  ['game.mjs --out game.mjs', {}, /game.mjs/],
])('print %s is refused with its cause', async (words, face, cause) => {
  expectRefusal(await built(`orrery print ${words}`, project(face)()), cause)
})
