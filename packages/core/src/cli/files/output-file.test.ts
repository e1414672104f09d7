import { once } from 'node:events'
import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs'
import { expect, test } from 'vitest'
import { expectRefusal, folderWith, orrery, shell, start, unixTest } from '../testing/orrery.js'
import { writeOutput } from './output-file.js'

const endless = ['simulate', 'new-moon', '--runs', '1e15']

test('a path that cannot be written is refused before the work', async () => {
  const at = folderWith({ 'file.txt': '' })
  expectRefusal(await orrery([...endless, '--html', at('gone/page.html')]), 'its folder does not exist')
  expectRefusal(await orrery([...endless, '--out', at()]), 'it names a folder')
  expectRefusal(
    await orrery([...endless, '--out', at('file.txt/result.json')]),
    /not a directory|does not exist/,
  )
})

unixTest('an output never replaces an input or another output', async () => {
  const at = folderWith({ 'config.json': '{}' })
  symlinkSync(at('config.json'), at('link.json'))
  expectRefusal(
    await orrery([...endless, '--config', at('config.json'), '--out', at('link.json')]),
    'uses that file',
  )
  expectRefusal(await orrery([...endless, '--out', at('x'), '--html', at('x')]), 'uses that file')
  expect(readFileSync(at('config.json'), 'utf8')).toBe('{}')
})

unixTest('a write that fails halfway leaves the old file whole, and no draft', async () => {
  const at = folderWith({ 'zork.json': 'old' })
  // The limit is one block, and the config is longer.
  expectRefusal(
    await shell('ulimit -f 1; orrery config emoji-zork --out zork.json --force', at()),
    'Cannot write zork.json',
  )
  expect(readFileSync(at('zork.json'), 'utf8')).toBe('old')
  expect(readdirSync(at()).sort()).toEqual(['node_modules', 'zork.json'])
})

unixTest('a file keeps its permissions, and a link to it stays a link', async () => {
  const at = folderWith({ 'real.json': 'old' })
  chmodSync(at('real.json'), 0o600)
  symlinkSync(at('real.json'), at('link.json'))
  await writeOutput(at('link.json'), 'new', process)
  expect(readFileSync(at('real.json'), 'utf8')).toBe('new')
  expect(statSync(at('real.json')).mode & 0o777).toBe(0o600)
  expect(lstatSync(at('link.json')).isSymbolicLink()).toBe(true)
})

unixTest('a chain of links to nothing yet stays, and the file appears at its end', async () => {
  const at = folderWith({ 'runs/keep': '' })
  symlinkSync('runs/next.json', at('latest.json'))
  symlinkSync('../1.json', at('runs/next.json'))
  expectRefusal(
    await orrery([...endless, '--out', at('latest.json'), '--html', at('1.json')]),
    'uses that file',
  )
  await orrery(['config', 'new-moon', '--out', at('latest.json')])
  expect(['latest.json', 'runs/next.json', '1.json'].map((name) => lstatSync(at(name)).isFile())).toEqual([
    false,
    false,
    true,
  ])
})

unixTest.each([
  ['/dev/stdout', '>>'],
  ['/dev/stderr', '2>>'],
  ['/dev/fd/3', '3>>'],
  ['app.log', '>>'],
])('--out %s %s app.log adds to the log', async (out, redirection) => {
  const at = folderWith({ 'app.log': 'earlier\n' })
  await shell(`orrery config new-moon --out ${out} ${redirection} app.log`, at())
  expect(readFileSync(at('app.log'), 'utf8')).toMatch(/^earlier\n{\n +"/)
})

unixTest.each(['SIGINT', 'SIGTERM'])(
  '%s stops a game between two saves, and leaves no draft',
  async (signal) => {
    const at = folderWith()
    const child = start(['play', 'emoji-zork', '--out', 'save.json'], { cwd: at() })
    child.stdin.write('look\n'.repeat(10_000))
    child.stdout.resume()
    await expect.poll(() => readdirSync(at())).toContain('save.json')
    child.kill(signal)
    expect(await once(child, 'exit')).toEqual([null, signal])
    expect(readdirSync(at()).sort()).toEqual(['node_modules', 'save.json'])
    expect((await orrery(['replay', at('save.json')])).code).toBe(0)
  },
)
