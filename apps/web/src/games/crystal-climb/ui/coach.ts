import { element } from '../../../shell/index.ts'
import type { ClimbEvent, ClimbHost, ClimbView } from '../climb.ts'
import { lessonsFor, type Lesson } from '../lessons.ts'
import { createSyllabus, type Progress } from '../syllabus.ts'

/** It outlasts a game, so that a player who tries again is not told everything twice. */
const progress: Progress = new Map()

/** Shows one lesson at a time, under the floors that are still to climb. */
export function createCoach(host: ClimbHost) {
  const lessonAt = createSyllabus(lessonsFor(host), progress)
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
    follow: (view: ClimbView, events: readonly ClimbEvent[]) => teach(lessonAt(view, events)),
  }
}
