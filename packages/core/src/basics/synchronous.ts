/** Throws if a rule gave a promise or a generator, since what it does later is outside its step. */
export function checkSynchronous(result: unknown): void {
  if (typeof result !== 'object' || result === null) return
  if (result instanceof Promise) {
    // Its rejection would end the process before this error could be read.
    result.catch(() => {})
    throw new TypeError('It gave a promise, but rules must not be async: a step cannot wait.')
  }
  const tag: unknown = (result as { [Symbol.toStringTag]?: unknown })[Symbol.toStringTag]
  if (tag === 'Generator' || tag === 'AsyncGenerator') {
    throw new TypeError('It gave a generator, whose body never runs: rules must be plain functions.')
  }
}
