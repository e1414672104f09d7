import { fileURLToPath, pathToFileURL } from 'node:url'
import { build } from 'esbuild'
import { beforeAll, describe, expect, test } from 'vitest'
import { follow } from './testing/follow.js'
import { blocksOf } from './testing/markdown.js'
import { emptyProject, packed } from './testing/project.js'

const ROOT = fileURLToPath(new URL('..', import.meta.url))
const tarball = packed('core')

// npm clones the checkout, so the git install is of the last commit.
describe.each([
  ['the tarball', './orrery-core-0.1.0.tgz'],
  ['a git URL', `git+${pathToFileURL(ROOT).href}`],
])('installed from %s', (_, source) => {
  const project = emptyProject(tarball)
  const readme = blocksOf('README.md').map((block) => ({
    ...block,
    text: block.text.replace('./orrery-core-0.1.0.tgz', source),
  }))
  let outputs

  beforeAll(async () => {
    project.write('package.json', '{ "type": "module" }')
    outputs = await follow(readme, project)
  })

  test("the README's snippets print what it shows", () => {
    expect(outputs.at(-1)).toContain('Best play wins')
  })

  test('the command runs, with workers', async () => {
    const { code, output } = await project.run('npx orrery simulate new-moon --runs 100 --workers 2 --json')
    expect([code, JSON.parse(output).runs]).toEqual([0, 100])
  })

  test.each([
    ['cjs', 'bundle.cjs'],
    ['esm', 'bundle.mjs'],
  ])('a program runs when esbuild bundles it for Node as %s', async (format, outfile) => {
    project.write(
      'program.js',
      `import { defineGame, parseConfig } from '@orrery/core'
      import { newMoon } from '@orrery/core/games'
      import { simulate } from '@orrery/core/lab'
      simulate(defineGame({ id: 'win', version: 1, moves: { win: { play: ({ end }) => end('won') } } }), { runs: 1 })
      console.log(parseConfig(newMoon, Buffer.from('{ "maxHealth": 9, }')).maxHealth)`,
    )
    const options = { bundle: true, platform: 'node', format, outfile }
    await build({ absWorkingDir: project.folder, entryPoints: ['program.js'], ...options })
    expect(await project.run(`node ${outfile}`)).toEqual({ code: 0, output: '9\n' })
  })

  test.each(['nodenext', 'preserve'])('its types resolve and are sound with module %s', async (module) => {
    project.write(
      'typed.ts',
      `import { createMatch } from '@orrery/core'
      import { playthrough } from '@orrery/core/arbitraries'
      import { newMoon } from '@orrery/core/games'
      import { simulate } from '@orrery/core/lab'
      export const used = [playthrough(newMoon), simulate(newMoon, { runs: 1 }).winRate.toFixed()]
      // @ts-expect-error
      createMatch(newMoon).step('push')`,
    )
    const compilerOptions = { module, strict: true, noEmit: true, target: 'es2023', types: [] }
    project.write('tsconfig.json', JSON.stringify({ compilerOptions, files: ['typed.ts'] }))
    expect(await project.run(`node "${ROOT}node_modules/typescript/bin/tsc"`)).toEqual({
      code: 0,
      output: '',
    })
  })

  test.each(['@orrery/core', '@orrery/core/lab', '@orrery/core/games'])(
    "importing %s loads no Pixi, no fast-check and none of Node's modules",
    async (entry) => {
      const packages = ['@exodus/bytes/encoding-browser.js', '#jsonc-parser', 'bitecs', 'flatqueue', 'zod']
      project.write(
        'hooks.mjs',
        `import { writeSync } from 'node:fs'
      export function resolve(specifier, context, next) {
        const isOurs = context.parentURL?.includes('/@orrery/')
        if (isOurs && !specifier.startsWith('.')) writeSync(1, specifier + '\\n')
        return next(specifier, context)
      }`,
      )
      project.write(
        'load.mjs',
        `import { register } from 'node:module'
      register('./hooks.mjs', import.meta.url)
      await import('${entry}')`,
      )
      const { code, output } = await project.run('node --no-deprecation load.mjs')
      expect([code, new Set(output.trim().split('\n'))]).toEqual([0, new Set(packages)])
    },
  )
})

test('a global install from the tarball runs games whose project has no core, without a warning', async () => {
  const project = emptyProject(tarball)
  await project.run('npm install --global --prefix ./global ./orrery-core-0.1.0.tgz')
  project.write('game.mjs', "export { newMoon as default } from '@orrery/core/games'")
  project.write('game.ts', "export { newMoon as default } from '@orrery/core/games'")
  project.write('game.cjs', "module.exports = require('@orrery/core/games').newMoon")
  for (const game of ['new-moon', 'game.mjs', 'game.ts', 'game.cjs']) {
    const fuzzed = await project.run(`./global/bin/orrery fuzz ${game} --runs 5 --json`)
    const simulated = await project.run(`./global/bin/orrery simulate ${game} --runs 5 --workers 2 --json`)
    expect([JSON.parse(fuzzed.output).ok, JSON.parse(simulated.output).runs]).toEqual([true, 5])
  }
})
