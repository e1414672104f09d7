import { build, type Plugin } from 'vite'

/** Builds a Vite project as for release. */
export async function buildSite(root: string, outDir: string): Promise<void> {
  // Vitest sets NODE_ENV to "test", which would make this a development build.
  const { NODE_ENV } = process.env
  process.env.NODE_ENV = 'production'
  try {
    await build({ root, logLevel: 'error', plugins: [onlySomeGames()], build: { outDir, emptyOutDir: true } })
  } finally {
    process.env.NODE_ENV = NODE_ENV ?? ''
  }
}

/** `ORRERY_GAMES=new-moon,lab` leaves the other folders out, for quicker work on one of them. */
function onlySomeGames(): Plugin {
  const wanted = process.env.ORRERY_GAMES?.split(',')
  return {
    name: 'only-some-games',
    enforce: 'pre',
    load(file) {
      const folder = /apps\/web\/src\/(?:games\/)?([^/]+)\/index\.ts$/.exec(file)?.[1]
      return wanted && folder && folder !== 'shell' && !wanted.includes(folder)
        ? 'export default undefined'
        : null
    },
  }
}
