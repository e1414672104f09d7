import { expect, test } from 'vitest'
import { built, expectRefusal, folderWith } from '../testing/orrery.js'

const game = ({ top = '', play = '', bot = '', steps = 2 }) => `import { defineGame, int } from '@orrery/core'
import * as z from 'zod'
${top}
export default defineGame({
  id: 'g', version: 1, config: z.object({ n: z.int().default(1) }), state: { n: int() },
  moves: { go: { play({ state, chance, end }) { ${play}; if (++state.n === ${steps}) end('won') } } },
  policies: { keen() { ${bot}; return 'go' } },
})`
const run = (line, parts) => built(`orrery ${line} --patience 1`, folderWith({ 'g.ts': game(parts) })())
const play = 'while (state.n === 1) state.n = chance.int(1) + 1'

test.each([
  ['simulate g.ts --runs 5 --seed 7', { play }, /"play" has not returned .*g\.ts:6.*seed "7\/0"/],
  ['balance g.ts --runs 5 --workers 2', { play }, /"play" has not returned .*seed "0\/\d"/],
  [
    'sweep g.ts --vary n=1,2 --runs 5 --policy keen',
    { bot: 'for (;;);' },
    /"keen" has not .*g\.ts:7.*seed "0\/0"/,
  ],
  ['solve g.ts --seed 9', { play: 'for (;;);' }, /"play" has not returned .*seed 9/],
  ['config g.ts', { top: 'for (;;);' }, /code has not returned .*g\.ts:3\)\. If/],
])('%s stops what never returns, and says where', async (line, parts, message) => {
  expectRefusal(await run(line, parts), message)
})

test.each([1, 2])('rules that are slow but return are let be, with %i workers', async (workers) => {
  const top = 'let slow = 20'
  const slowly = 'if (slow-- > 0) for (const until = Date.now() + 250; Date.now() < until; );'
  const { code, stdout } = await run(`simulate g.ts --runs 1 --workers ${workers} --json`, {
    top,
    play: slowly,
    steps: 20,
  })
  expect([code, JSON.parse(stdout).wins]).toEqual([0, 1])
})
