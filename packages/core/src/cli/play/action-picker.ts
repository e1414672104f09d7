import type { Choice, Match, Question } from '../../engine.js'
import { wrapped } from '../report/as-text.js'
import { amount } from '../report/format.js'

const MOST_SHOWN = 60
const MOST_IN_PREVIEW = 14
const SHORTEST_RANGE = 10
const SUIT_LETTERS: Record<string, string> = { '♠': 's', '♥': 'h', '♦': 'd', '♣': 'c' }

/** Puts one seat's action together from what is typed: all at once, or an argument at a time. */
export class ActionPicker {
  private path: Choice[] = []

  constructor(
    private readonly match: Match,
    readonly player: number,
  ) {
    this.reset()
  }

  /** Drops what was chosen. Where only one move is legal, it begins at that move's first argument. */
  reset(): void {
    const open = this.openAfter([])
    this.path = open.length === 1 && open[0].needs.length > 0 ? open : []
  }

  /** What may be typed now. */
  offer(): string[] {
    const question = this.question
    if (question) return this.ask(question)
    const open = this.openAfter(this.path)
    const label = (choice: Choice, at: number) => (isNumbered(open) ? `[${at + 1}] ` : '') + formOf(choice)
    const last = this.path.at(-1)
    if (last === undefined && open.some(({ needs }) => needs.length > 0)) {
      const preview = (move: Choice) => `: ${listed(this.openAfter([move]), MOST_IN_PREVIEW).join(', ')}`
      return listed(open, MOST_SHOWN, (move, at) => label(move, at) + (move.needs[0] ? preview(move) : ''))
    }
    const values = listed(open, MOST_SHOWN, (choice, at) => label({ ...choice, needs: [] }, at))
    const lead = last && `${[...this.path.slice(0, -1).map(textOf), formOf(last)].join(' ')}:`
    return wrapped(lead ? [lead, ...values] : values, '  ')
  }

  /** Several picks may stand on one line, with commas between them. */
  split(answer: string): string[] {
    const isSeveral = (this.question?.most ?? 0) > 1 && this.find([], [answer]) === undefined
    if (!isSeveral || !answer.includes(',')) return [answer]
    // Numbers are read now, since each pick changes them.
    return answer.split(',').map((pick) => this.find([], [pick.trim()])?.choice.action ?? pick.trim())
  }

  /** The action to try, legal or not, or `undefined` if the answer has only chosen a part of one. */
  read(answer: string): string | undefined {
    if (this.path.length === 0 && this.match.refusal(answer, { player: this.player }) === undefined)
      return answer
    const words = answer.split(/[\s:]+/)
    const isWhole = this.find(this.path, words) === undefined && this.find([], words) !== undefined
    if (isWhole && this.match.refusal(answer, { player: this.player }) === undefined) return answer
    const path = isWhole ? [] : [...this.path]
    while (words.length > 0) {
      const found = this.find(path, words)
      // The engine says best what is wrong with it.
      if (found === undefined) {
        const begun =
          path.at(-1)?.action ?? (words[0] === this.question?.name ? undefined : this.question?.name)
        return begun === undefined ? answer : [begun, ...words].join(':')
      }
      path.push(found.choice)
      words.splice(0, found.length)
    }
    let last = path.at(-1)!
    while (last.refusal !== undefined && last.needs.length > 0) {
      const [first] = this.after(path)
      if (first === undefined) return last.action + ':'.repeat(last.needs.length)
      path.push((last = first))
    }
    if (last.needs.length === 0) return last.action
    this.path = path
    return undefined
  }

  /** For Tab: the ways in which the last word of a line can go on, and that word. */
  complete(line: string): [string[], string] {
    const words = line.trimStart().split(/[\s:]+/)
    const start = words.pop()!
    const path = words.length > 0 && this.find(this.path, words) === undefined ? [] : [...this.path]
    for (let found; (found = this.find(path, words)); words.splice(0, found.length)) path.push(found.choice)
    const [texts, begun] = [this.openAfter(path).map(textOf), path.length === 0 ? line : start]
    return [texts.filter((text) => text.startsWith(begun)).slice(0, MOST_SHOWN), begun]
  }

