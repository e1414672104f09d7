import { Candidate, ChanceSource, type Simulator } from '../simulator.js'
import { keepAllowed, type Ban } from './bots/ban.js'
import { callPolicy, notLegal, type Policy, type PolicyInput } from './policies.js'

/** A list of legal actions up to this long is filled anew for each question. A longer one only if it was changed. */
const LONGEST_REFILLED = 64

/** The choice that a seat faces. One object serves as the policy's context at every step. */
export class Turn implements PolicyInput {
  /** Own properties, so that a policy can spread its context into another's. */
  static readonly #lazy: PropertyDescriptorMap & ThisType<Turn> = {
    view: {
      enumerable: true,
      get(this: Turn): unknown {
        this.#hasShownView = true
        return (this.#view ??= this.#simulator.glance(this.player))
      },
    },
    legalActions: {
      enumerable: true,
      get(this: Turn): string[] {
        return (this.#list ??= this.#fillList())
      },
    },
  }

  declare readonly view: unknown
  declare readonly legalActions: string[]
  readonly config: unknown
  readonly chance = new ChanceSource()
  player = 0
  readonly #simulator: Simulator
  #count = 0
  /** A list of each length, because changing a list's length is slow. */
  readonly #lists: string[][] = []
  #list: string[] | undefined = undefined
  #placeOf: Map<string, number> | undefined = undefined
  #view: unknown = undefined
  #hasShownView = false

  constructor(simulator: Simulator) {
    this.#simulator = simulator
    this.config = simulator.rules.config
    Object.defineProperties(this, Turn.#lazy)
  }

  /** After {@link begin}, the first {@link count} are the legal ones. */
  get legal(): readonly Candidate[] {
    return this.#simulator.legal
  }

  get hasShownView(): boolean {
    return this.#hasShownView
  }

  get count(): number {
    return this.#count
  }

  /** Finds the legal actions of the first seat that is to act, less what is banned. The match must be running. */
  begin(ban?: Ban): void {
    this.face(this.#simulator.toAct()[0])
    this.#count = keepAllowed(this.#simulator, this.player, ban)
  }

  /** As {@link begin}, but the legal actions are found only if the policy reads them. */
  face(player: number): void {
    this.player = player
    this.#count = 0
    this.#list = this.#placeOf = undefined
  }

  /** The place in `legal` of the policy's choice. It may be asked many times, once for each way that its draws fall. */
  ask(name: string, policy: Policy): number {
    return this.#find(name, this.#call(name, policy))
  }

  choose(name: string, policy: Policy): Candidate {
    const action = this.#call(name, policy)
    if (this.#count === 0 && typeof action === 'string') {
      const verdict = this.#simulator.judge(action, this.player, this.#simulator.rules.alone[this.player])
      if (verdict instanceof Candidate) return verdict
    }
    return this.legal[this.#find(name, action)]
  }

  #call(name: string, policy: Policy): string {
    this.#view = undefined
    if (this.#count <= LONGEST_REFILLED) this.#list = undefined
    try {
      return callPolicy(name, policy, this)
    } catch (error) {
      // If it is the rules that fail while the actions are listed, the policy is not to blame.
      this.#listed()
      throw error
    }
  }

  #find(name: string, action: string): number {
    const { legal } = this
    const count = this.#listed()
    if (count > LONGEST_REFILLED) {
      this.#placeOf ??= new Map(this.#names().map((each, place) => [each, place]))
      const place = this.#placeOf.get(action)
      if (place !== undefined) return place
    }
    for (let place = 0; place < count; place++) if (legal[place].name === action) return place
    throw notLegal(name, action, this.#names())
  }

  #listed(): number {
    return (this.#count ||= this.#simulator.findLegal(this.player))
  }

  #names(): string[] {
    return this.legal.slice(0, this.#listed()).map(({ name }) => name)
  }

  #fillList(): string[] {
    const { legal } = this
    const count = this.#listed()
    if (count > LONGEST_REFILLED) {
      return new Proxy(this.#names(), {
        set: (list, key, value) => ((this.#list = undefined), Reflect.set(list, key, value)),
      })
    }
    const list = (this.#lists[count] ??= [])
    for (let at = 0; at < count; at++) list[at] = legal[at].name
    if (list.length !== count) list.length = count
    return list
  }
}
