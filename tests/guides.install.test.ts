import { fileURLToPath } from 'node:url'
import { expect, test } from 'vitest'
import { follow } from './testing/follow.js'
import { blocksOf } from './testing/markdown.js'
import { emptyProject, packed } from './testing/project.js'

const inRepository = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url))
const examples = ['kuhn-poker', 'sokoban'].map((name) => inRepository(`examples/games/${name}.ts`))
const project = emptyProject(packed('core'), packed('pixi'), ...examples)

test.each(['solving', 'command-line'])('docs/%s.md goes as it says', (page) =>
  follow(blocksOf(`docs/${page}.md`), project),
)

test('docs/fuzzing.md goes as it says, and its lint rules refuse inexact math', async () => {
  await follow(blocksOf('docs/fuzzing.md'), project)
  project.write('eslint.config.js', "import { rules } from './exact-rules.js'\nexport default [{ rules }]")
  project.write('rule.js', 'export const all = [Math.sin(1), 2 ** 3, Date.now(), Math.sqrt(2)]')
  const { output } = await project.run('npm install eslint@9 && npx eslint rule.js')
  expect(output.match(/no-restricted-\w+/g)).toEqual([
    'no-restricted-properties',
    'no-restricted-syntax',
    'no-restricted-globals',
  ])
})

test('docs/ecs-game.md goes as it says, and leaves a site that builds', async () => {
  await follow(blocksOf('docs/ecs-game.md'), project)
  expect(await project.run('npx vite build --logLevel error')).toEqual({ code: 0, output: '' })
})

test("the guides' files and the reference's snippets compile in strict TypeScript", async () => {
  for (const page of ['engine', 'saves', 'real-time', 'crystal-climb'])
    for (const [at, { language, text }] of blocksOf(`docs/${page}.md`).entries())
      if (language === 'ts') project.write(`${page}-${at}.ts`, text)
  const compilerOptions = {
    strict: true,
    module: 'preserve',
    noEmit: true,
    allowImportingTsExtensions: true,
    skipLibCheck: true,
  }
  project.write('tsconfig.json', JSON.stringify({ compilerOptions }))
  const tsc = inRepository('node_modules/typescript/bin/tsc')
  expect(await project.run(`node "${tsc}"`)).toEqual({ code: 0, output: '' })
})
