import { MovedCard } from '../../kernel/decks.js'
import { viewerBit, type Place } from '../../kernel/layout.js'
import { Simulator } from '../../kernel/simulator.js'
import type { Spot } from '../../schema/display.js'
import type { GameEvent } from '../../schema/event.js'
import type { Argument } from '../../schema/move.js'
import { retell, seenStep, type TrueStep } from '../history.js'
import { firstEntry, type Log } from '../log.js'
import { logOf, simulatorOf } from '../logged-match.js'
import type { Match, PlayedStep } from '../match.js'
import { rewind } from '../replay.js'
import { numberIn, previewedBy } from './previews.js'
import { spotOf, tapsOf } from './taps.js'

/** A step as one seat may know it, with what a screen needs to show it. */
export interface ToldStep<Event extends GameEvent = GameEvent> extends PlayedStep<Event> {
  /** The name of the move or the question. */
  readonly move: string
  readonly isAnswer: boolean
  /** Its arguments or its answer, and where each lay. Absent if they are secret from the seat; empty for a pass. */
  readonly parts?: readonly { readonly value?: Argument; readonly spot?: Spot }[]
  /** The cards that moved, in order. One that the seat did not see is `null`. */
  readonly cards: readonly {
    readonly from: Pick<Spot, 'field' | 'seat'>
    readonly to: Pick<Spot, 'field' | 'seat'>
    readonly names: readonly (Argument | null)[]
  }[]
  /** The cards of secret piles that the seat was shown. */
  readonly shown: readonly {
    readonly pile: Pick<Spot, 'field' | 'seat'>
    readonly names: readonly Argument[]
  }[]
  /** What it added to the number that `display.previews` names. Only its own seat is told. */
  readonly gain?: number
}

interface WitnessedStep extends TrueStep {
  moved?: readonly MovedCard[]
  gain?: number
}

/** A twin that follows a match, so that each step is played again only once. */
interface Chronicle {
  readonly twin: Simulator
  readonly steps: WitnessedStep[]
  /** Kept, since finding it walks the whole log. */
  readonly deal: Log['deal']
  log: Log
}

const chronicles = new WeakMap<Match, Chronicle>()

/** The steps after the first `from`, as a seat or a spectator may know them. */
export function storyOf(match: Match, viewer: number | undefined, from = 0): ToldStep[] {
  const { twin, steps, deal } = chronicleOf(match)
  const dealt = deal?.past(viewer) ?? []
  const told = steps.slice(Math.max(0, from - dealt.length)).map((step) => tell(twin, step, viewer))
  const untold = (step: PlayedStep) => ({
    ...step,
    move: step.action,
    isAnswer: false,
    parts: [],
    cards: [],
    shown: [],
  })
  return [...dealt.slice(from).map(untold), ...told]
}

/** How many steps of a story that was told at step `since` still stand. Sealed answers change when they are opened. */
export function stepsUnchanged(match: Match, since: number): number {
  const { steps } = chronicleOf(match)
  const dealt = match.steps - steps.length
  let kept = Math.min(since, match.steps)
  while ((steps[kept - dealt - 1]?.unsealedAt ?? 0) > since) kept--
  return kept
}

function chronicleOf(match: Match): Chronicle {
  const log = logOf(match)
  let chronicle = chronicles.get(match)
  if (chronicle?.log === log) return chronicle
  if (chronicle === undefined || !goesOn(chronicle.log, log)) {
    const twin = new Simulator(simulatorOf(match).rules)
    twin.copy(simulatorOf(match))
    rewind(twin, match.seed, log)
    chronicle = { twin, steps: [], deal: firstEntry(log).deal, log }
  }
  // If the rules throw, the twin is half way, and must not be kept.
  chronicles.delete(match)
  witness(chronicle, log)
  chronicles.set(match, chronicle)
  return chronicle
}

/** Whether a log is an earlier one with more steps. The last entry may have grown into a longer run. */
function goesOn(earlier: Log, log: Log): boolean {
  let entry = log
  while (entry.previous !== undefined && entry.previous.steps >= earlier.steps && entry !== earlier)
    entry = entry.previous
  if (earlier.reseed !== undefined || entry.steps < earlier.steps) return false
  const isRun =
    entry.previous === earlier.previous && entry.player === earlier.player && !entry.draws && !earlier.draws
  return (
    entry === earlier || (isRun && earlier.candidate !== undefined && entry.candidate === earlier.candidate)
  )
}

