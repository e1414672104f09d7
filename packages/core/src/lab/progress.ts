import { ConfigError, quote } from '../basics/errors.js'

/** How far work has come: in runs for `fuzz` and `simulate`, in points for `sweep`. */
export interface Progress {
  done: number
  total: number
}

export function checkListener<Listener>(onProgress: Listener): Listener {
  if (onProgress === undefined || typeof onProgress === 'function') return onProgress
  throw new ConfigError('options.onProgress', `must be a function, not ${quote(onProgress)}.`)
}
