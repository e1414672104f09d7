import { join } from 'node:path'
import envPaths from 'env-paths'

/** A folder of this user's own, unlike the system's temporary one, in which anybody could leave code. */
export function cacheFolder(name: string): string {
  return join(envPaths('orrery', { suffix: '' }).cache, name)
}
