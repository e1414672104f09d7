import type { ComponentChildren } from 'preact'
import { useState } from 'preact/hooks'
import type { GameInfo } from '../protocol.js'

/** A card alone on the page. */
export function Sheet({
  title,
  problem,
  children,
}: {
  title: string
  problem?: string
  children?: ComponentChildren
}) {
  return (
    <main class="hall">
      <div class="sheet">
        <h1>{title}</h1>
        {children}
        <Problem text={problem} />
      </div>
    </main>
  )
}

export function Problem({ text }: { text: string | undefined }) {
  return text ? (
    <p class="problem" role="alert">
      {text}
    </p>
  ) : null
}

export function About({ game: { about, rules } }: { game: GameInfo }) {
  return (
    <>
      {about && <p class="about">{about}</p>}
      {rules.length > 0 && (
        <details>
          <summary>How to play</summary>
          {rules.map((paragraph) => (
            <p key={paragraph}>{paragraph}</p>
          ))}
        </details>
      )}
    </>
  )
}

/** Runs what a button does, one thing at a time, and keeps what went wrong. */
export function useErrand() {
  const [isBusy, setBusy] = useState(false)
  const [problem, setProblem] = useState<string>()
  function run(errand: () => Promise<unknown>): void {
    if (isBusy) return
    setBusy(true)
    setProblem(undefined)
    errand()
      .catch((error: Error) => setProblem(error.message))
      .finally(() => setBusy(false))
  }
  return { run, isBusy, problem }
}
