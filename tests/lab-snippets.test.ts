import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { format } from 'node:util'
import { afterAll, afterEach, describe, expect, test, vi } from 'vitest'
import { blocksOf } from './testing/markdown.ts'

// Only a file inside the repository can import its packages by name.
const folder = mkdtempSync(fileURLToPath(new URL('.snippets-', import.meta.url)))
afterAll(() => rmSync(folder, { recursive: true }))
afterEach(() => vi.restoreAllMocks())

describe.each(['lab', 'fuzzing'])('docs/%s.md', async (page) => {
  const snippets = blocksOf(`docs/${page}.md`).filter(({ language }) => language === 'ts')
  for (const [at, { text }] of snippets.entries()) {
    const path = join(folder, `${page}-${at + 1}.ts`)
    writeFileSync(path, text)

    // A snippet that is a test file adds its own tests.
    if (text.includes("from 'vitest'")) {
      await import(path)
      continue
    }
    test(`snippet ${at + 1} runs, and the last things that it prints are as its comments say`, async () => {
      const log = vi.spyOn(console, 'log').mockImplementation(() => {})
      vi.spyOn(console, 'table').mockImplementation(() => {})
      await import(path)
      const printed = log.mock.calls.map((values) => format(...values))
      const promised = [...text.matchAll(/^console\.log\(.*\) \/\/ (.*)$/gm)].map(([, comment]) => comment)
      expect(printed.slice(printed.length - promised.length)).toEqual(promised)
    })
  }
})
