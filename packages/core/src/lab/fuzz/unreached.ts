import type { Place, Simulator } from '../../simulator.js'
import type { Stage } from '../readings.js'

const MOST_STAGES = 100

/** Looks for the field of the state that `stage` gives, whose declaration tells what stages there are. */
export class StageField {
  /** The fields that have held the stage so far, by path. */
  private suspects: Map<string, Place> | undefined

  note({ rules, contents }: Simulator, stage: Stage): void {
    const places = rules.layout.fields.flatMap((field) => (field.kind === 'scalar' ? field.places : []))
    const holding = places.filter(
      ({ path, scalar, at }) =>
        this.suspects?.has(path) !== false &&
        scalar.kind !== 'float' &&
        scalar.decode(contents.words[at]) === stage,
    )
    this.suspects = new Map(holding.map((place) => [place.path, place]))
  }

  /** Without such a field, the gaps between whole numbers. */
  unreached(reached: readonly Stage[]): string[] {
    const [place, rival] = this.suspects?.values() ?? []
    const { min = -Infinity, max = Infinity, names = [] } = rival === undefined ? (place?.scalar ?? {}) : {}
    const numbers = reached.every(Number.isInteger) ? (reached as number[]) : []
    const [least, most] = max - min < MOST_STAGES ? [min, max] : [Math.min(...numbers), Math.max(...numbers)]
    const range = Array.from(
      { length: most - least < MOST_STAGES ? most - least + 1 : 0 },
      (_, at) => least + at,
    )
    return (names.length > 0 ? (names as Stage[]) : range)
      .filter((stage) => !reached.includes(stage))
      .map(String)
  }
}
