import { createMatch } from '@orrery/core'
import { crystalClimb } from '@orrery/core/games'
import { expect, test } from 'vitest'
import { lessonsFor } from './lessons.ts'
import { createSyllabus } from './syllabus.ts'

test.each([2, 3, 7, 8, 9])('on level %i no hint blinks, and none is ever false', (startLevel) => {
  const match = createMatch(crystalClimb, { seed: 1, config: { startLevel } })
  const lessonAt = createSyllabus(lessonsFor({ match, achievements: new Set() }), new Map())
  const leftAt = new Map()
  let [shown, since, view] = [undefined, 0, match.view()]
  while (match.status === 'playing' && match.steps < 1500 && view.level === startLevel) {
    const events = match.step(crystalClimb.policies.climber({ view, config: match.config }))
    view = match.view()
    const lesson = lessonAt(view, events)
    expect(lesson?.isTrue(view)).not.toBe(false)
    if (lesson === shown) continue
    if (shown?.isTrue(view) && !events.some((event) => shown.isShownBy?.(event)))
      expect(match.steps - since, shown.name).toBeGreaterThanOrEqual(120)
    if (lesson?.isNear)
      expect(match.steps - (leftAt.get(lesson) ?? -Infinity), lesson.name).toBeGreaterThan(600)
    if (shown) leftAt.set(shown, match.steps)
    ;[shown, since] = [lesson, match.steps]
  }
  expect(leftAt.size).toBeGreaterThan(0)
})
