/** Ends a listener, as in `addEventListener`. */
export interface ListenOptions {
  signal?: AbortSignal
}

/** Keeps a listener in a set until its signal aborts. */
export function listen<Listener>(
  listeners: Set<Listener>,
  listener: Listener,
  { signal }: ListenOptions = {},
): void {
  if (signal?.aborted) return
  listeners.add(listener)
  signal?.addEventListener('abort', () => listeners.delete(listener), { once: true })
}
