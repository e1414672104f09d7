import { SaveError } from '../../basics/errors.js'
import type { Seed } from '../../basics/generator.js'
import { canonicalText } from '../../basics/json.js'
import { grouped, limits } from '../../basics/limits.js'
import { Mixer } from '../../basics/mixer.js'
import type { Rules } from '../../kernel/rules.js'
import { checkJson } from '../../schema/config/check-json.js'
import { throwConfigError } from '../../schema/config/resolve-config.js'
import type { LogEntry } from '../../schema/migration.js'
import type { Log } from '../log.js'
import { packLog } from './packed-log.js'
import { positionOf, type Position } from './position.js'
import { storedScore, type SaveFile } from './save-file.js'

/** Entries are written in batches of so many, and a whole batch is never written again. */
const BATCH = { plain: 16, packed: 1024 }

/** The start of a save, as far as some entry of its log. The checksum is `checksumOf`, taken in pieces. */
class Draft {
  private constructor(
    private readonly text: string,
    /** Of the text with sorted keys so far. */
    private readonly lanes: Int32Array,
    private readonly hashedLength: number,
    private readonly isEmpty: boolean,
  ) {}

  static begin({ game: { id, version }, edition: { format }, config }: Rules, seed: Seed): Draft {
    const game = { id, version }
    const text = `${JSON.stringify({ format, game, seed, config }).slice(0, -1)},"log":[`
    const hashed = `${canonicalText({ config, format, game }).slice(0, -1)},"log":[`
    return new Draft(text, new Mixer().reset(0).letters(hashed).lanes, hashed.length, true)
  }

  with(entries: readonly unknown[]): Draft {
    if (entries.length === 0) return this
    const more = (this.isEmpty ? '' : ',') + JSON.stringify(entries).slice(1, -1)
    return new Draft(
      this.text + more,
      this.mixer().letters(more).lanes,
      this.hashedLength + more.length,
      false,
    )
  }

  /** Refuses to write what could not be read back. */
  finish(seed: Seed, given: SaveFile['result'], anyNote: unknown, position?: Position): string {
    if (given.steps > limits.saveSteps) throw tooLarge(`${grouped(limits.saveSteps)} steps`)
    checkJson({ note: anyNote, position }, throwConfigError)
    const note: unknown = anyNote === undefined ? undefined : JSON.parse(JSON.stringify(anyNote))
    const result = { ...given, score: storedScore(given.score ?? NaN) }
    const hashed = `],${canonicalText({ note, position, result, seed }).slice(1)}`
    const mixer = this.mixer().letters(hashed)
    mixer.word(this.hashedLength + hashed.length)
    const text = `${this.text}],${JSON.stringify({ position, result, note, checksum: mixer.finish().hex() }).slice(1)}`
    if (text.length > limits.saveLength) throw tooLarge(`${grouped(limits.saveLength)} characters`)
    return text
  }

  private mixer(): Mixer {
    const mixer = new Mixer()
    mixer.lanes.set(this.lanes)
    return mixer
  }
}

export function writeSave(
  rules: Rules,
  seed: Seed,
  log: readonly LogEntry[],
  result: SaveFile['result'],
  note: unknown,
): string {
  return Draft.begin(rules, seed)
    .with(packs(rules) ? packLog(log) : log)
    .finish(seed, result, note)
}

/** Writes the saves of one match. Each costs only what the log has gained since the last. */
export class SaveWriter {
  private kept: { readonly draft: Draft; readonly upTo: Log } | undefined = undefined

  private position: Position | undefined = undefined

  write(rules: Rules, seed: Seed, log: Log, result: SaveFile['result'], note: unknown): string {
    const fresh: Log[] = []
    let entry: Log | undefined = log
    for (; entry !== undefined && entry !== this.kept?.upTo; entry = entry.previous) fresh.push(entry)
    fresh.reverse()
    if (entry === undefined) this.position = fresh[0].deal && positionOf(rules, fresh[0].deal)
    if (entry === undefined) this.kept = undefined
    let draft = entry === undefined ? Draft.begin(rules, seed) : this.kept!.draft
    const size = packs(rules) ? BATCH.packed : BATCH.plain
    for (let from = 0; from < fresh.length; from += size) {
      const entries = fresh.slice(from, from + size).flatMap((each) => entriesOf(each, rules.players))
      draft = draft.with(packs(rules) ? packLog(entries) : entries)
      // The newest entry is replaced if the next step repeats its action.
      if (from + size < fresh.length) this.kept = { draft, upTo: fresh[from + size - 1] }
    }
    return draft.finish(seed, result, note, this.position)
  }
}

function packs({ game, edition }: Rules): boolean {
  return game.ticksPerSecond !== undefined && game.moves !== undefined && edition.format > 1
}

function tooLarge(limit: string): SaveError {
  return new SaveError('too-large', `This match is too long to save: the limit is ${limit}.`)
}

function entriesOf({ previous, steps, candidate, player, draws, reseed }: Log, players: number): LogEntry[] {
  if (previous === undefined) return draws ? [['setup', draws]] : []
  if (candidate === undefined)
    return [player === undefined ? ['reseed', reseed!] : ['reseed', reseed!, player]]
  const seat: [number?] = players > 1 ? [player] : []
  return [
    draws
      ? ['forced', candidate.name, draws, ...seat]
      : ['run', candidate.name, steps - previous.steps, ...seat],
  ]
}
