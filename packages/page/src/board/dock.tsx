import { useContext } from 'preact/hooks'
import { Moves, Values } from './choices.js'
import { Around } from './context.js'
import type { Draft } from './draft.js'
import { isOpen, type Way } from './ways.js'
import { directionOf, uncapitalised } from './words.js'

/** Past this, moves that are refused are not shown. */
const MOST_REFUSED_SHOWN = 2

interface DockProps {
  draft: Draft
  send: (actions: readonly string[]) => void
  back: () => void
}

/** All that a seat may do and cannot do on the table itself. */
export function Offers({ draft, send, back }: DockProps) {
  const { words } = useContext(Around)
  const { question, path, doubt, moves, pass } = draft
  // A plaque is a poor place to look for a choice, so players get a button too.
  const offTable = (ways: readonly Way[]) =>
    ways.filter((way) => way !== pass && (!draft.isOnTable(way) || way.spot?.player !== undefined))
  const values = (ways: readonly Way[], title?: string) =>
    ways.some(isOpen) && (
      <div
        key={`${path.length} ${ways[0].move}`}
        class="values"
        role="group"
        aria-label={title || 'Choices'}
        data-scrolls
        style={{ '--things': ways.filter(isOpen).length }}
      >
        {title && <h3>{title}</h3>}
        <Values ways={ways} />
      </div>
    )
  const backButton = (
    <button class="move plain" onClick={back}>
      Back
    </button>
  )

  if (doubt.length > 0)
    return (
      <div class="moves" role="group" aria-label="Moves">
        <Moves moves={doubt} />
        {backButton}
      </div>
    )
  if (question) {
    const { answer, marks, takesSeveral } = draft
    const isStop = marks.length > 0 || question.picked.length > 0 || !pass
    return (
      <>
        {values(offTable(moves))}
        {(pass || takesSeveral) && (
          <div class="moves">
            <button
              class={isStop ? 'move' : 'move plain'}
              name="answer"
              aria-disabled={!answer}
              data-open={answer ? true : undefined}
              onClick={() => answer && send(answer)}
            >
              {isStop
                ? 'Confirm'
                : (words.answer(question.name, undefined) ?? (takesSeveral ? 'Pick none' : 'Pass'))}
            </button>
          </div>
        )}
      </>
    )
  }
  if (path.length > 0) {
    const ways = offTable(draft.ways)
    return (
      <>
        {values(ways, ways[0]?.spot ? undefined : ways[0]?.argument && words.label(ways[0].argument))}
        <div class="moves">
          <Moves moves={draft.marked} />
          {backButton}
        </div>
      </>
    )
  }
  // A move that is played by tapping the table needs no button.
  const listed = moves.filter(
    (move) => move.action !== undefined || offTable(move.next()).some((way) => isOpen(way) || !isOpen(move)),
  )
  const open = listed.filter(isOpen)
  const unfinished = open.filter(({ action }) => action === undefined)
  const showsRefused = listed.length - open.length <= MOST_REFUSED_SHOWN && draft.marked.length === 0
  // With one other button at most, the only move that needs values shows them at once.
  const lone = unfinished.length === 1 && open.length <= 2 ? unfinished[0] : undefined
  const buttons = [...draft.marked, ...(showsRefused ? listed : open).filter((move) => move !== lone)]
  const ways = lone ? offTable(lone.next()) : []
  const title =
    lone && !directionOf(ways[0].value)
      ? [words.label(lone.move), ways[0].argument && uncapitalised(words.label(ways[0].argument))]
          .filter(Boolean)
          .join(': ')
      : undefined
  return (
    <>
      {values(ways, title)}
      {buttons.length > 0 && (
        <div class="moves" role="group" aria-label="Moves" data-scrolls>
          <Moves moves={buttons} />
        </div>
      )}
    </>
  )
}
