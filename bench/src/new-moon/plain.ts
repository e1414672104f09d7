import { createRoll, repeat, sampleTotals, type Outcome, type Roll, type Work } from '../work.js'
import { levels, maxHealth, pileAt } from './levels.js'

function playCautiously(roll: Roll): Outcome {
  let score = 0
  for (const { milestone, counts, size, orbs } of levels) {
    const bag = counts.slice()
    let [left, health, multiplier, bombs] = [size, maxHealth, 1, 0]
    while (score < milestone) {
      if (left === 0) return { won: false, score }
      const pile = pileAt(bag, roll(left--))
      bag[pile]--
      const orb = orbs[pile]
      if (orb.kind === 'point') score += orb.size * multiplier
      else if (orb.kind === 'collector') score += left * multiplier
      else if (orb.kind === 'survivor') score += bombs * multiplier
      else if (orb.kind === 'health') health = Math.min(maxHealth, health + orb.size)
      else if (orb.kind === 'multiplier') multiplier *= orb.size
      else {
        bombs++
        health -= orb.size
        if (health <= 0) return { won: false, score }
      }
    }
  }
  return { won: true, score }
}

export function play(): Work {
  const roll = createRoll()
  return { batch: repeat(10_000, () => playCautiously(roll)), answer: () => sampleTotals(playCautiously) }
}

/** Recursion over a Map. The multiplier and the bomb count follow from the bag, so the key is one small integer. */
function bestWinChance(): number {
  const known = new Map<number, number>()
  const start = (level: number, score: number) =>
    level === levels.length
      ? 1
      : value(level, levels[level].counts.slice(), levels[level].size, score, maxHealth, 1, 0)

  function value(
    level: number,
    bag: number[],
    left: number,
    score: number,
    health: number,
    multiplier: number,
    bombs: number,
  ): number {
    if (health <= 0) return 0
    const { milestone, counts, orbs } = levels[level]
    let key = score
    for (let pile = 0; pile < bag.length; pile++) key = key * (counts[pile] + 1) + bag[pile]
    key = (key * (maxHealth + 1) + health) * levels.length + level
    const cached = known.get(key)
    if (cached !== undefined) return cached

    let pulling = 0
    for (let pile = 0; pile < bag.length; pile++) {
      const count = bag[pile]
      if (count === 0) continue
      const { kind, size } = orbs[pile]
      const base = kind === 'point' ? size : kind === 'collector' ? left - 1 : kind === 'survivor' ? bombs : 0
      const healthAfter =
        kind === 'bomb' ? health - size : kind === 'health' ? Math.min(maxHealth, health + size) : health
      const multiplierAfter = kind === 'multiplier' ? multiplier * size : multiplier
      bag[pile]--
      pulling +=
        (count / left) *
        value(
          level,
          bag,
          left - 1,
          score + base * multiplier,
          healthAfter,
          multiplierAfter,
          bombs + Number(kind === 'bomb'),
        )
      bag[pile]++
    }
    const best = Math.max(pulling, score >= milestone ? start(level + 1, score) : 0)
    known.set(key, best)
    return best
  }
  return start(0, 0)
}

export function solve(): Work {
  let winChance = NaN
  return {
    cold: true,
    batch: repeat(1, () => (winChance = bestWinChance())),
    answer: () => winChance.toFixed(12),
  }
}

/** Warm, unlike its counterpart: cold, this short loop would mostly time the JIT compiler, and seem to grow slowly. */
export function playMany(runs: number): Work {
  const roll = createRoll()
  const playAll = repeat(runs, () => playCautiously(roll))
  return { batch: repeat(1, playAll), answer: () => null }
}
