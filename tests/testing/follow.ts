import { expect } from 'vitest'
import type { Block } from './markdown.js'
import type { Project } from './project.js'

/**
 * Does what a reader of a page does, block by block: writes or patches each file, and runs each `sh` block, which must succeed. A
 * `text` block straight after one is what it prints, where `…` stands for any lines, or for any part of one. Gives each output.
 */
export async function follow(blocks: readonly Block[], project: Project): Promise<string[]> {
  const outputs: string[] = []
  for (const [at, { language, file, skip, text }] of blocks.entries()) {
    if (skip) continue
    if (file !== undefined) {
      project.write(file, language === 'diff' ? patched(project.read(file), text) : text)
    } else if (language === 'sh') {
      const { code, output } = await project.run(text)
      expect(code, `${text}\n${output}`).toBe(0)
      const shown = blocks.at(at + 1)
      if (shown?.language === 'text' && shown.file === undefined && !shown.skip) {
        expect(trimmed(output), text).toMatch(patternOf(shown.text))
      }
      outputs.push(output)
    }
  }
  return outputs
}

/** The files that a reader has at the end of a page. */
export function filesOf(blocks: readonly Block[]): Record<string, string> {
  const files: Record<string, string> = {}
  for (const { language, file, text } of blocks)
    if (file !== undefined) files[file] = language === 'diff' ? patched(files[file], text) : text
  return files
}

function patched(content: string, diff: string): string {
  const side = (gone: string) => diff.replace(new RegExp(`^[${gone}].*\n`, 'gm'), '').replace(/^./gm, '')
  expect(content).toContain(side('+'))
  return content.replace(side('+'), side('-'))
}

function trimmed(output: string): string {
  return `${output.trimEnd().replace(/ +$/gm, '')}\n`
}

function patternOf(shown: string): RegExp {
  const lines = trimmed(shown).split('\n').slice(0, -1)
  const sources = lines.map((line) =>
    line.trim() === '…'
      ? '(?:.*\n)*?'
      : `${line.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replaceAll('…', '.*')}\n`,
  )
  return new RegExp(`^${sources.join('')}$`)
}
