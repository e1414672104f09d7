import { createMatch, readSave, type MatchOf } from '@orrery/core'
import { newMoon } from '@orrery/core/games'

/** The orbs pulled in this level. Their order is no part of the state, so the match's log is played again. */
export function pulledOrbs(match: MatchOf<typeof newMoon>): string[] {
  let replay = createMatch(newMoon, { seed: match.seed, config: match.config })
  let pulled: string[] = []

  function step(action: string, draws?: readonly number[]): void {
    for (const event of replay.step(action === 'pull' ? 'pull' : 'advance', { draws })) {
      if (event.type === 'orb-drawn') pulled.push(event.orb)
      if (event.type === 'level-started') pulled = []
    }
  }

  for (const entry of readSave(match.save()).log) {
    if (entry[0] === 'reseed') replay = replay.clone({ seed: entry[1] })
    if (entry[0] === 'forced') step(entry[1], entry[2])
    if (entry[0] === 'run') for (let time = 0; time < entry[2]; time++) step(entry[1])
  }
  return pulled
}
