import type * as z from 'zod'
import type { Component, Entity } from './component.js'
import type { StateFields } from './fields.js'
import type { CardsIn, Plain, ReadonlyStateOf, StateOf, VisibleState } from './state-types.js'
import type { Chance } from './chance.js'
import { completeGame } from './check-game.js'
import type { Display } from './display.js'
import type { EventShape, EventsIn } from './event.js'
import type {
  Answer,
  AnswersIn,
  Given,
  Game,
  GameAction,
  GameIdentity,
  InvariantContext,
  NameOf,
  Policies,
  PolicyContext,
  Searching,
  Seated,
} from './game.js'
import type { Argument, ArgumentLists, ArgumentsOf, MoveActions, MoveDefinition } from './move.js'
import type { Reading, ReadonlyWorld, World } from './world.js'

type NoConfig = z.ZodObject<Record<never, never>, z.core.$strict>
type AnyEvents = Record<string, EventShape<Record<string, unknown>>>
type If<Key, Keys, Then, Else> = Key extends Keys ? Then : Else
type OfConfig<Schema extends z.ZodType, Value> = Value | ((context: { config: z.output<Schema> }) => Value)

/** `moves` as an object. The mark keeps a function from passing for an empty one. */
type MoveTable<Reader, Player, Args> = {
  readonly [Name in keyof Args]: MoveDefinition<
    Reader,
    Player,
    Args[Name] & ArgumentLists<Reader, Unchecked>,
    NoInfer<unknown extends Args[Name] ? ArgumentsFromTheStateNeedMove : ArgumentsOf<Args[Name]>>
  >
} & { readonly [Symbol.hasInstance]?: never }

/** The compiler shows this name to whoever reads an argument that it could not infer. */
interface ArgumentsFromTheStateNeedMove {}

/** Arguments that the compiler cannot infer without `move`. They fit wherever they are put. */
type Unchecked = { readonly [name: string]: never }

/** What `moves` gives as a function. */
type BuiltMoves<Reader, Player> = {
  readonly [name: string]: MoveDefinition<Reader, Player, ArgumentLists<Reader, Unchecked>, Unchecked> | Built
}

interface Built {
  readonly play: object
}

/**
 * Returns the move that it is given, so that the compiler can infer its arguments. `earlier` is typed by the lists in
 * `args`, and otherwise by what the first function before it gives.
 */
type MoveBuilder<Reader, Player> = <const Args, const Lists, Given extends Argument = never>(
  move: MoveDefinition<
    Reader,
    Player,
    Args & { readonly [Key in keyof Lists]: Lists[Key] } & ArgumentLists<
        Reader,
        NoInfer<Earlier<Lists, Given>>,
        Given
      >,
    NoInfer<ArgumentsOf<Args>>
  >,
) => NoInfer<MoveDefinition<Reader, Player, Args, ArgumentsOf<Args>>>

/** What a move gets, for a rule in a function of its own: `WorldOf<typeof state, z.output<typeof config>>`. */
export type WorldOf<Fields, Config = unknown> = World<
  EventsIn<AnyEvents>,
  Config,
  unknown,
  unknown,
  StateOf<Given<Fields>>
>

/** What `moves` gets as a function, for one in a file of its own. It takes the game's two types of world. */
export interface MovesContext<Reader extends ReadonlyWorld, Player> {
  readonly config: Reader['config']
  readonly move: MoveBuilder<Reading<Reader['config'], Reader['data'], Reader['state']>, Player>
}

type Earlier<Lists, Given> = {
  readonly [Key in keyof Lists]: Lists[Key] extends readonly (infer Value)[] ? Value : Given
} & { readonly [name: string]: Given }

/** What the author of a game writes. Only `id` and `version` are required, with `moves` or `actions`. */
export interface GameRules<
  Schema extends z.ZodType,
  Action extends GameAction,
  Events extends Record<string, EventShape>,
  View,
  Data,
  Fields,
  Args,
  Moves,
  Keys,
