import type { EventOf, ViewOf } from '@orrery/core'
import { orbsLeft, type NewMoon } from './board.ts'
import { readOrb } from './orb.ts'

/** Orbs are named for how they look, since nothing may tell what one does. */
const LOOKS_IN_WORDS = new Map([
  ['bomb', 'bomb'],
  ['point', 'sparkles'],
  ['collector', 'money bag'],
  ['survivor', 'shield'],
  ['health', 'heart'],
  ['multiplier', 'cross'],
])

const MOST_ORBS_TOLD = 33

const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`

export function pointsLabel({
  base,
  multiplier,
  amount,
}: {
  base: number
  multiplier: number
  amount: number
}): string {
  return multiplier > 1 ? `${base} ×${multiplier} = ${amount}` : `+${amount}`
}

function describeOrb(name: string): string {
  const { kind, number } = readOrb(name)
  return `${LOOKS_IN_WORDS.get(kind) ?? kind} ${number}`.trim()
}

/** What the canvas shows, for screen readers. */
export function describeBoard(view: ViewOf<NewMoon>, pulled: readonly string[]): string {
  return [
    `Level ${view.level} of ${view.levels}.`,
    `Score ${view.score} of ${view.milestone}.`,
    `${view.health} of ${counted(view.maxHealth, 'heart')}.`,
    ...(view.multiplier > 1 ? [`Multiplier ${view.multiplier}.`] : []),
    `${counted(orbsLeft(view), 'orb')} left.`,
    ...(pulled.length > 0 ? [`Pulled: ${pulled.slice(-MOST_ORBS_TOLD).map(describeOrb).join(', ')}.`] : []),
  ].join(' ')
}

export function describeEvent(event: EventOf<NewMoon>, { score, milestone }: ViewOf<NewMoon>): string {
  switch (event.type) {
    case 'orb-drawn':
      return `Pulled ${describeOrb(event.orb)}.`
    case 'scored': {
      const reached = score >= milestone && score - event.amount < milestone
      return `${counted(event.amount, 'point')}, score ${score} of ${milestone}.${reached ? ' You can advance.' : ''}`
    }
    case 'damaged':
      return `Lost ${counted(event.amount, 'heart')}, ${event.health} left.`
    case 'healed':
      return `Gained ${counted(event.amount, 'heart')}, now ${event.health}.`
    case 'multiplier-changed':
      return `Multiplier ${event.multiplier}.`
    case 'level-started':
      return `Level ${event.level}. Score ${score} of ${milestone}.`
  }
}
