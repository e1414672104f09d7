import {
  combat,
  defineGame,
  draw,
  Health,
  Multiplier,
  Pile,
  Score,
  scoring,
  type Component,
} from '../../index.js'
import { configSchema } from './config.js'
import { events } from './events.js'
import { invariants } from './invariants.js'
import { standardOrbKinds } from './orb-kinds.js'
import { decodeLevels, type OrbKinds } from './orb.js'
import { applyOrb, checkLoss, moves, setup } from './rules.js'
import { label, view } from './view.js'
import { Player, scoreOf, state } from './world.js'

export interface NewMoonOptions {
  /** The new game's id, which keeps its saves apart from New Moon's. */
  id: string
  /** Orb kinds by name, without digits. They add to the standard ones, or replace those of the same name. */
  orbs?: OrbKinds
  /** Further components that the orbs keep their state in. */
  components?: readonly Component[]
}

/** New Moon with orb kinds of your own. */
export function createNewMoon({ id, orbs = {}, components = [] }: NewMoonOptions) {
  const misnamed = Object.keys(orbs).find((name) => !/^\D+$/.test(name))
  if (misnamed !== undefined) {
    throw new TypeError(
      `An orb kind's name cannot be empty or hold digits: "${misnamed}". Set "numbered" instead.`,
    )
  }
  const kinds: OrbKinds = { ...standardOrbKinds, ...orbs }

  return defineGame({
    id,
    version: 1,
    config: configSchema(kinds),
    state,
    components: [Player, Health, Score, Multiplier, Pile, ...components],
    events,
    data: ({ config }) => decodeLevels(config.levels, kinds),
    setup,
    moves,
    systems: [draw, applyOrb, combat, scoring, checkLoss],
    view,
    score: ({ world }) => scoreOf(world),
    stage: ({ state }) => state.level,
    label,
    invariants,
    policies: { cautious: ({ legalActions }) => (legalActions.includes('advance') ? 'advance' : 'pull') },
  })
}

/** Push your luck: pull orbs from a bag, reach five milestones, and don't blow up. */
export const newMoon = createNewMoon({ id: 'new-moon' })
