import { element } from '../../../shell/index.ts'
import type { ClimbEvent, ClimbHost, ClimbView } from '../climb.ts'
import { lessonsFor, type Lesson } from '../lessons.ts'

const READING_TICKS = 330

/** It outlasts a game, so that a player who tries again is not told everything twice. */
const learnt = new Set<string>()
const ticksShown = new Map<string, number>()

/** Shows one lesson at a time, until it has been read or acted on, or is true no more. A more urgent one interrupts it. */
export function createCoach(host: ClimbHost) {
  const lessons = lessonsFor(host)
  const bubble = element('div', { className: 'climb-coach', hidden: true })
  host.element.append(bubble)
  let current: Lesson | undefined

  function teach(lesson: Lesson | undefined): void {
    if (lesson === current) return
    current = lesson
    bubble.hidden = lesson === undefined
    bubble.textContent = lesson?.text() ?? ''
    if (lesson) host.announce(lesson.text())
  }

  return {
    hush: () => teach(undefined),
    /** Call it after each tick. */
    follow(view: ClimbView, events: readonly ClimbEvent[]): void {
      for (const lesson of lessons)
        if (events.some((event) => lesson.isShownBy?.(event))) learnt.add(lesson.name)
      if (current) {
        const ticks = (ticksShown.get(current.name) ?? 0) + 1
        ticksShown.set(current.name, ticks)
        if (ticks > READING_TICKS) learnt.add(current.name)
      }
      const hasBegun = (lesson: Lesson) =>
        lesson === current || !lesson.beginsWith || events.some((event) => lesson.beginsWith!(event))
      teach(lessons.find((lesson) => !learnt.has(lesson.name) && hasBegun(lesson) && lesson.isTrue(view)))
    },
  }
}
