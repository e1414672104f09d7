import { readdirSync, readFileSync } from 'node:fs'
import { beforeAll, expect, test } from 'vitest'
import { follow } from './testing/follow.js'
import { blocksOf } from './testing/markdown.js'
import { emptyProject, packed } from './testing/project.js'

const project = emptyProject(packed('core'))

beforeAll(() => follow(blocksOf('docs/writing-a-game.md'), project))

test('the guide to card games goes as it says, and on to the board', () =>
  follow([...blocksOf('docs/card-games.md'), ...blocksOf('docs/board.md')], project))

test.each(['5.9', '7'])(
  'TypeScript %s infers games with state and moves, and can declare them',
  async (version) => {
    project.write('inference.ts', readFileSync(new URL('types/inference.ts', import.meta.url), 'utf8'))
    const examples = new URL('../examples/games/', import.meta.url)
    for (const name of readdirSync(examples).filter((each) => !each.endsWith('.test.ts')))
      project.write(`games/${name}`, readFileSync(new URL(name, examples), 'utf8'))
    const compilerOptions = {
      strict: true,
      target: 'es2023',
      module: 'preserve',
      skipLibCheck: true,
      declaration: true,
      outDir: 'out',
    }
    project.write('tsconfig.json', JSON.stringify({ compilerOptions }))
    await project.run(`npm install zod vitest@4 typescript@${version}`)
    expect(await project.run('npx tsc')).toEqual({ code: 0, output: '' })
  },
)
