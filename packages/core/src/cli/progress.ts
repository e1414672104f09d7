import type { Progress } from '../lab/progress.js'
import { amount, counted } from './report/format.js'
import { printable, type Terminal } from './terminal.js'
import { mainWatch } from './watch/main-watch.js'

const REDRAW_INTERVAL_MS = 200
const CLEAR_LINE = '\r\u001b[K'

export type ShowProgress = (text: string) => void

/** Keeps one line up to date on standard error while `work` runs, if that is a terminal, and wipes it afterwards. */
export async function withProgress<Result>(
  { stderr }: Terminal,
  work: (show: ShowProgress) => Result | Promise<Result>,
): Promise<Result> {
  if (!stderr.isTTY) return work(mainWatch.pulse)
  let drawnAtMs = performance.now()
  try {
    return await work((text) => {
      mainWatch.pulse()
      if (performance.now() - drawnAtMs < REDRAW_INTERVAL_MS) return
      drawnAtMs = performance.now()
      // A line that wraps cannot be wiped.
      stderr.write(CLEAR_LINE + printable(text).slice(0, (stderr.columns || 80) - 1))
    })
  } finally {
    stderr.write(CLEAR_LINE)
  }
}

export function progressText({ done, total }: Progress, noun: string): string {
  return `${amount(done)} of ${counted(total, noun)} (${Math.floor((100 * done) / (total || 1))}%)`
}
