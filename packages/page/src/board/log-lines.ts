import type { ToldStep } from '@orrery/core'
import { isHiddenFrom } from './sight.js'
import type { Wording } from './wording.js'
import { capitalised, heapsOf } from './words.js'

/** One line of the log: a move, or all the picks of one answer. */
export interface Line {
  /** The count of steps after its last. */
  readonly step: number
  /** The count of steps after which all of it was known. */
  toldAt: number
  readonly player: number
  deed: string
  readonly events: string[]
}

type Passage = ToldStep['cards'][number]

const IN_SECRET = ' (in secret)'
/** A deal or a clean-up moves more, and is better seen than read. */
const MOST_CARDS_TOLD = 6

/** The steps as `viewer` reads them. `before` is how many came before these. */
export function linesOf(steps: readonly ToldStep[], before: number, words: Wording, viewer?: number): Line[] {
  const runs = runsOf(steps)
  const lines: Line[] = []
  /** By seat, a line whose secret may yet be laid open, as when the others have answered too. */
  const sealed = new Map<number | undefined, Line>()
  const things = (names: readonly unknown[], field?: string) =>
    heapsOf(names)
      .map(({ thing, count }) => words.thing(thing, field) + (count > 1 ? ` × ${count}` : ''))
      .join(', ')
  const went = ({ to, names }: Passage, { player }: Line) =>
    `${things(names, to.field)} went to ${words.pile(to, player)}`
  const isNews = ({ from, to, names }: Passage) =>
    !names.includes(null) &&
    words.field(to.field).as !== 'hidden' &&
    (isHiddenFrom(viewer, from, words.look) ||
      (Boolean(words.field(from.field).seenBy) && (to.seat ?? viewer) !== viewer))

  for (const [at, run] of runs.entries()) {
    const { player, move, parts, cards, shown, events } = run.at(-1)!
    const step = (lines.at(-1)?.step ?? before) + run.length
    const sights = shown.map(
      ({ pile, names }) => `${capitalised(words.pile(pile))} showed ${things(names, pile.field)}`,
    )
    const told = events.map((event) => words.event(event, player)).filter(Boolean)
    const line = { step, toldAt: step, player, deed: deedOf(run, words), events: [...sights, ...told] }
    const said = [line, ...(run[0].isAnswer ? lines.slice(-1) : [])]
      .flatMap((each) => [each.deed, ...each.events])
      .join()
    if (parts === undefined) sealed.set(player, line)
    lines.push(line)

    const unsaid: Passage[] = []
    for (const passage of cards.filter(isNews)) {
      const owner = sealed.get(passage.from.seat)
      if (owner && sealed.delete(passage.from.seat)) {
        owner.events.unshift(went(passage, owner))
        Object.assign(owner, { deed: owner.deed.replace(IN_SECRET, ''), toldAt: step })
      } else if (!passage.names.every((name) => said.includes(words.thing(name, passage.to.field))))
        unsaid.push(passage)
    }
    if (cards.flatMap(({ names }) => names).length <= MOST_CARDS_TOLD)
      line.events.push(...unsaid.map((passage) => went(passage, line)))
    if (cards.length > 0 || runs[at + 1]?.[0].move !== move) sealed.clear()
  }
  return lines
}

/** The picks of one answer go together. Nothing happens until the last. */
function runsOf(steps: readonly ToldStep[]): ToldStep[][] {
  const runs: ToldStep[][] = []
  for (const step of steps) {
    const last = runs.at(-1)?.at(-1)
    const isSame = last?.isAnswer && step.isAnswer && last.move === step.move && last.player === step.player
    if (isSame && last.events.length + last.cards.length + last.shown.length === 0) runs.at(-1)!.push(step)
    else runs.push([step])
  }
  return runs
}

function deedOf(run: readonly ToldStep[], words: Wording): string {
  const [{ move, isAnswer, parts: first }] = run
  const parts = run.flatMap((each) => each.parts ?? [])
  const own = isAnswer && first && parts.length <= 1 ? words.answer(move, parts.at(0)?.value) : undefined
  const aside = first === undefined ? IN_SECRET : isAnswer && parts.length === 0 ? ' nothing' : ''
  return own ?? words.deed(move, parts) + aside
}
