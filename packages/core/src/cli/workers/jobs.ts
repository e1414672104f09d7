import type { Game } from '../../engine.js'
import type {
  BalanceOptions,
  SimulateOptions,
  SweepOptions,
  TrainOptions,
  TuneOptions,
} from '../../lab/index.js'

/**
 * The work that can be shared out. Each thread sets a plan up once, and then does one piece at a time. It loads only
 * the code of its job, which keeps its start short.
 */
export const jobs = {
  simulate: async (game: Game, options: SimulateOptions) =>
    new (await import('../../lab/simulate/simulation-plan.js')).SimulationPlan(game, options),
  sweep: async (game: Game, options: SweepOptions) =>
    new (await import('../../lab/sweep/sweep-plan.js')).SweepPlan(game, options),
  balance: async (game: Game, options: BalanceOptions) =>
    new (await import('../../lab/balance/balance-plan.js')).BalancePlan(game, options),
  train: async (game: Game, options: TrainOptions) =>
    new (await import('../../lab/train/train-plan.js')).TrainPlan(game, options),
  tune: async (game: Game, options: TuneOptions) =>
    new (await import('../../lab/tune/tune-plan.js')).TunePlan(game, options),
}

export type JobName = keyof typeof jobs

/** Plain data, as the command line gave it. */
export interface Assignment<Name extends JobName = JobName> {
  readonly job: Name
  readonly options: Parameters<(typeof jobs)[Name]>[1]
}

export interface Order extends Assignment {
  readonly input: unknown
  /** What `stampOf` gave for the game where the order was made. */
  readonly stamp: string
  /** From another machine. */
  readonly fingerprint?: string
}

/** What a thread tells while it does a piece. */
export type News =
  { readonly threadId: number } | { readonly done: number } | { readonly printed: Uint8Array }

export type Answer = { readonly output: unknown } | { readonly error: string }
