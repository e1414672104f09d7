import { readSave } from '@orrery/core'
import { expecting, isBoolean, isText, listOf, shaped, type StoredGame } from './shapes.js'
import type { Store } from './storage.js'

type OldGame = Omit<StoredGame, 'playedAtMs'>

/** In the order of the list. A key is `<slot>:<game>`, or `set-aside:<slot>:<game>:<n>` if it would not open. */
const SLOTS = ['game', 'link:', 'beside', 'aside:1', 'aside:2', 'aside:3', 'finished']

const slotValue = expecting(
  shaped<Pick<StoredGame, 'save' | 'touched' | 'edited' | 'chosen'>>({ save: isText, touched: isBoolean }),
)

/**
 * Copies the games that the first two releases kept in slots into the list, each once. The slots stay as they are,
 * since a tab of such a release may still be playing in them. `keep` returns whether the browser took the copy.
 */
export function carryOver(store: Store, gameId: string, keep: (id: string, game: OldGame) => boolean): void {
  const carried = store.read(`carried:${gameId}`, expecting(listOf(isText))) ?? []
  const found = new Map<string, OldGame>()
  for (const { key, slot, isSetAside } of slotsIn(store.keys(), gameId)) {
    const game = isSetAside ? rescue(store.peek(key), slot) : store.read(key, (value) => gameIn(value, slot))
    if (!game || (game.steps === 0 && (isSetAside || slot !== 'game'))) continue
    const id = (JSON.parse(game.save) as { checksum: string }).checksum
    if (!carried.includes(id) && !found.has(id)) found.set(id, game)
  }
  const kept = [...found].toReversed().flatMap(([id, game]) => (keep(id, game) ? [id] : []))
  if (kept.length > 0) store.write(`carried:${gameId}`, [...carried, ...kept])
}

function slotsIn(keys: string[], gameId: string) {
  const slots = keys.flatMap((key) => {
    const copied = /^set-aside:(.*):\d+$/s.exec(key)?.[1]
    const name = copied ?? key
    const slot = SLOTS.find((each) =>
      each === 'link:' ? name.startsWith(each) && name.endsWith(`:${gameId}`) : name === `${each}:${gameId}`,
    )
    return slot ? [{ key, slot, isSetAside: copied !== undefined }] : []
  })
  return slots.sort(
    (a, b) => SLOTS.indexOf(a.slot) - SLOTS.indexOf(b.slot) || Number(a.isSetAside) - Number(b.isSetAside),
  )
}

function gameIn(value: unknown, slot: string): OldGame {
  const { save, touched, edited, chosen } = slotValue(value)
  const { seed, result } = readSave(save)
  const standing = { isFromLab: slot === 'beside' && touched, isGivenUp: slot.startsWith('aside:') }
  return { save, seed, ...result, touched, edited, chosen, ...standing, isUndated: true }
}

/** A game that was set aside for its rules may open again. Damaged text never will. */
function rescue(value: unknown, slot: string): OldGame | undefined {
  try {
    return gameIn(value, slot)
  } catch {
    return undefined
  }
}
