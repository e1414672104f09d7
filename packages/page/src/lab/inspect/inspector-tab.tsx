import type { Component, Entity, Match } from '@orrery/core'
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks'
import { seatName } from '../../board/words.js'
import { chooseByArrows } from '../ui/controls.js'
import { brief, grouped, prettyJson } from '../ui/format.js'
import type { LineProps } from '../workbench.js'
import { hasHitBoxes } from './bounds.js'
import { labelOf } from './label.js'
import { plainState } from './plain-state.js'
import { SeatMenu } from './seat-menu.js'

const MOST_ROWS = 200
const VALUE_WIDTH_CHARACTERS = 34

type Groups = Record<string, object>

/** The live entities, and the components of the picked one. With none picked, the match as a whole. */
export function InspectorTab({ bench, line }: LineProps) {
  const { match } = line
  const { picked, seat } = bench
  const [filter, setFilter] = useState('')
  const list = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => {
    list.current?.querySelector('[aria-selected=true]')?.scrollIntoView({ block: 'nearest' })
  }, [picked])

  // The row of the match keeps the list within the Tab key's reach when the picked entity is gone.
  const row = (entity: Entity | undefined, label: string) => (
    <button
      key={entity}
      class="row entity"
      role="option"
      aria-selected={entity === picked}
      tabIndex={entity === picked || entity === undefined ? 0 : -1}
      onClick={() => (bench.picked = entity)}
    >
      <code class="dim">{entity ?? '◆'}</code>
      <span class="name" title={label}>
        {label}
      </span>
    </button>
  )

  const inspector = useMemo(() => {
    const all = match.world.entities()
    const found = filtered(match, all, filter).slice(0, MOST_ROWS)
    const [subject, groups] = detailsOf(match, picked, seat)
    return (
      <div class="inspector">
        <div class="entities">
          <div
            ref={list}
            role="listbox"
            aria-label="Entities"
            onKeyDown={chooseByArrows('ArrowUp', 'ArrowDown')}
          >
            {row(undefined, 'match')}
            {found.map((entity) => row(entity, labelOf(match, entity)))}
          </div>
          <p class="dim">
            {found.length < all.length && `${found.length} of `}
            {grouped(all.length)} {all.length === 1 ? 'entity' : 'entities'}
          </p>
        </div>
        <div class="details" role="region" aria-label="Details" tabIndex={0}>
          <h4>{subject}</h4>
          {Object.entries(groups).map(([name, fields]) => (
            <div key={`${subject} ${name}`} role="group" aria-label={name}>
              <h5>{name}</h5>
              <dl>
                {Object.entries(fields).map(([field, value]) => (
                  <Field key={field} name={field} value={value} />
                ))}
              </dl>
            </div>
          ))}
        </div>
      </div>
    )
  }, [line, match.steps, picked, seat, filter])

  return (
    <div class="tool">
      <div class="toolbar entity-tools">
        <input
          type="search"
          placeholder="Name or component"
          aria-label="Filter entities"
          onInput={(event) => setFilter(event.currentTarget.value)}
        />
        <SeatMenu bench={bench} line={line} />
        {hasHitBoxes(bench.host) && (
          <label class="check">
            <input
              type="checkbox"
              checked={bench.hitBoxes}
              onClick={() => (bench.hitBoxes = !bench.hitBoxes)}
            />
            Hit boxes
          </label>
        )}
      </div>
      {inspector}
    </div>
  )
}

function filtered(match: Match, entities: Entity[], filter: string): Entity[] {
  const wanted = filter.trim().toLowerCase()
  const words = (entity: Entity) => [
    `#${entity}`,
    labelOf(match, entity),
    ...Object.keys(match.world.inspect(entity)),
  ]
  return wanted
    ? entities.filter((entity) => words(entity).join(' ').toLowerCase().includes(wanted))
    : entities
}

function detailsOf(
  match: Match,
  entity: Entity | undefined,
  seat: number | undefined,
): [subject: string, groups: Groups] {
  const { game, world } = match
  if (entity === undefined)
    return [seat === undefined ? game.id : `${game.id}, as ${seatName(seat)}`, factsOf(match, seat)]
  if (!world.exists(entity)) return [`#${entity} does not exist now`, {}]
  const seen =
    seat === undefined ? undefined : match.entities({ player: seat }).find(({ id }) => id === entity)
  if (seen) return [`#${entity}, as ${seatName(seat!)}`, seen.components]
  const components = game.components.filter((component) => world.has(entity, component))
  // `inspect` gives stored numbers, and `get` the names and booleans that they stand for.
  const valuesOf = (component: Component) => {
    const values: Record<string, unknown> = world.get(entity, component)
    return Object.fromEntries(Object.keys(component.fields).map((field) => [field, values[field]]))
  }
  return [
    `#${entity} ${labelOf(match, entity)}`,
    Object.fromEntries(components.map((each) => [each.name, valuesOf(each)])),
  ]
}

/** A seat is shown neither the true state nor the seed and the hash, which would give it away. */
function factsOf(match: Match, player: number | undefined): Groups {
  const { status, score, stage, seed, payoffs } = match
  const seats = match.players > 1 && (payoffs ? { payoffs } : { toAct: match.toAct.map(seatName).join(', ') })
  const facts = { status, score, ...(stage !== undefined && { stage }), ...seats }
  const seen = match.view({ player })
  const view = typeof seen === 'object' && seen !== null ? seen : { value: seen }
  const askedOf = match.toAct.filter((seat) => seat === (player ?? seat) && match.question({ player: seat }))
  const questions = Object.fromEntries(
    askedOf.map((seat) => {
      const { prompt = '–', ...question } = match.question({ player: seat })!
      return [
        `Question to ${seatName(seat)}`,
        { prompt, ...question, answers: match.legalActions({ player: seat }) },
      ]
    }),
  )
  if (player !== undefined) return { Match: facts, ...questions, View: view }
  const { state } = plainState(match)
  return {
    Match: { ...facts, seed, hash: match.hash() },
    ...questions,
    ...(Object.keys(state).length > 0 && { State: state }),
    ...(JSON.stringify(state) !== JSON.stringify(view) && { View: view }),
  }
}

/** A value that has just changed is lit. */
function Field({ name, value }: { name: string; value: unknown }) {
  const isNumber = typeof value === 'number'
  const exact =
    isNumber || typeof value === 'string'
      ? String(value)
      : prettyJson(value, { width: VALUE_WIDTH_CHARACTERS, keepsRows: true })
  const last = useRef(exact)
  const hasChanged = last.current !== exact
  last.current = exact
  return (
    <div
      class={`${exact.includes('\n') || exact.length > VALUE_WIDTH_CHARACTERS ? 'nested' : ''} ${hasChanged ? 'changed' : ''}`}
    >
      <dt>{name}</dt>
      <dd title={isNumber ? exact : undefined}>{isNumber ? brief(value) : exact}</dd>
    </div>
  )
}
