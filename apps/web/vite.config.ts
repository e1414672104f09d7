import { defaultClientConditions, defineConfig } from 'vite'
import { credits } from './plugins/credits.ts'
import { emojiArt } from './plugins/emoji-art.ts'
import { firstLoad } from './plugins/first-load.ts'

/** An error names the system that threw it, by the name of its function. */
const rolldownOptions = { output: { keepNames: true } }

export default defineConfig({
  base: './',
  plugins: [emojiArt(), credits(), firstLoad()],
  resolve: { conditions: ['orrery-source', ...defaultClientConditions] },
  build: { rolldownOptions },
  worker: { format: 'es', rolldownOptions },
  // The dev server reloads the page when it meets a package that it did not find at its start.
  optimizeDeps: { entries: ['index.html', 'src/lab/worker.ts'] },
})
