import { range, type Seat, type ToldStep } from '@orrery/core'
import { render, type ComponentChildren } from 'preact'
import { Peek } from './card.js'
import { Around, type Overlay, type Surroundings } from './context.js'
import { Offers } from './dock.js'
import { Draft } from './draft.js'
import { Fields, Roll } from './fields.js'
import { Fitter, markEdge } from './fit.js'
import { isForGame } from './keys.js'
import { linesOf, type Line } from './log-lines.js'
import { LineText, Log, OverlayDialog } from './overlays.js'
import { Plaque } from './plaque.js'
import { causeOf, promptOf } from './prompt.js'
import { resultInWords } from './result.js'
import { sightOf, type Sight } from './sight.js'
import { prepareTravel } from './travel.js'
import { isOpen, type Way } from './ways.js'
import { Wording } from './wording.js'
import { directionOf } from './words.js'

/** What a tabletop shows. Only `seat` knows of the match. */
export interface Scene {
  readonly seat: Seat
  readonly nameOf: (player: number) => string
  readonly noteOn?: (player: number) => string | undefined
  /** Buttons beside that of the rules. */
  readonly tools?: ComponentChildren
  /** What follows the result. */
  readonly ending?: ComponentChildren
  /** It takes the place of the seat's choices. */
  readonly cover?: ComponentChildren
  /** It lies over all, and nothing can be played. */
  readonly curtain?: ComponentChildren
  /** Whether even a forced answer must wait for a tap. */
  readonly isWaiting?: () => boolean
}

const MOST_LOGGED = 200
const LONGEST_LARGE_HEADING = 32
const LINES_OF_NEWS = 8
/** Long enough to read why. */
const FORCED_ANSWER_MS = 1500
/** A press that was meant for the forced answer, and comes just after it, must not answer the next question. */
const LATE_PRESS_MS = 800

/** The table of a turn-based game, as one seat may see it. */
export class Tabletop {
  readonly #element: HTMLElement
  readonly #signal: AbortSignal
  readonly #fitter: Fitter
  readonly #reducedMotion = matchMedia('(prefers-reduced-motion: reduce)')
  readonly #peek = {}
  #scene!: Scene
  #words!: Wording
  #sight!: Sight
  #story: readonly ToldStep[] = []
  #lines: Line[] = []
  #steps: number | undefined
  /** The step after which all is news to a screen reader. */
  #heardTo = 0
  #draft: Draft | undefined
  #overlay: Overlay | undefined
  #message = ''
  #isSending = false
  #isStill = true
  #isPaused = false
  /** Whether the player has found out how to enlarge a card. */
  #hasRead = false
  #forced: ReturnType<typeof setTimeout> | undefined

