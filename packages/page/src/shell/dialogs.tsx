import type { ComponentProps } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import type { Question } from './services.js'

/** Open for as long as it is drawn. Escape calls `onClose`, and if that leaves it drawn, it opens again. */
export function Modal({
  onClose,
  ...rest
}: Omit<ComponentProps<'dialog'>, 'role'> & { onClose?: () => void }) {
  const dialog = useRef<HTMLDialogElement>(null)
  useLayoutEffect(() => dialog.current?.showModal(), [])
  const close = () => {
    onClose?.()
    if (dialog.current?.isConnected) dialog.current.showModal()
  }
  return <dialog ref={dialog} data-no-game-keys onClose={close} {...rest} />
}

/** Declining has the focus, so that a key that was meant for the game does no harm. */
export function QuestionDialog({ title, text, choice, decline, end }: Question & { end: () => void }) {
  const answer = (act: () => void) => () => {
    end()
    act()
  }
  return (
    <Modal class="question" aria-label={title} onClose={answer(decline)}>
      <h2>{title}</h2>
      <p>{text}</p>
      <button class="button primary" onClick={answer(choice.act)}>
        {choice.label}
      </button>
      <button class="button" autofocus onClick={answer(decline)}>
        Keep playing
      </button>
    </Modal>
  )
}

export function OutOfDate() {
  return (
    <Modal class="question" aria-label="This tab is out of date">
      <h2>This tab is out of date</h2>
      <p role="alert">Another tab has a newer version of the game. Your games are safe.</p>
      <button class="button primary" onClick={() => location.reload()}>
        Reload
      </button>
    </Modal>
  )
}
