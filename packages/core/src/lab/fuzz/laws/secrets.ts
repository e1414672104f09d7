import { quote } from '../../../basics/errors.js'
import { childrenOf, valueAt, type Path } from '../../../basics/json.js'
import { createChance } from '../../../engine.js'
import { audiences, Candidate, eventsSeenBy, type Simulator } from '../../../simulator.js'
import { aside, type Law, type Scene } from './law.js'
import { inQuestions } from './questions.js'
import {
  dealsFor,
  heldBy,
  hiddenFrom,
  nameOf,
  Retelling,
  unlessARuleFails,
  type Holder,
  type Telling,
  type Viewer,
} from './other-deals.js'

// A rule may show a secret on purpose, and nothing marks that. So the end of a match shows what it likes, as does a step
// whose open outcome rests on the secrets (a showdown), and what is only worked out from them (a clue) may be given.

const FIRST_DEALS = 3
const DEALS = 24
const ACTIONS_TRIED = 12
const IF_MEANT =
  'If the seat has learnt it, keep that in a field that it may see, or give the game a "redeal".'

export const secretsStay: Law = {
  name: 'a seat learns nothing that is secret from it',
  when: 'sampled',
  check(scene) {
    const { simulator } = scene
    if (!simulator.rules.hasSecrets || !simulator.playing) return undefined
    for (const seat of viewersOf(simulator)) {
      const leak =
        inView(scene, seat) ?? inChoices(scene, seat) ?? inEvents(scene, seat) ?? inQuestions(scene, seat)
      if (leak !== undefined) return leak
    }
    return inOpenState(scene)
  },
}

/** The seats, and a spectator if the game has a view for one. */
function viewersOf(simulator: Simulator): Viewer[] {
  const { alone, players } = simulator.rules
  const hasSpectators = players > 1 && unlessARuleFails(() => [simulator.view(undefined)])
  return [...alone.flat(), ...(hasSpectators ? [undefined] : [])]
}

/** What a seat is shown, beside what each secret then holds. */
interface Sight {
  readonly shown: unknown
  readonly held: readonly (readonly unknown[])[]
}

function sightsOf(simulator: Simulator, seat: Viewer, deals: number): Sight[] {
  const holders = hiddenFrom(simulator, seat)
  return dealsFor(simulator, seat, deals, () => ({
    shown: simulator.view(seat),
    held: heldBy(simulator, holders),
  }))
}

function inView(scene: Scene, seat: Viewer): string | undefined {
  const { simulator } = scene
  if (varying(sightsOf(simulator, seat, FIRST_DEALS)).length === 0) return undefined
  const sights = sightsOf(simulator, seat, DEALS)
  const [first] = varying(sights)
  const [copy] = copiesIn(sights, hiddenFrom(simulator, seat))
  if (copy === undefined && scene.trail !== undefined) return undefined
  if (copy === undefined)
    return `${nameOf(seat)}'s ${placeOf('view', first)} depends on what is secret from it.`
  if (wasRevealed(scene, seat, copy.path)) return undefined
  return `${nameOf(seat)}'s ${placeOf('view', copy.path)} shows ${copy.holder.path}, which is secret from it. ${IF_MEANT}`
}

/** Whether the step that brought a secret into this place of the view was a showdown, or told it in an event. */
function wasRevealed(scene: Scene, seat: Viewer, path: Path): boolean {
  let [shown, revealed] = [false, false]
  scene.replay((earlier) => {
    const sights = sightsOf(earlier.simulator, seat, DEALS)
    const shows = varying(sights.map((sight) => ({ shown: valueAt(sight.shown, path) }))).length > 0
    if (shows && !shown) {
      const tellings = earlier.candidate ? new Retelling(earlier).withOtherDeals(undefined, DEALS) : []
      revealed = differ(tellings, ({ open, events }) => [open, eventsSeenBy(events, seat)])
    }
    shown = shows
  })
  return revealed
}

/** Among the deals that give a seat the same view, it must have the same actions, refused for the same reasons. */
function inChoices({ simulator, seats }: Scene, seat: Viewer): string | undefined {
  if (seat === undefined || !seats.includes(seat) || simulator.pending !== undefined) return undefined
  const chance = createChance(simulator.hash())
  const { entries } = simulator.rules.moves
  const offered = dealsFor(simulator, seat, FIRST_DEALS, () =>
    Array.from({ length: ACTIONS_TRIED }, () =>
      simulator.attempt(chance.pick(entries), seat, (values) => chance.pick(values)),
    ),
  )
  const actions = [...new Set(offered.flat().flatMap((tried) => (tried ? [tried.candidate.name] : [])))]
  const [truth, ...others] = dealsFor(simulator, seat, FIRST_DEALS, () => ({
    view: JSON.stringify(simulator.view(seat)),
    verdicts: actions.map((action) => {
      const verdict = simulator.judge(action, seat)
      return verdict instanceof Candidate ? 'legal' : `refused with ${quote(verdict.reason)}`
    }),
  }))
  for (const { verdicts } of others.filter(({ view }) => view === truth.view)) {
    const at = verdicts.findIndex((verdict, index) => verdict !== truth.verdicts[index])
    if (at !== -1)
      return `${nameOf(seat)}'s legal actions give a secret away: ${quote(actions[at])} is ${truth.verdicts[at]}, but is ${verdicts[at]} in a deal that looks the same to it.`
  }
  return undefined
}

