import type * as z from 'zod'
import type { EventShape, Game, GameDefinition, ReadonlyWorld } from '../engine.js'
import type { DataOf, GameAction, KnownKeys, ViewOf } from '../schema/game.js'
import { movesBehindActions, playMove, refuseAsMove } from '../kernel/behind-actions.js'

type Actions<Config, Action> = readonly Action[] | ((context: { config: Config }) => readonly Action[])

/**
 * The first release exported its games with `actions` and `refuse`, and with readers that need only `{ world }`.
 * Programs call those, and spread them into games of their own, so a game that now has moves is exported with them too.
 */
export function asFirstReleased<
  G extends Game & { events: Record<string, EventShape> },
  const Action extends GameAction,
>(
  game: G,
  actions: Actions<z.output<G['config']>, Action>,
): GameDefinition<
  G['config'],
  Action,
  G['events'],
  ViewOf<G>,
  DataOf<G>,
  Exclude<KnownKeys<NonNullable<G['policies']>>, 'optimal'>
> {
  movesBehindActions.add(game.moves!)
  const [view, score, stage] = [game.view, game.score!, game.stage!].map(
    (reader) =>
      ({ world }: { world: ReadonlyWorld }) =>
        reader(world as never),
  )
  return {
    ...game,
    actions,
    refuse: refuseAsMove,
    systems: [playMove, ...game.systems],
    view,
    score,
    stage,
  } as never
}
