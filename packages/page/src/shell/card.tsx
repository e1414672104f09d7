import { render } from 'preact'
import { resultInWords, scoreInWords } from '../board/result.js'
import { valueInWords } from '../board/words.js'
import type { ScreenDefinition, ScreenHost } from './screen.js'

type Texts = NonNullable<ScreenDefinition['card']> & { readonly title: string }

/** Lays a real-time game's card over its screen. The returned function brings it up to date. */
export function mountCard(host: ScreenHost, { viewport, ...texts }: Texts & { viewport: HTMLElement }) {
  const curtain = viewport.appendChild(Object.assign(document.createElement('div'), { className: 'curtain' }))
  host.signal.addEventListener('abort', () => {
    render(null, curtain)
    curtain.remove()
  })
  return () => render(<Card host={host} {...texts} />, curtain)
}

function Card({ host, title, keys, touch }: Texts & { host: ScreenHost }) {
  const { match, pausedBy, bestScore } = host
  const isOver = match.status !== 'playing'
  if (pausedBy === 'lab' || (!isOver && pausedBy === undefined)) return null
  const isAtStart = !isOver && match.steps === 0
  const [heading, label] = isOver
    ? [resultInWords(match), 'Play again']
    : isAtStart
      ? [title, 'Play']
      : ['Paused', 'Continue']
  const about = !isOver && match.game.display?.about
  const score = scoreInWords(host)
  const figures = isAtStart ? score && bestScore !== undefined && `Best ${valueInWords(bestScore)}` : score
  const clockKeys = isOver
    ? 'Or press Space or Enter.'
    : `Space or Enter ${isAtStart ? 'starts' : 'goes on'}, and Esc pauses.`
  return (
    <section key={label} class="placard" role="dialog" aria-label={heading}>
      <h2>{heading}</h2>
      {about && <p>{about}</p>}
      {figures && <p class="figures">{figures}</p>}
      <button class="button primary" onClick={() => (isOver ? host.restart() : host.setPaused(false))}>
        {label}
      </button>
      <small class="for-keys">{isOver || !keys ? clockKeys : `${keys} ${clockKeys}`}</small>
      {!isOver && touch && <small class="for-touch">{touch}</small>}
    </section>
  )
}
