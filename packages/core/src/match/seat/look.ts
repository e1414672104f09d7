import { didYouMean } from '../../basics/did-you-mean.js'
import { SystemError } from '../../basics/errors.js'
import type { Place, StateField } from '../../kernel/layout.js'
import type { Rules } from '../../kernel/rules.js'
import { visibleState } from '../../schema/check-game.js'
import { checkFace, type Display, type Face, type FieldDisplay } from '../../schema/display.js'
import type { SeenBy } from '../../schema/fields.js'
import type { Argument } from '../../schema/move.js'

/** What the rules declare of a field, and what `display` adds. */
export interface FieldLook extends Omit<FieldDisplay, 'faces'> {
  /** Absent if only the game's own `view` has it. */
  readonly kind?: StateField['kind'] | 'seats'
  readonly seenBy?: SeenBy
  /** Which of the look's `decks` it is a pile of. */
  readonly deck?: number
  /** The values that it may hold, if they have names, and the one that it starts with. */
  readonly names?: readonly Argument[]
  readonly start?: Argument
  readonly faces?: Readonly<Record<string, Face>>
}

/** A game's `display` under one config, as plain JSON. It is the same for every seat. */
export interface Look {
  readonly id: string
  readonly title?: string
  readonly about?: string
  readonly rules: readonly string[]
  readonly labels: Readonly<Record<string, string>>
  readonly events: Readonly<Record<string, string>>
  /** By name, those of the seats too. */
  readonly fields: Readonly<Record<string, FieldLook>>
  /** Each is named after its full pile. */
  readonly decks: readonly {
    readonly name: string
    readonly cards: readonly { readonly name: Argument; readonly count: number; readonly face: Face }[]
  }[]
  /** Whether the game has a `view` of its own, which then says all that is to be shown. */
  readonly hasOwnView: boolean
  /** Whether it declares a secret field or a secret move. */
  readonly hasSecrets: boolean
}

const looks = new WeakMap<Rules, Look>()

export function lookOf(rules: Rules): Look {
  if (!looks.has(rules)) looks.set(rules, JSON.parse(JSON.stringify(workOut(rules))) as Look)
  return looks.get(rules)!
}

function workOut({ game, config, layout, moves }: Rules): Look {
  const { title, about, rules = [], labels = {}, events = {}, fields: given = {}, face } = game.display ?? {}
  function faceOf(deck: string, name: Argument): Face {
    try {
      const found = face?.({ config, deck }, name as string) ?? {}
      checkFace(found, `display.face of "${name}"`)
      return found
    } catch (cause) {
      throw new SystemError('display.face', 0, cause)
    }
  }
  function declared({ field: { name, kind, seenBy }, scalar, deck }: Place): FieldLook {
    const names = scalar.names.length > 0 && deck === undefined ? (scalar.names as Argument[]) : undefined
    const isAsked = layout.decks.length === 0 && kind !== 'scalar' && face !== undefined
    const faces = isAsked
      ? Object.fromEntries((names ?? []).map((each) => [String(each), faceOf(name, each)]))
      : undefined
    return { kind, seenBy, deck, names, start: scalar.start as Argument, faces }
  }

  const fields = new Map<string, FieldLook>(
    layout.fields.map(({ name, places }) => [name, declared(places[0])]),
  )
  for (const { name, kind } of layout.members) if (kind === 'seats') fields.set(name, { kind })
  const hasOwnView = game.view !== visibleState
  const known = [...fields.keys(), ...game.components.map(({ name }) => name)]
  checkNames(game.display ?? {}, {
    fields: hasOwnView ? undefined : known,
    config: Object.keys(config as object),
    moves: moves.moves.map(({ name }) => name),
  })
  for (const [name, shown] of Object.entries(given)) {
    const { faces = {}, ...rest }: FieldDisplay = typeof shown === 'string' ? { as: shown } : shown
    const own = Object.entries(faces).map(
      ([value, each]) => [value, typeof each === 'string' ? { emoji: each } : each] as const,
    )
    const before = fields.get(name)
    fields.set(name, { ...before, ...rest, faces: { ...before?.faces, ...Object.fromEntries(own) } })
  }
  const decks = layout.decks.map(({ names, cards }, deck) => {
    const { name: pile } = layout.places[layout.fullPiles[deck]].field
    const counts = new Map(names.map((name) => [name, 0]))
    for (const card of cards) counts.set(card, counts.get(card)! + 1)
    return {
      name: pile,
      cards: [...counts].map(([name, count]) => ({ name, count, face: faceOf(pile, name) })),
    }
  })
  const hasSecrets =
    layout.fields.some(({ seenBy }) => seenBy) ||
    layout.secretColumns.length > 0 ||
    moves.moves.some(({ secret }) => secret)
  return {
    id: game.id,
    title,
    about,
    rules,
    labels,
    events,
    fields: Object.fromEntries(fields),
    decks,
    hasOwnView,
    hasSecrets,
  }
}

/** A misspelt name would only leave the table plainer, with no word of why. A game's own view may have any field. */
function checkNames(display: Display, known: { fields?: string[]; config: string[]; moves: string[] }): void {
  const { options = [], fields = {}, taps = {}, previews = {} } = display
  function check(
    key: string,
    names: readonly string[],
    owner: string,
    all: readonly string[] | undefined,
  ): void {
    const stray = all && names.find((name) => !all.includes(name))
    if (stray !== undefined)
      throw new TypeError(`A game's display.${key} has "${stray}", which ${owner}.${didYouMean(stray, all!)}`)
  }
  const tapped = Object.values(taps).flatMap((tap) =>
    typeof tap === 'function' ? [] : typeof tap === 'string' ? tap : Object.values(tap),
  )
  check('options', options, 'its config has not', known.config)
  check('fields', Object.keys(fields), 'its state has not', known.fields)
  check('taps', tapped, 'its state has not', known.fields && [...known.fields, 'player', 'entity'])
  check('previews', Object.keys(previews), 'is none of its moves', known.moves)
  check('previews', Object.values(previews), 'its state has not', known.fields)
}