> extends GameIdentity {
  readonly display?: NoInfer<
    Display<z.output<Schema>, [CardsIn<Fields>] extends [never] ? string : CardsIn<Fields>>
  >
  /** A zod object with defaults. What it parses to must be JSON, and must parse to itself. */
  readonly config?: Schema
  /** How many seats there are. They count from 0. */
  readonly players?: OfConfig<Schema, number>
  /** What there is one of: the board, the deck, whose turn it is. */
  readonly state?: OfConfig<Schema, Fields>
  /** Every component that its entities can have. */
  readonly components?: readonly Component[]
  /** Every type of event that it emits. Without this, it may emit any. */
  readonly events?: Events
  /** Builds what never changes, such as tile maps, from the config and the first seed. It is frozen. */
  readonly data?: (context: { config: z.output<Schema>; chance: Chance }) => Data
  /** Deals the first cards and spawns the first entities. */
  readonly setup?: (world: NoInfer<Playing<Schema, unknown, Events, Data, Fields, Keys>>) => void
  /** The seat that may move now, or a list of seats that may move in any order. */
  readonly toAct?: (context: NoInfer<Judging<Schema, Data, Fields>>) => number | readonly number[]
  /** What a player may do, by name. */
  readonly moves?:
    | MoveTable<
        NoInfer<Judging<Schema, Data, Fields>>,
        NoInfer<Playing<Schema, unknown, Events, Data, Fields, Keys>>,
        Args
      >
    | ((
        context: NoInfer<{
          config: z.output<Schema>
          move: MoveBuilder<
            Judging<Schema, Data, Fields>,
            Playing<Schema, unknown, Events, Data, Fields, Keys>
          >
        }>,
      ) => Moves &
        BuiltMoves<
          NoInfer<Judging<Schema, Data, Fields>>,
          NoInfer<Playing<Schema, unknown, Events, Data, Fields, Keys>>
        >)
  /** Actions that only systems carry out, such as the buttons of a real-time game. They follow the moves. */
  readonly actions?: OfConfig<Schema, readonly Action[]>
  /** The reason why one of `actions` is illegal now, or `undefined` if it is legal. */
  readonly refuse?: (
    context: NoInfer<Judging<Schema, Data, Fields> & { action: Action }>,
  ) => string | undefined
  /** After every move all of these run, in this order. */
  readonly systems?: readonly ((
    world: NoInfer<Playing<Schema, Action | If<'moves', Keys, string, never>, Events, Data, Fields, Keys>>,
  ) => void)[]
  /** What a player may know, as plain JSON. Without it, that is what they may see of `state`. A spectator has no `player`. */
  readonly view?: (context: NoInfer<Viewing<Schema, Data, Fields, Keys>>) => View
  /** The score that saves record and the Lab measures. Without it the score is 0. */
  readonly score?: (context: NoInfer<Judging<Schema, Data, Fields>>) => number
  /** Where the player is, such as a level or a room. The Lab groups results by it. */
  readonly stage?: (context: NoInfer<Judging<Schema, Data, Fields>>) => string | number
  /** A name for an entity in the inspector. */
  readonly label?: (
    context: NoInfer<Judging<Schema, Data, Fields> & { entity: Entity }>,
  ) => string | undefined
  /** What must hold after every step, by name. One that returns `false` or throws is broken. */
  readonly invariants?: {
    readonly [name: string]: (
      step: NoInfer<
        InvariantContext<
          Names<Action, Args, Moves> | Answers<Fields, Keys>,
          Emitted<Events, Keys>,
          Seen<View, Fields, Keys>,
          z.output<Schema>,
          Data,
          ReadonlyStateOf<Fields>
        > &
          Seated & { readonly state: ReadonlyStateOf<Fields> }
      >,
    ) => boolean | void
  }
  /** Changes the state into the one that stands for all its symmetric twins, so that `solve` visits only that. */
  readonly canonical?: (world: NoInfer<Playing<Schema, unknown, Events, Data, Fields, Keys>>) => void
  /** Runs after the secrets have been dealt again for `player`, to fit them to what else that seat has learnt. */
  readonly redeal?: (world: NoInfer<Playing<Schema, unknown, Events, Data, Fields, Keys>>) => void
  /** The likely payoff of `player`, which lets a bot cut long playouts short. */
  readonly estimate?: (context: NoInfer<Judging<Schema, Data, Fields>>) => number
  /** At least this many steps are needed to win. It guides `findWin`. */
  readonly stepsLeft?: (context: NoInfer<Judging<Schema, Data, Fields>>) => number
}

type Judging<Schema extends z.ZodType, Data, Fields> = Reading<
  z.output<Schema>,
  Data,
  ReadonlyStateOf<Fields>
>

type Viewing<Schema extends z.ZodType, Data, Fields, Keys> = Reading<
  z.output<Schema>,
  Data,
  ReadonlyStateOf<Fields>,
  If<'players', Keys, number | undefined, number>
>

type Playing<Schema extends z.ZodType, Action, Events, Data, Fields, Keys> = World<
  Emitted<Events, Keys>,
  z.output<Schema>,
  Action,
  Data,
  StateOf<Fields>
>

type Table<Events, Keys> = If<'events', Keys, Events, AnyEvents>
type Emitted<Events, Keys> = EventsIn<Table<Events, Keys>>
type Names<Action, Args, Moves> =
  NameOf<Action> | MoveActions<{ [Name in keyof Args]: { args: Args[Name] } }> | MoveActions<Moves>
