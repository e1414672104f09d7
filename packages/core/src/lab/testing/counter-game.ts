import * as z from 'zod'
import { defineComponent, defineGame, type Chance, type PolicyContext, type Status } from '../../index.js'

const Counter = defineComponent('Counter', { at: 0 })

type Next = number | Exclude<Status, 'playing'>

export interface CounterRules {
  start?: (chance: Chance) => number
  /** By action: where it leads from `at`. */
  moves: Record<string, (at: number, chance: Chance) => Next>
  allows?: (at: number, action: string) => boolean
  score?: (at: number) => number
  stage?: (at: number) => string | number
  policies?: Record<string, (context: PolicyContext<string, { at: number }>) => string>
}

/** A game whose whole state is one number. */
export function counterGame({ start, moves, allows, score, stage, policies }: CounterRules) {
  return defineGame({
    id: 'counter',
    version: 1,
    config: z.strictObject({}),
    components: [Counter],
    events: {},
    actions: Object.keys(moves),
    setup: (world) => world.spawn(Counter.with({ at: start?.(world.chance) ?? 0 })),
    refuse: ({ world, action }) =>
      allows?.(world.columns(Counter).at[1], action) === false ? 'no' : undefined,
    systems: [
      function move(world) {
        const { at } = world.columns(Counter)
        const next = moves[world.action](at[1], world.chance)
        if (typeof next === 'number') at[1] = next
        else world.end(next)
      },
    ],
    view: ({ world }) => ({ at: world.columns(Counter).at[1] }),
    score: ({ world }) => (score ?? Number)(world.columns(Counter).at[1]),
    stage: stage && (({ world }) => stage(world.columns(Counter).at[1])),
    policies,
  })
}

/** Draws one of the outcomes, each given with its weight. */
export function oneOf(chance: Chance, ...outcomes: (readonly [Next, number])[]): Next {
  return outcomes[chance.weighted(outcomes.map(([, weight]) => weight))][0]
}
