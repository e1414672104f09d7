import { fileURLToPath } from 'node:url'
import { expect, test } from 'vitest'
import { follow } from './testing/follow.js'
import { blocksOf } from './testing/markdown.js'
import { emptyProject, packed } from './testing/project.js'

const example = (name) => fileURLToPath(new URL(`../examples/games/${name}`, import.meta.url))
const project = emptyProject(packed('core'), example('market-town.ts'), example('market-town.csv'))

test('the guide leads from a table to a bot that beats money, a report, a changed card and a second report', async () => {
  const outputs = await follow(blocksOf('docs/training.md'), project)
  expect(Number(/Against money +([\d.]+)%/.exec(outputs.join())[1])).toBeGreaterThan(70)
  expect(project.read('curve.html')).toContain('Against scribe')
}, 600_000)
