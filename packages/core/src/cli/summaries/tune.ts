import type { TuneResult } from '../../lab/index.js'
import { amount, counted, percent, policyInWords, roundPercent } from '../report/format.js'
import type { Report, Section, Tone } from '../report/report.js'

export function tuneReport(result: TuneResult): Report {
  const { game, policy, seed, runs, spent, targets, within, measured, intervals, before, changes, config } =
    result
  const names = Object.keys(targets)
  const work = runs === null ? 'solved' : `tried in ${counted(spent.runs, 'run')}, seed ${seed}`
  const changed: Section = {
    title: 'What changed',
    table: {
      header: ['Value', 'From', 'To'],
      rows: changes.map(({ path, from, to }) => [path, String(from ?? 'none'), String(to)]),
    },
  }
  return {
    title: game.id,
    conditions: `${counted(spent.configs, 'config')} ${work}, ${policyInWords(policy)}`,
    findings: [verdictOf(result), ...names.map((name) => findingOn(name, result))],
    figures: [],
    sections: [...(changes.length > 0 ? [changed] : []), ...names.map((name) => chartOf(name, result))],
    sheet: [
      ['table', 'name', 'before', 'after', 'low', 'high', 'target', 'within'],
      ...names.map((name) => [
        'target',
        name,
        before[name],
        measured[name],
        ...intervals[name],
        targets[name],
        within[name],
      ]),
      ...changes.map(({ path, from, to }) => ['change', path, from, to, null, null, null, null]),
    ],
    config,
  }
}

function verdictOf({ reached, changes, runs }: TuneResult) {
  const source =
    runs === null
      ? 'The figures are solved, not sampled.'
      : `The figures come from ${counted(runs, 'run')} that the search never used.`
  if (!reached) {
    const text = `This is the nearest config that was found. Widen the ranges, make their steps finer, or vary more values. ${source}`
    return { alarm: true, headline: 'The targets were not reached', text }
  }
  const headline =
    changes.length === 0
      ? 'The targets are met as it is'
      : `The targets are met by ${counted(changes.length, 'change')}`
  return { alarm: false, headline, text: source }
}

function findingOn(name: string, { targets, within, measured, intervals, before, runs }: TuneResult) {
  const [shown, round] = isShare(name, targets[name])
    ? [(value: number) => percent(value, 1), roundPercent]
    : [amount, amount]
  const [target, slack, [low, high]] = [targets[name], within[name], intervals[name]]
  const interval = runs === null ? '' : ` (${shown(low)} to ${shown(high)})`
  return {
    alarm: Math.max(target - low, high - target) > slack * (1 + 1e-9),
    headline: `${name} is ${shown(measured[name])}${interval}`,
    text: `The search began at ${runs === null ? '' : 'roughly '}${shown(before[name])}. The target is ${round(target)} ± ${round(slack)}.`,
  }
}

function chartOf(name: string, { targets, within, measured, intervals, before }: TuneResult): Section {
  const factor = isShare(name, targets[name]) ? 100 : 1
  const row = (label: string, tone: Tone, value: number, interval: readonly number[] = [value, value]) => ({
    label,
    tone,
    value: value * factor,
    interval: interval.map((end) => end * factor),
  })
  const target = targets[name]
  const rows = [
    row('at first', 'timeouts', before[name]),
    row('tuned', 'main', measured[name], intervals[name]),
    row('target', 'mark', target, [target - within[name], target + within[name]]),
  ]
  const axisLabel = factor === 100 ? `${name} in %` : name
  return {
    title: `${name} and its target`,
    chart: { kind: 'ranges', axisLabel, reference: target * factor, rows },
  }
}

function isShare(name: string, target: number): boolean {
  return (
    name === 'winRate' ||
    (name.startsWith('policy.') && target > 0 && target < 1) ||
    name.startsWith('stages.')
  )
}
