import type { Verdict } from '../../lab/balance/options.js'
import type { BalanceResult } from '../../lab/index.js'
import { amount, counted, percent, policyInWords } from '../report/format.js'
import type { Cell, Report, Section, Tone } from '../report/report.js'
import { aimInWords, distributionSection, stageSection } from './simulation.js'

const TONES: Record<Verdict, Tone> = {
  'must-have': 'mark',
  trap: 'mark',
  dead: 'mark',
  useful: 'main',
  spare: 'timeouts',
  untried: 'timeouts',
  unclear: 'timeouts',
}

export function balanceReport(result: BalanceResult): Report {
  const { game, runs, policy, goal, seed, findings, length, config } = result
  return {
    title: game.id,
    conditions: `${counted(runs, 'run')} for each move, ${policyInWords(policy)}${aimInWords(goal)}, seed ${seed}`,
    findings,
    figures: [],
    sections: [
      ...moveSection(result),
      ...matchupSection(result),
      ...seatSection(result),
      ...skillSection(result),
      ...stageSection(result),
      ...distributionSection('Length of a run', 'Steps', length, runs),
    ],
    sheet: sheetOf(result),
    config,
  }
}

function unitOf({ measure }: BalanceResult) {
  const isShare = measure === 'win rate'
  const change = (value: number) =>
    (value > 0 ? '+' : '') + (isShare ? (value * 100).toFixed(1) : amount(value))
  const level = (value: number) => (isShare ? percent(value, 1) : amount(value))
  return { name: measure[0].toUpperCase() + measure.slice(1), isShare, change, level }
}

function moveSection(result: BalanceResult): Section[] {
  const { moves, measure, comparisons } = result
  if (moves.length === 0) return []
  const { change: shown, isShare } = unitOf(result)
  const factor = isShare ? 100 : 1
  const section: Section = {
    title: 'What each move is worth',
    text:
      `One seat plays the same seeds again: once without the move, and once made to take it at its first two chances. The intervals allow for ${counted(comparisons, 'comparison')}: ` +
      `all hold together 95 times in 100. Changes are in ${isShare ? 'points of ' : ''}the ${measure}.`,
    table: {
      header: ['Move', 'Picked', 'Banned', 'Interval', 'Forced', 'Interval', 'Verdict'],
      rows: moves.map(({ action, share, change, interval, forced, verdict }) => [
        action,
        percent(share, 1),
        shown(change),
        interval.map(shown).join(' to '),
        shown(forced.change),
        forced.interval.map(shown).join(' to '),
        verdict ?? '',
      ]),
    },
    chart: {
      kind: 'ranges',
      axisLabel: `Change in ${measure} under a ban${isShare ? ', in points' : ''}`,
      reference: 0,
      shown: (value) => shown(value / factor),
      rows: moves.map(({ action, change, interval, verdict }) => ({
        label: action,
        note: verdict && TONES[verdict] === 'mark' ? verdict : undefined,
        value: change * factor,
        interval: interval.map((end) => end * factor),
        tone: TONES[verdict ?? 'unclear'],
      })),
    },
  }
  return [section]
}

function matchupSection(result: BalanceResult): Section[] {
  const { matchups, trained, seats } = result
  const rows = [...matchups, ...(trained?.matchups ?? [])].map((matchup) => ({
    ...matchup,
    label: `${matchup.policy} against ${matchup.rival}`,
  }))
  if (rows.length === 0 || seats.length === 1) return []
  return [
    levelSection(result, 'Matchup', rows, seats.reduce((sum, { payoff }) => sum + payoff, 0) / seats.length),
  ]
}

function seatSection(result: BalanceResult): Section[] {
  const { seats, goal } = result
  if (seats.length === 1 || typeof goal !== 'string') return []
  const rows = seats.map((seat, at) => ({ ...seat, label: `Seat ${at}` }))
  const even = seats.reduce((sum, { payoff }) => sum + payoff, 0) / seats.length
  return [levelSection(result, 'Seat', rows, even)]
}

function skillSection(result: BalanceResult): Section[] {
  const { skill, seats } = result
  if (skill.length === 1) return []
  const rows = skill.map((rung) => ({ ...rung, label: rung.policy }))
  const text = `${seats.length > 1 ? 'Each bot takes the seats in turn, against random play. ' : ''}If none beats random, the game is luck.`
  return [{ ...levelSection(result, 'Bot', rows, skill[0].payoff), text }]
}

function levelSection(
  result: BalanceResult,
  heading: string,
  rows: readonly { label: string; payoff: number; interval: readonly number[] }[],
  reference: number,
): Section {
  const { name, level, isShare } = unitOf(result)
  const factor = isShare ? 100 : 1
  return {
    title: `${name} by ${heading.toLowerCase()}`,
    table: {
      header: [heading, name, '95% interval'],
      rows: rows.map(({ label, payoff, interval }) => [
        label,
        level(payoff),
        interval.map(level).join(' to '),
      ]),
    },
    chart: {
      kind: 'ranges',
      axisLabel: `${name}${isShare ? ' in %' : ''}, with its 95% interval`,
      reference: reference * factor,
      shown: (value) => level(value / factor),
      rows: rows.map(({ label, payoff, interval }) => ({
        label,
        value: payoff * factor,
        interval: interval.map((end) => end * factor),
        tone: 'main',
      })),
    },
  }
}

function sheetOf({ moves, seats, skill, matchups }: BalanceResult): Cell[][] {
  return [
    ['table', 'name', 'value', 'low', 'high', 'share', 'verdict'],
    ...moves.map(({ action, change, interval, share, verdict }) => [
      'move',
      action,
      change,
      ...interval,
      share,
      verdict,
    ]),
    ...seats.map(({ payoff, interval }, seat) => ['seat', seat, payoff, ...interval, null, null]),
    ...skill.map(({ policy, payoff, interval }) => ['skill', policy, payoff, ...interval, null, null]),
    ...moves.map(({ action, forced }) => ['forced', action, forced.change, ...forced.interval, null, null]),
    ...matchups.map(({ policy, rival, payoff, interval }) => [
      'matchup',
      `${policy} against ${rival}`,
      payoff,
      ...interval,
      null,
      null,
    ]),
  ]
}
