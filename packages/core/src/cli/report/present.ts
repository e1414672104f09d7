import { deliver, type OutputFlags } from '../files/outputs.js'
import { jsonText, printLines, type Terminal } from '../terminal.js'
import { asCsv } from './as-csv.js'
import type { Report } from './report.js'

interface Outcome {
  readonly result: unknown
  readonly report: Report
  /** The text of the file that `--out` names, if there is any to write. */
  readonly out?: string
  /** The input that `--out` may replace. */
  readonly editable?: string
}

/** Prints an outcome in the form that the flags ask for, and then writes its files: a full disk does not lose it. */
export async function present(
  terminal: Terminal,
  flags: OutputFlags,
  { result, report, out, editable }: Outcome,
): Promise<void> {
  if (flags.json) terminal.stdout.write(jsonText(result))
  else
    printLines(
      terminal.stdout,
      flags.csv ? asCsv(report.sheet) : (await import('./as-text.js')).asText(report),
    )
  if (flags.out !== undefined && out !== undefined) await deliver(terminal, flags, flags.out, out, editable)
  if (flags.html !== undefined)
    await deliver(terminal, flags, flags.html, (await import('./as-html.js')).asHtml(report))
}
