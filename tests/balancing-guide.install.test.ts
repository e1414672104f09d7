import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { beforeAll, expect, test } from 'vitest'
import { follow } from './testing/follow.js'
import { blocksOf } from './testing/markdown.js'
import { emptyProject, packed } from './testing/project.js'

const blocks = blocksOf('docs/balancing.md')
const example = (name) => fileURLToPath(new URL(`../examples/games/${name}.ts`, import.meta.url))
const project = emptyProject(packed('core'), example('deck-builder'))

beforeAll(() => follow(blocks, project))

test('the guide leads from a table to a report, a table with one cell changed, and a second report', () => {
  expect(project.read('report.html')).toContain('buy:shield is a trap')
  expect(project.read('tuned.csv')).toBe(project.read('cards.csv').replace('shield;2;;;1', 'shield;2;;;6'))
  expect(project.read('second.html')).toContain('buy:crown is out of reach')
  expect(project.read('second.html')).not.toContain('is a trap')
})

test('BullMQ is not installed with the core, and --queue says what to install', async () => {
  const outcome = await project.run('npx orrery worker deck-builder.ts --queue redis://127.0.0.1:0')
  expect(outcome).toEqual({ code: 2, output: expect.stringContaining('npm install bullmq ioredis') })
})

test("the installed command runs a user's TypeScript game in workers, and reproduces its failure", async () => {
  const pig = readFileSync(example('pig'), 'utf8')
  project.write(
    'pig.ts',
    pig.replace('invariants: {', "invariants: { 'a small pot': ({ after }) => after.pot < 10,"),
  )
  const simulate = 'npx orrery simulate pig.ts --runs 500 --json'
  expect(await project.run(`${simulate} --workers 2`)).toEqual({ ...(await project.run(simulate)), code: 0 })

  const found = await project.run('npx orrery fuzz pig.ts --out failure.json')
  const again = await project.run(/fail again\n(.*)/.exec(found.output)[1])
  expect([found.code, again]).toEqual([
    1,
    { code: 1, output: expect.stringMatching(/Broken at step \d+: a small pot/) },
  ])
})
