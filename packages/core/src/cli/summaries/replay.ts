import type { Game, SaveFile } from '../../engine.js'
import type { FuzzFailure, FuzzResult } from '../../lab/index.js'
import { amount, counted } from '../report/format.js'
import type { Report, Section } from '../report/report.js'
import { failureSections } from './failure.js'
import { isScored, storyTable, type Story } from './story.js'
import { stateLines } from './view-lines.js'

function noFailure(unplayedSteps: number | undefined): Section {
  const text =
    unplayedSteps === undefined
      ? 'Either it is fixed, or it broke an invariant that a test gave to fuzz(), which this command cannot see.'
      : `The rules no longer allow its last ${counted(unplayedSteps, 'step')}, so the fault may still be there. Fuzz again.`
  return { title: 'The failure in this save does not happen now', text }
}

/** What `replay --json` prints. After a failure the game's own callbacks may throw, so they are not called. */
export function replayResult(save: SaveFile, { match, beats }: Story, failure: FuzzFailure | undefined) {
  const sound = failure ? undefined : match
  return {
    ok: failure === undefined,
    game: { id: save.game.id, version: save.game.version },
    seed: save.seed,
    status: match?.status ?? save.result.status,
    steps: match?.steps ?? 0,
    score: sound?.score ?? beats.at(-1)?.score ?? save.result.score,
    stage: sound?.stage ?? beats.at(-1)?.stage ?? null,
    payoffs: match?.payoffs ?? null,
    hash: match?.hash() ?? null,
    view: sound?.view() ?? null,
    failure,
  }
}

interface Replay {
  readonly save: SaveFile
  readonly story: Story
  readonly result: ReturnType<typeof replayResult>
  /** Only for the save of a fuzz failure. */
  readonly recheck: FuzzResult | undefined
}

export function replayReport(game: Game, { save, story: { beats, match }, result, recheck }: Replay): Report {
  const { status, score, steps, stage, payoffs, failure } = result
  const ifSeated = <Item>(item: Item) => (game.toAct ? [item] : [])
  const figure = (label: string, now: string, saved: string) => ({
    label,
    value: now,
    note: now === saved ? undefined : `${saved} when it was saved`,
  })
  const title = beats[0]?.step === 1 ? 'What happened' : 'The last steps (--all lists every one)'
  return {
    title: game.id,
    conditions: `replayed from seed ${save.seed}`,
    figures: [
      figure('Status', status, save.result.status),
      ...(isScored(game) ? [figure('Score', amount(score), amount(save.result.score))] : []),
      ...(payoffs ? ifSeated({ label: 'Payoffs', value: payoffs.map(amount).join(', ') }) : []),
      figure('Steps', amount(steps), amount(save.result.steps)),
      ...(stage === null ? [] : [{ label: 'Stage', value: String(stage) }]),
    ],
    sections: [
      ...(beats.length > 0 ? [{ title, table: storyTable(game, beats) }] : []),
      ...(match && !failure && !game.ticksPerSecond
        ? [{ title: 'How it stands', lines: stateLines(match, undefined) }]
        : []),
      ...(failure ? failureSections(failure) : recheck ? [noFailure(recheck.unplayedSteps)] : []),
    ],
    sheet: [
      ['step', 'times', 'action', 'stage', 'score', 'events', ...ifSeated('player')],
      ...beats.map((beat) => [
        beat.step,
        beat.times,
        beat.action,
        beat.stage ?? null,
        beat.score,
        beat.events,
        ...ifSeated(beat.player),
      ]),
    ],
  }
}
