import { defaultClientConditions, defineConfig } from 'vite'

// The page holds nothing of any game, so it is built once, with the package.
export default defineConfig({
  root: `${import.meta.dirname}/src/page`,
  base: './',
  logLevel: 'warn',
  resolve: { conditions: ['orrery-source', ...defaultClientConditions] },
  oxc: { jsx: { importSource: 'preact' } },
  build: { outDir: '../../dist/site', emptyOutDir: true, license: { fileName: 'licences.md' } },
})
