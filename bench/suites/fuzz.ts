import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { Trial } from '../src/fuzzing/trial.js'
import type { Hunt } from '../src/planted-bugs/hunt.js'
import { duration, figure, type Suite } from './rows.ts'

const ROOT = fileURLToPath(new URL('../..', import.meta.url))
const GAMES = {
  newMoon: ['New Moon', 5],
  emojiZork: ['Emoji Zork', 9],
  crystalClimb: ['Crystal Climb', 10],
} as const
const LEAST_FOUND_SHARE = 38 / 40
const MEMORY_SECONDS = [30, 120]
const MOST_GROWTH = 1.25

/** The lines of JSON that a module under src/ prints. */
function linesOf<Line>(module: string, ...words: string[]): Line[] {
  const path = join(ROOT, `bench/dist/bench/src/${module}.js`)
  const printed = execFileSync(process.execPath, [path, ...words], { encoding: 'utf8' })
  return printed.split('\n').flatMap((line) => (line === '' ? [] : [JSON.parse(line) as Line]))
}

const trial = (...words: string[]) => linesOf<Required<Trial>>('fuzzing/trial', ...words)[0]

export const fuzz: Suite = async function* () {
  for (const [name, work] of Object.entries({ lock: 'a 12-digit lock', maze: 'a 21 × 21 maze' })) {
    const { opened } = trial('puzzle', name)
    yield {
      work: `\`fuzz\`: seeds on which ${work} is opened`,
      ours: `${opened} of 10`,
      target: { text: '10 of 10', met: opened === 10 },
    }
  }

  for (const [name, [title, allStages]] of Object.entries(GAMES)) {
    const { stages, unseenEvents, unseenEndings, seconds, stepsPerSecond } = trial('game', name)
    yield {
      work: `\`fuzz\`: ${title}, reached`,
      ours: `${stages} of ${allStages} stages, ${unseenEvents.length} events unseen, in ${duration(seconds)}`,
      target: {
        text: 'every stage, event and ending',
        met: stages === allStages && unseenEvents.length + unseenEndings.length === 0,
      },
    }
    yield { work: `\`fuzz\`: ${title}, checked steps a second`, ours: figure(stepsPerSecond) }
  }
}

export const fuzzMemory: Suite = async function* () {
  const [short, long] = MEMORY_SECONDS.map(
    (seconds) => trial('memory', 'crystalClimb', String(seconds)).peakMegabytes,
  )
  yield {
    work: `\`fuzz\`: Crystal Climb, peak memory in ${MEMORY_SECONDS[1]} s`,
    ours: `${figure(long)} MB`,
    against: `in ${MEMORY_SECONDS[0]} s: ${figure(short)} MB`,
    result: `${figure(long / short)}×`,
    target: { text: `under ${MOST_GROWTH}×`, met: long < short * MOST_GROWTH },
  }
}

export const plantedBugs: Suite = async function* () {
  const hunts = linesOf<Hunt>('planted-bugs/hunt')
  const missed = hunts.filter(({ found }) => !found).map(({ name }) => name)
  const found = hunts.length - missed.length
  yield {
    work: '`fuzz`: planted bugs found',
    ours: `${found} of ${hunts.length}${missed.length > 0 ? `; missed: ${missed.join(', ')}` : ''}`,
    target: { text: '38 of 40', met: hunts.length >= 40 && found >= hunts.length * LEAST_FOUND_SHARE },
  }
}
