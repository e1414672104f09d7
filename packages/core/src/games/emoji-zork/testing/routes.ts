import { createMatch, type ActionOf, type ConfigInputOf } from '../../../index.js'
import { emojiZork } from '../index.js'

export type Action = ActionOf<typeof emojiZork>
export type Overlay = ConfigInputOf<typeof emojiZork>

export function played(actions: readonly Action[], config?: Overlay) {
  const match = createMatch(emojiZork, { config })
  for (const action of actions) match.step(action)
  return match
}

export const attacks = (count: number) => Array.from({ length: count }, (): Action => 'attack')

/** In the forest with sword and flashlight, the bat defeated. 3 hearts. */
export const clearedForest: Action[] = ['take:sword', 'go:east', 'attack', 'take:flashlight']
/** Back in the forest with the key and a potion too. 2 hearts. */
export const clearedTemple: Action[] = [
  ...clearedForest,
  'go:north',
  ...attacks(2),
  'take:potion',
  'take:key',
  'go:south',
]
/** Before the dungeon's troll, with the shield too. 2 hearts. */
export const inDungeon: Action[] = [...clearedTemple, 'go:south', 'take:shield', 'go:south']
/** The troll defeated and the map taken. 1 heart. */
export const clearedDungeon: Action[] = [...inDungeon, ...attacks(2), 'take:map']
