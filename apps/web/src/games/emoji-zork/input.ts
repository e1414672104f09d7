import { bindKeys } from '@orrery/pixi'
import { actionFor, KEYS, type Command, type Input, type Refusal } from './commands.ts'
import type { Hud } from './hud/index.ts'
import { carried, type Moment } from './moment.ts'
import { sounds } from './sounds.ts'
import type { Action, Host, ItemConfig } from './types.ts'

const NEEDS: Partial<Record<Command | 'map', ItemConfig['effect']>> = {
  drink: 'heal',
  unlock: 'unlock',
  map: 'reveal',
}

export function bindInput(context: {
  host: Host
  now: () => Moment
  hud: () => Hud
  refused: (refusal: Refusal) => void
  turnShelf: () => void
}): Input {
  const { host, now, hud, refused, turnShelf } = context

  function act(
    action: Action | undefined,
    button: HTMLElement | undefined,
    missing?: Refusal['missing'],
  ): void {
    if (host.match.status !== 'playing') return
    host.playSound(sounds.click)
    if (action === undefined)
      return refused({ reason: missing ? 'not-carried' : 'not-here', action, button, missing })
    const reason = host.step(action)
    if (reason !== undefined) refused({ reason, action, button })
  }

  function press(command: Command | 'map'): void {
    if (command !== 'map')
      return act(actionFor(command, now()), hud().controls.buttonFor(command), NEEDS[command])
    if (carried(now(), 'reveal').length === 0) return act(undefined, hud().bag.root, NEEDS.map)
    if (host.match.status !== 'playing') return
    host.playSound(sounds.click)
    hud().sheet.toggleMap(now())
  }

  const commands = Object.keys(KEYS) as (keyof typeof KEYS)[]
  const bindings = commands.flatMap((command) =>
    KEYS[command].map((key) => [key, () => press(command)] as const),
  )
  bindKeys({ ...Object.fromEntries(bindings), Escape: () => hud().dismiss() }, { signal: host.signal })
  return { press, act, turnShelf }
}
