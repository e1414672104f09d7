import { bag, bool, defineGame, int, range, tally } from '@orrery/core'
import * as z from 'zod'

const FACES = range(1, 6)
const UPPER = ['ones', 'twos', 'threes', 'fours', 'fives', 'sixes']
const BONUS_FROM = 63

const sum = (dice: number[]) => dice.reduce((total, face) => total + face, 0)
const alike = (dice: number[]) => Math.max(...dice.map((face) => dice.filter((die) => die === face).length))
const hasRun = (dice: number[], length: number) =>
  dice.some((low) => range(low, low + length - 1).every((face) => dice.includes(face)))

/** What each box of the lower section pays. A joker fits any of them. */
const LOWER: Record<string, (dice: number[], joker: boolean) => number> = {
  'three-alike': (dice) => (alike(dice) >= 3 ? sum(dice) : 0),
  'four-alike': (dice) => (alike(dice) >= 4 ? sum(dice) : 0),
  'full-house': (dice, joker) => (joker || (alike(dice) === 3 && new Set(dice).size === 2) ? 25 : 0),
  'small-straight': (dice, joker) => (joker || hasRun(dice, 4) ? 30 : 0),
  'large-straight': (dice, joker) => (joker || hasRun(dice, 5) ? 40 : 0),
  yahtzee: (dice) => (alike(dice) === 5 ? 50 : 0),
  chance: sum,
}
const BOXES = [...UPPER, ...Object.keys(LOWER)]

/** Every part of the dice, written as its faces: `''`, `'2'`, `'25'`, … */
const handfuls = (dice: number[]) =>
  dice.reduce((parts, face) => parts.flatMap((part) => [part, part + face]), [''])

/** Yahtzee, alone: roll five dice up to three times, keeping any, and then fill one box. A joker may go in any box. */
export default defineGame({
  id: 'yahtzee',
  version: 1,
  config: z.strictObject({
    boxes: z.array(z.enum(BOXES)).min(1).default(BOXES),
    /** 35 for 63 in the upper section, 100 for each further Yahtzee, and jokers. */
    bonuses: z.boolean().default(true),
  }),
  state: {
    points: tally(),
    rollsLeft: int({ start: 3 }),
    upper: int(),
    hasYahtzee: bool(),
    dice: bag(FACES),
    open: bag(BOXES),
  },
  setup({ state, config }) {
    for (const box of config.boxes) state.open.add(box)
  },
  moves: ({ move }) => ({
    roll: {
      refuse: ({ state }) =>
        state.dice.size === 5 && (state.rollsLeft ? 'keep-some-dice-first' : 'no-rolls-left'),
      play({ state, chance }) {
        chance.roll(state.dice, 5 - state.dice.size)
        state.rollsLeft--
      },
    },
    keep: move({
      args: {
        dice: ({ state }) =>
          handfuls([...state.dice])
            .slice(0, -1)
            .sort()
            .map((part) => part || 'none'),
      },
      refuse: ({ state }) => (state.dice.size < 5 ? 'roll-first' : state.rollsLeft === 0 && 'no-rolls-left'),
      play({ state }, { dice }) {
        state.dice.clear()
        if (dice !== 'none') for (const face of dice) state.dice.add(Number(face))
      },
    }),
    score: move({
      args: { box: ({ state }) => state.open.kinds() },
      refuse: ({ state }) => state.dice.size < 5 && 'roll-first',
      play({ state, config, emit, end }, { box }) {
        const dice = [...state.dice]
        const isFurther = config.bonuses && alike(dice) === 5 && state.open.count('yahtzee') === 0
        let points = isFurther && state.hasYahtzee ? 100 : 0
        if (UPPER.includes(box)) {
          const gain = sum(dice.filter((face) => UPPER[face - 1] === box))
          const earnsBonus = state.upper < BONUS_FROM && state.upper + gain >= BONUS_FROM
          points += gain + (config.bonuses && earnsBonus ? 35 : 0)
          state.upper = Math.min(state.upper + gain, BONUS_FROM)
        } else {
          points += LOWER[box](dice, isFurther && state.open.count(UPPER[dice[0] - 1]) === 0)
          if (box === 'yahtzee') state.hasYahtzee = alike(dice) === 5
        }
        emit({ type: 'scored', points })
        state.points.add(points)
        state.open.remove(box)
        state.dice.clear()
        state.rollsLeft = 3
        if (state.open.size === 0) end('ended')
      },
    }),
  }),
  score: ({ state }) => state.points.value,
  display: {
    about:
      'Roll five dice up to three times, keeping any, and then score them in one box. Fill every box for the most points.',
    rules: [
      'Ones to Sixes pay the sum of those faces, and 35 more once they come to 63.',
      'Three alike, Four alike and Chance pay the sum of all dice. A full house pays 25, a run of four 30, a run of five 40, and five alike 50.',
      'Each further Yahtzee pays 100, and fits any lower box once its upper box is full.',
    ],
    labels: { open: 'Scorecard', upper: 'Upper half' },
    fields: { hasYahtzee: 'hidden', dice: 'dice', open: 'sheet' },
    taps: { score: 'open', keep: ({ dice }) => ({ field: 'dice', things: String(dice).match(/\d/g) ?? [] }) },
    previews: { score: 'points' },
    events: { scored: '{points} points' },
  },
})
