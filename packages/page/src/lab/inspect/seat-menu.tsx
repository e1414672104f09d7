import { seatName } from '../../board/words.js'
import { Select } from '../ui/controls.js'
import type { LineProps } from '../workbench.js'

/** Chooses the seat to look as, in a game for several. */
export function SeatMenu({ bench, line: { match } }: LineProps) {
  if (match.players === 1) return null
  const choices = ['Everything', ...Array.from({ length: match.players }, (_, seat) => seatName(seat))]
  const set = (choice: string) =>
    (bench.seat = choice === choices[0] ? undefined : choices.indexOf(choice) - 1)
  return <Select label="Look as" choices={choices} value={choices[(bench.seat ?? -1) + 1]} set={set} />
}
