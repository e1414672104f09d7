import { numericColumns } from './as-text.js'
import { forPhone, framed, PHONE_WIDTH_PX, WIDTH_PX, type Drawing } from './charts/frame.js'
import { drawHistogram } from './charts/histogram.js'
import { drawLines } from './charts/line-chart.js'
import { drawBars, drawRanges } from './charts/row-charts.js'
import { drawCurve, drawHeatmap } from './charts/sweep-charts.js'
import { element, type Content, type Markup } from './markup.js'
import { pageStyle } from './page-style.js'
import type { Chart, Figure, Report, Section, Table } from './report.js'

const HEAD = `<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>${pageStyle}</style>`

/** One page with no script, which asks for no other file. */
export function asHtml({ title, conditions, findings, figures, sections, config }: Report): string {
  const caption = `${title}: ${conditions}`
  const configLines = JSON.stringify(config, undefined, 2).split('\n')
  const main = element(
    'main',
    {},
    element('header', {}, element('h1', {}, title), element('p', {}, conditions)),
    findings && element('ul', { 'aria-label': 'Findings' }, findings.map(findingItem)),
    figures.length > 0 && element('dl', {}, figures.map(tile)),
    sections.map((section) => card({ caption, ...section })),
    element(
      'section',
      {},
      folded(
        'Config',
        element(
          'pre',
          {},
          configLines.map((line) => [line, { source: '\n' }]),
        ),
      ),
    ),
  )
  const head = element('head', {}, { source: HEAD }, element('title', {}, caption))
  return `<!doctype html>\n${element('html', { lang: 'en' }, head, element('body', {}, main)).source}\n`
}

function findingItem({ alarm, headline, text }: NonNullable<Report['findings']>[number]): Markup {
  return element(
    'li',
    { class: alarm ? 'alarm' : undefined },
    element('h2', {}, headline),
    element('p', {}, text),
  )
}

function tile({ label, value, note }: Figure): Markup {
  return element(
    'div',
    {},
    element('dt', {}, label),
    element('dd', {}, value),
    note && element('dd', {}, note),
  )
}

function card({ title, text, table, chart, details, caption = '' }: Section): Markup {
  if (chart === undefined) {
    return element(
      'section',
      {},
      element('h2', {}, title),
      text && element('p', {}, text),
      table && element('div', { class: 'scrolls' }, tableOf(table)),
      details && folded('Step by step', tableOf(details)),
    )
  }
  const svg = framed(draw(chart, WIDTH_PX), { title, caption })
  const href = `data:image/svg+xml;base64,${Buffer.from(svg.source).toString('base64')}`
  return element(
    'section',
    {},
    element('figure', { class: 'wide' }, svg),
    { source: '\n' },
    element(
      'figure',
      { class: 'narrow' },
      element('h2', {}, title),
      forPhone(draw(chart, PHONE_WIDTH_PX), title),
    ),
    text && element('p', { class: 'note' }, text),
    table && folded('Table', tableOf(table)),
    element('a', { href, download: `${title.toLowerCase().replace(/\W+/g, '-')}.svg` }, 'Save as SVG'),
  )
}

function draw(chart: Chart, widthPx: number): Drawing {
  if (chart.kind === 'bars') return drawBars(chart, widthPx)
  if (chart.kind === 'ranges') return drawRanges(chart, widthPx)
  if (chart.kind === 'lines') return drawLines(chart, widthPx)
  if (chart.kind === 'histogram') return drawHistogram(chart, widthPx)
  return chart.kind === 'curve' ? drawCurve(chart, widthPx) : drawHeatmap(chart, widthPx)
}

function folded(summary: string, content: Content): Markup {
  return element('details', {}, element('summary', {}, summary), content)
}

function tableOf(table: Table): Markup {
  const numeric = numericColumns(table)
  const cells = (tag: string, row: readonly string[]) =>
    row.map((cell, at) => element(tag, { class: numeric[at] ? 'number' : undefined }, cell))
  const rows = table.rows.map((row, at) =>
    element('tr', { class: at === table.markedRow?.index ? 'marked' : undefined }, cells('td', row)),
  )
  return element(
    'table',
    {},
    element('thead', {}, element('tr', {}, cells('th', table.header))),
    element('tbody', {}, rows),
  )
}
