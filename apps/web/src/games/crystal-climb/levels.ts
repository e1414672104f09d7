import type { ClimbHost } from './climb.ts'

/** The first generated level with a crystal ball. A drawn map holds whatever its author put there. */
export function crystalLevel({ match }: ClimbHost): number | undefined {
  const { maps, towers } = match.config
  return maps || towers.crystalFromLevel > towers.count ? undefined : towers.crystalFromLevel
}

/** The furthest level of this game or any before it. */
export function furthestLevel({ match, furthestStage = 1 }: ClimbHost): number {
  const { level, levels } = match.view()
  return Math.min(levels, Math.max(level, furthestStage))
}

/** What every card offers, in order: level 1, the crystal's level, the furthest one, and any `others`. */
export function offeredLevels(host: ClimbHost, ...others: number[]): number[] {
  const levels = new Set([1, crystalLevel(host) ?? 1, furthestLevel(host), ...others])
  return [...levels].sort((one, other) => one - other)
}

/** Before the first tick the seed stays, since a link may have chosen it. */
export function startAt(host: ClimbHost, startLevel: number): void {
  const { config, steps, seed } = host.match
  if (steps > 0) host.restart({ config: { startLevel } })
  else if (startLevel === config.startLevel) host.setPaused(false)
  else host.restart({ config: { startLevel }, seed })
}
