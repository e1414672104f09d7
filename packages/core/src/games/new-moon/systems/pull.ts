import { Draw } from '../../../index.js'
import { Progress } from '../components.js'
import type { NewMoonWorld } from '../world.js'

export function pull(world: NewMoonWorld): void {
  if (world.action === 'pull') world.send(Draw, { target: world.only(Progress) })
}
