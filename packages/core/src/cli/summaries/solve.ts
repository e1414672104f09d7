import type { Game, LogEntry } from '../../engine.js'
import type { SolvedValue, SolverLine, SolveResult } from '../../lab/index.js'
import { actionsInWords, amount, counted, percent, policyInWords } from '../report/format.js'
import type { Figure, Report, Section } from '../report/report.js'
import { goalName, quantityOf } from './goal.js'
import { isScored, retell, storyTable } from './story.js'

const MOST_BEATS = 500

const LINE_TITLES = [
  ['shortestWin', 'The shortest win, with the luckiest draws'],
  ['bestScore', 'The best score, with the luckiest draws'],
  ['failsAt', 'The furthest that play gets'],
  ['deadEnd', 'A way into a dead end'],
] as const

/** `charts` are further sections for a page, which come before the lines. */
export function solveReport(game: Game, result: SolveResult, charts: readonly Section[]): Report {
  const { policy, goal, value, exploitability, failsAt, lines, config } = result
  const { winChance, bestScore, shortestWin, deadEnds, states } = result
  const shownLines =
    goal === 'win' ? LINE_TITLES.filter(([key]) => key !== 'bestScore' || isScored(game)) : []
  return {
    title: game.id,
    conditions: `${isApproximate(result) ? 'solved to within the exploitability' : 'solved exactly'}, ${policyInWords(policy)}`,
    figures: goal === 'win' ? winChanceFigures(result, isScored(game)) : valueFigures(result),
    sections: [
      { title: 'What was assumed', text: assumptions(result) },
      ...charts,
      ...shownLines.flatMap(([key, title]) => {
        // Where nothing wins, the start is a dead end already.
        const line = shortestWin === null && key === 'deadEnd' ? null : lines[key]
        return line ? [lineSection(game, result, title, line)] : []
      }),
    ],
    sheet: [
      [
        'game',
        'policy',
        'winChance',
        'bestScore',
        'shortestWin',
        'deadEnds',
        'states',
        'failsAtStage',
        'goal',
        'value',
        'exploitability',
      ],
      [
        game.id,
        policy,
        winChance,
        bestScore,
        shortestWin,
        deadEnds,
        states,
        failsAt?.stage ?? null,
        goalName(goal),
        value,
        exploitability,
      ],
    ],
    config,
  }
}

export function valueReport(result: SolvedValue): Report {
  const { game, policy, goal, value, visits, config } = result
  const { name, shown } = quantityOf(goal)
  return {
    title: game.id,
    conditions: `solved exactly, ${policyInWords(policy)}`,
    figures: [
      { label: name, value: shown(value), note: exactly(value) },
      { label: 'States worked out', value: amount(visits) },
    ],
    sections: [{ title: 'What was assumed', text: assumptions({ ...result, secrets: false }) }],
    sheet: [
      ['game', 'policy', 'goal', 'value', 'visits'],
      [game.id, policy, goalName(goal), value, visits],
    ],
    config,
  }
}

type Assumed = Pick<SolveResult, 'players' | 'secrets' | 'simultaneous' | 'policy' | 'goal'> & {
  shortestWin?: number | null
}

function isApproximate({ players, secrets, exploitability }: SolveResult): boolean {
  return players > 1 && secrets && exploitability !== null
}

function assumptions({ players, secrets, simultaneous, policy, goal, shortestWin }: Assumed): string {
  const who = players === 1 ? 'The player' : 'Each seat'
  const sees = secrets
    ? 'sees only what it may, and remembers it'
    : 'sees the whole state, but no draw to come'
  const [way, total] = typeof goal === 'string' ? [] : Object.entries(goal)[0]
  const aim =
    goal === 'win'
      ? 'a win'
      : goal === 'payoff'
        ? 'the highest payoff'
        : `the ${way === 'maximize' ? 'most' : 'least'} "${total}", whatever the ending`
  return [
    players === 1 ? 'One player.' : 'Two players.',
    policy === 'optimal' ? `${who} ${sees}.` : `${who} follows the policy ${policy}.`,
    simultaneous && 'Where both may act, each is as likely to be first.',
    `The goal is ${aim}.`,
    players > 1 && goal === 'payoff' && 'Playing for ever is a draw.',
    goal === 'win' && shortestWin === null && 'For a total instead, add --maximize or --minimize.',
  ]
    .filter(Boolean)
    .join(' ')
}

function winChanceFigures(result: SolveResult, hasScore: boolean): Figure[] {
  const { policy, winChance, deadEnds, states, failsAt, shortestWin } = result
  return [
    {
      label: 'Win chance',
      value: percent(winChance),
      note:
        shortestWin === null
          ? `it cannot be won${policy === 'optimal' ? '' : ' this way'}`
          : exactly(winChance),
    },
    ...(failsAt
      ? failureFigures(failsAt, hasScore)
      : shortestWin === null
        ? []
        : winFigures(result, hasScore)),
    { label: 'Dead ends', value: amount(deadEnds), note: `of ${counted(states, 'running state')}` },
  ]
}

function valueFigures(result: SolveResult): Figure[] {
  const { goal, value, exploitability, players, winChance, states } = result
  const { name, shown } = quantityOf(goal)
  return [
    { label: name, value: shown(value), note: isApproximate(result) ? undefined : exactly(value) },
    ...(isApproximate(result)
      ? [
          {
            label: 'Exploitability',
            value: amount(exploitability),
            note: 'the most by which that can be off',
          },
        ]
      : []),
    ...(players > 1 ? [{ label: 'Seat 0 wins', value: percent(winChance) }] : []),
    { label: 'States', value: amount(states) },
  ]
}

function exactly(value: number): string | undefined {
  return Number.isInteger(value * 100) ? undefined : value.toPrecision(12)
}

function winFigures({ bestScore, shortestWin }: SolveResult, hasScore: boolean): Figure[] {
  return [
    ...(hasScore ? [{ label: 'Best score', value: amount(bestScore) }] : []),
    { label: 'Shortest win', value: counted(shortestWin ?? 0, 'action') },
  ]
}

function failureFigures({ stage, score }: NonNullable<SolveResult['failsAt']>, hasScore: boolean): Figure[] {
  if (stage === null) return hasScore ? [{ label: 'Highest score', value: amount(score) }] : []
  const note = hasScore ? `the highest score there is ${amount(score)}` : undefined
  return [{ label: 'Fails at', value: `stage ${stage}`, note }]
}

export function lineSection(
  game: Game,
  { seed, config }: Pick<SolveResult, 'seed' | 'config'>,
  title: string,
  { setupDraws, steps }: SolverLine,
): Section {
  const log: LogEntry[] = [
    ['setup', setupDraws],
    ...steps.map(({ action, draws }): LogEntry => ['forced', action, draws]),
  ]
  const { beats } = retell(game, { seed, config: config as Record<string, unknown>, log }, MOST_BEATS)
  return { title, text: actionsInWords(steps.map(({ action }) => action)), details: storyTable(game, beats) }
}
