import { defaultClientConditions, defineConfig } from 'vite'

export default defineConfig({
  base: './',
  // Only inside this repository: it reads Orrery's TypeScript instead of its build. Drop it from a copy.
  resolve: { conditions: ['orrery-source', ...defaultClientConditions] },
  worker: { format: 'es' },
})
