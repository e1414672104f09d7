import type { Session, ToldStep } from '../../engine.js'
import { amount, counted } from '../report/format.js'
import { eventInWords, isScored } from '../summaries/story.js'
import { stateLines } from '../summaries/view-lines.js'
import type { Seats } from './seats.js'

const ENDINGS = { playing: 'Stopped', won: 'Won', lost: 'Lost', ended: 'Ended' }

/** The bare name of a question is a pass, or all that others learn of a secret answer. */
function deedOf({ action, isAnswer, parts }: ToldStep): string {
  if (!isAnswer || parts?.length) return action
  return parts ? `${action}, passed` : `${action}, in secret`
}

/** Tells each person what has happened since they last looked, and only what their seat may know. */
export class Narrator {
  /** By seat, and under `undefined` for a table of bots. */
  private readonly untold = new Map<number | undefined, string[]>()
  private hasHidden = false

  constructor(
    private readonly session: Session,
    private readonly seats: Seats,
  ) {
    for (const player of seats.people.length > 0 ? seats.people : [undefined]) {
      const lines: string[] = []
      const seat = session.seat(player)
      const sealed = new Set<number>()
      this.untold.set(player, lines)
      session.subscribe(
        (change) => {
          if (change.type === 'jump') {
            lines.splice(0, Infinity, 'Undone.')
            sealed.clear()
          }
          if (change.type !== 'step') return
          const heading = session.match.players > 1 ? `${seats.names[change.player]}: ` : ''
          const events = change.events.map((event) => `  ${eventInWords(event)}`)
          const [step] = seat.story(seat.steps - 1)
          // Answers that were given at once are told when the last is in.
          for (const at of sealed) {
            const [earlier] = seat.story(at)
            if (earlier.parts && sealed.delete(at))
              lines.push(`${seats.names[earlier.player]}: ${deedOf(earlier)}`)
          }
          if (!step.parts) sealed.add(seat.steps - 1)
          if (!session.match.question()) sealed.clear()
          lines.push(`${heading}${deedOf(step)}${heading ? '' : ':'}`, ...events)
        },
        { player },
      )
    }
  }

  /** Whether the people who share the terminal know, or once knew, different things. */
  keepsSecrets(): boolean {
    return (this.hasHidden ||= this.session.haveSecrets(this.seats.people))
  }

  /** The steps that the seat has not been told of. Where nothing is secret, one telling does for all. */
  news(player: number | undefined): string[] {
    const lines = [...this.untold.get(player)!]
    for (const [seat, untold] of this.untold) if (seat === player || !this.keepsSecrets()) untold.length = 0
    return lines
  }

  state(player: number | undefined): string[] {
    return ['', ...stateLines(this.session.match, player, this.seats.names)]
  }

  /** The last step and the state, for people who will all look at once. */
  finalScene(): string[] {
    const last = this.session.seat(undefined).story().at(-1)
    const step = last && [`${this.seats.names[last.player]}: ${deedOf(last)}`]
    const events = last?.events.map((event) => `  ${eventInWords(event)}`)
    return [...(step ?? []), ...(events ?? []), ...this.state(undefined)]
  }

  verdict(): string {
    const { game, players, payoffs, status, score, steps } = this.session.match
    const after = `after ${counted(steps, 'step')}`
    const hasScore = players === 1 && isScored(game)
    if (players === 1 || payoffs === undefined)
      return `${ENDINGS[status]}${hasScore ? ` with a score of ${amount(score)}` : ''} ${after}.`
    const { names } = this.seats
    const best = names.filter((_, seat) => payoffs[seat] === Math.max(...payoffs))
    const tie = status === 'ended' ? 'A draw' : `${ENDINGS[status]} by all`
    const outcome = best.length === players ? tie : `Won by ${best.join(' and ')}`
    return `${outcome} ${after}. Payoffs: ${payoffs.map(amount).join(', ')}.`
  }
}
