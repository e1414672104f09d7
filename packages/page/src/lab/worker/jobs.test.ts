import { createMatch, defineGame, int, readSave } from '@orrery/core'
import { newMoon } from '@orrery/core/games'
import { train } from '@orrery/core/lab'
import { expect, test } from 'vitest'
import blindAuction from '../../../../../examples/games/blind-auction.ts'
import kuhnPoker from '../../../../../examples/games/kuhn-poker.ts'
import pig from '../../../../../examples/games/pig.ts'
import ticTacToe from '../../../../../examples/games/tic-tac-toe.ts'
import { summaryOf } from '../odds/estimator.js'
import { goalsOf } from '../odds/goal.js'
import { findMistakes, fromSideOf } from '../odds/review.js'
import { createJobs } from './jobs.js'

const ignoreProgress = () => undefined
/** A win needs both points before the one deadly bomb: one order in three. */
const config = { maxHealth: 1, levels: [{ milestone: 10, bag: { point5: 2, bomb1: 1 } }] }

/** Pulls until the milestone is reached, on the first seed that lets it. */
function atTheMilestone() {
  for (let seed = 0; ; seed++) {
    const match = createMatch(newMoon, { seed, config })
    while (match.status === 'playing' && match.steps < 2) match.step('pull')
    if (match.status === 'playing') return match
  }
}

test('the odds along a line are exact, and only a worse choice is a mistake', () => {
  const match = atTheMilestone()
  match.step('pull')
  const { moments } = createJobs([newMoon], ignoreProgress).odds({ save: match.save() })
  expect(moments.map(({ winChance }) => winChance)).toEqual(
    [1 / 3, 1 / 2, 1, 0].map((chance) => expect.closeTo(chance, 12)),
  )
  expect(findMistakes(moments, () => ({ action: 'pull' }))).toEqual([
    { step: 2, played: 'pull', best: 'advance', bestValue: 1, playedValue: 0 },
  ])
})

test.each([
  ['is solved once for all seeds', false, 0],
  ['is solved for each seed if its data draws', true, 1],
])('a game %s', (_, draws, solvesAgain) => {
  let stepsRun = 0
  const game = {
    ...newMoon,
    data(context) {
      if (draws) context.chance.int(2)
      return newMoon.data(context)
    },
    systems: [...newMoon.systems, () => stepsRun++],
  }
  const jobs = createJobs([game], ignoreProgress)
  jobs.odds({ save: createMatch(game, { seed: 1, config }).save() })
  stepsRun = 0
  jobs.odds({ save: createMatch(game, { seed: 2, config }).save() })
  expect(Math.sign(stepsRun)).toBe(solvesAgain)
})

test('a save from other rules is played as far as it goes, with the cause', () => {
  const stricter = { ...newMoon, moves: { ...newMoon.moves, advance: { refuse: () => 'never', play() {} } } }
  const match = atTheMilestone()
  match.step('advance')
  const { save, changedRules } = createJobs([stricter], ignoreProgress).check({ save: match.save() })
  expect(readSave(save).log).toEqual([['run', 'pull', 2]])
  expect(changedRules).toContain('step 3 can no longer be played')
})

test.each([null, 'text', { fuzz: null }, { fuzz: { invariant: 'a', message: 'b', step: -1 } }])(
  'the note %j is no fuzz failure',
  (note) => {
    const save = createMatch(newMoon).save({ note })
    expect(createJobs([newMoon], ignoreProgress).check({ save }).finding).toBeUndefined()
  },
)

function played(game, actions, options?) {
  const match = createMatch(game, options)
  for (const action of actions) match.step(action)
  return match
}

test('a tally is a goal of its own', () => {
  // Any face but 1 reaches 2, so the game takes 6/5 turns, and rolling on with enough in hand is not allowed.
  const match = createMatch(pig, { config: { goal: 2 } })
  const { aim } = goalsOf(match).find(({ name }) => name === 'Least turns')
  const [start] = createJobs([pig], ignoreProgress).odds({ save: match.save(), aim }).moments
  expect([start.value, start.sign]).toEqual([expect.closeTo(6 / 5, 9), -1])
})

test('the second seat’s mistake raises the first seat’s payoff', () => {
  // After a corner, only the centre holds the draw.
  const match = createMatch(ticTacToe)
  for (let step = 0; step < 2; step++) match.step(match.legalActions()[0])
  const { moments } = createJobs([ticTacToe], ignoreProgress).odds({ save: match.save() })
  expect(findMistakes(moments, (step) => match.history()[step])).toMatchObject([
    { step: 1, bestValue: 0.5, playedValue: 1 },
  ])
})

test('`optimal` calls a bet with a king, folds a jack, and mixes with a queen', () => {
  const jobs = createJobs([kuhnPoker], ignoreProgress)
  const answers = { jack: new Set(), queen: new Set(), king: new Set() }
  for (let seed = 0; seed < 60; seed++) {
    const match = played(kuhnPoker, ['act:bet'], { seed })
    const save = match.save()
    answers[match.world.state.seats[1].hand.kinds()[0]].add(
      jobs.choose({ save, policy: 'optimal', player: 1 }),
    )
  }
  expect(answers).toEqual({
    jack: new Set(['act:pass']),
    queen: new Set(['act:pass', 'act:bet']),
    king: new Set(['act:bet']),
  })
})

test('a bot’s estimate holds the known win chance within its interval', () => {
  const jobs = createJobs([newMoon], ignoreProgress)
  const save = createMatch(newMoon, { config }).save()
  const outcomes = []
  while (outcomes.length < 200)
    outcomes.push(
      ...jobs.playOut({ save, aim: {}, policy: 'mcts:30', player: 0, from: outcomes.length, upTo: 200 })
        .outcomes,
    )
  const { mean, margin } = summaryOf(outcomes)
  expect(margin).toBeCloseTo(1.96 * Math.sqrt(2 / 9 / 200), 2)
  expect(Math.abs(mean - 1 / 3)).toBeLessThan(margin)
})

test('a game in which seats act at once is played out, each action by the seat that chose it', () => {
  const save = createMatch(blindAuction, { config: { players: 3 } }).save()
  const job = { save, aim: {}, policy: 'random', player: 0, from: 1, upTo: 6 }
  const { outcomes, games } = createJobs([blindAuction], ignoreProgress).playOut(job)
  expect(outcomes).toHaveLength(games)
})

test('the estimate is by the best bot that there is, which may be a policy of the game', () => {
  const lock = (policies) =>
    defineGame({
      id: 'lock',
      version: 1,
      state: { dialled: int() },
      moves: {
        dial: {
          args: { digit: [0, 1, 2, 3] },
          play({ state, end }, { digit }) {
            if (digit !== 3) end('lost')
            else if (++state.dialled === 40) end('won')
          },
        },
      },
      policies,
    })
  const bestOf = (game, trained) =>
    createJobs([game], ignoreProgress).bestBot({ gameId: 'lock', config: {}, aim: {}, trained })
  const game = lock({ poor: () => 'dial:0', good: () => 'dial:3' })
  expect(bestOf(game, train(game, { games: 10 }).bot).name).toBe('good')
})

test('a second player who has lost sees its own payoff', () => {
  const lost = defineGame({
    id: 'lost',
    version: 1,
    players: 2,
    toAct: () => 1,
    moves: { yield: { play: ({ end }) => end({ payoffs: [4, -1] }) } },
  })
  const odds = createJobs([lost], ignoreProgress).odds({ save: createMatch(lost).save() })
  expect(fromSideOf(1, odds).moments[0]).toMatchObject({ value: -1, sign: 1, actions: [{ value: -1 }] })
})
