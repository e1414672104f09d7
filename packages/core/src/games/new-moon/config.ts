import * as z from 'zod'
import { decodeOrb, type OrbKinds } from './orb.js'

const MOST_OF_ONE_ORB = 1_000_000

const level = z.strictObject({
  milestone: z.int().min(0).describe('The total score that lets the player advance.'),
  bag: z
    .record(z.string(), z.int().min(0).max(MOST_OF_ONE_ORB))
    .describe('How many of each orb the level starts with.'),
})

type Level = z.output<typeof level>

const defaultLevels: Level[] = [
  { milestone: 12, bag: { bomb1: 3, bomb2: 1, point5: 4, point7: 1, health1: 1 } },
  { milestone: 30, bag: { bomb1: 3, bomb2: 1, point5: 1, point7: 3, collector: 1, health1: 1 } },
  { milestone: 55, bag: { bomb1: 3, bomb2: 2, point8: 4, survivor: 1, multiplier2: 1, health3: 1 } },
  {
    milestone: 90,
    bag: { bomb1: 2, bomb2: 1, bomb3: 1, point9: 5, collector: 1, multiplier2: 1, health3: 1 },
  },
  { milestone: 135, bag: { bomb1: 2, bomb2: 1, bomb3: 2, point9: 6, multiplier2: 2, health3: 1 } },
]

export function configSchema(kinds: OrbKinds) {
  return z.strictObject({
    maxHealth: z.int().min(1).default(5).describe('The health that every level starts with.'),
    levels: z
      .array(level)
      .min(1)
      .superRefine((levels, context) => {
        const fault = firstFault(levels, kinds)
        if (fault) context.addIssue({ code: 'custom', ...fault })
      })
      .default(defaultLevels),
  })
}

export type NewMoonConfig = z.output<ReturnType<typeof configSchema>>

function firstFault(
  levels: Level[],
  kinds: OrbKinds,
): { path: (string | number)[]; message: string } | undefined {
  let highestScore = 0
  for (const [at, { bag }] of levels.entries()) {
    const bagSize = Object.values(bag).reduce((sum, count) => sum + count, 0)
    let basePoints = 0
    let multiplier = 1
    for (const [name, count] of Object.entries(bag)) {
      const orb = decodeOrb(name, kinds)
      if (typeof orb === 'string') return { path: [at, 'bag', name], message: orb }
      const { points = 0, factor = 1 } = orb.atMost?.({ size: orb.size, bagSize }) ?? {}
      basePoints += points * count
      for (let left = count; left > 0 && factor > 1 && multiplier <= Number.MAX_SAFE_INTEGER; left--)
        multiplier *= factor
    }
    highestScore += basePoints * multiplier
    if (Math.max(highestScore, multiplier) > Number.MAX_SAFE_INTEGER) {
      const message = `with this bag the score or the multiplier could pass ${Number.MAX_SAFE_INTEGER}, the largest exact number.`
      return { path: [at, 'bag'], message }
    }
  }
  return undefined
}
