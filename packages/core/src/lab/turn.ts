import type { Chance, PlayedStep, Question } from '../engine.js'
import { Candidate, type ChanceSource, type Simulator } from '../simulator.js'
import { allowedMoves, type Ban } from './bots/ban.js'
import { redealtFor } from './bots/create-simulator.js'
import { callPolicy, notLegal, positions, type Policy, type PolicyInput } from './policies.js'

/** Past this many legal actions, a policy's choice is looked up and not searched for. */
const MOST_SEARCHED = 64
const SEEDS = 1 << 30

function noHistory(): never {
  throw new Error('A playout or a solve looks at positions, which have no history().')
}

/** The choice that a seat faces. One object serves as the policy's context at every step. */
export class Turn<Source extends Chance = ChanceSource> implements PolicyInput {
  /** Own properties, so that a policy can spread its context into another's. */
  static readonly #lazy: PropertyDescriptorMap & ThisType<Turn> = {
    view: {
      enumerable: true,
      get(this: Turn): unknown {
        this.#hasShownView = true
        return (this.#view ??= this.#simulator[this.copiesViews ? 'view' : 'glance'](this.player))
      },
    },
    question: {
      enumerable: true,
      get(this: Turn): Question | undefined {
        return this.#simulator.question(this.player)
      },
    },
    legalActions: {
      enumerable: true,
      get(this: Turn): string[] {
        return (this.#names ??= this.#listNames())
      },
    },
  }

  declare readonly view: unknown
  declare readonly legalActions: string[]
  declare readonly question: Question | undefined
  readonly config: unknown
  readonly chance: Source
  readonly history: PolicyInput['history']
  readonly redeal: PolicyInput['redeal']
  player = 0
  /** For a match that goes on being played, whose view a policy must not be able to spoil. */
  copiesViews = false
  readonly #simulator: Simulator
  #legal: Candidate[] = []
  #count = 0
  #names: string[] | undefined = undefined
  #placeOf: Map<string, number> | undefined = undefined
  #view: unknown = undefined
  #hasShownView = false

  constructor(simulator: Simulator, chance: Source, history: (player: number) => PlayedStep[] = noHistory) {
    this.chance = chance
    this.history = () => history(this.player)
    this.redeal = () => redealtFor(simulator, this.player, chance.int(SEEDS))
    positions.set(this, simulator)
    this.#simulator = simulator
    this.config = simulator.rules.config
    Object.defineProperties(this, Turn.#lazy)
  }

  /** The first {@link count} are the legal ones. */
  get legal(): readonly Candidate[] {
    this.#listed()
    return this.#legal
  }

  get count(): number {
    return this.#listed()
  }

  get hasShownView(): boolean {
    return this.#hasShownView
  }

  /** For a seat that is to act. Without a ban, its legal actions are found only if they are asked for. */
  face(player: number, ban?: Ban): void {
    this.player = player
    this.#count = ban === undefined ? 0 : (this.#legal = allowedMoves(this.#simulator, player, ban)).length
    this.#names = this.#placeOf = undefined
  }

  /** The place in `legal` of the policy's choice. It may be asked many times, once for each way that its draws fall. */
  ask(name: string, policy: Policy): number {
    // The policy may have sorted them.
    if (
      this.#names?.some((each, at) => each !== this.#legal[at]?.name) ||
      this.#names?.length !== this.#count
    )
      this.#names = undefined
    return this.#find(name, this.#call(name, policy))
  }

  choose(name: string, policy: Policy): Candidate {
    const action = this.#call(name, policy)
    if (this.#count === 0) {
      const verdict = this.#simulator.judge(action, this.player, this.#simulator.rules.alone[this.player])
      if (verdict instanceof Candidate) return verdict
    }
    return this.#legal[this.#find(name, action)]
  }

  #call(name: string, policy: Policy): string {
    this.#view = undefined
    try {
      return callPolicy(name, policy, this)
    } catch (error) {
      // If it is the rules that fail while the actions are listed, the policy is not to blame.
      this.#listed()
      throw error
    }
  }

  #find(name: string, action: string): number {
    const count = this.#listed()
    const legal = this.#legal
    if (count > MOST_SEARCHED) {
      this.#placeOf ??= new Map(this.#listNames().map((each, place) => [each, place]))
      const place = this.#placeOf.get(action)
      if (place !== undefined) return place
    }
    for (let place = 0; place < count; place++) if (legal[place].name === action) return place
    throw notLegal(name, action, this.#listNames())
  }

  #listed(): number {
    return (this.#count ||= this.#simulator.list(this.player, this.#legal) || this.#simulator.stuck())
  }

  #listNames(): string[] {
    const count = this.#listed()
    const names = Array<string>(count)
    for (let at = 0; at < count; at++) names[at] = this.#legal[at].name
    return names
  }
}
