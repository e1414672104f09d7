import { describe, expect, test } from 'vitest'
import { blocksOf } from './testing/markdown.js'
import { emptyProject, packed } from './testing/project.js'

const tarball = packed('core')
const dive = blocksOf('docs/fuzzing.md').find(({ file }) => file === 'dive.ts').text

// fast-check 5 needs Node 22.
const hasIteratorHelpers = 'Iterator' in globalThis

describe.each([4, 5])('beside fast-check %i', (major) => {
  const project = emptyProject(tarball)

  test('the core installs with no conflict', async () => {
    project.write('package.json', '{ "type": "module" }')
    const install = `npm install --strict-peer-deps fast-check@${major} ./orrery-core-0.1.0.tgz && npm ls fast-check`
    expect(await project.run(install)).toMatchObject({
      code: 0,
      output: expect.stringContaining(`fast-check@${major}.`),
    })
  })

  test.runIf(major === 4 || hasIteratorHelpers)('configs and lines are made and shrunk', async () => {
    project.write(
      'shrink.js',
      `import { crystalClimbConfig, emojiZorkConfig, newMoonConfig, playthrough } from '@orrery/core/arbitraries'
      import { newMoon } from '@orrery/core/games'
      import { fuzz } from '@orrery/core/lab'
      import * as fc from 'fast-check'
      const config = fc.record({ maxHealth: fc.integer({ min: 1, max: 99 }) })
      const { failure } = await fuzz(newMoon, { config, invariants: { frail: ({ after }) => after.maxHealth < 7 } })
      const lines = playthrough(newMoon, { config: newMoonConfig() })
      let shortest
      const isShort = async ({ actions }) => actions.length < 2 || !(shortest = actions)
      await fc.assert(fc.asyncProperty(lines, isShort), { seed: 1 }).catch(() => {})
      const others = await fc.sample(fc.tuple(crystalClimbConfig(), emojiZorkConfig()), { numRuns: 3 })
      console.log(failure.config.maxHealth, shortest.length, others.length)`,
    )
    expect(await project.run('node shrink.js')).toEqual({ code: 0, output: '7 2 3\n' })
  })

  test.runIf(major === 4)(
    'a rule that never returns is a failure, with a short line and a save that fails again',
    async () => {
      project.write(
        'endless.ts',
        dive.replace('void state.pearls++', '{ while (state.depth > 0) state.air += 0 }'),
      )
      const found = await project.run('npx orrery fuzz endless.ts --out endless.json')
      const again = await project.run('npx orrery replay endless.json --game endless.ts')
      const broken = { code: 1, output: expect.stringContaining('Broken at step 10: no rule loops for ever') }
      expect([found, again]).toEqual([broken, broken])
    },
  )
})
