import { spawnSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { BalanceResult, SimulationResult } from '@orrery/core/lab'
import { contest, inProcess } from './contest.ts'
import { duration, figure, versus, type Row, type Suite } from './rows.ts'

const pathOf = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url))
const example = (id: string) => (id === 'new-moon' ? id : pathOf(`examples/games/${id}.ts`))
const TELL_CPU = `data:text/javascript,process.on('exit', () => console.error('\\ncpu', process.cpuUsage().user / 1e6))`

/** `rivals` has the least share of the payoffs that will do against each. A lone player's rival is nobody. */
const CONTESTS = [
  {
    id: 'market-town',
    games: 30_000,
    seconds: 300,
    players: 2,
    runs: 2000,
    rivals: { money: 0.7, scribe: 0.55 },
  },
  { id: 'new-moon', games: 300_000, seconds: 60, players: 1, runs: 40_000, rivals: { nobody: 0.43 } },
  { id: 'pig-for-two', games: 25_000, seconds: 60, players: 2, runs: 20_000, rivals: { optimal: 0.47 } },
  { id: 'oh-hell', games: 300_000, seconds: 120, players: 3, runs: 1500, rivals: { 'mcts:300': 1 / 3 } },
  { id: 'love-note', games: 250_000, seconds: 120, players: 3, runs: 1500, rivals: { 'mcts:300': 1 / 3 } },
  {
    id: 'connect-four',
    games: 600_000,
    seconds: 300,
    players: 2,
    runs: 300,
    rivals: { 'mcts:1000': 0.5 },
    search: 'mcts:100+',
  },
]

/** Runs the command with `--json`, and gives the seconds of CPU that it took too. */
function orrery<Result>(...args: (string | number)[]): { result: Result; seconds: number } {
  const line = ['--import', TELL_CPU, pathOf('packages/core/bin/orrery.js'), ...args.map(String), '--json']
  const { status, stdout, stderr } = spawnSync(process.execPath, line, { encoding: 'utf8', maxBuffer: 1e8 })
  if (status !== 0) throw new Error(stderr)
  return { result: JSON.parse(stdout) as Result, seconds: Number(stderr.split('\ncpu').at(-1)) }
}

function* inAFolder(rows: (folder: string) => Generator<Row>): Generator<Row> {
  const folder = mkdtempSync(join(tmpdir(), 'orrery-bench-'))
  try {
    yield* rows(folder)
  } finally {
    rmSync(folder, { recursive: true })
  }
}

function* contests(folder: string): Generator<Row> {
  for (const { id, games, seconds, players, runs, rivals, search = '' } of CONTESTS) {
    const bot = join(folder, `${id}.json`)
    const trained = orrery('train', example(id), '--games', games, '--out', bot, '--force')
    const play = (policies: string[], count: number) =>
      orrery<SimulationResult>(
        'simulate',
        example(id),
        '--policies',
        policies.join(),
        '--rotate',
        '--runs',
        count,
      )
    for (const [rival, least] of Object.entries(rivals) as [string, number][]) {
      const { byPolicy } = play([search + bot, ...Array<string>(players - 1).fill(rival)], runs).result
      const all = players === 1 ? 1 : byPolicy.reduce((sum, { payoff }) => sum + payoff, 0)
      const [share, low, high] = [byPolicy[0].payoff, ...byPolicy[0].interval].map((value) =>
        figure((100 * value) / all),
      )
      yield {
        work: `${id}: ${figure(games)} games in ${duration(trained.seconds)}${search && `, as \`${search}bot\``}`,
        ours: `${share}% (${low} to ${high})`,
        against: players === 1 ? undefined : `\`${rival}\``,
        target: {
          text: `${figure(100 * least)}% in ${seconds} s`,
          met: byPolicy[0].payoff >= least * all && trained.seconds <= seconds,
        },
      }
    }
    if (!('mcts:300' in rivals)) continue
    const [ours, theirs] = (
      [
        [bot, 20_000],
        ['mcts:300', 200],
      ] as const
    ).map(([policy, count]) => {
      const { result, seconds: taken } = play(Array<string>(players).fill(policy), count)
      return { secondsPerUnit: taken / count / result.length.mean!, peakMegabytes: 0, answer: null }
    })
    yield versus(`${id}: a move`, ours, '`mcts:300`', theirs, 100)
  }
}

/** The inventor costs 2 and not 5, the fair does nothing, and the clerk is the scribe under another name. */
function* plantedCards(folder: string): Generator<Row> {
  const cards = readFileSync(pathOf('examples/games/market-town.csv'), 'utf8')
    .replace('action,5,10,2,1,', 'action,2,10,2,1,')
    .replace('action,5,10,1,1,1,1,', 'action,5,10,,,,,')
  const stalls = 'sieve watchdog hamlet inventor ruffians mason scribe clerk fair assayer'.split(' ')
  const [table, config] = ['cards.csv', 'config.json'].map((name) => join(folder, name))
  writeFileSync(table, cards + /^scribe.*\n/m.exec(cards)![0].replace('scribe', 'clerk'))
  writeFileSync(config, JSON.stringify({ stalls }))
  const { result, seconds } = orrery<BalanceResult>(
    'balance',
    example('market-town'),
    '--config',
    config,
    '--table',
    `cards=${table}`,
  )
  const alarms = result.findings.filter(({ alarm }) => alarm).map(({ headline }) => headline)
  const [cheap, useless, twin] = ['inventor', 'fair', 'clerk'].map((card) =>
    alarms.some((alarm) => alarm.includes(`:${card} `)),
  )
  yield {
    work: `market-town: \`balance\` with planted cards, in ${duration(seconds)}`,
    ours: alarms.join('; '),
    target: { text: 'the inventor and the fair, and not the clerk', met: cheap && useless && !twin },
  }
}

export const learning: Suite = async function* () {
  const { ours, theirs } = await contest({
    ours: inProcess('learning/orrery', 'learn'),
    theirs: inProcess('learning/tensorflow', 'learn'),
  })
  yield versus(
    "Connect Four: the network's part of a choice in `train`",
    ours,
    'TensorFlow.js on WebAssembly',
    theirs,
  )
}

export const training: Suite = async function* () {
  yield* inAFolder(contests)
}

export const plantedBalance: Suite = async function* () {
  yield* inAFolder(plantedCards)
}
