import { isRecord, valueAt } from '../../../basics/json.js'
import { Simulator, visibleState } from '../../../simulator.js'

/** The default view shows every tally. Here one counts as read only when a policy looks at it. */
export class WatchfulSimulator extends Simulator {
  private readonly paths = this.rules.tallyNames.map((name) => name.split('.'))
  private looked = 0

  override glance(player: number): unknown {
    if (this.rules.game.view !== visibleState || this.paths.length === 0) return super.glance(player)
    this.looked |= super.takeTallyReads()
    const view = super.glance(player)
    super.takeTallyReads()
    this.paths.forEach((path, index) => {
      const [holder, key] = [valueAt(view, path.slice(0, -1)), path.at(-1)!]
      const total = isRecord(holder) ? holder[key] : undefined
      if (typeof total !== 'number') return
      Object.defineProperty(holder, key, {
        get: () => ((this.looked |= 1 << index), total),
        set(value: unknown) {
          Object.defineProperty(holder, key, { value, writable: true })
        },
      })
    })
    return view
  }

  override takeTallyReads(): number {
    const read = this.looked | super.takeTallyReads()
    this.looked = 0
    return read
  }
}