type Answers<Fields, Keys> = If<'asks', Keys, Answer, AnswersIn<Fields>>
type Seen<View, Fields, Keys> = If<'view', Keys, If<'state', Keys, Plain<View>, View>, VisibleState<Fields>>
/** A policy with no parameter is checked before `moves`. Any text passes then, and keeps its literal type. */
type NamesOnceKnown<Name> = [Name] extends [never] ? '' | (string & {}) : Name
type Deciding<Schema extends z.ZodType, Action, View, Fields, Args, Moves, Keys> = PolicyContext<
  Names<Action, Args, Moves> | Answers<Fields, Keys>,
  Seen<View, Fields, Keys>,
  z.output<Schema>
> &
  Seated
type Policy<Schema extends z.ZodType, Action, View, Fields, Args, Moves, Keys> = (
  context: NoInfer<Deciding<Schema, Action, View, Fields, Args, Moves, Keys>>,
) => NoInfer<Names<Action, Args, Moves> | Answers<Fields, Keys>>

type DefinedMoves<Config, Reader, Player, Args, Moves> = [keyof Moves] extends [never]
  ? {
      readonly [Name in keyof Args]: MoveDefinition<Reader, Player, Args[Name] & {}, ArgumentsOf<Args[Name]>>
    }
  : (context: { config: Config; move: MoveBuilder<Reader, Player> }) => Moves

type Always = 'config' | 'components' | 'setup' | 'actions' | 'systems'
type OnlyIfGiven = 'players' | 'state' | 'moves' | 'asks'

/** A game as {@link defineGame} returns it. */
export type DefinedGame<
  Schema extends z.ZodType,
  Action extends GameAction,
  Events extends Record<string, EventShape>,
  View,
  Data,
  PolicyName extends string,
  Fields,
  Args,
  Moves,
  Keys,
  Rules = GameRules<Schema, Action, Events, View, Data, Fields, Args, Moves, Keys>,
> = Omit<Rules, Always | OnlyIfGiven | 'events' | 'view'> &
  Required<Pick<Rules, keyof Rules & (Always | (('players' | 'state' | 'asks') & Keys))>> &
  If<
    'moves',
    Keys,
    {
      readonly moves: DefinedMoves<
        z.output<Schema>,
        Judging<Schema, Data, Fields>,
        Playing<Schema, unknown, Events, Data, Fields, Keys>,
        Args,
        Moves
      >
    },
    unknown
  > & {
    readonly events: Table<Events, Keys>
    readonly view: (context: Viewing<Schema, Data, Fields, Keys>) => Seen<View, Fields, Keys>
    readonly policies?: Policies<PolicyName, Policy<Schema, Action, View, Fields, Args, Moves, Keys>>
  }

/** Checks a game's shape and infers its types. To vary a game, spread it into a new definition. */
export function defineGame<
  Schema extends z.ZodType = NoConfig,
  // The compiler checks systems from other files before it has looked at `actions`, `data` and `view`. Defaults of
  // `never` let them pass until then.
  const Action extends GameAction = never,
  Events extends Record<string, EventShape> = never,
  View = never,
  Data = never,
  PolicyName extends string = string,
  Fields extends StateFields = Record<never, never>,
  const Args = Record<never, never>,
  const Moves = Record<never, never>,
  // The keys that were written, which the compiler knows before it has looked at any function.
  Keys extends keyof Game = 'events' | 'view' | 'policies',
>(
  game: GameRules<Schema, Action, Events, View, Data, Fields, Args, Moves, Keys> & {
    /** Bots by name. Each is a pure function that returns one of the legal actions. */
    readonly policies?: {
      // Written out: inside a NoInfer the compiler would type it before `moves`, and as a Policy it would infer from it.
      readonly [_ in PolicyName]: (
        context: NoInfer<
          Deciding<Schema, Action, View, Fields, Args, Moves, Keys> &
            Searching<Names<Action, Args, Moves> | Answers<Fields, Keys>, Seen<View, Fields, Keys>>
        >,
      ) => NoInfer<NamesOnceKnown<Names<Action, Args, Moves>> | Answers<Fields, Keys>>
    }
  } & { readonly [_ in Keys]?: unknown },
): NoInfer<
  DefinedGame<
    Schema,
    Action,
    Events,
    View,
    Data,
    If<'policies', Keys, PolicyName, never>,
    Fields,
    Args,
    Moves,
    Keys
  >
>
export function defineGame(game: unknown): unknown {
  return completeGame(game)
}
