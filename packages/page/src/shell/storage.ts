/** Turns a stored value of one version into that of the next. */
export type StorageMigration = (stored: { key: string; value: unknown }) => unknown

/** `MIGRATIONS[n - 1]` leads from version n to n + 1. To change what is stored, append one. */
const MIGRATIONS: readonly StorageMigration[] = []
const PREFIX = 'orrery:'
const FAILURES = {
  full: 'This browser’s storage is full, so your game lasts only until you leave. To make room, forget some of your games.',
  blocked: 'This browser’s storage is blocked, so your game lasts only until you leave.',
}

class NewerValue extends Error {}

/** The browser's storage. It never throws: where the browser fails, values last until the page closes. */
export interface Store {
  /** `parse` throws for a value that it cannot use. That value is then set aside. */
  read<Value>(key: string, parse: (value: unknown) => Value): Value | undefined
  /** The value as it is, or nothing if it is damaged. It sets nothing aside. */
  peek(key: string): unknown
  keys(): string[]
  /** Returns whether the browser took it. */
  write(key: string, value: unknown): boolean
  remove(key: string): void
  /** From now on, nothing reaches the browser. */
  seal(): void
}

export interface StoreOptions {
  /** A function, because merely reading `localStorage` throws where it is blocked. */
  storage: () => Storage
  notify: (text: string) => void
  migrations?: readonly StorageMigration[]
}

export function createStore({ storage, notify, migrations = MIGRATIONS }: StoreOptions): Store {
  const version = migrations.length + 1
  const unwritten = new Map<string, string | null>()
  /** Keys whose text must stay where it is: a newer page's, or damaged text that could not be copied. */
  const frozen = new Set<string>()
  let warned = false
  let isSealed = false

  function attempt<Result>(use: () => Result): Result | undefined {
    try {
      return use()
    } catch (error) {
      const cause = error instanceof Error && error.name === 'QuotaExceededError' ? 'full' : 'blocked'
      if (!warned) notify(FAILURES[cause])
      warned = true
      return undefined
    }
  }

  function put(key: string, text: string | null): boolean {
    unwritten.set(key, text)
    if (isSealed || frozen.has(key)) return false
    attempt(() => {
      if (text === null) storage().removeItem(PREFIX + key)
      else storage().setItem(PREFIX + key, text)
      unwritten.delete(key)
    })
    return !unwritten.has(key)
  }

  const textAt = (key: string) =>
    (unwritten.has(key) ? unwritten.get(key) : attempt(() => storage().getItem(PREFIX + key))) ?? undefined

  function unwrap(key: string, text: string): unknown {
    const stored: { version?: unknown; value?: unknown } | null = JSON.parse(text)
    const from = stored?.version
    if (typeof from !== 'number' || !Number.isInteger(from) || from < 1) throw new Error('It has no version.')
    if (from > version) throw new NewerValue()
    return migrations.slice(from - 1).reduce((value, migrate) => migrate({ key, value }), stored?.value)
  }

  function setAside(key: string, text: string, error: unknown): void {
    if (isSealed) return
    const isCopied = attempt(() => {
      let copy = 1
      const name = () => `${PREFIX}set-aside:${key}:${copy}`
      while (storage().getItem(name()) !== null) copy++
      storage().setItem(name(), text)
      return true
    })
    if (!isCopied) frozen.add(key)
    put(key, null)
    const cause = error instanceof SyntaxError || !(error instanceof Error) ? 'It is damaged.' : error.message
    notify(`Something that you saved here could not be opened, and has been put aside. ${cause}`)
  }

  function leaveAlone(key: string): void {
    if (frozen.has(key)) return
    frozen.add(key)
    notify('This page is out of date: a newer version has saved something here, which is left as it is.')
  }

  return {
    read(key, parse) {
      const text = textAt(key)
      if (text === undefined) return undefined
      try {
        return parse(unwrap(key, text))
      } catch (error) {
        if (error instanceof NewerValue) leaveAlone(key)
        else setAside(key, text, error)
        return undefined
      }
    },
    peek(key) {
      try {
        return unwrap(key, textAt(key) ?? '')
      } catch {
        return undefined
      }
    },
    keys() {
      const all = attempt(() => Array.from({ length: storage().length }, (_, at) => storage().key(at) ?? ''))
      const ours = (all ?? []).filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length))
      return [...new Set([...ours, ...unwritten.keys()])]
    },
    write: (key, value) => put(key, JSON.stringify({ version, value })),
    remove(key) {
      put(key, null)
      // There may be room now.
      for (const [waiting, text] of unwritten) put(waiting, text)
    },
    seal: () => void (isSealed = true),
  }
}
