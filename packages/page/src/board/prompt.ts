import type { Question, Spot, ToldStep } from '@orrery/core'
import type { Draft } from './draft.js'
import { isOpen } from './ways.js'
import type { Wording } from './wording.js'
import { pickInWords } from './words.js'

/** What a seat is asked for, and how to give it. */
export function promptOf(draft: Draft, words: Wording, turn: string): { heading: string; hint: string } {
  const { question, path, doubt } = draft
  const open = draft.ways.filter(isOpen)
  const tapped = open.filter((way) => way.parts.length > 0 && draft.isOnTable(way))
  if (doubt.length > 0) return { heading: 'Which move?', hint: '' }
  if (question) {
    const isYesOrNo = open.every(({ value }) => typeof value === 'boolean')
    const heading = question.prompt ?? words.label(question.name) + (isYesOrNo ? '?' : '')
    if (open.length === 1)
      return { heading, hint: draft.pass ? 'You have nothing for this.' : 'There is only one choice.' }
    const where =
      tapped.length > 0 && draft.marks.length === 0 ? ` Tap ${whereIs(tapped[0].spot!, draft, words)}.` : ''
    return { heading, hint: isYesOrNo ? '' : howMany(question, draft) + where }
  }
  const last = path.at(-1)
  const firstOfEach = tapped.filter((way, at) => tapped.findIndex(({ move }) => move === way.move) === at)
  const howTo = (place: string) => {
    const deeds = firstOfEach
      .filter(({ spot }) => !last && whereIs(spot!, draft, words) === place)
      .map(({ move }) => words.label(move).toLowerCase())
    return [place, deeds.filter(Boolean).join(' or ')].filter(Boolean).join(' to ')
  }
  const places = [...new Set(firstOfEach.map(({ spot }) => whereIs(spot!, draft, words)))]
  const hasOthers = !last && open.some(({ move }) => tapped.every((way) => way.move !== move))
  const orElse =
    hasOthers && firstOfEach.every(({ spot }) => spot!.player !== undefined) ? ', or choose another move' : ''
  const hint = places.length > 0 ? `Tap ${places.map(howTo).join(', or ')}${orElse}.` : ''
  return { heading: last ? words.deed(last.move, last.parts) : turn, hint }
}

/** The card whose move has led to a question, and what it says. A prompt is enough for the seat that played it. */
export function causeOf(
  { question, player }: Draft,
  story: readonly ToldStep[],
  words: Wording,
): string | undefined {
  const { parts = [], player: mover } = story.findLast(({ isAnswer }) => !isAnswer) ?? {}
  if (!question || (question.prompt && mover === player)) return undefined
  return parts
    .flatMap(({ value, spot }) => {
      const { text } = words.face(value, spot?.field) ?? {}
      return text ? `${words.thing(value, spot?.field)}: ${text}` : []
    })
    .at(0)
}

function howMany(question: Question, { marks, pass, takesSeveral }: Draft): string {
  const chosen = question.picked.length + marks.length
  const orPass = pass && chosen === 0 && (question.least > 0 || !takesSeveral) ? ', or pass' : ''
  return `${pickInWords(question)}${orPass}${chosen > 0 ? ` (${chosen} picked)` : ''}.`
}

function whereIs(spot: Spot, draft: Draft, words: Wording): string {
  const { field, x, y, thing, at, things, player, entity } = spot
  if (player !== undefined) return 'a player'
  if (entity !== undefined) return 'a piece'
  if (x !== undefined || y !== undefined)
    return x === undefined ? 'a row' : y === undefined ? 'a column' : 'a cell'
  const pile = words.label(field).toLowerCase()
  const { as, seenBy } = words.field(field)
  const whose = seenBy || draft.isOwn(spot) ? 'your' : 'the'
  if (things) return as === 'dice' ? 'dice' : `cards in ${whose} ${pile}`
  if (thing === undefined && at === undefined) return `the ${pile}`
  return as === 'dice' ? 'a die' : as === 'sheet' ? 'a line' : `a card in ${whose} ${pile}`
}
