import { readFileSync } from 'node:fs'

export interface Block {
  readonly language: string
  /** From `title="name"` after the language: the block is a file of that name. */
  readonly file: string | undefined
  /** From `skip` after the language: the block is not for a test to run. */
  readonly skip: boolean
  readonly text: string
}

/** The fenced blocks of a page, by its path from the repository's root. */
export function blocksOf(page: string): Block[] {
  const markdown = readFileSync(new URL(`../../${page}`, import.meta.url), 'utf8').replaceAll('\r\n', '\n')
  return [...markdown.matchAll(/^```(\w*)(.*)\n([^]*?)^```$/gm)].map(([, language, rest, text]) => ({
    language,
    file: /title="([^"]+)"/.exec(rest)?.[1],
    skip: /\sskip(\s|$)/.test(rest),
    text,
  }))
}
