import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks'
import { seatName } from '../../board/words.js'
import type { LoggedStep } from '../time/timeline.js'
import { Select } from '../ui/controls.js'
import { brief, grouped } from '../ui/format.js'
import type { LineProps } from '../workbench.js'
import { SeatMenu } from './seat-menu.js'

const EVERY_TYPE = 'All events'
/** The log shows this many steps on each side of the present one. */
const ROWS_EACH_WAY = 60

/** The event log around the present step. Later steps are dim, and a press on any goes there. */
export function EventsTab({ bench, line }: LineProps) {
  const { timeline, match } = line
  const { seat } = bench
  const log = useMemo(() => timeline.logSeenBy(seat), [timeline, timeline.walked, seat])
  const present = timeline.loggedBy(bench.travel.step)
  const [type, setType] = useState(EVERY_TYPE)
  const types = useMemo(() => {
    const heard = log.flatMap(({ events }) => events.map((event) => event.type))
    return [...new Set([...Object.keys(match.game.events ?? {}), ...heard])].toSorted()
  }, [log, log.length])
  const list = useRef<HTMLDivElement>(null)

  function nearest(from: number, direction: 1 | -1): LoggedStep[] {
    const found: LoggedStep[] = []
    for (let at = from; found.length < ROWS_EACH_WAY && at >= 0 && at < log.length; at += direction) {
      if (type === EVERY_TYPE || log[at].events.some((event) => event.type === type)) found.push(log[at])
    }
    return found
  }

  const rows = useMemo(() => {
    const past = nearest(present - 1, -1)
    return [...past.toReversed(), ...nearest(present, 1)].map(({ step, action, player, events }, at) => (
      <button
        key={step}
        class={at < past.length ? 'row logged' : 'row logged future'}
        aria-current={at === past.length - 1}
        onClick={() => bench.seek(step)}
      >
        <code class="dim">{grouped(step)}</code>
        <span>
          {player !== undefined && <span class="dim">{seatName(player)} </span>}
          <code class="action">{action}</code>
          {events.map(({ type: name, ...fields }) => (
            <code class="event">
              <b>{name}</b>
              {Object.entries(fields).map(([field, value]) => (
                <span>
                  <span class="dim">{field} </span>
                  {brief(value)}
                </span>
              ))}
            </code>
          ))}
        </span>
      </button>
    ))
  }, [log, log.length, present, type])
  useLayoutEffect(() => {
    list.current?.querySelector('[aria-current=true]')?.scrollIntoView({ block: 'nearest' })
  }, [rows])

  return (
    <div class="tool">
      <div class="toolbar">
        <Select label="Event type" choices={[EVERY_TYPE, ...types]} value={type} set={setType} />
        <SeatMenu bench={bench} line={line} />
      </div>
      {rows.length === 0 && <p class="dim empty">No such event has happened yet.</p>}
      <div ref={list} class="log" role="group" aria-label="Event log">
        {rows}
      </div>
    </div>
  )
}
