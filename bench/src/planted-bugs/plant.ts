import type { Game } from '@orrery/core'
import type { PlantedBug } from './planted-bug.js'

/** Runs in place of a rule. `usual` runs the true one, with some of its context changed if that is given. */
type Faulty<World, Result> = (
  world: World,
  usual: (changed?: Partial<World>) => Result,
  args: never,
) => Result
type Rule = (world: object, args?: unknown) => unknown
type Moves = Record<string, Record<string, unknown>>

/** `State` is for the shipped games, whose types do not tell theirs. */
type WorldOf<G extends Game, State> = Parameters<G['systems'][number]>[0] & { readonly state: State }

interface Fault<G extends Game, State> extends Omit<PlantedBug, 'game'> {
  /** The invariant that `breaks` names, if the game lacks it. */
  readonly holds?: NonNullable<G['invariants']>[string]
  /** By the name of the system or move that is at fault. The move `every` stands for all. */
  readonly systems?: Record<string, Faulty<WorldOf<G, State>, void>>
  readonly play?: Record<string, Faulty<WorldOf<G, State>, void>>
  readonly refuse?: Record<string, Faulty<WorldOf<G, State>, unknown>>
  /** Members of the game to replace outright. */
  readonly changes?: Partial<Game>
}

/** Gives a function that makes a variant of the game with one fault. */
export function planter<G extends Game, State = unknown>(game: G) {
  return ({ holds, systems = {}, play, refuse, changes, ...bug }: Fault<G, State>): PlantedBug => {
    const rules = [...game.systems] as Rule[]
    for (const [name, faulty] of Object.entries(systems)) {
      const system = named(rules, name)
      rules[rules.indexOf(system)] = inPlaceOf(system, faulty)
    }
    const moves = (play ?? refuse) && { moves: faultyMoves(game, { play, refuse }) }
    const invariants = { ...game.invariants, ...(holds && { [bug.breaks]: holds }) }
    return { ...bug, game: { ...game, systems: rules, invariants, ...moves, ...changes } }
  }
}

/** The game's systems, with one of them moved to just before another. */
export function runningEarly({ systems }: Game, name: string, { before }: { before: string }) {
  const [moved, next] = [named(systems, name), named(systems, before)]
  return systems.flatMap((system) => (system === moved ? [] : system === next ? [moved, next] : [system]))
}

/** A system or component that its game does not export. */
export function named<Thing extends { readonly name: string }>(
  things: readonly Thing[],
  name: string,
): Thing {
  const thing = things.find((each) => each.name === name)
  if (!thing) throw new Error(`A bug is planted in "${name}", which its game no longer has.`)
  return thing
}

function faultyMoves<World>(
  game: Game,
  faults: Record<string, Record<string, Faulty<World, unknown>> | undefined>,
) {
  const vary = (usual: Moves) => {
    const moves = { ...usual }
    for (const [part, byMove = {}] of Object.entries(faults)) {
      for (const [key, faulty] of Object.entries(byMove))
        for (const name of key === 'every' ? Object.keys(moves) : [key])
          moves[name] = { ...moves[name], [part]: inPlaceOf(moves[name][part] as Rule, faulty) }
    }
    return moves
  }
  const moves = game.moves as Moves | ((context: unknown) => Moves)
  return typeof moves === 'function' ? (context: unknown) => vary(moves(context)) : vary(moves)
}

function inPlaceOf<World>(rule: Rule, faulty: Faulty<World, unknown>): Rule {
  return (world, args) =>
    faulty(
      world as World,
      (changed?: object) => rule(changed ? { ...world, ...changed } : world, args),
      args as never,
    )
}
