// @ts-check

const CORE = 'packages/core/src/'
const SCHEMA = ['basics/', 'schema/']
const KERNEL = [...SCHEMA, 'kernel/']
/** The Lab sees a game through the simulator and the public API. `basics` knows nothing of games. */
const LAB = ['basics/', 'simulator.', 'engine.', 'lab/']

/**
 * What each part of the core may import from the core, besides its own files. The first entry that fits a file counts.
 * @type {[part: string, mayImport: string[]][]}
 */
const LAYERS = [
  ['basics/', []],
  ['schema/', ['basics/']],
  ['kernel/', SCHEMA],
  ['secrets/', KERNEL],
  ['kit/', ['basics/', 'schema/index.', 'schema/edition.']],
  ['match/saves/editions/', [...KERNEL, 'kit/']],
  ['match/', [...KERNEL, 'secrets/']],
  ['maps/', ['basics/', 'index.']],
  ['tables/', ['basics/', 'schema/config/', 'engine.']],
  // A shipped game uses only what a user's game can.
  ['games/new-moon/', ['index.']],
  ['games/emoji-zork/', ['index.']],
  ['games/crystal-climb/', ['index.']],
  ['lab/', LAB],
  ['arbitraries/', [...LAB, 'games/', 'index.']],
  ['cli/', [...LAB, 'games/', 'maps/', 'tables/', 'index.']],
]

/**
 * Why `file` may not import `target`, if it may not. Both are absolute paths with forward slashes.
 * @param {string} file
 * @param {string} target
 */
export function layerFault(file, target) {
  const [from, to] = [file, target].map((path) => path.split(CORE).at(1))
  if (from === undefined || to === undefined) return undefined
  const layer = LAYERS.find(([part]) => from.startsWith(part))
  if (layer === undefined || [layer[0], ...layer[1]].some((part) => to.startsWith(part))) return undefined
  return `Imports point one way: ${layer[0]} may not import ${to}.`
}
