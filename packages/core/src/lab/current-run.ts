import type { Seed } from '../basics/generator.js'

/** The match that this thread is playing. The command names its seed when it has to stop a rule that never returns. */
export const currentRun: { seed: Seed | undefined } = { seed: undefined }
