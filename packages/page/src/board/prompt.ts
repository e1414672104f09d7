import type { Question, Spot, ToldStep } from '@orrery/core'
import type { Draft } from './draft.js'
import { isOpen } from './ways.js'
import type { Wording } from './wording.js'
import { pickInWords, uncapitalised } from './words.js'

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
  const deedsByPlace = new Map<string, string[]>()
  for (const { move, spot } of firstOfEach) {
    const place = whereIs(spot!, draft, words)
    const deed = last ? '' : uncapitalised(words.label(move))
    deedsByPlace.set(place, [...(deedsByPlace.get(place) ?? []), deed].filter(Boolean))
  }
  const taps = Array.from(deedsByPlace, ([place, deeds]) =>
    deeds.length > 0 ? `${place} to ${deeds.join(' or ')}` : place,
  )
  const hint = taps.length > 0 ? `Tap ${taps.join(', or ')}.` : ''
  return { heading: last ? words.deed(last.move, last.parts) : turn, hint }
}

/** The move that has led to a question, or what its card says. A prompt is enough for the seat that played it. */
export function causeOf(
  { question, player }: Draft,
  story: readonly ToldStep[],
  words: Wording,
): string | undefined {
  const step = story.findLast(({ isAnswer }) => !isAnswer)
  if (!question || !step || (question.prompt && step.player === player)) return undefined
  const { move, parts = [] } = step
  const texts = parts.flatMap(({ value, spot }) => {
    const { text } = words.face(value, spot?.field) ?? {}
    return text ? `${words.thing(value, spot?.field)}: ${text}` : []
  })
  return (
    texts.at(0) ??
    (step.player === player ? undefined : `${words.nameOf(step.player)}: ${words.deed(move, parts)}`)
  )
}

function howMany(question: Question, { marks, pass, takesSeveral }: Draft): string {
  const chosen = question.picked.length + marks.length
  const orPass = pass && chosen === 0 && (question.least > 0 || !takesSeveral) ? ', or pass' : ''
  return `${pickInWords(question)}${orPass}${chosen > 0 ? ` (${chosen} picked)` : ''}.`
}

function whereIs(spot: Spot, draft: Draft, words: Wording): string {
  const { field, seat, x, y, thing, at, things, player, entity } = spot
  if (player !== undefined) return 'a player'
  if (entity !== undefined) return 'a piece'
  if (x !== undefined || y !== undefined)
    return x === undefined ? 'a row' : y === undefined ? 'a column' : 'a cell'
  const pile = uncapitalised(words.label(field))
  const { as } = words.field(field)
  const isRivals = seat !== undefined && seat !== draft.player
  const whose = isRivals ? 'a rival’s' : draft.isOwn(spot) ? 'your' : 'the'
  if (things) return as === 'dice' ? 'dice' : `cards in ${whose} ${pile}`
  if (thing === undefined && at === undefined) return `${isRivals ? whose : 'the'} ${pile}`
  if (as === 'dice' || as === 'sheet') return as === 'dice' ? 'a die' : 'a line'
  return `${/\bcards$/.test(pile) ? 'one of' : 'a card in'} ${whose} ${pile}`
}
