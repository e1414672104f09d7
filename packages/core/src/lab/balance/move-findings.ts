import { counted, percent } from '../words.js'
import { MOST_VALUES } from './move-census.js'
import type { Finding, MoveBalance, Verdict } from './options.js'
import { gainOf, hurts, isHarmful } from './verdict.js'
import { listed, type Wording } from './wording.js'

/** A strong bot finds many things that it cannot do without. Past so many, they share one finding. */
const MOST_MUST_HAVES = 4

/** What the census knows of the moves. */
export interface Kinds {
  /** Moves that had too many values to test each. */
  readonly unsplit: readonly string[]
  /** By action, the move that it is a value of. */
  readonly moveOf: ReadonlyMap<string, string | null>
  readonly answers: ReadonlySet<string>
}

/** The gravest first. Moves with one card, such as `buy:witch` and `play:witch`, are told together. */
export function onMoves(
  moves: readonly MoveBalance[],
  runs: number,
  words: Wording,
  kinds: Kinds,
): Finding[] {
  const { scale } = words
  const { unsplit, moveOf, answers } = kinds
  const found = (alarm: boolean, headline: string, text: string): Finding => ({
    topic: 'moves',
    alarm,
    headline,
    text,
  })
  const together = (some: readonly MoveBalance[], headline: string, text: string) =>
    some.length === 0
      ? []
      : [found(false, `${counted(some.length, 'move')} ${headline}`, `${listed(some.map(nameOf))}: ${text}`)]
  const cardOf = ({ action }: MoveBalance) => {
    const value = action.slice((moveOf.get(action)?.length ?? Infinity) + 1)
    // Two moves seldom mean one thing by a number.
    return Number.isNaN(Number(value)) ? `:${value}` : action
  }
  const picking = ({ share }: MoveBalance) =>
    `The bot picks it ${percent(share, 1)} of the times that it can.`
  const banning = (move: MoveBalance) =>
    `Banning it changes the ${words.measure} by ${words.change(move)}. ${picking(move)}`
  const forcing = (move: MoveBalance) =>
    (move.overPassing === null
      ? `Forcing it changes the ${words.measure} by ${words.change(move.forced)}.`
      : `Taking it at the first two chances, in place of ${move.overPassing.pass}, changes the ${words.measure} by ${words.change(move.overPassing)}.`) +
    ` ${picking(move)}`

  // That a card game needs `play` is no news.
  const parents = new Set(moveOf.values())
  const judged = moves.filter(
    ({ verdict, action }) => verdict === 'trap' || (verdict !== null && !parents.has(action)),
  )
  const given = (verdict: Verdict) => judged.filter((move) => move.verdict === verdict)
  const isAnswer = ({ action }: MoveBalance) => answers.has(action)
  const isPass = ({ action }: MoveBalance) => moveOf.get(action) === null && parents.size > 1
  const order = [...moveOf.keys()]

  const cards = new Map<string, MoveBalance[]>()
  for (const move of given('must-have').sort((a, b) => Number(isAnswer(a)) - Number(isAnswer(b))))
    cards.set(cardOf(move), [...(cards.get(cardOf(move)) ?? []), move])
  // Where cards are bought and played, that a bot needs to discard its worst one is the least of the news.
  const hasCardMoves = judged.some((move) => !isAnswer(move) && !isPass(move))
  const named = hasCardMoves ? [...cards.values()].filter((same) => !same.every(isAnswer)).length : Infinity
  const mostNamed = Math.min(MOST_MUST_HAVES, named)
  const mustHaves = [...cards.values()].map((same) =>
    same.sort((a, b) => order.indexOf(a.action) - order.indexOf(b.action)),
  )
  const overlooked = judged.filter(
    (move) => move.verdict !== 'must-have' && gainOf(move.forced, scale)[0] > 0,
  )
  const grave = [
    ...mustHaves.slice(0, mostNamed).map(([move, ...others]) => ({
      size: move.change,
      headline: `${move.action} is a must-have`,
      text:
        banning(move) +
        (others.length > 0 ? ` So ${others.length > 1 ? 'are' : 'is'} ${listed(others.map(nameOf))}.` : ''),
    })),
    ...given('trap').map((move) => ({
      size: move.change,
      headline: `${move.action} is a trap for this bot`,
      text: banning(move),
    })),
    ...overlooked.map((move) => ({
      size: move.forced.change,
      headline: `${move.action} is stronger than this bot knows`,
      text: forcing({ ...move, overPassing: null }),
    })),
  ].sort((a, b) => Math.abs(b.size) - Math.abs(a.size))

  const untried = given('untried').filter((move) => move.legal > 0 && !overlooked.includes(move))
  // That a player should not throw away the best card is no news either.
  const harmful = [
    ...given('dead'),
    ...untried.filter((move) => !isPass(move) && isHarmful(move, scale)),
  ].filter((move) => !isAnswer(move))
  const inReach = new Set(moves.filter(({ legal }) => legal > 0).map(cardOf))
  const alarms = [
    ...grave.map(({ headline, text }) => found(true, headline, text)),
    ...harmful.map((move) =>
      found(
        true,
        `${move.action} is ${move.verdict === 'dead' ? 'dead weight' : 'never picked, and does harm when forced'}`,
        forcing(move),
      ),
    ),
    ...given('untried')
      .filter((move) => !inReach.has(cardOf(move)))
      .map(({ action }) =>
        found(true, `${action} is out of reach`, `It was never legal in ${counted(runs, 'run')}.`),
      ),
  ]
  const outshone = untried.filter(
    (move) => move.overPassing !== null && !harmful.includes(move) && hurts(move.forced, scale),
  )
  const allClear = `Of ${counted(moves.length, 'move')} tested, none is clearly a must-have, a trap or dead.`
  return [
    ...(alarms.length > 0 || moves.length === 0
      ? alarms
      : [found(false, 'No move shows as broken', allClear)]),
    ...together(
      mustHaves.slice(mostNamed).flat(),
      'would be much missed',
      'each is a must-have for this bot.',
    ),
    ...together(
      outshone,
      'went untried for better ones',
      'a seat that is made to take one does worse, though not worse than by passing.',
    ),
    ...together(
      untried.filter(({ forced }) => !hurts(forced, scale)),
      'went untried',
      'forcing one made no difference that noise could not explain. More runs may show one.',
    ),
    ...together(given('spare'), 'would hardly be missed', 'another move may do the same job.'),
    ...together(
      given('unclear'),
      'cannot be judged yet',
      'noise could explain the change. Four times the runs halve the intervals.',
    ),
    ...together(
      moves.filter(({ action }) => unsplit.includes(action)),
      'had too many values to test each',
      `the limit is ${MOST_VALUES} values of a first argument.`,
    ),
  ]
}

function nameOf({ action }: MoveBalance): string {
  return action
}