function inEvents(scene: Scene, seat: Viewer): string | undefined {
  const { simulator, candidate, trail } = scene
  if (candidate === undefined || eventsSeenBy(scene.events, seat).length === 0) return undefined
  return aside(simulator, () => {
    const retelling = new Retelling(scene)
    const holders = hiddenFrom(simulator, seat).filter((place) => place.seat !== undefined)
    const told = ({ events }: Telling) => eventsSeenBy(events, seat)
    const toldToAll = ({ events }: Telling) => events.filter((event) => !audiences.has(event))
    const leak = (events: readonly { type: string }[], [index, ...path]: Path, what: string) =>
      `${nameOf(seat)} is shown ${placeOf(`the event ${events[Number(index)]?.type ?? 'that follows'}`, path)}, which gives away ${what}. Name the seats that may know with emit(event, { to }). If all may, show the card, or ask with "secret: false".`

    if (differ(retelling.withOtherDraws(FIRST_DEALS), told)) {
      const tellings = retelling.withOtherDraws(DEALS, holders)
      const [copy] = copiesIn(
        tellings.map((telling) => ({ shown: told(telling), held: telling.gained })),
        holders,
      )
      const isOpenAnyway =
        new Set(tellings.map(({ open }) => open)).size >=
        new Set(tellings.map((telling) => JSON.stringify(told(telling)))).size
      if (copy && !isOpenAnyway)
        return leak(told(tellings[0]), copy.path, `what went into ${copy.holder.path}`)
    }

    const reshuffled = (by: (telling: Telling) => unknown) =>
      differ(retelling.withOtherDeals(undefined, DEALS), by)
    if (differ(retelling.withOtherDeals(seat, FIRST_DEALS), toldToAll) && !reshuffled(({ open }) => open)) {
      const everyHand = hiddenFrom(simulator, undefined).filter((place) => place.seat !== undefined)
      const tellings = retelling.withOtherDeals(undefined, DEALS, everyHand)
      const copies = copiesIn(
        tellings.map((telling) => ({ shown: toldToAll(telling), held: telling.held })),
        everyHand,
      )
      const owners = new Set(copies.map(({ holder }) => holder.seat))
      if (owners.size === 1 && !owners.has(seat))
        return leak(toldToAll(tellings[0]), copies[0].path, copies[0].holder.path)
    }

    if (trail!.player === seat || candidate.publicName === candidate.name) return undefined
    const tellings = retelling.withOtherArguments(ACTIONS_TRIED)
    const [path] = varying(tellings.map((telling) => ({ shown: toldToAll(telling) })))
    if (path === undefined || differ(tellings, ({ open }) => open) || reshuffled(toldToAll)) return undefined
    return leak(
      toldToAll(tellings[0]),
      path,
      `the arguments of the secret move ${quote(candidate.publicName)}`,
    )
  })
}

/** A secret move's arguments, where they are kept outside every secret field. Bots read those whatever a view hides. */
function inOpenState(scene: Scene): string | undefined {
  const { simulator, candidate, trail, before } = scene
  if (candidate === undefined || candidate.publicName === candidate.name) return undefined
  const waiting = aside(simulator, () => (simulator.load(before), simulator.toAct()))
  // The engine itself keeps an answer until the rule is given it.
  if (candidate.move.isAnswer) return undefined
  const seat = waiting.find((each) => each !== trail!.player)
  if (seat === undefined) return undefined
  const tellings = new Retelling(scene).withOtherArguments(ACTIONS_TRIED)
  const countOf = (key: 'action' | 'open') => new Set(tellings.map((telling) => telling[key])).size
  if (countOf('action') === 1 || countOf('open') < countOf('action')) return undefined
  return `Seat ${seat} has yet to choose, but the state gives away the arguments of the secret move ${quote(candidate.publicName)}. Keep them in a secret() field.`
}

function differ<Item>(items: readonly Item[], by: (item: Item) => unknown): boolean {
  return new Set(items.map((item) => JSON.stringify(by(item)))).size > 1
}

/** The places of the first sight at which another shows something else. */
function varying(sights: readonly Pick<Sight, 'shown'>[], path: Path = []): Path[] {
  if (!differ(sights, ({ shown }) => shown)) return []
  const within = childrenOf(sights[0].shown).flatMap(([key]) =>
    varying(
      sights.map(({ shown }) => ({ shown: valueAt(shown, [key]) })),
      [...path, key],
    ),
  )
  return within.length > 0 ? within : [path]
}

/** The places that show, in every deal, a thing of one and the same secret. */
function copiesIn(sights: readonly Sight[], holders: readonly Holder[]): { path: Path; holder: Holder }[] {
  // In a few deals, a clue may equal a secret by luck.
  if (sights.length < DEALS / 3) return []
  return varying(sights).flatMap((path) => {
    const values = sights.map(({ shown }) => valueAt(shown, path))
    const follows = (_: Holder, at: number) =>
      sights.every(({ held }, deal) => held[at].includes(values[deal])) &&
      sights.some(({ held }) => values.some((value) => !held[at].includes(value)))
    return holders.filter(follows).map((holder) => ({ path, holder }))
  })
}

function placeOf(whole: string, path: Path): string {
  return [whole, ...path].join('.')
}
