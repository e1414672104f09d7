import { SystemError } from '../basics/errors.js'
import { Stream } from '../basics/generator.js'
import { ChanceSource, type DrawScript } from '../kernel/chance.js'
import { valuesIn } from '../kernel/contents.js'
import type { Image } from '../kernel/image.js'
import { anySeat } from '../kernel/kernel.js'
import type { Candidate } from '../kernel/move.js'
import { cellsHiddenFrom } from '../kernel/owners.js'
import type { Rules } from '../kernel/rules.js'
import { Simulator } from '../kernel/simulator.js'
import { visibleState } from '../schema/check-game.js'
import { eventsSeenBy, type GameEvent } from '../schema/event.js'
import { hangTogether, type Secrets } from './hang-together.js'
import { distance } from './sight.js'
import { placesHiddenFrom } from './unknowns.js'

// A redeal trusts what a game declares. These checks play a few seeded matches to find where that is not the whole truth.
// They only ever refuse: no deal rests on what they saw.

const MATCHES = 6
const STEPS_A_MATCH = 400
/** A move is looked into so often for each number of draws that it makes, and then at ever longer gaps. */
const LOOKS_AT_FIRST = 2
const MOST_LOOKS = 60
const DRAWS_CHANGED = 16
const OTHER_ARGUMENTS = 4
const DEALS_COMPARED = 400

interface Findings {
  /** A secret that is kept in a field which is not declared so. */
  undeclared?: string
  linked?: string
}

const known = new WeakMap<Rules, Findings>()

/** Throws if a redeal would tell a seat a secret, or would make a state that no play leads to. */
export function checkRedealable(rules: Rules): void {
  const problem = whyNoRedeal(rules)
  if (problem !== undefined) throw new SystemError('redeal', 0, problem)
}

export function whyNoRedeal(rules: Rules): string | undefined {
  const { undeclared, linked } = findingsOf(rules)
  const deck = rules.layout.fields.find(({ places }) => rules.uses.get(places[0].path) === 'deck')
  if (deck === undefined) return undeclared ?? linked
  return `${deck.places[0].path.replace('[0]', '[…]')} is used as a deck, but is no pile of one, so nobody can say what a seat knows of it. Declare the cards with const cards = deck([…]), write ${deck.name}: secret(${deck.kind}(cards)), and move them with give and chance.deal.`
}

/** Where a game keeps something from a seat in a field that is not `secret`, if it does. */
export function undeclaredSecret(rules: Rules): string | undefined {
  return hasOwnView(rules) ? findingsOf(rules).undeclared : undefined
}

function hasOwnView({ game }: Rules): boolean {
  return game.view !== visibleState && game.ticksPerSecond === undefined
}

function findingsOf(rules: Rules): Findings {
  if (!known.has(rules)) known.set(rules, new Survey(rules).run())
  return known.get(rules)!
}

/** One step, or setup, that can be played in several ways. */
interface Step {
  readonly from: Image | undefined
  readonly move: Candidate | undefined
  readonly player: number
}

class Survey implements DrawScript {
  private readonly simulator: Simulator
  private readonly chance = new ChanceSource().reseed(0, Stream.free)
  private readonly findings: Findings = {}
  private readonly met = new Map<string, number>()
  private looks = 0
  private hasChoices = false
  // The draws of the running step.
  private draws: number[] = []
  private made = 0

  constructor(private readonly rules: Rules) {
    this.simulator = new Simulator(rules)
  }

  run(): Findings {
    const { simulator, chance, rules } = this
    const hasLooseSecrets =
      placesHiddenFrom(simulator, undefined).length + rules.layout.secretColumns.length > 0
    for (let match = 0; (hasLooseSecrets || hasOwnView(rules)) && match < MATCHES; match++) {
      try {
        let step: Step = { from: undefined, move: undefined, player: 0 }
        while (this.lookInto(step, hasLooseSecrets) && simulator.steps < STEPS_A_MATCH) {
          const player = anySeat(simulator.toAct(), chance)
          this.hasChoices ||= rules.moves.isWide || simulator.legalActions(player).length > 1
          step = {
            from: simulator.image(),
            move: simulator.sample(player, chance) ?? simulator.stuck(),
            player,
          }
        }
      } catch (error) {
        // A rule that fails will say so in play.
        if (!(error instanceof SystemError)) throw error
      }
    }
    // What nobody can act on does no harm.
    return this.hasChoices ? this.findings : { linked: this.findings.linked }
  }

  choose(count: number, weights: ArrayLike<number> | undefined): number {
    const planned = this.draws.at(this.made) ?? count
    const fits = planned < count && weights?.[planned] !== 0
    const any = () =>
      weights ? this.chance.weighted(Array.from(weights).slice(0, count)) : this.chance.int(count)
    return (this.draws[this.made++] = fits ? planned : any())
  }

  rewind(): void {
    this.made = 0
  }

