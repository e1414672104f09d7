import { readSave, type LogEntry } from '@orrery/core'
import { sealSave } from '@orrery/core/host'
import type { MatchEntry, Placed, StepEntry } from './entry.js'
import { Store } from './store.js'

export function stepsIn(entries: readonly Placed[]): StepEntry[] {
  return entries.flatMap(({ entry }) => (entry.type === 'step' ? [entry] : []))
}

/** The save of a stored match, from its first entry and those after it. Its note lists the steps that bots made. */
export function saveOf(entries: readonly Placed[]): string {
  const first = entries[0].entry as MatchEntry
  const save = readSave(first.save)
  const steps = stepsIn(entries)
  const log = steps.flatMap(({ seed, action, player }): LogEntry[] => [
    ['reseed', seed],
    ['run', action, 1, player],
  ])
  const fields = { ...save.result.fields }
  for (const { result } of steps) Object.assign(fields, result.fields)
  const botSteps = [
    ...((save.note as { botSteps?: number[] } | undefined)?.botSteps ?? []),
    ...steps.filter(({ id }) => id === undefined).map(({ result }) => result.steps - 1),
  ]
  return sealSave({
    ...save,
    log: [...save.log, ...log],
    result: { ...(steps.at(-1) ?? save).result, fields },
    note: { botSteps },
  })
}

/**
 * The saves of one game in a store, finished or not, for `study`. A match in which no person moved is left out. They hold every
 * secret, so show none to a player while the match goes on.
 */
export async function* storedSaves(
  address: string,
  gameId: string,
): AsyncGenerator<{ name: string; save: string }> {
  const store = await Store.open(address, { isOnlyRead: true })
  try {
    for (const room of await store.rooms()) {
      for (const [count, { entries, hasPerson }] of matchesIn(await store.read(room, 0)).entries())
        if (hasPerson && (entries[0].entry as MatchEntry).game.id === gameId)
          yield { name: `match ${count + 1} of room ${room}`, save: saveOf(entries) }
    }
  } finally {
    await store.close()
  }
}

/** A migrated match takes the place of the one that it continues. */
function matchesIn(log: readonly Placed[]) {
  const matches: { entries: Placed[]; hasPerson: boolean }[] = []
  for (const placed of log) {
    const { entry } = placed
    if (entry.type === 'match')
      matches.push({ entries: [], hasPerson: entry.continues ? matches.pop()!.hasPerson : false })
    const match = matches.at(-1)!
    match.entries.push(placed)
    match.hasPerson ||= entry.type === 'step' && entry.id !== undefined
  }
  return matches
}
