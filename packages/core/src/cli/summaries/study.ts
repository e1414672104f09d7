import { isRecord } from '../../basics/json.js'
import type { StudyResult } from '../../lab/index.js'
import type { Observed, Paid, StudiedMove } from '../../lab/study/observer.js'
import { amount, counted, percent, policyInWords, shortened } from '../report/format.js'
import type { Cell, Figure, Report, Section } from '../report/report.js'
import {
  amountsInWords,
  distributionSection,
  intervalInWords,
  spreadInWords,
  stageSection,
} from './simulation.js'

type Studied = StudyResult['otherConfigs'][number]

/** Below this, a win rate near a half is known to no better than 10 points either way. */
const ENOUGH_GAMES = 100
const MOST_MOVES_SHOWN = 60
const MOST_REFUSALS_SHOWN = 10

/** `names` says where each save came from. */
export function studyReport(result: StudyResult, names: readonly string[]): Report {
  const { game, games, bots, config, otherConfigs } = result
  const all = [result, ...otherConfigs]
  const labels = labelsOf(all.map((each) => each.config))
  return {
    title: game.id,
    conditions: `${counted(games, 'game')} by people, beside ${counted(gamesIn(bots), 'run')} of ${policyInWords(bots.policy)}`,
    findings: findingsOf(result, names),
    figures: all.flatMap((each, at) =>
      figuresOf(each).map((figure) => ({ ...figure, label: figure.label + labels[at] })),
    ),
    sections: all.flatMap((each, at) =>
      sectionsOf(each).map((section) => ({ ...section, title: section.title + labels[at] })),
    ),
    sheet: [SHEET_HEADER, ...all.flatMap((each, at) => sheetOf(each, labels[at].slice(2, -1)))],
    config,
  }
}

const gamesIn = ({ runs, unfinished }: Observed) => runs + unfinished.games

/** For each config, the keys in which they differ, such as ` (players 3)`. */
function labelsOf(configs: readonly unknown[]): string[] {
  const texts = configs.map((config) =>
    Object.entries(isRecord(config) ? config : {}).map(
      ([key, value]) => [`${key} ${JSON.stringify(value)}`, key] as const,
    ),
  )
  const isShared = (text: string) => texts.every((others) => others.some(([other]) => other === text))
  return texts.map((own, at) => {
    const words = own.filter(([text]) => !isShared(text))
    const named = words.map(([text, key]) => (text.length > 40 ? `${key} no. ${at + 1}` : text))
    return configs.length === 1 ? '' : ` (${shortened(named.join(', '), 80)})`
  })
}

function findingsOf({ runs, refused }: StudyResult, names: readonly string[]): Report['findings'] {
  const few = {
    alarm: false,
    headline: `These figures rest on ${runs === 0 ? 'no finished game' : `only ${counted(runs, 'finished game')}`}`,
    text: `Read the intervals, not the means. It takes about ${ENOUGH_GAMES} games to know a win rate within 10 points.`,
  }
  const causes = refused
    .slice(0, MOST_REFUSALS_SHOWN)
    .map(({ index, message }) => `${names[index]}: ${message}`)
  const leftOut = {
    alarm: true,
    headline: `Left out: ${counted(refused.length, 'save')}`,
    text: [...causes, ...(refused.length > causes.length ? ['--json lists them all.'] : [])].join(' '),
  }
  return [...(refused.length > 0 ? [leftOut] : []), ...(runs < ENOUGH_GAMES ? [few] : [])]
}

function figuresOf(studied: Studied): Figure[] {
  const { runs, unfinished, wins, losses, winRate, interval, score, length, tallies, bots } = studied
  const finished = { label: 'Finished', value: amount(runs), note: `${amount(unfinished.games)} unfinished` }
  if (runs === 0) return [finished]
  const mean = (name: string, ours: Observed['score'], theirs: Observed['score']) => ({
    label: `Mean ${name}`,
    value: amount(ours.mean),
    note: `${spreadInWords(ours)}; bots ${amount(theirs.mean)}`,
  })
  const won = {
    label: 'Win rate',
    value: percent(winRate, 1),
    note: `95% interval ${intervalInWords(interval)}; bots ${bots.runs > 0 ? percent(bots.winRate, 1) : 'none'}`,
  }
  return [
    finished,
    ...(wins + losses > 0 ? [won] : []),
    ...(score.min === 0 && score.max === 0 ? [] : [mean('score', score, bots.score)]),
    mean('steps', length, bots.length),
    ...Object.entries(tallies).map(([name, tally]) => mean(name, tally, bots.tallies[name])),
  ]
}

function sectionsOf(studied: Studied): Section[] {
  return [
    ...seatSection(studied),
    ...moveSection(studied),
    ...stageSection(studied),
    ...distributionSection('Length of a finished game', 'Steps', studied.length, studied.runs),
    ...unfinishedSection(studied),
  ]
}

