import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { createProgram } from './program.js'
import { coinModule } from './testing/samples.js'
import { built, expectRefusal, folderWith, orrery, shell, unixTest } from './testing/orrery.js'

test.each([
  ['solve newmoon', 'Did you mean "new-moon"?'],
  ['solve missing.ts', 'Cannot read missing.ts: there is no such file.'],
  ['solve new-moon --policy cautios', /Invalid --policy: .*Did you mean "cautious"\?/],
  ['solve new-moon --max-states 50', /more than 50 states.*--max-states.*simulate/],
  ['solve new-moon --json --csv', 'cannot be used with'],
  ['solve new-moon --html --json', "must be a file's name"],
  ['simulate new-moon', "'--runs <n>' not specified"],
  ...['0', '-5', '1.5', '1,5', 'ten', '0x10'].map((runs) => [
    `simulate new-moon --runs ${runs}`,
    'whole number from 1',
  ]),
  ['simulate new-moon --runs 9 --shard 9/8', 'Invalid --shard: must be like "2/8", with'],
  ['simulate new-moon --runs 9 --seed --json', 'must be a seed, not a flag'],
  ['solve new-moon --config a.json --config b.json', 'only once'],
  ['sweep new-moon --vary maxHealth=3 --max-steps 9', /Invalid --max-steps: .*a number of runs/],
  ['simulate new-moon --runs 9 --workers 257', 'The limit is 256'],
  ['sweep new-moon --vary maxHealth=3..5 --target 40', 'a win chance from 0 to 1'],
  ['sweep new-moon --vary maxHealth=3..5 --out best.json', '--target'],
  ['sweep new-moon --vary maxHelth=3..5', 'Did you mean "maxHealth"?'],
  ['sweep new-moon --vary maxHealth', 'Invalid --vary'],
  ['play crystal-climb', 'real time'],
])('orrery %s is refused in one line', async (line, message) => {
  expectRefusal(await orrery(line.split(' ')), message)
})

test('help that was asked for is fine, and no command at all is bad input', async () => {
  expect(await orrery(['sweep', '--help'])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('--vary'),
  })
  expect(await orrery([])).toMatchObject({ code: 2, stdout: '', stderr: expect.stringContaining('Usage') })
})

test.each(['2000', '2,000', '2_000', '2e3'])('%s is a count', async (runs) => {
  const { stdout } = await orrery(['simulate', 'new-moon', '--runs', runs, '--max-steps', 1, '--json'])
  expect(JSON.parse(stdout).runs).toBe(2000)
})

const { commands } = createProgram(process, () => {})

test('every flag says in --help what it does', () => {
  const flags = commands.flatMap(({ options }) => options)
  expect(flags.length).toBeGreaterThan(50)
  expect(flags.filter(({ description }) => description === '').map(({ long }) => long)).toEqual([])
})

test('every flag that the manual gives to a command is one that it has', () => {
  const docs = new URL('../../../../docs/', import.meta.url)
  const pages = readdirSync(docs).filter((name) => name.endsWith('.md'))
  const manual = pages.map((name) => readFileSync(new URL(name, docs), 'utf8')).join('\n')
  const used = [...manual.replaceAll('\\\n', '').matchAll(/(?:`|orrery )([a-z-]+) ([^`\n]*)/g)].flatMap(
    ([, name, rest]) => {
      const command = commands.find((each) => each.name() === name)
      return command ? (rest.match(/--[a-z-]+/g) ?? []).map((flag) => ({ name, flag, command })) : []
    },
  )
  const unknown = used.filter(({ flag, command }) => !command.helpInformation().includes(`${flag} `))
  expect(used.length).toBeGreaterThan(10)
  expect(unknown.map(({ name, flag }) => `${name} ${flag}`)).toEqual([])
})

unixTest('a reader that closes the pipe changes neither the exit code nor the files', async () => {
  const at = folderWith({ 'hard.json': { levels: [{ milestone: 9, bag: { point5: 1 } }] } })
  const line =
    '{ orrery solve new-moon --config hard.json --json --html page.html; echo "exit $?" >&2; } | true'
  expect((await shell(line, at())).stderr).toBe('exit 1\n')
  expect(readFileSync(at('page.html'), 'utf8')).toContain('</html>')
})

test('what a game logs stays out of the JSON, and its timer does not keep the command alive', async () => {
  const at = folderWith({
    'coin.mjs': coinModule({ top: "console.log('hello'); setInterval(() => {}, 1000)" }),
  })
  const { code, stdout, stderr } = await built('orrery solve coin.mjs --json', at())
  expect([code, JSON.parse(stdout).winChance, stderr]).toEqual([0, 0.5, 'hello\n'])
})

test.each([1, 2])('however a rule prints, the JSON stays clean, with %i workers', async (workers) => {
  const top =
    "import fs, { writeSync } from 'node:fs'\nimport { stdout } from 'node:process'\nimport { log } from 'node:console'"
  const onToss =
    "process.stdout.write('1'); stdout.write('2'); log('3'); writeSync(1, '4'); fs.writeFileSync(1, '5')"
  const at = folderWith({ 'coin.mjs': coinModule({ top, onToss }) })
  const { stdout, stderr } = await built(
    `orrery simulate coin.mjs --runs 2 --workers ${workers} --json`,
    at(),
  )
  expect([JSON.parse(stdout).runs, [...new Set(stderr)].sort().join('')]).toEqual([2, '\n12345'])
})

test('a game that ends the process is an error, not an empty success', async () => {
  const at = folderWith({ 'coin.mjs': coinModule({ onToss: 'process.exit(0)' }) })
  expectRefusal(await built('orrery simulate coin.mjs --runs 5', at()), 'before the work was done')
})
