import { fileURLToPath } from 'node:url'
import { expect, test } from 'vitest'
import { follow } from './testing/follow.js'
import { blocksOf } from './testing/markdown.js'
import { emptyProject, packed } from './testing/project.js'

const blocks = blocksOf('docs/online.md')
const game = fileURLToPath(new URL('../examples/games/blind-auction.ts', import.meta.url))
const project = emptyProject(packed('core'), packed('online'), game)

test('the guide leads from a server to a report, with no other package of ours', async () => {
  const [serving, playing] = blocks.filter(({ skip }) => skip)
  await follow(blocks.slice(0, blocks.indexOf(playing)), project)
  const address = await project.serve(`${serving.text.trim()} --port 0`)
  expect(await (await fetch(address)).text()).toContain('<script type="module"')
  expect(await project.run(playing.text.replace('http://127.0.0.1:8080', address))).toEqual({
    code: 0,
    output: '',
  })
  await follow(blocks.slice(blocks.indexOf(playing)), project)
  expect(project.read('report.html')).toContain('Seat 0, people')
})
