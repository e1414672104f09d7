import { fuzz } from '../../lab/index.js'
import type { Progress } from '../../lab/progress.js'
import { ExitCode } from '../exit-code.js'
import type { OutputFlags } from '../files/outputs.js'
import type { GameFlags } from '../flags.js'
import { openCorpus } from '../fuzz/corpus-folder.js'
import { openGame } from '../games/open-game.js'
import { shippedGames } from '../games/shipped-games.js'
import { withProgress } from '../progress.js'
import { present } from '../report/present.js'
import { fuzzReport } from '../summaries/fuzz.js'
import { printLines, type Terminal } from '../terminal.js'

interface Flags extends GameFlags, OutputFlags {
  readonly runs?: number
  readonly seconds?: number
  readonly corpus?: string
  readonly workers: number
}

export async function fuzzCommand(name: string, flags: Flags, terminal: Terminal): Promise<ExitCode> {
  const { runs, seconds, workers, out, seed, maxSteps } = flags
  const { game, config, inputs } = await openGame(name, flags)
  const kept =
    flags.corpus === undefined
      ? undefined
      : await openCorpus(flags.corpus, game.id, [...inputs, out], terminal)
  const options = { runs, seconds, seed, config, maxSteps, corpus: kept?.lines }
  const { corpus, ...result } = await withProgress(terminal, async (show) => {
    const onProgress = ({ done, total }: Progress) => show(`Fuzzing (${Math.floor((100 * done) / total)}%)`)
    // A user's rule may never return, and only another thread can see that.
    if (workers === 1 && shippedGames.has(name)) return fuzz(game, { ...options, onProgress })
    const { searchInWorkers } = await import('../fuzz/search-in-workers.js')
    return searchInWorkers(name, options, { workers, terminal, onProgress })
  })
  // After a failure the corpus stays as it was, so that the same command fails again, and later shows the fix.
  if (result.ok && corpus) await kept?.write(corpus)
  await present(terminal, flags, { result, report: fuzzReport(game.id, result), out: result.failure?.save })
  if (result.failure === undefined) return ExitCode.fine

  if (!flags.json && !flags.csv) {
    const advice = out === undefined ? ['', 'Add --out failure.json to keep it as a save.'] : []
    printLines(terminal.stdout, ['', 'To see it fail again', `  ${reproduction(name, flags)}`, ...advice])
  }
  return ExitCode.finding
}

function reproduction(name: string, flags: Flags): string {
  const { runs, seconds, corpus, workers, out, config, table = {}, seed, maxSteps } = flags
  const flag = (key: string, value: string | number | undefined) =>
    value === undefined ? [] : [key, String(value)]
  const operand = (path: string) => (path.startsWith('-') ? `./${path}` : path)
  const words =
    out === undefined
      ? [
          'fuzz',
          operand(name),
          ...flag('--config', config),
          ...Object.entries(table).flatMap((entry) => flag('--table', entry.join('='))),
          ...flag('--seed', seed),
          ...flag('--runs', runs),
          ...flag('--seconds', seconds),
          ...flag('--corpus', corpus),
          ...flag('--workers', workers > 1 ? workers : undefined),
          ...flag('--max-steps', maxSteps),
        ]
      : ['replay', operand(out), ...flag('--game', shippedGames.has(name) ? undefined : name)]
  // Started by npx or by a package's script, the command is not on the user's own PATH.
  const program = /^["']?orrery\b/.test(process.env.npm_lifecycle_script ?? '') ? 'npx orrery' : 'orrery'
  return [program, ...words.map(forShell)].join(' ')
}

function forShell(word: string): string {
  if (/^[\w./:=+-]+$/.test(word)) return word
  return process.platform === 'win32' ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`
}
