import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { createMatch, parseConfig, type Game } from '@orrery/core'
import { crystalClimb, emojiZork } from '@orrery/core/games'
import { expect, test } from 'vitest'
import { blocksOf } from './testing/markdown.js'

const run = promisify(execFile)
const FROM_SOURCE = ['--conditions=orrery-source', '--import=tsx', '--input-type=module']

function snippets(page: string, language: string): string[] {
  const blocks = blocksOf(`docs/${page}.md`).filter((block) => block.language === language)
  expect(blocks).not.toEqual([])
  return blocks.map(({ text }) => text)
}

test.each(['physics', 'crystal-climb', 'emoji-zork'])(
  'the code in %s.md prints what its comments say',
  async (page) => {
    for (const code of snippets(page, 'ts')) {
      const shown = [...code.matchAll(/console\.log\(.*\) \/\/ (.*\n)/g)].map(([, line]) => line).join('')
      const { stdout } = await run(process.execPath, [...FROM_SOURCE, '--eval', code], {
        cwd: new URL('..', import.meta.url),
        env: { ...process.env, FORCE_COLOR: '0' },
      })
      expect(stdout).toBe(shown)
    }
  },
)

test.each<Game>([crystalClimb, emojiZork])('every config on the page of $id starts a match', (game) => {
  for (const text of snippets(game.id, 'json')) {
    expect(createMatch(game, { config: parseConfig(game, text) }).status).toBe('playing')
  }
})
