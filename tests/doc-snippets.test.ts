import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { format } from 'node:util'
import { createMatch, parseConfig, type Game } from '@orrery/core'
import { crystalClimb, emojiZork } from '@orrery/core/games'
import { afterAll, afterEach, describe, expect, test, vi } from 'vitest'
import { GAME_KEYS } from '../packages/core/src/schema/check-game.ts'
import { blocksOf } from './testing/markdown.ts'

// Only a file inside the repository can import its packages by name.
const folder = mkdtempSync(fileURLToPath(new URL('.snippets-', import.meta.url)))
afterAll(() => rmSync(folder, { recursive: true }))
afterEach(() => vi.restoreAllMocks())

function snippets(page: string, language: string): string[] {
  const blocks = blocksOf(`docs/${page}.md`).filter((block) => block.language === language)
  expect(blocks).not.toEqual([])
  return blocks.map(({ text }) => text)
}

// Some of the Lab's snippets print a table before the lines that their comments state.
describe.each([
  ['real-time', 'all'],
  ['crystal-climb', 'all'],
  ['engine', 'all'],
  ['saves', 'all'],
  ['lab', 'the last'],
])('docs/%s.md', async (page, stated) => {
  for (const [at, text] of snippets(page, 'ts').entries()) {
    const path = join(folder, `${page}-${at + 1}.ts`)
    writeFileSync(path, text)

    // A snippet that is a test file adds its own tests.
    if (text.includes("from 'vitest'")) {
      await import(path)
      continue
    }
    test(`snippet ${at + 1} runs, and ${stated} lines that it prints are as its comments say`, async () => {
      const log = vi.spyOn(console, 'log').mockImplementation(() => {})
      const table = vi.spyOn(console, 'table').mockImplementation(() => {})
      await import(path)
      const printed = log.mock.calls.map((values) => format(...values))
      const promised = [...text.matchAll(/console\.log\(.*\) \/\/ (.*)$/gm)].map(([, comment]) => comment)
      expect(promised, 'A snippet says what it prints').not.toEqual([])
      if (stated === 'all') expect([printed, table.mock.calls]).toEqual([promised, []])
      else expect(printed.slice(printed.length - promised.length)).toEqual(promised)
    })
  }
})

test.each<Game>([crystalClimb, emojiZork])('every config on the page of $id starts a match', (game) => {
  for (const text of snippets(game.id, 'json')) {
    expect(createMatch(game, { config: parseConfig(game, text) }).status).toBe('playing')
  }
})

test("the table of defineGame's keys in docs/engine.md has each of them, once", () => {
  const [table] = /^\| Key [^]*?\n\n/m.exec(readFileSync('docs/engine.md', 'utf8').replaceAll('\r', ''))
  const listed = table.split('\n').flatMap((row) => row.split('|')[1]?.match(/(?<=`)\w+(?=`)/g) ?? [])
  expect(listed.sort()).toEqual([...GAME_KEYS].sort())
})
