import { TODAY, type Edition } from '../../../schema/edition.js'
import { firstPhysics } from './first-physics/index.js'

// All that only old saves need is in this folder, faults and all. A match that is loaded from one plays on in its
// edition, and is saved in that format again.

const SECOND: Edition = {
  format: 2,
  isTrusting: true,
  sharesMessages: true,
  freesNamedIds: true,
  dealsByName: true,
  healed: (current, amount, max) => Math.min(current + amount, max),
  // Each half of an emoji was a tile.
  tilesOf: (row) => row.split(''),
}

const FIRST: Edition = { ...SECOND, format: 1, mostScans: Infinity, physics: firstPhysics }

export function editionOf(format: number): Edition {
  return [FIRST, SECOND][format - 1] ?? TODAY
}