  constructor(element: HTMLElement, signal: AbortSignal) {
    this.#element = element
    this.#signal = signal
    this.#fitter = new Fitter(element)
    const resizing = new ResizeObserver(() => this.#fitter.fit({ isResized: true }))
    resizing.observe(element)
    addEventListener('keydown', (event) => this.#onKey(event), { signal })
    element.addEventListener('scroll', ({ target }) => markEdge(target as Element), { signal, capture: true })
    signal.addEventListener('abort', () => {
      resizing.disconnect()
      clearTimeout(this.#forced)
      render(null, element)
    })
  }

  /** With `isNext`, play has led here from what was shown last, so what has changed moves. */
  show(scene: Scene, { isNext = false } = {}): void {
    const { seat, nameOf, cover, curtain, isWaiting } = scene
    const { steps, player } = seat
    const [before, sight, last] = [this.#steps ?? steps, sightOf(seat), this.#draft]
    const isSameEyes = this.#steps !== undefined && this.#sight.player === player
    const offered = (draft?: Draft) => JSON.stringify([draft?.question, draft?.moves])
    const draft =
      player !== undefined && seat.toAct.includes(player) && !cover ? new Draft(seat, sight) : undefined
    // While several seats answer at once, another's step must not undo what this one has marked.
    const isSameQuestion = isNext && isSameEyes && draft?.question && offered(draft) === offered(last)
    const isMine = seat.story(before).some((step) => step.player === player)
    if (!isSameQuestion || isMine) this.#draft = draft
    if (!isSameEyes || !isNext) this.#overlay = this.#overlay?.kind === 'rules' ? this.#overlay : undefined
    if (!isNext || steps !== before) this.#heardTo = isNext ? before : steps
    const from = sight.table.some(({ layout }) => layout === 'sheet') ? 0 : Math.max(0, steps - MOST_LOGGED)
    this.#scene = scene
    this.#sight = sight
    this.#steps = steps
    this.#words = new Wording(seat.look, nameOf)
    this.#story = seat.story(from)
    this.#lines = linesOf(this.#story, from, this.#words, player)
    this.#message = ''
    this.#isStill = !isNext || this.#reducedMotion.matches
    if (!isNext) this.#element.querySelector('.sky')?.replaceChildren()
    const travel = !this.#isStill && steps > before ? prepareTravel(this.#element) : undefined
    this.#draw()
    travel?.(this.#story.slice(before - steps), this.#words)

    clearTimeout(this.#forced)
    // After an undo, an answer that played itself could never be taken back.
    if (draft?.question && draft.moves.length === 1 && steps >= before && !curtain)
      this.#forced = setTimeout(() => {
        if (isWaiting?.()) return
        this.#pause()
        void this.#send([draft.moves[0].action!])
      }, FORCED_ANSWER_MS)
  }

  /** For a change of names or notes, which leaves what the seat has chosen. */
  redraw(): void {
    this.#lines = linesOf(this.#story, this.#steps! - this.#story.length, this.#words, this.#sight.player)
    this.#draw()
  }

  async #send(actions: readonly string[]): Promise<void> {
    if (this.#isSending) return
    const { seat } = this.#scene
    clearTimeout(this.#forced)
    this.#isSending = true
    try {
      for (const action of actions) await seat.step(action)
    } catch (error) {
      const { reason } = error as { reason?: unknown }
      this.#say(typeof reason === 'string' ? this.#words.label(reason) : 'That move did not go through.')
    } finally {
      this.#isSending = false
    }
  }

  /** The choices take no press for a moment. */
  #pause(): void {
    this.#isPaused = true
    setTimeout(() => {
      this.#isPaused = false
      this.#draw()
    }, LATE_PRESS_MS)
  }

  #say(message: string): void {
    this.#message = message
    this.#draw()
  }

  #tap(ways: readonly Way[], id = '', count = 1): void {
    const draft = this.#draft
    if (!draft || ways.length === 0 || this.#isSending || this.#isPaused) return
    const open = ways.filter(isOpen)
    const [way] = open
    if (open.length === 0) return this.#say(this.#words.label(ways[0].refusal))
    if (draft.takesSeveral)
      return this.#say(
        draft.mark({ id, way }, count) ? '' : 'That is one too many. Tap a pick to take it back.',
      )
    if (open.length > 1) draft.doubt = open
    else if (way.action !== undefined) return void this.#send([way.action])
    else if (draft.path.includes(way)) draft.go([])
    else draft.go(draft.ways.includes(way) ? [...draft.path, way] : [way])
    this.#say('')
  }

  #back(): void {
    const draft = this.#draft!
    draft.go(draft.doubt.length > 0 ? draft.path : draft.path.slice(0, -1))
    this.#say('')
  }

  #onKey(event: KeyboardEvent): void {
    if (!this.#draft || this.#scene.curtain || event.defaultPrevented || !isForGame(event)) return
    if (event.key === 'Escape') return this.#back()
    const direction = event.key.startsWith('Arrow') ? directionOf(event.key.slice('Arrow'.length)) : undefined
    const ways = direction ? this.#draft.throughDirection(direction) : []
    if (ways.length > 0) event.preventDefault()
    this.#tap(ways, `choice ${ways.at(0)?.action}`)
  }

  #heading(): { heading: string; hint: string } {
    const { seat, nameOf } = this.#scene
    const { player, players, toAct, status } = seat
    if (status !== 'playing') return { heading: resultInWords(seat, nameOf), hint: '' }
    if (!this.#draft)
      return {
        heading: players > 1 ? `Waiting for ${toAct.map(nameOf).join(', ')}…` : 'A bot is playing…',
        hint: '',
      }
    const name = nameOf(player!)
    return promptOf(
      this.#draft,
      this.#words,
      players === 1 ? 'Your move' : name === 'You' ? 'Your turn' : `${name}’s turn`,
    )
  }

  #surroundings(): Surroundings {
    return {
      words: this.#words,
      draft: this.#draft,
      story: this.#story,
      isOver: this.#scene.seat.status !== 'playing',
      isStill: this.#isStill,
      peek: this.#peek,
      tap: (ways, id, count) => this.#tap(ways, id, count),
      mark: (id, thing, count) => {
        this.#draft!.mark({ id, thing }, count)
        this.#say('')
      },
      open: (overlay) => {
        this.#overlay = overlay
        this.#hasRead ||= overlay?.kind === 'card'
        this.#draw()
      },
    }
  }