  /** Plays it, and gives whether the match goes on. */
  private lookInto(step: Step, hasLooseSecrets: boolean): boolean {
    const { simulator, rules, findings, met } = this
    const events = this.play(step, [])
    const draws = this.draws.slice(0, this.made)
    const kind = `${step.move?.move.name} ${draws.length}`
    const times = met.set(kind, (met.get(kind) ?? 0) + 1).get(kind)!
    const isDue = times <= LOOKS_AT_FIRST || (times & (times - 1)) === 0
    if (
      !simulator.playing ||
      !isDue ||
      (draws.length === 0 && !step.move?.move.secret) ||
      ++this.looks > MOST_LOOKS
    )
      return simulator.playing
    const after = simulator.image()
    if (hasOwnView(rules)) findings.undeclared ??= this.unshown(step, draws, events)
    if (hasLooseSecrets && times === 1 && draws.length > 0 && rules.game.redeal === undefined)
      findings.linked ??= this.linked(step)
    simulator.load(after)
    return true
  }

  private play({ from, move, player }: Step, draws: number[]): GameEvent[] {
    const { simulator } = this
    const events: GameEvent[] = []
    this.draws = draws
    this.rewind()
    if (from === undefined) simulator.start(0, this)
    else {
      simulator.load(from)
      simulator.step(move!, player, this, events, from)
    }
    return events
  }

  /** Changes one draw, or a secret choice, and looks for a seat that is shown the same while its open fields differ. */
  private unshown(step: Step, draws: readonly number[], events: readonly GameEvent[]): string | undefined {
    const { simulator, chance, rules } = this
    const look = (heard: readonly GameEvent[]) =>
      rules.alone.map(([seat]) => ({
        shown: [simulator.view(seat), simulator.toAct(), eventsSeenBy(heard, seat), simulator.question(seat)],
        legal: rules.moves.isWide ? [] : simulator.legalActions(seat),
        open: openValues(simulator),
      }))
    const truth = look(events)
    const others = Array.from({ length: Math.min(draws.length * 2, DRAWS_CHANGED) }, () => step)
    if (step.move?.move.secret) {
      simulator.load(step.from!)
      for (let left = OTHER_ARGUMENTS; left > 0; left--)
        others.push({ ...step, move: simulator.sample(step.player, chance) })
    }
    for (const other of others.filter(({ move }) => move?.publicName === step.move?.publicName)) {
      const isDraw = other === step
      const now = look(this.play(other, isDraw ? draws.with(chance.int(draws.length), Infinity) : [...draws]))
      for (const [seat, { open, ...sight }] of simulator.playing ? now.entries() : []) {
        const { open: trueOpen, ...trueSight } = truth[seat]
        const name = [...open.keys(), ...trueOpen.keys()].find((key) => open.get(key) !== trueOpen.get(key))
        if (name === undefined || distance(sight, trueSight) > 0 || (!isDraw && seat === step.player))
          continue
        const cause = isDraw
          ? `a draw in ${step.move ? `"${step.move.move.name}"` : 'setup'}`
          : `the secret choice "${step.move!.publicName}"`
        const cure = name.includes('.')
          ? `Write ${name.split('.').at(-1)}: secret(…)`
          : `Keep that in a field of it that is secret(…)`
        return `${name} holds the result of ${cause}, which no view or event shows to seat ${seat}. It is not secret, so bots and best play would read it. ${cure}, or show it in the view.`
      }
    }
    return undefined
  }

  private linked(step: Step): string | undefined {
    const { simulator } = this
    const deals: Secrets[] = []
    for (let deal = 0; deal < DEALS_COMPARED; deal++) {
      this.play(step, [])
      deals.push(secretValues(simulator))
    }
    const name = hangTogether(deals)
    if (name === undefined) return undefined
    return `The secrets in ${name} hang together, as one spy among five roles does, but a redeal would draw each by itself. Make them the cards of a deck, as in const roles = deck({ spy: 1, agent: 4 }), or give the game a "redeal".`
  }
}

/** By field, all that is not secret. */
function openValues({ rules, contents }: Simulator): Map<string, string> {
  const { places, slots } = rules.layout
  const { columns, idEnd } = contents
  const open = new Map<string, string>()
  for (const place of places)
    if (!place.field.seenBy && place.field.kind !== 'tally')
      open.set(place.path, valuesIn(contents, place).join())
  for (const { component, word, bit, fields } of slots) {
    open.set(
      component.name,
      Array.from(columns[word].subarray(0, idEnd), (mask, entity) => (mask & bit ? `${entity},` : '')).join(
        '',
      ),
    )
    for (const { path, seenBy, column } of fields)
      if (!seenBy)
        open.set(
          path,
          columns[column]
            .subarray(0, idEnd)
            .join()
            .replace(/(,0)*$/, ''),
        )
  }
  return open
}

/** Each value of each secret that is no pile. A bag counts as one. */
function secretValues(simulator: Simulator): Secrets {
  const { contents, rules } = simulator
  const secrets = new Map<string, { name: string; value: unknown }>()
  for (const place of placesHiddenFrom(simulator, undefined)) {
    const name = place.field.places[0].path.replace('[0]', '[…]')
    const values = place.field.kind === 'tally' ? [] : valuesIn(contents, place)
    if (place.field.kind === 'bag') secrets.set(place.path, { name, value: values.join() })
    else for (const [at, value] of values.entries()) secrets.set(`${place.path} ${at}`, { name, value })
  }
  for (const { entity, field } of cellsHiddenFrom(rules.layout, contents, undefined))
    secrets.set(`${field.path} ${entity}`, {
      name: field.path,
      value: field.scalar.decode(contents.columns[field.column][entity]),
    })
  return secrets
}
