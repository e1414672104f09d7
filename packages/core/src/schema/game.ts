import type * as z from 'zod'
import type { Question } from './ask.js'
import type { Component } from './component.js'
import type { StateFields } from './fields.js'
import type { CardsIn, ReadonlyStateOf } from './state-types.js'
import type { Chance } from './chance.js'
import type { Display } from './display.js'
import type { EventShape, EventsIn, GameEvent } from './event.js'
import type { SimulatorOf } from './game-simulator.js'
import type { Migration } from './migration.js'
import type { MoveActions, MoveRules } from './move.js'
import type { ReadonlyWorld } from './world.js'

// What a defined game is, and the types that can be read from one. define-game.ts has what its author writes.

/** An action as systems get it: its name alone, or an object with its name and whatever the name stands for. */
export type GameAction = string | { readonly name: string }

export type NameOf<Action> = Action extends { readonly name: infer Name extends string }
  ? Name
  : Action & string

/** What a policy decides from. `view` and `legalActions` are built only if they are read. */
export interface PolicyContext<Name extends string = string, View = unknown, Config = unknown> {
  readonly view: View
  readonly legalActions: readonly Name[]
  readonly config: Config
  /** The policy's own source, apart from the match's. */
  readonly chance: Chance
}

/** What else a policy gets, to search by itself. */
export interface Searching<Name extends string = string, View = unknown> {
  /** What its seat has been asked, if that is what it is to answer. */
  readonly question: Question | undefined
  /** The steps so far, as its seat knows them. It plays the match again to make them. */
  readonly history: () => { action: string; player: number; events: GameEvent[] }[]
  /** A simulator at this moment, with new luck, and with all that is secret from its seat dealt again. */
  readonly redeal: () => SimulatorOf<Name, View>
}

/** What `train` makes. It is plain JSON, and stands wherever a policy does. */
export interface TrainedBot {
  readonly format: string
  readonly version: number
  /** What results call it. */
  readonly name?: string
  readonly game: { readonly id: string; readonly version: number }
  /** How many games it has learnt from. */
  readonly games: number
  /** The seats, fields and actions that it knows. */
  readonly parts: readonly string[]
  /** Its weights. */
  readonly inputs: readonly string[]
  readonly units: readonly string[]
  readonly words: readonly string[]
  readonly checksum: string
}

/** One step as an invariant sees it. `before` and `after` are the views of the seat that moved; `world` is the state after. */
export interface InvariantContext<
  Name extends string = string,
  Event = GameEvent,
  View = unknown,
  Config = unknown,
  Data = unknown,
  State = unknown,
> {
  readonly before: View
  readonly action: Name
  readonly events: readonly Event[]
  readonly after: View
  readonly config: Config
  readonly world: ReadonlyWorld<Config, Data, State>
}

/** The seat that a policy plays, or that made an invariant's step. */
export interface Seated {
  readonly player: number
}

export interface GameIdentity {
  /** Names the game in saves. */
  readonly id: string
  /** From 1. Raise it, and add a migration, when old saves would replay differently. */
  readonly version: number
  /** `migrations[n]` takes a save from version n to n + 1. */
  readonly migrations?: Readonly<Record<number, Migration>>
  /** Marks a real-time game, in which one step is one tick. */
  readonly ticksPerSecond?: number
  /** Says that its rules ask. The compiler then lets answers pass as actions, and it needs no `moves` if `setup` plays it all. */
  readonly asks?: true
  /** The game's trained bot. It is the policy `bot`, and plays `easy`, `fair` and `hard` under any config that it fits. */
  readonly bot?: TrainedBot
}

/** Policies by name. Where the names are known, the mark of `optimal`, which no game may take, says so. */
export type Policies<Name extends string, Policy> = { readonly [name: string]: Policy } & (string extends Name
  ? unknown
  : { readonly [_ in Name]: Policy } & { readonly optimal?: never })

