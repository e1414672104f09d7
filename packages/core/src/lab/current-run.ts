import type { Seed } from '../basics/generator.js'

/** The match that this thread is playing. The command names its seed when it has to stop a rule that never returns. */
export const currentRun: { seed: Seed | undefined } = { seed: undefined }

/** Adds to an error the seed with which its run can be played again. */
export function nameTheRun(error: Error, seed: string): void {
  error.message += ` (in the run with seed ${JSON.stringify(seed)})`
}
