import { createChance, defineComponent, defineGame, type Game } from '@orrery/core'
import * as z from 'zod'

// Neither has a policy, nor a view that would show the way.

const LOCK_DIGITS = 12
const MAZE_SIDE = 21
const WAYS = { north: [0, -1], south: [0, 1], west: [-1, 0], east: [1, 0] }

/** `move` gives the next place, or nothing once the puzzle is solved. */
function puzzle(
  actions: string[],
  move: (action: string, x: number, y: number) => number[] | undefined,
): Game {
  const Place = defineComponent('Place', { x: 0, y: 0 })
  return defineGame({
    id: 'puzzle',
    version: 1,
    config: z.strictObject({}),
    components: [Place],
    events: {},
    actions,
    setup: (world) => void world.spawn(Place),
    systems: [
      (world) => {
        const { x, y } = world.columns(Place)
        const next = move(String(world.action), x[1], y[1])
        if (next === undefined) world.end('won')
        else [x[1], y[1]] = next
      },
    ],
    view: () => ({}),
    invariants: { unsolved: ({ world }) => world.status !== 'won' },
  })
}

export function lock(seed: number): Game {
  const chance = createChance(seed)
  const code = Array.from({ length: LOCK_DIGITS }, () => String(chance.int(10)))
  return puzzle('0123456789'.split(''), (digit, right) =>
    digit !== code[right] ? [0, 0] : right + 1 < code.length ? [right + 1, 0] : undefined,
  )
}

/** Carved depth first, which makes the way from corner to corner long. */
export function maze(seed: number): Game {
  const chance = createChance(seed)
  const open = new Set(['0,0'])
  const isInside = (at: number) => at >= 0 && at < MAZE_SIDE
  for (const path = [[0, 0]]; path.length > 0;) {
    const [x, y] = path.at(-1)!
    const ways = Object.values(WAYS).filter(
      ([dx, dy]) => isInside(x + 2 * dx) && isInside(y + 2 * dy) && !open.has(`${x + 2 * dx},${y + 2 * dy}`),
    )
    if (ways.length === 0) {
      path.pop()
      continue
    }
    const [dx, dy] = chance.pick(ways)
    open.add(`${x + dx},${y + dy}`).add(`${x + 2 * dx},${y + 2 * dy}`)
    path.push([x + 2 * dx, y + 2 * dy])
  }
  return puzzle(Object.keys(WAYS), (way, x, y) => {
    const [dx, dy] = WAYS[way as keyof typeof WAYS]
    const next = [x + dx, y + dy]
    return !open.has(next.join()) ? [0, 0] : next.every((at) => at === MAZE_SIDE - 1) ? undefined : next
  })
}
