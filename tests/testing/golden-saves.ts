import { readdirSync, readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { build, defaultClientConditions } from 'vite'

const FOLDER = new URL('../golden/', import.meta.url)

export const goldenSaves = readdirSync(FOLDER).map((name) => ({
  name,
  save: readFileSync(new URL(name, FOLDER), 'utf8'),
}))

/** The core and its games as one script, which defines the global `orrery.replay`. */
export async function bundleReplay() {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    resolve: { conditions: ['orrery-source', ...defaultClientConditions] },
    build: {
      write: false,
      lib: { entry: fileURLToPath(new URL('replay.ts', import.meta.url)), name: 'orrery', formats: ['iife'] },
    },
  })
  return output[0].code
}
