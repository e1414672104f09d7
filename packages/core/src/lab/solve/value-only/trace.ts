import type { Watcher } from '../../../simulator.js'

/** The words of the state that a rule read and wrote, over all the ways in which its draws fell. */
export class Trace implements Watcher {
  /** Those whose values before the rule mattered, in the order in which they first did. */
  readonly reads: number[] = []
  /** Those that any run which leads on has written. */
  readonly writes: number[] = []
  private readonly isState: Uint8Array
  private readonly isRead: Uint8Array
  /** By place, how many of those runs wrote it. */
  private readonly writers: Int32Array
  private readonly isOpen: Uint8Array
  /** What the present run has written. */
  private readonly open: number[] = []
  private runs = 0

  constructor(isState: Uint8Array) {
    this.isState = isState
    this.isRead = new Uint8Array(isState.length)
    this.isOpen = new Uint8Array(isState.length)
    this.writers = new Int32Array(isState.length)
  }

  /** Whether the game goes on after any run. */
  get leadsOn(): boolean {
    return this.runs > 0
  }

  begin(): void {
    for (const place of this.reads) this.isRead[place] = 0
    for (const place of this.writes) this.writers[place] = 0
    this.closeRun(false)
    this.reads.length = this.writes.length = this.runs = 0
  }

  read(place: number): void {
    if (this.isState[place] !== 1 || this.isRead[place] === 1 || this.isOpen[place] === 1) return
    this.isRead[place] = 1
    this.reads.push(place)
  }

  wrote(place: number): void {
    if (this.isState[place] !== 1 || this.isOpen[place] === 1) return
    this.isOpen[place] = 1
    this.open.push(place)
  }

  /** What a run wrote counts only if the game goes on after it. */
  closeRun(leadsOn: boolean): void {
    if (leadsOn) this.runs++
    for (let place; (place = this.open.pop()) !== undefined;) {
      this.isOpen[place] = 0
      if (leadsOn && this.writers[place]++ === 0) this.writes.push(place)
    }
  }

  /** A word that only some runs wrote keeps its old value in the others, which is as good as reading it. */
  finish(): void {
    for (const place of this.writes) if (this.writers[place] < this.runs) this.read(place)
  }
}
