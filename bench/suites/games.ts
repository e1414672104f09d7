import { execFileSync } from 'node:child_process'
import { COMMAND, contest, inProcess, withAnswer, type Contender } from './contest.ts'
import { duration, versus, type Suite } from './rows.ts'

export const newMoon: Suite = async function* () {
  const { simulate, step, boardgame, plain } = await contest({
    simulate: inProcess('new-moon/orrery', 'simulate'),
    step: inProcess('new-moon/orrery', 'step'),
    boardgame: inProcess('new-moon/boardgame', 'play'),
    plain: inProcess('new-moon/plain', 'play'),
  })
  yield versus('New Moon, a game: `simulate`', simulate, 'boardgame.io', boardgame, 100)
  yield versus(
    'New Moon, a game: `createMatch`, `legalActions`, `step`',
    step,
    'boardgame.io',
    boardgame,
    100,
  )
  yield versus('New Moon, a game: `simulate`', simulate, 'plain loop', plain, 1 / 10)
}

export const pig: Suite = async function* () {
  const { simulate, boardgame, plain } = await contest({
    simulate: inProcess('pig/orrery', 'simulate'),
    boardgame: inProcess('pig/peers', 'boardgame'),
    plain: inProcess('pig/peers', 'plain'),
  })
  yield versus('Pig, a game: `simulate`', simulate, 'boardgame.io', boardgame)
  yield versus('Pig, a game: `simulate`', simulate, 'plain loop', plain, 1 / 10)
}

export const connectFour: Suite = async function* () {
  const { simulate, search, crowded, plain } = await contest({
    simulate: inProcess('connect-four/orrery', 'simulate'),
    search: inProcess('connect-four/orrery', 'search'),
    crowded: inProcess('random-games', 'connectFourAfterOthers'),
    plain: inProcess('connect-four/plain', 'play'),
  })
  yield versus('Connect Four, a random game: `simulate`', simulate, 'plain loop', plain, 1 / 2.2)
  yield versus('Connect Four, a playout of `mcts`', search, 'a game of that loop', plain, 1 / 3)
  yield versus('A random game, in a process that has played six other games', crowded, 'plain loop', plain)
}

/** Each in games of the plain loop for Connect Four, which carries over between machines better than seconds do. */
export const randomGames: Suite = async function* () {
  const playing = (name: string) => withAnswer(inProcess('random-games', name))
  const {
    pig: dice,
    ohHell,
    marketTown,
    plain,
  } = await contest({
    pig: playing('pig'),
    ohHell: playing('ohHell'),
    marketTown: playing('marketTown'),
    plain: withAnswer(inProcess('connect-four/plain', 'play')),
  })
  const yardstick = 'a plain game of Connect Four'
  yield versus('Pig, a random game: `simulate`', dice, yardstick, plain, 1 / 2)
  yield versus('Oh Hell, a random game: `simulate`', ohHell, yardstick, plain, 1 / 5)
  yield versus('Market Town, a random game: `simulate`', marketTown, yardstick, plain, 1 / 140)
}

export const shippedGames: Suite = async function* () {
  const { zork, climb } = await contest({
    zork: inProcess('random-games', 'emojiZorkStep'),
    climb: inProcess('random-games', 'crystalClimbTick'),
  })
  yield { work: 'Emoji Zork, a random step: `simulate`', ours: duration(zork.secondsPerUnit) }
  yield { work: 'Crystal Climb, a tick: `step`', ours: duration(climb.secondsPerUnit) }
}

export const start: Suite = async function* () {
  const running =
    (...words: string[]): Contender =>
    () => {
      const before = performance.now()
      execFileSync(process.execPath, words)
      return { answer: null, secondsPerUnit: (performance.now() - before) / 1000, peakMegabytes: NaN }
    }
  const { command, node } = await contest({
    command: running(COMMAND, 'simulate', 'new-moon', '--runs', '1'),
    node: running('--eval', ''),
  })
  yield versus('`orrery simulate new-moon --runs 1`', command, 'an empty Node', node)
}