  #draw(): void {
    if (this.#signal.aborted) return
    const { seat, nameOf, noteOn, tools, ending, cover, curtain } = this.#scene
    const [element, sight, draft, lines, around] = [
      this.#element,
      this.#sight,
      this.#draft,
      this.#lines,
      this.#surroundings(),
    ]
    const { player, players } = seat
    const { heading, hint } = this.#heading()
    const hasTexts = draft?.ways.some(({ value, spot }) => this.#words.face(value, spot?.field)?.text)
    const cause = draft && causeOf(draft, this.#story, this.#words)
    const isAlone = players === 1
    const near = player !== undefined && sight.seats[player].length > 0 ? player : undefined
    // From the viewer's left, in playing order.
    const far = range(0, players - 1)
      .map((at) => (at + (near ?? 0)) % players)
      .filter((each) => each !== near)
    const plaque = (each: number) => (
      <Plaque
        key={each}
        seat={seat}
        sight={sight}
        player={each}
        note={noteOn?.(each)}
        deed={
          each === player || around.isOver ? undefined : lines.findLast((line) => line.player === each)?.deed
        }
        isNear={each === near}
      />
    )
    const news = lines
      .filter(({ toldAt }) => toldAt > this.#heardTo)
      .flatMap((line) => [`${isAlone ? '' : `${nameOf(line.player)}: `}${line.deed}`, ...line.events])
    const focused = element.contains(document.activeElement) ? document.activeElement : null
    render(
      <Around.Provider value={around}>
        <div
          class="board"
          inert={Boolean(curtain)}
          data-rivals={isAlone ? 0 : far.length}
          data-to-act={draft ? true : undefined}
          data-forced={(draft?.question && draft.moves.length === 1) || undefined}
          data-paused={this.#isPaused || undefined}
          data-over={around.isOver || undefined}
        >
          <div class="middle">
            {!isAlone && (
              <div class="seats" data-scrolls>
                {far.map(plaque)}
              </div>
            )}
            <section class="felt" aria-label="Table" data-scrolls>
              <Fields fields={sight.table} />
              <Roll steps={seat.steps} />
            </section>
          </div>
          <div class="front">
            <div class="bar">
              <button class="news" onClick={() => around.open({ kind: 'log' })}>
                <i class="visually-hidden">What has happened: </i>
                {lines.length === 0 && <span>{seat.look.about}</span>}
                {lines
                  .slice(-LINES_OF_NEWS)
                  .reverse()
                  .map((line) => (
                    <span key={line.step}>
                      <LineText line={line} isAlone={isAlone} isBrief />
                    </span>
                  ))}
              </button>
              {tools}
              <button class="quiet" onClick={() => around.open({ kind: 'rules' })}>
                Rules
              </button>
            </div>
            <section class="dock" aria-label="Your choices" tabIndex={-1}>
              {cover ?? (
                <>
                  <header>
                    <h2 data-long={heading.length > LONGEST_LARGE_HEADING || undefined}>{heading}</h2>
                    {(this.#message || hint) && (
                      <p data-refused={this.#message !== '' || undefined}>{this.#message || hint}</p>
                    )}
                    {cause && <p class="cause">{cause}</p>}
                    {!cause && !this.#message && !this.#hasRead && hasTexts && (
                      <p class="for-touch tip">Hold a card to read it.</p>
                    )}
                  </header>
                  {draft && (
                    <Offers
                      draft={draft}
                      send={(actions) => this.#isPaused || void this.#send(actions)}
                      back={() => this.#back()}
                    />
                  )}
                  {around.isOver && ending}
                </>
              )}
            </section>
            {near !== undefined && plaque(near)}
          </div>
          <aside class="side" aria-label="Goal and log" tabIndex={0}>
            {seat.look.about && <p class="goal">{seat.look.about}</p>}
            <Log lines={lines} isAlone={isAlone} />
          </aside>
          <Peek key={`${player} ${seat.steps}`} />
          <div class="sky" aria-hidden />
          <p class="visually-hidden" role="status">
            {this.#message ||
              [...news, ...(cover ? [] : [heading, hint])].filter(Boolean).map(asSentence).join(' ')}
          </p>
          {this.#overlay && <OverlayDialog overlay={this.#overlay} lines={lines} isAlone={isAlone} />}
        </div>
        {curtain}
      </Around.Provider>,
      element,
    )
    this.#fitter.fit()
    if (focused) keepFocus(element, focused)
  }
}

const asSentence = (text: string) => (/[.!?…]$/.test(text) ? text : `${text}.`)

/** The button that a keyboard has just pressed may be gone. Until there is a new one, the dock holds the focus. */
function keepFocus(board: HTMLElement, focused: Element): void {
  const isIdle =
    focused.matches('.dock, .thing:not([data-open])') &&
    !board.querySelector('dialog') &&
    focused.matches(':focus-visible')
  if (focused.isConnected && !isIdle) return
  const next =
    board.querySelector<HTMLElement>('.curtain .primary') ??
    board.querySelector<HTMLElement>('.primary, :is(button, input)[data-open]')
  ;(next ?? (focused.isConnected ? undefined : board.querySelector<HTMLElement>('.dock')))?.focus()
}
