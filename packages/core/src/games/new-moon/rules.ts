import { canDraw, Draw, Drawn, Health, Multiplier, Pile, Score } from '../../index.js'
import { currentLevel, milestoneReached, Player, type NewMoonReading, type NewMoonWorld } from './world.js'

/** The player, and enough piles for the most varied bag. Every level refills the same piles. */
export function setup(world: NewMoonWorld): void {
  const player = world.spawn(Player, Health.with({ max: world.config.maxHealth }), Score, Multiplier)
  const piles = world.data.reduce((most, { orbs }) => Math.max(most, orbs.length), 0)
  for (let kind = 0; kind < piles; kind++) world.spawn(Pile.with({ holder: player, kind }))
  startLevel(world, 1)
  checkLoss(world)
}

export const moves = {
  pull: {
    refuse: ({ world }: { world: NewMoonReading }) => !canDraw(world) && 'bag-empty',
    play: (world: NewMoonWorld) => world.send(Draw, { target: world.only(Player) }),
  },
  advance: {
    refuse: ({ world }: { world: NewMoonReading }) => !milestoneReached(world) && 'milestone-not-reached',
    play(world: NewMoonWorld) {
      if (world.state.level === world.data.length) world.end('won')
      else startLevel(world, world.state.level + 1)
    },
  },
}

/** Only the score carries over from the level before. */
function startLevel(world: NewMoonWorld, level: number): void {
  const player = world.only(Player)
  world.state.level = level
  world.state.bombsPulled = 0
  world.get(player, Health).current = world.config.maxHealth
  world.get(player, Multiplier).factor = 1
  const { orbs } = currentLevel(world)
  const { kind, count } = world.columns(Pile)
  for (const pile of world.query(Pile)) count[pile] = kind[pile] < orbs.length ? orbs[kind[pile]].count : 0
  world.emit({ type: 'level-started', level })
}

export function applyOrb(world: NewMoonWorld): void {
  for (const { target: player, kind } of world.receive(Drawn)) {
    const orb = currentLevel(world).orbs[kind]
    world.emit({ type: 'orb-drawn', orb: orb.name })
    orb.apply({ world, player, size: orb.size })
  }
}

/** No health loses even past the milestone. An empty bag loses only short of it. */
export function checkLoss(world: NewMoonWorld): void {
  const blownUp = world.get(world.only(Player), Health).current === 0
  if (blownUp || (!canDraw(world) && !milestoneReached(world))) world.end('lost')
}
