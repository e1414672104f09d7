import { didYouMean } from '../../basics/did-you-mean.js'
import { ConfigError, quote } from '../../basics/errors.js'
import { isRecord } from '../../basics/json.js'
import type { Game } from '../../engine.js'
import { resolveConfig, throwConfigError } from '../../simulator.js'
import type { Axis, AxisValue } from './axis.js'

/** The whole config with one value on each axis, checked by the game's schema. */
export function withValues(
  game: Game,
  config: unknown,
  axes: readonly Axis[],
  values: readonly AxisValue[],
): unknown {
  const varied = axes.reduce((sofar, { path }, at) => withValue(sofar, path, values[at]), config)
  return resolveConfig(game.config, varied, throwConfigError)
}

/**
 * A copy of a config with another value at a dotted path. The last key may be new, as an orb that is not yet in a bag
 * is: the game's schema judges that.
 */
export function withValue(config: unknown, path: string, value: unknown): unknown {
  if (path === '$schema') throw new ConfigError(path, 'this key is only for editors, and changes no game.')
  const keys = path.split('.')
  const replace = (parent: unknown, depth: number): unknown => {
    if (depth === keys.length) return value
    const key = keys[depth]
    const fail = (problem: string) => new ConfigError(keys.slice(0, depth + 1).join('.'), problem)
    if (Array.isArray(parent)) {
      if (/^(0|[1-9]\d*)$/.test(key) && Number(key) < parent.length) {
        return parent.with(Number(key), replace(parent[Number(key)], depth + 1))
      }
      throw fail(
        parent.length > 0 ? `this list has the places 0 to ${parent.length - 1}.` : 'this list is empty.',
      )
    }
    if (!isRecord(parent))
      throw fail(`${keys.slice(0, depth).join('.')} is ${quote(parent)}, which has no keys.`)
    if (depth < keys.length - 1 && !Object.hasOwn(parent, key)) {
      const known = Object.keys(parent)
      const brackets = key.includes('[') ? ' Write a place in a list with a dot, as in levels.4.' : ''
      throw fail(`unknown key.${brackets || didYouMean(key, known) || ` The keys are: ${known.join(', ')}.`}`)
    }
    return { ...parent, [key]: replace(parent[key], depth + 1) }
  }
  return replace(config, 0)
}
