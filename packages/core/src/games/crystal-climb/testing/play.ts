import { createMatch, type ConfigInputOf, type EventOf } from '../../../index.js'
import type { ActionName } from '../actions.js'
import { crystalClimb } from '../index.js'

type Event = EventOf<typeof crystalClimb>
type Config = ConfigInputOf<typeof crystalClimb>

export const TILE = 64

/** A map of one floor with `row` standing on it, and three empty rows above. */
export function oneFloor(row: string): string[] {
  const air = '.'.repeat(row.length)
  return [air, air, air, row, '#'.repeat(row.length)]
}

/** The top of the floor of {@link oneFloor}. */
export const FLOOR_Y = 4 * TILE

/** A match on a drawn map that remembers its events, each with the tick that it came in. */
export function play(map: string | string[], config: Config = {}) {
  const maps = [typeof map === 'string' ? oneFloor(map) : map, ...(config.maps ?? [])]
  const match = createMatch(crystalClimb, { config: { ...config, maps } })
  const log: (Event & { tick: number })[] = []
  const game = {
    match,
    get view() {
      return match.view()
    },
    get player() {
      return match.view().player
    },
    get feetY() {
      return game.player.y + match.config.player.heightPx / 2
    },
    hold(action: ActionName, ticks = 1) {
      for (let tick = 0; tick < ticks; tick++) {
        for (const event of match.step(action)) log.push({ ...event, tick: match.steps })
      }
      return game
    },
    /** Holds an action until a condition is met, or until one more event of a type has come. */
    until(action: ActionName, goal: Event['type'] | (() => boolean)) {
      const countBefore = typeof goal === 'string' ? game.events(goal).length : 0
      const isDone = typeof goal === 'string' ? () => game.events(goal).length > countBefore : goal
      for (let ticks = 0; !isDone(); ticks++) {
        if (ticks === 2000) throw new Error(`Holding ${action} never led to ${String(goal)}.`)
        game.hold(action)
      }
      return game
    },
    events<Type extends Event['type']>(type: Type) {
      return log.filter(
        (event): event is Extract<(typeof log)[number], { type: Type }> => event.type === type,
      )
    },
  }
  return game
}

/** A match in which the player has walked right and into the first crystal ball. */
export function armed(map: string | string[], config?: Config) {
  const game = play(map, config)
  return game.until('right', () => game.view.timers.crystal > 0)
}

/** Jumps when the next enemy is near, and steers onto it. */
export function stompNext(game: ReturnType<typeof play>) {
  const offset = () => game.view.enemies[0].x - game.player.x
  const defeated = game.events('enemy-defeated').length
  game.until('right', () => offset() < 80 && game.player.onGround).hold('jump')
  game.until('wait', () => game.player.y < game.view.enemies[0].y - 50)
  while (game.events('enemy-defeated').length === defeated) {
    game.hold(offset() > 2 ? 'right' : offset() < -2 ? 'left' : 'wait')
  }
  return game
}

/** Enemies that stay where they are drawn. */
export const still = { enemies: { caterpillar: { speed: 0 }, beetle: { speed: 0 } } }
