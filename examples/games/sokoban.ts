import { bool, defineGame, grid, int, range } from '@orrery/core'
import * as z from 'zod'

const WAYS = ['up', 'down', 'left', 'right'] as const
const STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] }
const LEVEL = ['#######', '#  #  #', '# $  .#', '#@$# .#', '# $  .#', '#   ###', '#######']

/** The cells of a level that hold one of some signs. */
const find = (level: string[], signs: string) =>
  level.flatMap((row, y) => row.split('').flatMap((sign, x) => (signs.includes(sign) ? [{ x, y }] : [])))
const isWall = (level: string[], x: number, y: number) => (level[y]?.[x] ?? '#') === '#'

/** Sokoban: push every box on to a goal. A box cannot be pulled, nor pushed into a wall or another box. */
export default defineGame({
  id: 'sokoban',
  version: 1,
  config: z.strictObject({
    /** In the usual signs: # wall, @ you, $ box, . goal, * box on a goal, + you on a goal. */
    level: z
      .array(z.string().regex(/^[-_ #@$.*+]+$/))
      .refine((level) => find(level, '@+').length === 1, 'needs exactly one @')
      .refine((level) => find(level, '$').length === find(level, '.+').length, 'needs a goal for each box')
      .default(LEVEL),
  }),
  state: ({ config: { level } }) => ({
    x: int({ start: find(level, '@+')[0].x }),
    y: int({ start: find(level, '@+')[0].y }),
    boxes: grid(bool(), { width: Math.max(...level.map((row) => row.length)), height: level.length }),
  }),
  data: ({ config }) => ({ goals: find(config.level, '.*+') }),
  setup({ state, config }) {
    for (const { x, y } of find(config.level, '$*')) state.boxes.set(x, y, true)
  },
  moves: {
    walk: {
      args: { way: WAYS },
      refuse({ state, config }, { way }) {
        const [dx, dy] = STEPS[way]
        const [x, y] = [state.x + dx, state.y + dy]
        if (isWall(config.level, x, y)) return 'wall'
        const isBlocked = isWall(config.level, x + dx, y + dy) || state.boxes.get(x + dx, y + dy)
        return state.boxes.get(x, y) && isBlocked && 'box-is-stuck'
      },
      play({ state, data, end }, { way }) {
        const [dx, dy] = STEPS[way]
        const [x, y] = [(state.x += dx), (state.y += dy)]
        if (state.boxes.get(x, y)) {
          state.boxes.set(x, y, false)
          state.boxes.set(x + dx, y + dy, true)
        }
        if (data.goals.every((goal) => state.boxes.get(goal.x, goal.y))) end('won')
      },
    },
  },
  // Each box must at least be pushed as far as its nearest goal.
  stepsLeft: ({ state, data }) =>
    state.boxes
      .where(true)
      .map((box) => Math.min(...data.goals.map(({ x, y }) => Math.abs(x - box.x) + Math.abs(y - box.y))))
      .reduce((total, pushes) => total + pushes, 0),
  view: ({ state, config, data }) => ({
    board: config.level.map((row, y) =>
      range(0, state.boxes.width - 1).map((x) => {
        const isGoal = data.goals.some((goal) => goal.x === x && goal.y === y)
        if (state.boxes.get(x, y)) return isGoal ? 'done' : 'box'
        if (x === state.x && y === state.y) return isGoal ? 'you-on-goal' : 'you'
        return isGoal ? 'goal' : row[x] === '#' ? 'wall' : ''
      }),
    ),
  }),
  display: {
    about: 'Push every box on to a green goal. Swipe, or use the arrows.',
    rules: ['A box cannot be pulled, nor pushed into a wall or another box. If one is stuck, undo.'],
    fields: {
      board: {
        faces: {
          you: '🐧',
          box: '📦',
          wall: { colour: '#4a2f1a', shape: 'floor' },
          goal: { colour: '#6fcf8f', shape: 'floor' },
          done: { emoji: '📦', title: 'Box on goal', over: 'goal' },
          'you-on-goal': { emoji: '🐧', over: 'goal' },
        },
      },
    },
  },
})
