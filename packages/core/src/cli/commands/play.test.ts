import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { newMoon } from '../../games/index.js'
import { createMatch, loadMatch, readSave } from '../../index.js'
import { expectRefusal, folderWith, orrery } from '../testing/orrery.js'

const sureWin = { levels: [{ milestone: 10, bag: { point5: 2 } }] }

function play(input, ...flags) {
  return orrery(['play', 'new-moon', '--config', folderWith({ 'c.json': sureWin })('c.json'), ...flags], {
    input,
  })
}

test('an action is typed by name or by number, until the game is over', async () => {
  const { code, stdout } = await play('pull\r\n\n 1 \nadvance\npull\n')
  expect(code).toBe(0)
  expect(stdout).toContain('orb-drawn orb=point5')
  expect(stdout).toMatch(/Won with a score of 10 after 3 steps\.\n$/)
})

test('a refused action gets its reason, and the game goes on', async () => {
  const { stdout } = await play('advance\npul\n7\npull\n')
  expect(stdout).toMatch(
    /milestone-not-reached[^]*Did you mean "pull"[^]*"7": unknown-action[^]*after 1 step\./,
  )
})

test(':undo takes a step back and :quit stops', async () => {
  expect((await play(':undo\npull\npull\n:undo\n:quit\npull\n')).stdout).toMatch(
    /nothing to undo[^]*Stopped with a score of 5 after 1 step/,
  )
})

test('a game that was stopped goes on from its save', async () => {
  const save = folderWith()('save.json')
  await play('pull\n', '--seed', 9, '--out', save)
  await orrery(['play', 'new-moon', '--resume', save, '--out', save], { input: 'pull\nadvance\n' })
  expect(loadMatch(newMoon, readFileSync(save))).toMatchObject({ seed: 9, status: 'won', steps: 3 })
})

test('a game that goes on keeps the note of its save', async () => {
  const note = { player: 'Ann' }
  const save = folderWith({ 'save.json': createMatch(newMoon).save({ note }) })('save.json')
  await orrery(['play', 'new-moon', '--resume', save, '--out', save], { input: 'pull\n' })
  expect(readSave(readFileSync(save))).toMatchObject({ note, result: { steps: 1 } })
})

test('a save is replaced only by the game that goes on from it', async () => {
  const at = folderWith({ 'empty.json': '' })
  await play('pull\n', '--out', at('save.json'))
  expect((await play(':quit\n', '--out', at('empty.json'))).code).toBe(0)
  expectRefusal(await play(':quit\n', '--out', at('save.json')), '--resume')
  expectRefusal(
    await orrery(['play', 'new-moon', '--resume', at('empty.json'), '--out', at('save.json')]),
    'would be lost',
  )
  expect(loadMatch(newMoon, readFileSync(at('save.json'))).steps).toBe(1)
})

test('a deeply nested part of the view is folded, and :view shows it', async () => {
  const folded = (await orrery(['play', 'emoji-zork'])).stdout
  expect(folded).toMatch(/room +house[^]*visited +1 \(:view shows them\)/)
  expect((await orrery(['play', 'emoji-zork'], { input: ':view\n' })).stdout).toContain('"visited": [')
})
