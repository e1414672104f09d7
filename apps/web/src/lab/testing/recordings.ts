import { createChance, createMatch, type Match } from '@orrery/core'
import { crystalClimb, newMoon } from '@orrery/core/games'
import { chooseAction } from '@orrery/core/lab'

/** New Moon, played by `cautious` for a number of steps or to the end. With this seed it loses on the last level. */
export function cautiousGame(steps = Infinity) {
  const match = createMatch(newMoon, { seed: 38 })
  const actions: string[] = []
  while (match.status === 'playing' && match.steps < steps) {
    actions.push(chooseAction(match, { policy: 'cautious', chance: createChance(0) }))
    match.step(actions.at(-1))
  }
  return { match, actions }
}

/** Ten minutes of Crystal Climb: a long rest, then `climber` up the towers. */
export function tenMinuteClimb() {
  const match = createMatch(crystalClimb, { seed: 1 })
  const chance = createChance(1)
  const hashes = [match.hash()]
  let bounce: { tick: number; id: number; heights: number[] } | undefined
  while (match.steps < 36_000) {
    const events = match.step(
      match.steps < 12_000 ? 'wait' : chooseAction(match, { policy: 'climber', chance }),
    )
    hashes.push(match.hash())
    const bounced = events.find((event) => event.type === 'projectile-bounced')
    if (bounced) bounce ??= { tick: match.steps, id: bounced.id, heights: [] }
    if (bounce && bounce.heights.length < 4)
      bounce.heights.push(match.view().projectiles.find(({ id }) => id === bounce.id).y)
  }
  return { save: match.save(), hashes, bounce }
}

/** Random buttons do not compress. */
export function buttonMashing(ticks: number): Match {
  const match = createMatch(crystalClimb, { config: { maps: [['P..#D', '#####']] } })
  const chance = createChance(1)
  while (match.steps < ticks) match.step(chance.pick(match.legalActions()))
  return match
}