function seatSection({ runs, seats, standIns, bots }: Studied): Section[] {
  if (seats.length === 1 || runs === 0) return []
  const hasStandIns = standIns.some(Boolean)
  const section: Section = {
    title: 'Payoff by seat',
    text: `In ${counted(runs, 'finished game')}.`,
    table: {
      header: [
        'Seat',
        'Mean payoff',
        '95% interval',
        ...(hasStandIns ? ['Played by a bot'] : []),
        'Bots alone',
      ],
      rows: seats.map(({ payoff, interval }, seat) => [
        `Seat ${seat}`,
        amount(payoff),
        amountsInWords(interval),
        ...(hasStandIns ? [amount(standIns[seat])] : []),
        amount(bots.runs > 0 ? bots.seats[seat].payoff : null),
      ]),
    },
    chart: {
      kind: 'ranges',
      axisLabel: 'Mean payoff, with its 95% interval',
      rows: seats.flatMap((ours, seat) =>
        [ours, ...(bots.runs > 0 ? [bots.seats[seat]] : [])].map(({ payoff, interval }, at) => ({
          label: `Seat ${seat}, ${at === 0 ? 'people' : 'bots'}`,
          value: payoff,
          interval,
          tone: at === 0 ? ('main' as const) : ('timeouts' as const),
        })),
      ),
    },
  }
  return [section]
}

function moveSection({ moves, bots }: Studied): Section[] {
  if (moves.length === 0) return []
  const commonest = new Set(moves.toSorted((a, b) => b.legal - a.legal).slice(0, MOST_MOVES_SHOWN))
  const shown = moves
    .filter((move) => commonest.has(move))
    .toSorted((a, b) => a.action.localeCompare(b.action, 'en', { numeric: true }))
  const theirs = new Map(bots.moves.map(({ action, share }) => [action, percent(share, 1)]))
  const paid = ({ seats, payoff }: Paid) =>
    seats === 0 ? 'none' : `${payoff!.toFixed(2)} (${amount(seats)})`
  const section: Section = {
    title: `What people chose${shown.length < moves.length ? `, of the ${MOST_MOVES_SHOWN} commonest moves` : ''}`,
    text:
      'Picked is the share of the choices at which a move was legal. Then come the mean payoffs of the seats that chose it and ' +
      'of those that never did, each with the number of seats. A move may go with winning and not cause it.',
    table: {
      header: ['Move', 'Choices', 'Picked', 'By bots', 'Payoff with', 'Without', 'Goes with'],
      rows: shown.map((move) => [
        move.action,
        amount(move.legal),
        percent(move.share, 1),
        theirs.get(move.action) ?? 'none',
        paid(move.with),
        paid(move.without),
        leaningOf(move),
      ]),
    },
  }
  return [section]
}

/** Only where the two intervals stand apart. */
function leaningOf({ with: chose, without }: StudiedMove): string {
  if (chose.seats === 0 || without.seats === 0) return ''
  if (chose.interval[0] > without.interval[1]) return 'winning'
  return chose.interval[1] < without.interval[0] ? 'losing' : ''
}

function unfinishedSection({ unfinished: { games, length, places } }: Studied): Section[] {
  if (games === 0) return []
  const columns = (['stage', 'question'] as const).filter((key) =>
    places.some((place) => place[key] !== null),
  )
  const header = [...columns.map((key) => (key === 'stage' ? 'Stage' : 'Open question')), 'Games']
  const rows = places.map((place) => [
    ...columns.map((key) => String(place[key] ?? 'none')),
    amount(place.games),
  ])
  const section: Section = {
    title: 'Where games were left',
    text: `${counted(games, 'game')} left or still in play. Their steps: ${spreadInWords(length)}.`,
    table: columns.length > 0 ? { header, rows } : undefined,
  }
  return [section]
}

const SHEET_HEADER = ['config', 'players', 'table', 'name', 'count', 'value', 'low', 'high']

function sheetOf(studied: Studied, config: string): Cell[][] {
  const rowsOf = ({ runs, unfinished, length, seats, moves }: Observed): Cell[][] => [
    ['steps', 'finished', runs, length.mean],
    ['steps', 'unfinished', unfinished.games, unfinished.length.mean],
    ...(runs > 0 ? seats : []).map(({ payoff, interval }, seat) => ['seat', seat, runs, payoff, ...interval]),
    ...moves.flatMap((move) => [
      ['picked', move.action, move.legal, move.share],
      ...(['with', 'without'] as const).map((key) => {
        const { seats, payoff, interval } = move[key]
        return [`payoff ${key}`, move.action, seats, payoff, ...interval]
      }),
    ]),
  ]
  return [
    ...rowsOf(studied).map((row) => [config, 'people', ...row]),
    ...rowsOf(studied.bots).map((row) => [config, 'bots', ...row]),
  ].map((row) => SHEET_HEADER.map((_, column) => row[column] ?? null))
}
