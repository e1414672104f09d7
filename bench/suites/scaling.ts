import { execFileSync } from 'node:child_process'
import { COMMAND, contest, inProcess, type Contender } from './contest.ts'
import { figure, versus, type Row, type Suite } from './rows.ts'

const MOST_GROWTH = 1.5
/** The heap settles within the first runs. Anything kept for each run would far pass this. */
const MOST_MEMORY_GROWTH = 1.1

type Export = [module: string, name: string]

async function tenfold(what: string, size: number, ours: Export, raw: Export) {
  const at = (count: number) => contest({ ours: inProcess(...ours, count), raw: inProcess(...raw, count) })
  const [small, large] = [await at(size), await at(size * 10)]
  const growth = (who: 'ours' | 'raw') => large[who].secondsPerUnit / small[who].secondsPerUnit
  const ratio = growth('ours') / growth('raw')
  const row: Row = {
    work: `From ${figure(size)} ${what} to ten times as many`,
    ours: `${figure(growth('ours'))}× the time`,
    against: `raw loop: ${figure(growth('raw'))}×`,
    result: `${figure(ratio)}× its growth`,
    target: { text: `at most ${MOST_GROWTH}×`, met: ratio <= MOST_GROWTH },
  }
  return { row, memory: [small.ours.peakMegabytes, large.ours.peakMegabytes] }
}

export const scaling: Suite = async function* () {
  yield (await tenfold('entities', 10_000, ['entities/orrery', 'moving'], ['entities/raw', 'moving'])).row
  yield (await tenfold('replayed steps', 36_000, ['entities/orrery', 'replay'], ['entities/raw', 'replay']))
    .row
  const { row, memory } = await tenfold(
    'runs',
    50_000,
    ['new-moon/orrery', 'simulateOnce'],
    ['new-moon/plain', 'playMany'],
  )
  yield row
  yield {
    work: 'The same, peak memory',
    ours: `${figure(memory[0])} MB, then ${figure(memory[1])} MB`,
    target: { text: 'flat', met: memory[1] <= memory[0] * MOST_MEMORY_GROWTH },
  }
}

/** A quadratic job would take a hundred times as long. Caches and the garbage collector can double a linear one. */
const MOST_TENFOLD_TIME = 20

export const growth: Suite = async function* () {
  for (const [name, size, what] of [
    ['despawns', 1000, 'despawns, with references'],
    ['queriesAfterChanges', 1000, 'queries, each after a change'],
    ['components', 20, 'components'],
    ['items', 500, 'items given and spent'],
    ['draws', 1000, 'draws from piles'],
    ['hitsAndPoints', 500, 'hits and points'],
    ['legalActions', 1000, 'legal actions, in `solve`'],
  ] as const) {
    const { few, many } = await contest({
      few: inProcess('growth', name, size),
      many: inProcess('growth', name, size * 10),
    })
    const times = many.secondsPerUnit / few.secondsPerUnit
    yield {
      work: `Ten times ${figure(size)} ${what}`,
      ours: `${figure(times)}× the time`,
      target: { text: `at most ${MOST_TENFOLD_TIME}×`, met: times <= MOST_TENFOLD_TIME },
    }
  }
}

export const workers: Suite = async function* () {
  const command =
    (count: number): Contender =>
    () => {
      const words = `simulate new-moon --policy cautious --runs 1000000 --json --workers ${count}`.split(' ')
      const start = performance.now()
      const answer = execFileSync(process.execPath, [COMMAND, ...words], { encoding: 'utf8' })
      return { answer, secondsPerUnit: (performance.now() - start) / 1000, peakMegabytes: NaN }
    }
  const { one, two } = await contest({ one: command(1), two: command(2) })
  yield versus('`orrery simulate --workers 2`, a million games', two, 'one worker', one, 1.7)
}
