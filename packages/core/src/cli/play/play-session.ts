import { setImmediate } from 'node:timers/promises'
import { createSession, IllegalActionError, type Look, type Match } from '../../engine.js'
import { jsonText, printLines, type Terminal } from '../terminal.js'
import { ActionPicker } from './action-picker.js'
import { Keyboard } from './keyboard.js'
import { Narrator } from './narrator.js'
import type { Seats } from './seats.js'

const HELP = 'Type an action or its number, :undo, :view or :quit.'

/** The rules, and what each card says. */
const rulesOf = ({ rules, decks }: Look) => [
  ...rules,
  ...decks
    .flatMap(({ cards }) => cards)
    .flatMap(({ name, face: { corner, text } }) =>
      text ? `  ${name}${corner === undefined ? '' : ` (${corner})`}: ${text}` : [],
    ),
]

/** Plays until the match or the input ends. `keep` is called after every change. */
export async function playSession(match: Match, seats: Seats, terminal: Terminal, keep: () => Promise<void>) {
  const say = (lines: readonly string[]) => printLines(terminal.stdout, lines)
  const session = createSession(match.game, { match, bots: seats.bots })
  const narrator = new Narrator(session, seats)
  const faults: unknown[] = []
  let viewer = seats.people.at(0)
  let picker: ActionPicker | undefined
  const keyboard = new Keyboard(terminal, (line) => picker?.complete(line) ?? [[], line])

  // Bots are let go one step at a time, so that each is shown and saved, and Ctrl+C is heard between them.
  session.setPaused(true)
  session.subscribe((change) => {
    if (change.type === 'fault') faults.push(change.error)
    if (change.type === 'step') session.setPaused(true)
  })

  async function letBotMove(): Promise<boolean> {
    if (!narrator.keepsSecrets()) say(narrator.news(viewer))
    await setImmediate()
    if (keyboard.isAbandoned) return false
    session.setPaused(false)
    await session.botsDone()
    if (faults.length > 0) throw faults[0]
    return true
  }

  async function letPersonMove(player: number): Promise<boolean> {
    if (narrator.keepsSecrets() && (player !== viewer || picker === undefined)) {
      if (picker !== undefined) keyboard.wipe()
      say([`Seat ${player}, press Enter when nobody else is looking.`])
      if (!(await keyboard.awaitEnter())) return false
    }
    viewer = player
    picker = new ActionPicker(match, player)
    const turn = match.players > 1 ? [`To play: ${seats.names[player]}`] : []
    say([...narrator.news(player), ...narrator.state(player), '', ...turn, ...picker.offer()])
    for (;;) {
      const answer = await keyboard.answer()
      if (answer === undefined || answer === ':quit') return false
      const reply = respond(picker, answer)
      if (reply === undefined) return true
      say(reply)
    }
  }

  /** Gives nothing if the match has changed. */
  function respond(picker: ActionPicker, answer: string): string[] | undefined {
    const { player } = picker
    if (answer === ':undo') return session.undo() ? undefined : ['There is nothing to undo.']
    if (answer === ':help' || answer === ':rules') return [HELP, ...rulesOf(session.seat(player).look)]
    if (answer === ':view') return jsonText(match.view({ player })).trimEnd().split('\n')
    try {
      const picks = picker.split(answer)
      const asked = match.question({ player })
      const room = asked ? Math.max(1, asked.most - asked.picked.length) : 1
      if (picks.length > room)
        return [`That is ${picks.length}, and you may pick ${room}.`, ...picker.offer()]
      for (const pick of picks) {
        const action = picker.read(pick)
        if (action === undefined) return picker.offer()
        session.step(action, { player })
      }
      return undefined
    } catch (error) {
      if (!(error instanceof IllegalActionError)) throw error
      picker.reset()
      return [error.message, ...(error.reason === 'unknown-action' ? [HELP] : []), ...picker.offer()]
    }
  }

  try {
    const { about, rules } = match.game.display ?? {}
    say([
      `${match.game.id}, seed ${match.seed}. ${HELP}`,
      ...(about ? [about] : []),
      ...(rules ? [':rules prints the rules.'] : []),
    ])
    for (let goesOn = true; goesOn && match.status === 'playing';) {
      const { toAct, steps } = match
      const people = toAct.filter((seat) => !seats.bots[seat])
      if (people.length < toAct.length) goesOn = await letBotMove()
      if (goesOn && match.steps === steps && people.length > 0)
        goesOn = await letPersonMove(people.find((seat) => seat === viewer) ?? people[0])
      await keep()
    }
    if (narrator.keepsSecrets()) keyboard.wipe()
    if (match.status !== 'playing')
      say(
        narrator.keepsSecrets()
          ? narrator.finalScene()
          : [...narrator.news(viewer), ...narrator.state(viewer)],
      )
    say(['', narrator.verdict()])
  } finally {
    keyboard.close()
    session.close()
  }
}
