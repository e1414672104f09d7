import type { Argument } from '../schema/move.js'
import type { Refusal } from './argument-text.js'
import type { Asked } from './asked.js'
import { Candidate, Move, type Choice } from './move.js'
import { mayStop, pickIn } from './questions.js'

/** Past this many, the candidates are dropped. That bounds their memory. */
const MOST_KEPT = 100_000

/** The answers to a game's questions, as actions: `trash:copper`, and the bare `trash` to stop. Their argument is `choice`. */
export class Answers {
  /** By whether others learn only the name, by the question's name, and by the value. */
  private readonly known = [false, true].map(() => new Map<string, Map<Argument | undefined, Candidate>>())
  private kept = 0

  to({ name, isSecret, isSealed }: Asked, value: Argument | undefined): Candidate {
    const secret = isSecret || isSealed
    return this.known[+secret].get(name)?.get(value) ?? this.build(name, secret, value)
  }

  /** Writes them into the start of `legal`, and gives how many that is. */
  list(asked: Asked, legal: Candidate[]): number {
    let count = 0
    for (const value of asked.values) legal[count++] = this.to(asked, value)
    if (mayStop(asked)) legal[count++] = this.to(asked, undefined)
    return count
  }

  judge(asked: Asked, action: string): Candidate | Refusal {
    const pick = pickIn(asked, action)
    return 'reason' in pick ? pick : this.to(asked, pick.value)
  }

  /** Each answer is a whole action, so a menu has one level. */
  choices(asked: Asked): Choice[] {
    const legal: Candidate[] = []
    this.list(asked, legal)
    return legal.map(({ name }) => ({ value: name, action: name, needs: [], refusal: undefined }))
  }

  private build(name: string, secret: boolean, value: Argument | undefined): Candidate {
    const { known } = this
    if (++this.kept % MOST_KEPT === 0) for (const byName of known) byName.clear()
    const byValue = known[+secret].get(name) ?? new Map<Argument | undefined, Candidate>()
    const args = value === undefined ? undefined : { choice: () => [] }
    const { root } = new Move(name, { args, secret, play() {} }, undefined, true)
    const candidate = value === undefined ? root : root.with(value)
    known[+secret].set(name, byValue.set(value, candidate))
    return candidate
  }
}
