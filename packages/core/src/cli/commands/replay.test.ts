import { existsSync, writeFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { crystalClimb, newMoon } from '../../games/index.js'
import { createMatch, int } from '../../index.js'
import { fuzz } from '../../lab/index.js'
import { expectRefusal, folderWith, orrery, built } from '../testing/orrery.js'
import { coinModule } from '../testing/samples.js'

const replay = (save, ...flags) =>
  orrery(['replay', folderWith({ 'save.json': save })('save.json'), ...flags])

describe('replay', () => {
  test('finds a shipped game, and follows forced draws and new seeds to the same state', async () => {
    const first = createMatch(newMoon, { seed: 3 })
    first.step('pull', { draws: [0] })
    const match = first.clone({ seed: 'new' })
    match.step('pull')
    const { code, stdout } = await replay(match.save(), '--json')
    expect(code).toBe(0)
    expect(JSON.parse(stdout)).toMatchObject({ ok: true, steps: 2, hash: match.hash(), view: match.view() })
  })

  test("prints the same whatever the order of the save's keys", async () => {
    const save = createMatch(newMoon).save()
    const { game, ...rest } = JSON.parse(save)
    const reordered = JSON.stringify({ ...rest, game: { version: game.version, id: game.id } })
    expect((await replay(reordered, '--json')).stdout).toBe((await replay(save, '--json')).stdout)
  })

  test('lists the last 50 steps, or with --all every one', async () => {
    const match = createMatch(newMoon, { config: { levels: [{ milestone: 1, bag: { point1: 60 } }] } })
    for (let step = 0; step < 60; step++) match.step('pull')
    expect((await replay(match.save())).stdout.match(/orb-drawn/g)).toHaveLength(50)
    expect((await replay(match.save(), '--all')).stdout.match(/orb-drawn/g)).toHaveLength(60)
  })

  test('tells who moved where seats act in any order, how it stands, and the payoffs', async () => {
    const at = folderWith({
      'race.mjs': `import { defineGame, int } from '@orrery/core'
        export default defineGame({ id: 'race', version: 1, players: 2, state: { runs: int() }, toAct: () => [0, 1],
          moves: { run: { play: ({ state, player, end }) => ++state.runs === 2 && end({ winner: player }) } } })`,
    })
    const race = { id: 'race', version: 1, players: 2, state: { runs: int() }, toAct: () => [0, 1] }
    const run = { play: ({ state, player, end }) => ++state.runs === 2 && end({ winner: player }) }
    const match = createMatch({ ...race, moves: { run } })
    for (const player of [0, 1]) match.step('run', { player })
    writeFileSync(at('save.json'), match.save())
    const { stdout } = await built('orrery replay save.json --game race.mjs', at())
    expect(stdout).toMatch(/Payoffs +0, 1[^]*Seat[^]*1 +0 +run\n +2 +1 +run[^]*runs +2/)
  })

  test('folds the ticks in which nothing happens', async () => {
    const match = createMatch(crystalClimb)
    const [idle] = match.legalActions()
    for (let tick = 0; tick < 30; tick++) match.step(idle)
    expect((await replay(match.save())).stdout).toMatch(/ ×\d\d /)
  })

  test("asks for the module of a user's game, and never takes one from the save", async () => {
    expectRefusal(
      await replay(createMatch({ ...newMoon, id: './mine.js' }).save()),
      'Give its module with --game',
    )
  })

  test('refuses a save of another game, or an edited one', async () => {
    const save = createMatch(newMoon).save()
    expectRefusal(await replay(save, '--game', 'emoji-zork'), 'is of the game "new-moon"')
    expectRefusal(await replay(save.replace('"maxHealth":5', '"maxHealth":9')), 'checksum')
  })

  test("says so when the rules no longer allow a failure's line", async () => {
    const lawless = { ...newMoon, moves: { ...newMoon.moves, advance: { play: newMoon.moves.advance.play } } }
    const invariants = { 'no early advance': ({ action }) => action !== 'advance' }
    const { failure } = await fuzz(lawless, { invariants })
    expect(failure.actions).toEqual(['advance'])
    expect((await replay(failure.save)).stdout).toContain('no longer allow its last 1 step')
  })

  test('refuses a save made under other rules, unless told to go on', async () => {
    const save = createMatch({ ...newMoon, score: () => 7 }).save()
    expectRefusal(await replay(save), /rules have changed.*--ignore-changed-rules/)
    expect((await replay(save, '--ignore-changed-rules')).stdout).toMatch(/Score +0 \(7 when it was saved\)/)
  })
})

describe('fuzz', () => {
  test('of a sound game is fine, and writes no failure', async () => {
    const out = folderWith()('failure.json')
    const { code, stdout } = await orrery(['fuzz', 'new-moon', '--runs', 5, '--out', out, '--json'])
    expect([code, existsSync(out)]).toEqual([0, false])
    expect(JSON.parse(stdout)).toMatchObject({ ok: true, runs: 5 })
  })

  const neverTwo = { invariants: "{ 'never two heads': ({ after }) => after.heads < 2 }" }

  test.each([
    ['a broken invariant', neverTwo, '--out "it\'s broken.json"', 'never two heads'],
    [
      'a throwing system',
      { onToss: "if (heads[coin] === 2) throw new Error('Bent:\\n\\n2 heads.')" },
      '--out failure.json',
      'Bent: 2 heads.',
    ],
    ['a failure that is not saved', neverTwo, '--seed "my seed" --runs 50', 'never two heads'],
  ])('prints a reproduction of %s that fails again in the same way', async (_, fault, flags, words) => {
    const at = folderWith({ 'my coin.mjs': coinModule(fault) })
    const found = await built(`orrery fuzz "my coin.mjs" ${flags}`, at())
    const again = await built(/To see it fail again\n(.*)/.exec(found.stdout)[1], at())
    const failureIn = ({ stdout }) => /^Broken .*\n.*/m.exec(stdout)[0]
    expect([found.code, again.code]).toEqual([1, 1])
    expect(failureIn(found)).toContain(words)
    expect(failureIn(again)).toBe(failureIn(found))
  })

  test('has a failure that replays as fine once the game is fixed', async () => {
    const at = folderWith({ 'coin.mjs': coinModule({ ...neverTwo, onToss: 'heads[coin] = 2' }) })
    expect((await built('orrery fuzz coin.mjs --out failure.json', at())).code).toBe(1)
    writeFileSync(at('coin.mjs'), coinModule(neverTwo))
    const { code, stdout } = await built('orrery replay failure.json --game coin.mjs', at())
    expect([code, stdout]).toEqual([0, expect.stringContaining('does not happen now')])
  })
})
