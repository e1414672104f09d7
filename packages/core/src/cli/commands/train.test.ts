import { once } from 'node:events'
import { readFileSync, writeFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { built, expectRefusal, folderWith, orrery, start, unixTest } from '../testing/orrery.js'

const jsonIn = (path) => JSON.parse(readFileSync(path, 'utf8'))

test('threads train the same bot, which other commands take as a policy and a later run goes on from', async () => {
  const at = folderWith()
  await orrery(['train', 'new-moon', '--games', 200, '--out', at('one.json'), '--html', at('curve.html')])
  await built('orrery train new-moon --games 200 --workers 2 --out two.json', at())
  expect(jsonIn(at('two.json'))).toEqual(jsonIn(at('one.json')))
  expect(readFileSync(at('curve.html'), 'utf8')).toMatch(/<svg.*Games played against itself/s)

  const played = await built(
    'orrery simulate new-moon --runs 2 --policy mcts:2+one.json --workers 2 --json',
    at(),
  )
  expect(JSON.parse(played.stdout).policy).toBe('mcts:2+one.json')
  expectRefusal(
    await orrery(['train', 'new-moon', '--games', 100, '--out', at('one.json')]),
    /one.json is already there.*both --from and --out.*--force/,
  )
  const onward = await orrery([
    'train',
    'new-moon',
    '--games',
    100,
    '--from',
    at('one.json'),
    '--out',
    at('one.json'),
    '--json',
  ])
  expect(JSON.parse(onward.stdout).curve.at(-1).games).toBe(100)
  expect(jsonIn(at('one.json')).checksum).toBe(JSON.parse(onward.stdout).bot.checksum)
  for (const seats of [[at('one.json')], ['easy', '--bot', at('one.json')]])
    expect(await orrery(['play', 'new-moon', '--seed', 1, '--players', ...seats])).toMatchObject({
      code: 0,
      stderr: '',
    })

  const simulate = (...more) => orrery(['simulate', ...more, '--runs', 1, '--policy', at('one.json')])
  expectRefusal(
    await simulate('emoji-zork'),
    /one.json: the bot was trained for "new-moon", not for "emoji-zork"/,
  )
  expectRefusal(await simulate('new-moon', '--out', at('one.json'), '--force'), /one.json/)
  writeFileSync(at('one.json'), `\ufeff${readFileSync(at('two.json'), 'utf8').replaceAll('\n', '\r\n')}`)
  expect((await simulate('new-moon')).code).toBe(0)
  writeFileSync(at('one.json'), readFileSync(at('two.json'), 'utf8').slice(0, 5000))
  expectRefusal(await simulate('new-moon'), /one.json: Invalid bot \(line \d+/)
})

unixTest('Ctrl+C keeps the best bot so far', async () => {
  const rules = `import { defineGame } from '@orrery/core'
let plays = 0
export default defineGame({ id: 'doors', version: 1, moves: {
  lose: { play: ({ end }) => end('lost') },
  win: { play({ end }) { if (++plays === 5000) console.log('under way'); end('won') } },
} })`
  const at = folderWith({ 'doors.mjs': rules })
  const child = start(['train', 'doors.mjs', '--seconds', '600', '--out', 'bot.json'], { cwd: at() })
  await Promise.race([once(child.stderr, 'data'), once(child.stdout, 'data')])
  child.kill('SIGINT')
  expect((await once(child, 'close'))[0]).toBe(0)
  expect(jsonIn(at('bot.json')).games).toBeGreaterThan(4000)
})
