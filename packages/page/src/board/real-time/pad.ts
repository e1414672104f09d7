import type { Choice, Match } from '@orrery/core'
import { isOpen } from '../ways.js'
import { ARROWS, directionOf, spaced } from '../words.js'

/** One of a real-time game's buttons. `keys` are values of `KeyboardEvent.code`. */
export interface Button {
  readonly name: string
  readonly keys: readonly string[]
  readonly hint: string
}

const IDLE =
  /^(?:wait|idle|none|noop|stay|still|rest|nothing|tick|coast|drift|glide|pass|straight|continue|)$/i
const DIRECTION_KEYS = {
  up: ['ArrowUp', 'KeyW'],
  down: ['ArrowDown', 'KeyS'],
  left: ['ArrowLeft', 'KeyA'],
  right: ['ArrowRight', 'KeyD'],
}
const OTHER_KEYS = ['Space', ...'XCVBZQEFGH'.split('').map((letter) => `Key${letter}`)]
/** How long a dial's button must be held to go through all its values. */
const DIAL_TICKS = 90

/**
 * Turns held buttons into actions, and finds the buttons in their names: `left+jump` needs two, and `wait` none. An
 * argument is a button if it is a boolean, two arrows if it is -1, 0 or 1, and a dial if it has other numbers.
 */
export class Pad {
  readonly buttons: Button[] = []
  readonly #match: Match
  readonly #dials = new Map<string, number>()
  /** By argument. Where every value needs a button, the last one holds until another is pressed. */
  readonly #last = new Map<string | undefined, Choice['value']>()

  constructor(match: Match) {
    this.#match = match
  }

  /** The legal action that uses most of the held buttons, and no other if it can. It learns of new buttons on the way. */
  actionFor(held: ReadonlySet<string>, player: number): string | undefined {
    const path: Choice[] = []
    while (path.at(-1)?.needs.length !== 0) {
      const choices = this.#match.choices(
        path.map(({ value }) => value),
        { player },
      )
      const choice = this.#pick(choices, path.at(-1)?.needs[0], held, player)
      if (choice === undefined) return undefined
      path.push(choice)
    }
    return path.at(-1)!.action
  }

  #pick(
    choices: Choice[],
    argument: string | undefined,
    held: ReadonlySet<string>,
    player: number,
  ): Choice | undefined {
    if (argument && choices.some(({ value }) => typeof value === 'number' && ![-1, 0, 1].includes(value)))
      return this.#dial(choices.filter(isOpen), argument, held)
    const isAxis = choices.some(({ value }) => value === -1)
    const named = choices.map(({ value }) => buttonsOf(value, argument, isAxis))
    // With no way to do nothing, the first move with arguments is the one that is always played.
    const standing = named.some(({ length }) => length === 0)
      ? -1
      : choices.findIndex(({ needs }) => needs[0])
    if (argument === undefined && standing !== -1) named[standing] = []
    // Beside `wait`, a move such as `turn:left` is played by its arrows alone.
    const steered =
      argument === undefined && standing === -1 ? choices.findIndex(({ needs }) => needs[0]) : -1
    const arrows = steered === -1 ? [] : this.#arrowsOf(choices[steered], player)
    for (const name of arrows) this.#learn(name)
    if (arrows.length > 0) named[steered] = [arrows.find((name) => held.has(name)) ?? arrows[0]]
    // The first to be learnt gets the space bar.
    for (const name of named.flat().sort((a, b) => Number(b === 'jump') - Number(a === 'jump')))
      this.#learn(name)
    const fit = (at: number) => (named[at].every((name) => held.has(name)) ? named[at].length : -1)
    const open = [...choices.keys()].filter((at) => isOpen(choices[at]))
    const first = open.find((at) => choices[at].value === this.#last.get(argument)) ?? open[0]
    const choice = choices.at(
      open.reduce((best, at) => (fit(at) > fit(best) ? at : best), first ?? choices.length),
    )
    if (choice && named.every(({ length }) => length > 0) && player === 0)
      this.#last.set(argument, choice.value)
    return choice
  }

  /** The buttons of a move's first argument, if they are all directions. */
  #arrowsOf({ value, needs }: Choice, player: number): string[] {
    const values = this.#match.choices([value], { player }).map((choice) => choice.value)
    const names = values.flatMap((each) => buttonsOf(each, needs[0], values.includes(-1)))
    return names.every(directionOf) ? names : []
  }

  #dial(open: Choice[], argument: string, held: ReadonlySet<string>): Choice | undefined {
    const [less, more] = [`${argument} −`, `${argument} +`]
    this.#learn(less, argument === 'y' ? 'up' : 'left')
    this.#learn(more, argument === 'y' ? 'down' : 'right')
    const turned =
      (this.#dials.get(argument) ?? 0.5) + (Number(held.has(more)) - Number(held.has(less))) / DIAL_TICKS
    const share = Math.min(Math.max(turned, 0), 1)
    this.#dials.set(argument, share)
    return open[Math.round(share * (open.length - 1))]
  }

  #learn(name: string, direction = directionOf(name)): void {
    if (this.buttons.some((button) => button.name === name)) return
    const isFree = (key: string) => !this.buttons.some(({ keys }) => keys.includes(key))
    if (direction && isFree(DIRECTION_KEYS[direction][0]))
      return void this.buttons.push({ name, keys: DIRECTION_KEYS[direction], hint: ARROWS[direction] })
    const key = [...(direction ? ['KeyQ', 'KeyE'] : []), ...OTHER_KEYS].find(isFree) ?? ''
    this.buttons.push({ name, keys: [key], hint: key.replace('Key', '') })
  }
}

function buttonsOf(value: Choice['value'], argument = '', isAxis: boolean): string[] {
  if (!value) return []
  if (typeof value !== 'string') {
    const [less, more] = /(?:^|[d ])y$|vertical|climb/i.test(spaced(argument))
      ? ['up', 'down']
      : ['left', 'right']
    return [isAxis ? (value === 1 ? more : less) : argument]
  }
  const parts = spaced(value).split(/[ +:-]/)
  return parts.every(directionOf) ? parts : value.split('+').filter((name) => !IDLE.test(name))
}
