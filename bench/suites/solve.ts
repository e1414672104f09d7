import type { Measurement } from '../src/work.js'
import { contest, inProcess, withAnswer } from './contest.ts'
import { duration, figure, under, versus, type Row, type Suite } from './rows.ts'

const GAMES_FOR_LEDUC = 650_000

const solving = (name: string) => inProcess('known-answers', name)

/** `published` is as it is printed, and holds to its last digit. */
function knownAnswer(
  work: string,
  { secondsPerUnit, peakMegabytes, answer }: Measurement,
  published: string,
): Row {
  const found = (answer as number).toFixed(published.split('.')[1].length)
  return {
    work,
    ours: `${duration(secondsPerUnit)}, ${figure(peakMegabytes)} MB`,
    result: found,
    target: { text: published, met: found === published },
  }
}

export const solve: Suite = async function* () {
  const { orrery, plain } = await contest({
    orrery: inProcess('new-moon/orrery', 'solve'),
    plain: inProcess('new-moon/plain', 'solve'),
  })
  yield versus('New Moon: `solve`', orrery, 'plain solver', plain, 1 / 4)
  yield under('New Moon: `solve`, peak memory', orrery.peakMegabytes, 500, 'MB')

  const { leduc, game } = await contest({
    leduc: withAnswer(solving('leduc'), (value) =>
      Math.abs((value as number) + 0.0856) < 0.001 ? -0.0856 : value,
    ),
    game: withAnswer(inProcess('connect-four/plain', 'play'), () => -0.0856),
  })
  const games = { ...game, secondsPerUnit: GAMES_FOR_LEDUC * game.secondsPerUnit }
  yield versus(
    'Leduc poker: `solve` to 0.001',
    leduc,
    `${figure(GAMES_FOR_LEDUC)} plain games of Connect Four`,
    games,
    1,
  )

  yield knownAnswer('Pig for two: `solve`', await solving('pigForTwo')(), '0.530593')
  yield knownAnswer('Yahtzee with three boxes: `solve`', await solving('threeBoxes')(), '47.237647252')
}

export const wholeYahtzee: Suite = async function* () {
  yield knownAnswer('Whole Yahtzee: `solveValue`', await solving('wholeYahtzee')(), '254.589609')
}
