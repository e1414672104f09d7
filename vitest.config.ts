import { defineConfig } from 'vitest/config'

// Tests read the packages' TypeScript through this export condition, so they never see a stale build.
const conditions = ['orrery-source']

/** These share their modules from file to file, so a test that mocks a module belongs in tests/. */
const CORE = '{packages/core,examples}/**/*.test.ts'
const ELSEWHERE = ['**/node_modules/**', '**/dist/**', 'templates/**', '**/*.{browser,install,slow}.test.ts']
const parallel = { testTimeout: 120_000, maxWorkers: '100%', sequence: { groupOrder: 1 } }

export default defineConfig({
  resolve: { conditions },
  ssr: { resolve: { conditions } },
  test: {
    // The default of one second would turn a wait into a test of the machine's speed.
    expect: { poll: { timeout: 90_000 } },
    projects: [
      {
        extends: true,
        test: {
          name: 'core',
          include: [CORE],
          exclude: ELSEWHERE,
          // Loading and warming the engine anew for each file would take about as long as the tests do.
          isolate: false,
          ...parallel,
        },
      },
      {
        extends: true,
        test: { name: 'unit', include: ['**/*.test.ts'], exclude: [...ELSEWHERE, CORE], ...parallel },
      },
      {
        extends: true,
        test: { name: 'slow', include: ['**/*.slow.test.ts'], ...parallel },
      },
      {
        extends: true,
        test: {
          name: 'browser',
          include: ['**/*.browser.test.ts'],
          // WebGL in software takes every core that there is.
          fileParallelism: false,
          // The page's guards against double taps go by the clock, which a busy machine can upset.
          retry: 1,
          testTimeout: 240_000,
          hookTimeout: 240_000,
        },
      },
      {
        extends: true,
        test: {
          name: 'install',
          include: ['**/*.install.test.ts'],
          fileParallelism: false,
          // These start real servers, whose own time limits can pass while the browser tests take both cores.
          retry: 1,
          testTimeout: 300_000,
          hookTimeout: 600_000,
        },
      },
    ],
  },
})