/** Any game at all: the type for tools that work on every game. */
export interface Game extends GameIdentity {
  readonly display?: Display
  readonly config: z.ZodType
  readonly players?: number | ((context: never) => number)
  readonly state?: StateFields | ((context: never) => StateFields)
  readonly components: readonly Component[]
  readonly events: Readonly<Record<string, EventShape>>
  readonly data?: (context: never) => unknown
  readonly setup: (world: never) => void
  readonly toAct?: (context: never) => number | readonly number[]
  readonly moves?: object
  readonly actions: readonly GameAction[] | ((context: never) => readonly GameAction[])
  readonly refuse?: (context: never) => string | undefined
  readonly systems: readonly ((world: never) => void)[]
  readonly view: (context: never) => unknown
  readonly score?: (context: never) => number
  readonly stage?: (context: never) => string | number
  readonly label?: (context: never) => string | undefined
  readonly invariants?: Readonly<Record<string, (step: never) => boolean | void>>
  readonly policies?: Readonly<Record<string, (context: never) => string>>
  readonly canonical?: (world: never) => void
  readonly redeal?: (world: never) => void
  readonly estimate?: (context: never) => number
  readonly stepsLeft?: (context: never) => number
}

type OfConfig<Value> = Value | ((context: { config: unknown }) => Value)

/** A game with its types erased, as the engine and the Lab call it. */
export interface RunnableGame extends Game {
  readonly display?: Display<unknown, string | number>
  readonly players?: OfConfig<number>
  readonly state?: OfConfig<StateFields>
  readonly data?: (context: { config: unknown; chance: Chance }) => unknown
  readonly moves?:
    | Record<string, MoveRules>
    | ((context: { config: unknown; move: (move: MoveRules) => MoveRules }) => Record<string, MoveRules>)
  readonly actions: OfConfig<readonly GameAction[]>
  readonly policies?: Readonly<Record<string, (context: PolicyContext & Seated & Searching) => string>>
}

export function runnable(game: Game): RunnableGame {
  return game as RunnableGame
}

/** A member that may be given as it is, or as a function that gives it. */
export type Given<Member> = Member extends (context: never) => infer Value ? Value : Member

/** Objects with fixed keys may be given in part; arrays and records are given whole. */
type Overlay<Value> = Value extends readonly unknown[]
  ? Value
  : Value extends object
    ? string extends keyof Value
      ? Value
      : { [Key in keyof Value]?: Overlay<Value[Key]> }
    : Value

export type KnownKeys<Table> = keyof { [Key in keyof Table as string extends Key ? never : Key]: true } &
  string

type OwnPolicies<Table> =
  'optimal' extends KnownKeys<Table>
    ? KnownKeys<Table>
    : string extends keyof Table
      ? string
      : KnownKeys<Table>

/** No type tells what a rule asks, so any text passes as an action of a game that may. One with a deck may. */
export type Answer = string & {}
export type AnswersIn<Fields> = [CardsIn<Fields>] extends [never] ? never : Answer

/** The names of a game's actions. */
export type ActionOf<G extends Game> = (
  | NameOf<Extract<Given<G['actions']>, readonly unknown[]>[number]>
  | (G extends { readonly moves: infer Moves } ? MoveActions<Given<Moves>> : never)
  | (G extends { readonly state: infer Fields } ? AnswersIn<Given<Fields>> : never)
  | (G extends { readonly asks: true } ? Answer : never)
) &
  string
/** The union of a game's events. */
export type EventOf<G extends Game> = EventsIn<G['events']> & GameEvent
/** What a game's `view()` returns. */
export type ViewOf<G extends Game> = ReturnType<G['view']>
/** A game's whole config. */
export type ConfigOf<G extends Game> = z.output<G['config']>
/** What may be laid over a game's default config. */
export type ConfigInputOf<G extends Game> = Overlay<z.input<G['config']>>
/** What a game's `data` returns. */
export type DataOf<G extends Game> = ReturnType<NonNullable<G['data']>>
/** A game's `state`, as readers see it. */
export type GameStateOf<G extends Game> = G extends { readonly state: infer Fields }
  ? ReadonlyStateOf<Given<Fields>>
  : unknown
/** The names of the policies that can play a game. */
export type PolicyOf<G extends Game> =
  | 'random'
  | 'optimal'
  | 'mcts'
  | `mcts:${number}`
  | `mcts${string}+${string}`
  | 'bot'
  | 'easy'
  | 'fair'
  | 'hard'
  | OwnPolicies<NonNullable<G['policies']>>
/** `Name`, unless it is a literal that names no policy of the game. A plain `string` is checked when it is used. */
export type NamedPolicy<G extends Game, Name> = string extends Name
  ? Name
  : Name extends string
    ? Name extends PolicyOf<G>
      ? Name
      : PolicyOf<G>
    : Name
