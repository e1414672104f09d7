import { defaultClientConditions, defineConfig } from 'vite'
import { credits } from './plugins/credits.ts'
import { emojiArt } from './plugins/emoji-art.ts'

export default defineConfig({
  base: './',
  plugins: [emojiArt(), credits()],
  resolve: { conditions: ['orrery-source', ...defaultClientConditions] },
  worker: { format: 'es' },
})
