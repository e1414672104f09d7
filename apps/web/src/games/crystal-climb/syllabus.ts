import type { ClimbEvent, ClimbView } from './climb.ts'
import type { Lesson } from './lessons.ts'

const READING_TICKS = 330
/** Once up, a lesson stays this long, unless it turns false or is acted on. */
const LEAST_TICKS = 150
/** How long a lesson outlasts the nearness of its subject, which one jump can end. */
const GRACE_TICKS = 60
/** A lesson about a thing that the player has left does not return for this long. */
const REST_TICKS = 900

/** By lesson, the ticks for which it has been shown. One that was acted on has `Infinity`. */
export type Progress = Map<string, number>

/** Chooses the lesson of each tick. A more urgent one takes over once the last has had its least time. */
export function createSyllabus(lessons: readonly Lesson[], progress: Progress) {
  const begun = new Set<Lesson>()
  const restsUntil = new Map<Lesson, number>()
  let current: Lesson | undefined
  let [now, shownAt, nearAt] = [0, 0, 0]

  const ticksRead = ({ name }: Lesson) => progress.get(name) ?? 0

  function isDue(lesson: Lesson, view: ClimbView): boolean {
    if (ticksRead(lesson) > READING_TICKS || (lesson.beginsWith && !begun.has(lesson))) return false
    if (!lesson.isTrue(view)) return false
    if (lesson === current) return now - nearAt <= GRACE_TICKS
    return now >= (restsUntil.get(lesson) ?? 0) && lesson.isNear?.(view) !== false
  }

  function turnTo(next: Lesson | undefined): void {
    if (next === current) return
    if (current?.isNear) restsUntil.set(current, now + REST_TICKS)
    current = next
    shownAt = nearAt = now
  }

  return (view: ClimbView, events: readonly ClimbEvent[]): Lesson | undefined => {
    now++
    if (current) progress.set(current.name, ticksRead(current) + 1)
    if (current?.isNear?.(view) !== false) nearAt = now
    for (const lesson of lessons) {
      if (events.some((event) => lesson.isShownBy?.(event))) progress.set(lesson.name, Infinity)
      if (events.some((event) => lesson.beginsWith?.(event))) begun.add(lesson)
    }
    const stays = current?.isTrue(view) && ticksRead(current) < Infinity && now - shownAt < LEAST_TICKS
    if (!stays) turnTo(lessons.find((lesson) => isDue(lesson, view)))
    return current
  }
}
