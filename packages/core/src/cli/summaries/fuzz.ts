import type { FuzzResult } from '../../lab/index.js'
import { amount } from '../report/format.js'
import type { Report, Section } from '../report/report.js'
import { failureSections } from './failure.js'

export function fuzzReport(id: string, { runs, steps, events, stages, failure }: FuzzResult): Report {
  const unseen = Object.keys(events).filter((type) => events[type] === 0)
  const coverage = [
    ...countSection('Events seen', ['Event', 'Times'], events),
    ...countSection('Stages reached', ['Stage', 'Runs'], stages),
    ...(unseen.length > 0 ? [{ title: 'Never seen', text: unseen.join(', ') }] : []),
  ]
  return {
    title: id,
    conditions: `fuzzed, and ${failure ? 'found a failure' : 'nothing broke'}`,
    figures: [
      { label: 'Runs', value: amount(runs) },
      { label: 'Steps', value: amount(steps) },
    ],
    sections: failure ? failureSections(failure) : coverage,
    sheet: [
      ['table', 'name', 'count'],
      ['total', 'runs', runs],
      ['total', 'steps', steps],
      ...(failure ? [['failure', failure.invariant, 1]] : []),
      ...Object.entries(events).map((row) => ['event', ...row]),
      ...Object.entries(stages).map((row) => ['stage', ...row]),
    ],
  }
}

function countSection(title: string, header: string[], counts: Record<string, number>): Section[] {
  const entries = Object.entries(counts).filter(([, count]) => count > 0)
  if (entries.length === 0) return []
  const most = entries.reduce((highest, [, count]) => Math.max(highest, count), 0)
  const rows = entries.map(([name, count]) => [name, amount(count)])
  return [{ title, table: { header, rows, bars: entries.map(([, count]) => count / most) } }]
}
