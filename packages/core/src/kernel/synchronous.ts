/**
 * Throws if a rule gave a promise or a generator, since what it does later is outside its step. An async function that
 * never waits has already run whole, and passes where it is `forgiven`.
 */
export function checkSynchronous(result: unknown, forgiven?: unknown): void {
  if (typeof result !== 'object' || result === null) return
  if (result instanceof Promise) {
    if (isAsyncInNameOnly(forgiven)) return
    // Its rejection would end the process before this error could be read.
    result.catch(() => {})
    throw new TypeError('It gave a promise, but rules must not be async: a step cannot wait.')
  }
  const tag: unknown = (result as { [Symbol.toStringTag]?: unknown })[Symbol.toStringTag]
  if (tag === 'Generator' || tag === 'AsyncGenerator') {
    throw new TypeError('It gave a generator, whose body never runs: rules must be plain functions.')
  }
}

function isAsyncInNameOnly(rule: unknown): boolean {
  return (
    typeof rule === 'function' &&
    /^async\b/.test(rule.toString()) &&
    !/\bawait\b|\.then\b/.test(rule.toString())
  )
}
