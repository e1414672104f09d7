import { didYouMean } from '../../basics/did-you-mean.js'
import { ConfigError, quote } from '../../basics/errors.js'
import { isRecord } from '../../basics/json.js'
import type { Rules } from '../../simulator.js'
import type { Interval, Sample } from '../intervals.js'

/** What a target measures. `of` is a seat, a stage, a policy's name, or the index of a tally. */
type Quantity =
  | { readonly kind: 'winRate' | 'steps' | 'score' }
  | { readonly kind: 'seat' | 'tally'; readonly of: number }
  | { readonly kind: 'stage' | 'policy'; readonly of: string }

export type Target = Quantity & { readonly name: string; readonly value: number; readonly within: number }

/** A target's figure under one config. A solved one has a count of 0. */
export interface Reading extends Sample {
  /** What single runs gave at the least and the most. */
  readonly range: Interval
}

export function checkTargets(
  rules: Rules,
  policies: readonly string[],
  targets: unknown,
  within: unknown = {},
): Target[] {
  if (!isRecord(targets) || Object.keys(targets).length === 0)
    throw new ConfigError(
      'options.targets',
      `must name a figure, as in { winRate: 0.4 }, not ${quote(targets)}.`,
    )
  if (!isRecord(within))
    throw new ConfigError('options.within', `must be like { winRate: 0.01 }, not ${quote(within)}.`)
  for (const [name, value] of Object.entries(within)) {
    if (!Object.hasOwn(targets, name))
      throw new ConfigError('options.within', `${quote(name)} is not a target.`)
    if (!(Number.isFinite(value) && Number(value) > 0))
      throw new ConfigError('options.within', `${name} must be a number above 0, not ${quote(value)}.`)
  }
  return Object.entries(targets).map(([name, value]) => {
    const quantity = quantityCalled(name, rules, policies)
    const isShare = quantity.kind === 'winRate' || quantity.kind === 'stage'
    if (typeof value !== 'number' || !Number.isFinite(value) || (isShare && (value < 0 || value > 1))) {
      const wanted = isShare ? 'a share from 0 to 1, such as 0.4' : 'a number'
      throw new ConfigError('options.targets', `${name} must be ${wanted}, not ${quote(value)}.`)
    }
    const given = Object.hasOwn(within, name) ? Number(within[name]) : undefined
    return { ...quantity, name, value, within: given ?? usuallyWithin(quantity, value) }
  })
}

function usuallyWithin({ kind }: Quantity, value: number): number {
  const isShare = kind === 'winRate' || kind === 'stage'
  if (isShare) return Number(Math.min(0.02, Math.max(0.005, Math.min(value, 1 - value) / 4)).toFixed(9))
  return value === 0 || ((kind === 'seat' || kind === 'policy') && Math.abs(value) < 1)
    ? 0.02
    : Math.abs(value) / 50
}

function quantityCalled(name: string, rules: Rules, policies: readonly string[]): Quantity {
  const { game, players } = rules
  const tallies = rules.tallyNames
  const seats = Array.from({ length: players }, (_, seat) => `seats.${seat}`)
  if (tallies.includes(name)) return { kind: 'tally', of: tallies.indexOf(name) }
  if (seats.includes(name)) return { kind: 'seat', of: seats.indexOf(name) }
  if (name === 'winRate' || name === 'steps' || (name === 'score' && game.score)) return { kind: name }
  if (game.stage && /^stages\../.test(name)) return { kind: 'stage', of: name.slice('stages.'.length) }
  const rivals = [...new Set(policies)].map((policy) => `policy.${policy}`)
  if (rivals.includes(name)) return { kind: 'policy', of: name.slice('policy.'.length) }
  if (rivals.length === 0 && name.startsWith('policy.'))
    throw new ConfigError('options.targets', `${quote(name)} needs "policies", one for each seat.`)
  const names = ['winRate', 'steps', ...(game.score ? ['score'] : []), ...tallies, ...seats, ...rivals]
  const list = [...names, ...(game.stage ? ['stages.<stage>'] : [])].join(', ')
  const problem = `${game.id} has no figure ${quote(name)}.${didYouMean(name, names)} A target can be: ${list}.`
  throw new ConfigError('options.targets', problem)
}

/** How far the readings are from their targets, as the root of the summed squares, each in units of its `within`. */
export function distanceOf(targets: readonly Target[], readings: readonly Reading[]): number {
  return Math.sqrt(missesOf(targets, readings).reduce((sum, miss) => sum + miss * miss, 0))
}

export function missesOf(targets: readonly Target[], readings: readonly Reading[]): number[] {
  return targets.map(({ value, within }, at) => Math.abs(readings[at].mean - value) / within)
}
