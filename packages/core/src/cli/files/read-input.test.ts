import { truncateSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { newMoon } from '../../games/index.js'
import { createMatch } from '../../index.js'
import { simulate } from '../../lab/index.js'
import { expectRefusal, folderWith, orrery } from '../testing/orrery.js'
import { tinyMoon } from '../testing/samples.js'

const match = createMatch(newMoon, { seed: 'café' })
match.step('pull')

const utf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')

describe.each([
  ['a config', tinyMoon, ['solve', 'new-moon', '--json', '--config']],
  ['a save', JSON.parse(match.save()), ['replay', '--json']],
  ['a result', simulate(newMoon, { runs: 20, seed: 'café' }), ['merge', '--json']],
])('%s', (_, value, command) => {
  const clean = JSON.stringify(value, undefined, 2)
  const read = (content) => orrery([...command, folderWith({ 'file.json': content })('file.json')])

  test.each([
    ['a byte order mark', `\uFEFF${clean}`],
    ['CRLF', clean.replaceAll('\n', '\r\n')],
    ['UTF-16', utf16(clean)],
    ['big-endian UTF-16', utf16(clean).swap16()],
    ['comments', `// mine\n${clean.replace('{', '{ /* too */')}`],
    ['a trailing comma', clean.replace(/\n}$/, ',\n}')],
  ])('with %s gives the same result as the clean file', async (_, content) => {
    expect(await read(content)).toEqual({ ...(await read(clean)), code: 0 })
  })

  test.each([
    ['is empty', '', /file\.json: .*empty/],
    ['is cut short', clean.slice(0, 40), /file\.json: .*cut short/],
    [
      'repeats a key',
      clean.replace('"maxHealth"', '"maxHealth": 1, "maxHealth"'),
      /file\.json: .*appears twice/,
    ],
    ['is nested too deeply', `{"a":${'['.repeat(100_000)}`, /file\.json: .*limit of \d+ levels/],
  ])('that %s is refused', async (_, content, message) => {
    expectRefusal(await read(content), message)
  })

  test('of gigabytes is refused unread, with the limit', async () => {
    const path = folderWith({ 'huge.json': '' })('huge.json')
    truncateSync(path, 8e9)
    expectRefusal(await orrery([...command, path]), /limit of [\d,]+ characters/)
  })

  test('that is missing, or is a folder, is refused', async () => {
    const at = folderWith()
    expectRefusal(await orrery([...command, at('gone.json')]), 'there is no such file')
    expectRefusal(await orrery([...command, at()]), 'it is a folder')
  })
})

test.each([
  ['{ "maxHelth": 3 }', /maxHelth \(line 1, column 3\).*Did you mean "maxHealth"/],
  ['{ "MaxHealth": 3 }', /MaxHealth.*Did you mean "maxHealth"/],
  ['{ "levels": [{ "milestone": 1, "bag": { "bomb1": -1 } }] }', /levels\.0\.bag\.bomb1.*Found -1/],
  ['{ "levels": [{ "milestone": 1, "bag": { "__proto__": 1 } }] }', /levels\.0\.bag\.__proto__/],
])('the config %s is refused with the path and the cause', async (content, message) => {
  expectRefusal(
    await orrery(['solve', 'new-moon', '--config', folderWith({ 'c.json': content })('c.json')]),
    message,
  )
})

test('a save with too many steps is refused before it is played', async () => {
  const save = { ...JSON.parse(match.save()), log: [['run', 'pull', 1e12]] }
  expectRefusal(
    await orrery(['replay', folderWith({ 'long.json': save })('long.json')]),
    'limit of 2,000,000',
  )
})
