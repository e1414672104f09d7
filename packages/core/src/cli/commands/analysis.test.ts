import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { describe, expect, test } from 'vitest'
import { newMoon } from '../../games/index.js'
import { simulate, solve, sweep } from '../../lab/index.js'
import { built, expectRefusal, folderWith, orrery } from '../testing/orrery.js'
import { tinyMoon } from '../testing/samples.js'

function onTinyMoon(line, ...more) {
  const [command, ...flags] = line.split(' ')
  return orrery([
    command,
    'new-moon',
    '--config',
    folderWith({ 'tiny.json': tinyMoon })('tiny.json'),
    ...flags,
    ...more,
  ])
}

test.each([
  ['solve --policy cautious', () => solve(newMoon, { config: tinyMoon, policy: 'cautious' })],
  ['simulate --runs 30 --seed 42', () => simulate(newMoon, { config: tinyMoon, runs: 30, seed: 42 })],
  ['simulate --runs 30 --seed 007', () => simulate(newMoon, { config: tinyMoon, runs: 30, seed: '007' })],
  [
    'sweep --vary maxHealth=1,2 --target 33.3%',
    () => sweep(newMoon, { config: tinyMoon, vary: 'maxHealth=1,2', target: 0.333 }),
  ],
])("%s --json prints the function's result and nothing else", async (line, call) => {
  const { code, stdout, stderr } = await onTinyMoon(line, '--json', '--html', folderWith()('page.html'))
  expect([code, JSON.parse(stdout), stderr]).toEqual([0, call(), ''])
})

describe('solve', () => {
  test('shows the win chance, the best score and the shortest win', async () => {
    const { stdout } = await onTinyMoon('solve')
    expect(stdout).toMatch(/Win chance +66\.67% \(0\.666666666667\)\nBest score +5\nShortest win +2 actions/)
    expect(stdout).toContain('pull, advance')
  })

  test('names no score for a game that has none, and nor does sweep', async () => {
    const at = folderWith({
      'lost.json': { sides: 1 },
      'coin.mjs': `import { defineGame } from '@orrery/core'
        import * as z from 'zod'
        export default defineGame({
          id: 'coin',
          version: 1,
          config: z.object({ sides: z.int().default(2) }),
          moves: { toss: { play: ({ chance, config, end }) => end(chance.int(config.sides) === 1 ? 'won' : 'lost') } },
        })`,
    })
    for (const line of [
      'solve coin.mjs',
      'solve coin.mjs --config lost.json',
      'sweep coin.mjs --vary sides=1,2',
    ]) {
      const { stdout } = await built(`orrery ${line}`, at())
      expect(stdout).toMatch(/Win chance/)
      expect(stdout).not.toMatch(/score/i)
    }
  })

  test('finds a milestone that no bag can reach: exit code 1, and the level', async () => {
    const levels = [...tinyMoon.levels, { milestone: 99, bag: { point7: 1 } }, ...tinyMoon.levels]
    const { code, stdout } = await orrery([
      'solve',
      'new-moon',
      '--config',
      folderWith({ 'c.json': { levels } })('c.json'),
    ])
    expect(code).toBe(1)
    expect(stdout).toMatch(
      /Win chance +0% \(it cannot be won\)\nFails at +stage 2 \(the highest score there is 12\)/,
    )
  })
})

test('each table in the CSV of a simulation counts every run', async () => {
  const { stdout } = await onTinyMoon('simulate --runs 90 --csv')
  const [header, ...rows] = stdout
    .trim()
    .split('\n')
    .map((line) => line.split(','))
  const runs = {}
  for (const row of rows) runs[row[0]] = (runs[row[0]] ?? 0) + Number(row[header.indexOf('runs')])
  expect(runs).toEqual({ total: 90, stage: 90, score: 90, length: 90 })
})

test('merge names the shards that overlap, are missing or come from another job', async () => {
  const shard = (part, seed = 0) => simulate(newMoon, { runs: 10, shard: part, seed })
  const at = folderWith({ 'a.json': shard('1/2'), 'b.json': shard('1/2'), 'c.json': shard('2/2', 1) })
  expectRefusal(await orrery(['merge', at('a.json'), at('b.json')]), /a\.json.*b\.json.*overlap/)
  expectRefusal(await orrery(['merge', at('a.json')]), /missing: 2\/2/)
  expectRefusal(await orrery(['merge', at('a.json'), at('c.json')]), /c\.json.*another seed/)
})

describe('sweep', () => {
  test('marks the nearest point and writes its config', async () => {
    const out = folderWith()('best.json')
    const { stdout } = await onTinyMoon('sweep --vary maxHealth=1..3 --target 0.4 --out', out)
    expect(stdout).toMatch(/ 1 +5 +33\.33% .*← nearest/)
    expect(JSON.parse(readFileSync(out, 'utf8'))).toEqual({ ...tinyMoon, maxHealth: 1 })
  })

  test('says when no point reaches the target', async () => {
    expect((await onTinyMoon('sweep --vary maxHealth=2..3 --target 0.1')).stdout).toContain('out of range')
  })

  test('of two values is a grid with a row for each value of the first', async () => {
    const { stdout } = await onTinyMoon('sweep --vary maxHealth=1,2 --vary levels.0.bag.bomb1=2,3')
    expect(stdout).toMatch(/ 2 +3\n +1 +33\.33% +25\.00%\n +2 +66\.67% +50\.00%/)
  })

  test('onto its own config changes the values and keeps the comments', async () => {
    const before =
      '{\n  // Mine.\n  "$schema": "s.json",\n  "levels": [{ "milestone": 5, "bag": { "bomb1": 2, "point5": 1 } }],\n}\n'
    const path = folderWith({ 'mine.json': before })('mine.json')
    const vary = ['--vary', 'maxHealth=1', '--vary', 'levels.0.bag.bomb1=2..4']
    await orrery(['sweep', 'new-moon', '--config', path, '--out', path, '--target', 0.25, ...vary])
    expect(readFileSync(path, 'utf8')).toContain('// Mine.\n  "$schema": "s.json"')
    const { stdout } = await orrery(['config', 'new-moon', '--config', path])
    expect(JSON.parse(stdout)).toEqual({
      maxHealth: 1,
      levels: [{ milestone: 5, bag: { bomb1: 3, point5: 1 } }],
    })
  })
})

test('simulate gives each seat a policy, and reports by policy and by seat', async () => {
  const examples = fileURLToPath(new URL('../../../../../examples/games', import.meta.url))
  const { stdout } = await built(
    'orrery simulate tic-tac-toe.ts --runs 20 --policies mcts,random --rotate',
    examples,
  )
  expect(stdout).toContain('20 runs, mcts against random, taking turns at the seats')
  expect(stdout).toMatch(/Payoff by policy\n.*\n +mcts +(1|0\.9\d*) .*\n +random [^]*Payoff by seat/)
  expect(stdout).not.toContain('Win rate')
  expectRefusal(await orrery('simulate new-moon --runs 1 --policies mcts,random'.split(' ')), 'has 1, not 2')
})
