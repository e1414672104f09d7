import '@fontsource-variable/fredoka/wght.css'
import { mountGames } from '@orrery/page'
import { catalogue } from './shell/catalogue.ts'
import { examples } from './shell/examples.ts'
import { showMenu } from './shell/menu.ts'
import './shell/shell.css'

mountGames({
  games: [...catalogue, ...examples],
  menu: showMenu,
  worker: () => new Worker(new URL('./lab/worker.ts', import.meta.url), { type: 'module' }),
})
