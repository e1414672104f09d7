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
import { orbsLeft } from './bag.js'
import { Progress } from './components.js'
import { configSchema } from './config.js'
import { events } from './events.js'
import { invariants } from './invariants.js'
import { decodeLevels } from './levels.js'
import { standardOrbKinds, type OrbKinds } from './orb-kinds.js'
import { setup } from './setup.js'
import { advance } from './systems/advance.js'
import { applyOrb } from './systems/apply-orb.js'
import { checkLoss } from './systems/check-loss.js'
import { pull } from './systems/pull.js'
import { view } from './view.js'
import { currentLevel, milestoneReached } from './world.js'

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
    components: [Progress, Health, Score, Multiplier, Pile, ...components],
    events,
    actions: ['pull', 'advance'],
    data: ({ config }) => decodeLevels(config, kinds),
    setup,
    refuse({ world, action }) {
      if (action === 'pull') return orbsLeft(world) === 0 ? 'bag-empty' : undefined
      return milestoneReached(world, world.only(Progress)) ? undefined : 'milestone-not-reached'
    },
    systems: [pull, draw, applyOrb, combat, scoring, advance, checkLoss],
    view,
    score: ({ world }) => world.columns(Score).points[world.only(Progress)],
    stage: ({ world }) => world.columns(Progress).level[world.only(Progress)],
    label: ({ world, entity }) =>
      world.has(entity, Pile)
        ? (currentLevel(world, world.only(Progress)).orbs.at(world.columns(Pile).kind[entity])?.name ??
          'unused pile')
        : 'player',
    invariants,
    policies: {
      cautious: ({ legalActions }) => (legalActions.includes('advance') ? 'advance' : 'pull'),
    },
  })
}

/** Push your luck: pull orbs from a bag, reach five milestones, and don't blow up. */
export const newMoon = createNewMoon({ id: 'new-moon' })
