import type { TrainedBot } from '@orrery/core'
import type {
  BalanceResult,
  Odds,
  SimulationResult,
  SolveResult,
  TrainProgress,
  TuneResult,
} from '@orrery/core/lab'
import type { Aim } from '../odds/goal.js'
import type { FuzzFinding } from '../replays/fuzz-finding.js'

/** A save that has been checked, migrated and played through. */
export interface CheckedReplay {
  readonly gameId: string
  readonly save: string
  readonly finding: FuzzFinding | undefined
  /** How it no longer plays out as recorded. `save` then ends where the log stops being legal. */
  readonly changedRules: string | undefined
}

/** The odds of the seat that is first to act. `sign` is 1 if it wants their value large, and -1 if small. */
export type Moment = Odds & { readonly player: number; readonly sign: number }

export interface LineOdds extends Pick<SolveResult, 'states' | 'secrets' | 'exploitability'> {
  /** The odds at every step of the line, from step 0. */
  readonly moments: readonly Moment[]
  /** Of two players. */
  readonly payoffSum: number
}

/** Many games of one config, by one bot. */
export type Play = { gameId: string; config: unknown; policy: string | TrainedBot; runs: number } & Aim

/** What a bot is to be good at. */
export interface Problem {
  readonly gameId: string
  readonly config: unknown
  readonly aim: Aim
}

export interface BotChoice {
  readonly policy: string | TrainedBot
  readonly name: string
}

export type Training = Pick<TrainProgress, 'bot' | 'curve' | 'measure'>

/** What the panel can ask of the worker. */
export interface Jobs {
  check(input: { save: string | Uint8Array }): CheckedReplay
  choose(input: { save: string; policy: string | TrainedBot; player: number; aim?: Aim }): string
  /** A bot plays on from the save: games `from` and later, for a short while. */
  playOut(input: {
    save: string
    aim: Aim
    policy: BotChoice['policy']
    player: number
    from: number
    upTo: number
  }): {
    outcomes: number[]
    games: number
    choice?: string
  }
  bestBot(input: Problem & { trained: TrainedBot | undefined }): BotChoice
  train(input: Problem & { seconds: number; from: TrainedBot | undefined }): Training
  odds(input: { save: string; aim?: Aim }): LineOdds
  simulate(input: Play): SimulationResult
  balance(input: Play): BalanceResult
  tune(input: Play & { vary: string[]; targets: Record<string, number> }): TuneResult
}

/** A solve does not know its total. */
export interface Progress {
  readonly done: number
  readonly total?: number
  /** So that a training which is cancelled keeps its best bot. */
  readonly training?: Training
}

export interface JobRequest {
  readonly job: keyof Jobs
  readonly input: unknown
}

export type JobReply = { progress: Progress } | { result: unknown } | { error: string; stack?: string }