function witness(chronicle: Chronicle, log: Log): void {
  const { twin, steps } = chronicle
  const { kernel, rules } = twin
  const viewsNow = () => (rules.game.display?.previews ? rules.alone.map(([seat]) => twin.view(seat)) : [])
  let views = viewsNow()
  // Among the events, a card's move is told once, however often a question makes its rule run.
  kernel.decks.witness = (moved) => kernel.events?.push(moved)
  try {
    retell(twin, log, steps, (step: WitnessedStep) => {
      const { player, events, candidate } = step
      step.moved = events.filter((event) => event instanceof MovedCard)
      step.events = events.filter((event) => !(event instanceof MovedCard))
      const field = previewedBy(twin, candidate.move.name)
      const both = [views, (views = viewsNow())]
      const [before, after] =
        field === undefined ? [] : both.map((each) => numberIn(each[player], field, player))
      if (before !== undefined && after !== undefined) step.gain = after - before
    })
  } finally {
    kernel.decks.witness = undefined
  }
  chronicle.log = log
}

function tell(twin: Simulator, step: WitnessedStep, viewer: number | undefined): ToldStep {
  const { candidate, player, isOpen, moved = [] } = step
  const { move, args } = candidate
  const isOwn = player === viewer
  const bit = viewerBit(viewer, twin.rules.players)
  const seen = seenStep(step, viewer)
  const parts = () =>
    (candidate.depth > 0 ? tapsOf(twin, move.name, args, player)?.map((spot) => ({ spot })) : undefined) ??
    Object.entries(args).map(([name, value], at) => ({
      value,
      spot: spotOf(
        twin,
        { move: move.name, name: move.isAnswer ? move.name : name, isFirst: at === 0 },
        value,
      ),
    }))
  return {
    action: seen.action,
    player,
    events: JSON.parse(JSON.stringify(seen.events)) as GameEvent[],
    move: move.name,
    isAnswer: move.isAnswer,
    parts: isOpen || isOwn ? parts() : undefined,
    cards: cardsSeen(moved, bit),
    shown: cardsShown(moved, bit),
    gain: isOwn ? step.gain : undefined,
  }
}

/** Cards that take the same way one after another go together. From a secret pile, their order is not told. */
function cardsSeen(moved: readonly MovedCard[], viewer: number): ToldStep['cards'] {
  const runs: { from: Place; to: Place; cards: number[] }[] = []
  for (const { from, to, card, knowers } of moved) {
    if (to === undefined) continue
    if (runs.at(-1)?.from !== from || runs.at(-1)?.to !== to) runs.push({ from, to, cards: [] })
    runs.at(-1)!.cards.push(knowers & viewer ? card : -1)
  }
  return runs.map(({ from, to, cards }) => ({
    from: pileAt(from),
    to: pileAt(to),
    names: (from.hiddenFrom & viewer ? cards.sort((a, b) => a - b) : cards).map((card) =>
      card === -1 ? null : (from.scalar.names[card] as Argument),
    ),
  }))
}

/** Places that are shown one after another go together. A pile that is shown twice is told once, unless it has changed. */
function cardsShown(moved: readonly MovedCard[], viewer: number): ToldStep['shown'] {
  const showings: MovedCard[][] = []
  for (const [at, each] of moved.entries()) {
    const { from, to, knowers, rank, isAlone } = each
    if (to !== undefined || !(from.hiddenFrom & knowers & viewer)) continue
    const last = showings.at(-1) ?? []
    const isNext =
      last.at(-1) === moved[at - 1] &&
      last.every((other) => other.isAlone && other.from === from && other.rank !== rank)
    if (isAlone ? isNext && last.length > 0 : rank > 0) last.push(each)
    else showings.push([each])
  }
  const told = showings.map((cards) => ({
    pile: pileAt(cards[0].from),
    names: cards.map(({ from, card }) => from.scalar.names[card] as Argument),
  }))
  return [...new Map(told.map((showing) => [JSON.stringify(showing), showing])).values()]
}

const pileAt = ({ field, seat }: Place) => ({ field: field.name, seat })
