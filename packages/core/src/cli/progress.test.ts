import { expect, onTestFinished, test, vi } from 'vitest'
import { progressText, withProgress } from './progress.js'

async function drawn(isTTY) {
  vi.useFakeTimers()
  onTestFinished(() => vi.useRealTimers())
  let text = ''
  await withProgress({ stderr: { isTTY, write: (chunk) => (text += chunk) } }, (show) => {
    show('too soon to be worth drawing')
    vi.advanceTimersByTime(1000)
    show(progressText({ done: 500, total: 2000 }, 'run'))
  })
  return text
}

test('a terminal sees progress once work is long, and the line is wiped at the end', async () => {
  expect(await drawn(true)).toBe('\r\u001b[K500 of 2,000 runs (25%)\r\u001b[K')
})

test('a log file gets no progress', async () => {
  expect(await drawn(false)).toBe('')
})