  private get question(): Question | undefined {
    return this.match.question({ player: this.player })
  }

  private ask({ name, prompt = name, least, most, picked }: Question): string[] {
    const open = this.openAfter([])
    const count = least === most || most === 1 ? most : least === 0 ? `up to ${most}` : `${least} to ${most}`
    const several = most - picked.length > 1 ? ', one at a time or with commas' : ''
    const sofar = picked.length > 0 ? ` So far: ${picked.join(', ')}.` : ''
    const how = most === 0 ? 'There is nothing to pick.' : `Pick ${count}${several}.${sofar}`
    const label = (choice: Choice, at: number) => (isNumbered(open) ? `[${at + 1}] ` : '') + textOf(choice)
    return [
      `${prompt}${/[.?!]$/.test(prompt) ? '' : '.'} ${how}`,
      ...wrapped(listed(open, MOST_SHOWN, label), '  '),
    ]
  }

  /** The choice that the first words name or number, and how many words that takes. */
  private find(path: readonly Choice[], words: readonly string[]) {
    const choices = this.after(path)
    for (let length = words.length; length > 0; length--) {
      const typed = words.slice(0, length).join(' ')
      const choice =
        choices.find((each) => textOf(each) === typed) ??
        choices.find((each) => loosely(textOf(each)) === loosely(typed))
      if (choice) return { choice, length }
    }
    const open = choices.filter(isOpen)
    const choice = isNumbered(open) && /^\d+$/.test(words[0]) ? open[Number(words[0]) - 1] : undefined
    return choice && { choice, length: 1 }
  }

  private after(path: readonly Choice[]): Choice[] {
    const chosen = path.map(({ value }) => value)
    const { question } = this
    if (!question) return this.match.choices(chosen, { player: this.player })
    const answers = path.length > 0 ? [] : this.match.choices([], { player: this.player })
    return answers.map((choice) => ({ ...choice, value: answerInWords(question, choice.action, answers) }))
  }

  private openAfter(path: readonly Choice[]): Choice[] {
    return this.after(path).filter(isOpen)
  }
}

/** An answer without its question's name. One that could be taken for the pass keeps it. */
function answerInWords({ name, picked }: Question, action: string, all: readonly Choice[]): string {
  const pass = picked.length > 0 ? 'done' : 'pass'
  if (action === name) return pass
  const value = action.slice(name.length + 1)
  const isYesOrNo = all.every((other) => other.action === name || /:(?:true|false)$/.test(other.action))
  if (isYesOrNo) return value === 'true' ? 'yes' : 'no'
  return value === pass && all.some((other) => other.action === name) ? action : value
}

const isOpen = ({ refusal }: Choice) => refusal === undefined
const textOf = ({ value }: Choice) => String(value)
const formOf = (choice: Choice) => [textOf(choice), ...choice.needs.map((name) => `<${name}>`)].join(' ')

/** Not if a number could be mistaken for a choice's own name. */
function isNumbered(choices: readonly Choice[]): boolean {
  return !choices.some((choice) => typeof choice.value === 'number' || /^\d+$/.test(textOf(choice)))
}

/** As a keyboard can type it: in any case, with a space for a colon or a hyphen, and `qh` for the queen of hearts. */
function loosely(text: string): string {
  return text
    .toLowerCase()
    .replace(/[♠♥♦♣]/g, (suit) => SUIT_LETTERS[suit])
    .replace(/(?<=.)[\s:-]+/g, ' ')
}

function listed(choices: Choice[], most: number, label: (choice: Choice, at: number) => string = textOf) {
  const first = choices[0]?.value
  const isRange = typeof first === 'number' && choices.every(({ value }, at) => value === first + at)
  if (isRange && choices.length >= SHORTEST_RANGE) return [`${first} to ${textOf(choices.at(-1)!)}`]
  const more = choices.length > most ? [`and ${amount(choices.length - most)} more`] : []
  return [...choices.slice(0, most).map(label), ...more]
}
