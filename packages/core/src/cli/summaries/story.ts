import { createMatch, playEntry, type Game, type GameEvent, type Match, type SaveFile } from '../../engine.js'
import { amount, shortened } from '../report/format.js'
import type { Table } from '../report/report.js'

/** One step, or several of one action in which nothing happened, as when a key is held. */
export interface Beat {
  readonly step: number
  times: number
  readonly action: string
  readonly player: number
  readonly events: string
  readonly score: number
  readonly stage: string | number | undefined
}

export interface Story {
  /** The last ones, if there were too many. */
  readonly beats: readonly Beat[]
  /** After the last step that could be played. There is none if the setup throws. */
  readonly match: Match | undefined
}

/** Plays a log for as long as it can be played. Why it stops short is for `loadMatch` or `fuzz` to say. */
export function retell(
  game: Game,
  { seed, config, log }: Pick<SaveFile, 'seed' | 'config' | 'log'>,
  mostBeats: number,
): Story {
  const beats: Beat[] = []
  let match: Match | undefined
  try {
    match = createMatch<Game>(game, { seed, config, draws: log[0]?.[0] === 'setup' ? log[0][1] : undefined })
    for (const entry of log)
      playEntry(match, entry, (action, events) => note(match!, action, Number(entry[3] ?? 0), events))
  } catch {
    // The story ends here.
  }
  return { beats, match }

  function note(live: Match, action: string, player: number, happened: readonly GameEvent[]): void {
    const events = happened.map(eventInWords).join('; ')
    const { steps: step, score, stage } = live
    const last = beats.at(-1)
    if (
      last?.action === action &&
      last.player === player &&
      last.events + events === '' &&
      last.score === score &&
      last.stage === stage
    )
      last.times++
    else if (beats.push({ step, times: 1, action, player, events, score, stage }) > mostBeats) beats.shift()
  }
}

/** `damaged amount=2 target=1` */
export function eventInWords({ type, ...fields }: GameEvent): string {
  const given = Object.entries(fields).filter(([, value]) => value !== undefined)
  return [
    type,
    ...given.map(([name, value]) => `${name}=${typeof value === 'string' ? value : JSON.stringify(value)}`),
  ].join(' ')
}

/** A game without `moves` is shown with a score of 0 even if it has none, as scripts may expect. */
export function isScored(game: Game): boolean {
  return game.score !== undefined || game.moves === undefined
}

export function storyTable(game: Game, beats: readonly Beat[]): Table {
  const ifStaged = (cell: string) => (game.stage ? [cell] : [])
  const ifSeated = (cell: string) => (game.toAct ? [cell] : [])
  const ifScored = (cell: string) => (isScored(game) ? [cell] : [])
  return {
    header: ['Step', ...ifSeated('Seat'), 'Action', ...ifStaged('Stage'), ...ifScored('Score'), 'Events'],
    rows: beats.map(({ step, times, action, player, events, score, stage }) => [
      amount(step),
      ...ifSeated(String(player)),
      times === 1 ? action : `${action} ×${times}`,
      ...ifStaged(String(stage)),
      ...ifScored(amount(score)),
      shortened(events, 200),
    ]),
  }
}
