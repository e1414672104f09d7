import { defaultClientConditions, defineConfig } from 'vite'
import { emojiArt } from './plugins/emoji-art.ts'

export default defineConfig({
  base: './',
  plugins: [emojiArt()],
  resolve: { conditions: ['orrery-source', ...defaultClientConditions] },
  worker: { format: 'es' },
})
