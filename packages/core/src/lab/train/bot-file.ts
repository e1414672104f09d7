import * as z from 'zod'
import { ConfigError, quote } from '../../basics/errors.js'
import { isRecord } from '../../basics/json.js'
import { Mixer } from '../../basics/mixer.js'
import type { TrainedBot } from '../../engine.js'
import type { Rules } from '../../simulator.js'
import type { Learnt } from './brain.js'
import { Network, WIDTH } from './network.js'

// A row is a line of text: the size of one step, the input's centre, a signed byte for each weight in base64, and the name.

const FORMAT = 'orrery-bot'
const VERSION = 1
const LARGEST_BYTE = 127
const ROW = /^(\d[\d.e+-]*) (-?\d+) ([\w+/]{86}==) ([^]*)$/

const rows = z.array(z.string().regex(ROW))
const schema = z.object({
  name: z.string().optional(),
  game: z.object({ id: z.string(), version: z.int() }),
  games: z.int().min(0),
  parts: z.array(z.string()),
  inputs: rows,
  units: rows.length(WIDTH + 1),
  words: rows,
  checksum: z.string(),
})

const checked = new WeakSet<object>()

/** `games` is how many it has learnt from. Inputs that it never met are left out. */
export function botOf(
  { weights, centres, words }: Learnt,
  inputs: readonly string[],
  rules: Rules,
  games: number,
): TrainedBot {
  const { unitsAt, wordsAt } = new Network(inputs.length, weights)
  const rowAt = (row: number, name: string, centre = 0) => {
    const values = weights.subarray(row * WIDTH, (row + 1) * WIDTH)
    const step = Number((Math.max(...values.map(Math.abs)) / LARGEST_BYTE).toPrecision(4))
    const bytes = Array.from(values, (value) => Math.round(value / (step || 1)) & 0xff)
    return `${step} ${centre} ${btoa(String.fromCharCode(...bytes))} ${name}`
  }
  const isMet = (row: number) => weights.subarray(row * WIDTH, (row + 1) * WIDTH).some(Boolean)
  const content = {
    parts: partsOf(rules),
    inputs: inputs.flatMap((name, row) => (isMet(row) ? rowAt(row, name, centres[row]) : [])),
    units: Array.from({ length: WIDTH + 1 }, (_, unit) =>
      rowAt(unitsAt + unit, unit < WIDTH ? `${unit}` : 'value'),
    ),
    words: words.map((word, at) => rowAt(wordsAt + at, word)),
  }
  const { id, version } = rules.game
  return {
    format: FORMAT,
    version: VERSION,
    game: { id, version },
    games,
    ...content,
    checksum: checksumOf(content),
  }
}

/** `inputs` are those of the config that it is to play under. */
export function learntIn(bot: TrainedBot, inputs: readonly string[]): Learnt {
  const { unitsAt, wordsAt } = new Network(inputs.length, new Float64Array(0))
  const weights = new Float64Array((wordsAt + bot.words.length) * WIDTH)
  const centres = new Float32Array(inputs.length)
  const rowOf = new Map(inputs.map((name, row) => [name, row]))
  const read = (line: string, rowFor: (name: string) => number | undefined) => {
    const [, step, centre, text, name] = ROW.exec(line)!
    const row = rowFor(name)
    if (row === undefined) return name
    const bytes = atob(text)
    for (let unit = 0; unit < WIDTH; unit++)
      weights[row * WIDTH + unit] = ((bytes.charCodeAt(unit) << 24) >> 24) * Number(step)
    if (row < unitsAt) centres[row] = Number(centre)
    return name
  }
  for (const line of bot.inputs) read(line, (name) => rowOf.get(name))
  bot.units.forEach((line, unit) => read(line, () => unitsAt + unit))
  return { weights, centres, words: bot.words.map((line, at) => read(line, () => wordsAt + at)) }
}

/** Throws unless it is a whole bot, of a format that this release reads. */
export function checkBot(given: unknown, path: string): TrainedBot {
  const refuse = (problem: string) => new ConfigError(path, problem)
  if (!isRecord(given) || given.format !== FORMAT) {
    const hint = isRecord(given) && 'bot' in given ? ' The bot is the "bot" of what train gives.' : ''
    throw refuse(`this is no trained bot, whose "format" is "${FORMAT}".${hint}`)
  }
  const bot = given as object as TrainedBot
  if (checked.has(bot)) return bot
  if (typeof bot.version === 'number' && bot.version > VERSION)
    throw refuse(
      `the bot is of format ${bot.version}, and this Orrery reads up to ${VERSION}. Update Orrery.`,
    )
  const fault = bot.version === VERSION ? schema.safeParse(bot).error?.issues[0].path.join('.') : 'version'
  if (fault !== undefined) throw refuse(`the bot is damaged, at ${quote(fault)}.`)
  if (checksumOf(bot) !== bot.checksum)
    throw refuse('the bot is damaged: its checksum does not fit its weights.')
  checked.add(bot)
  return bot
}

/** Why a bot cannot play a game under a config, if it cannot. Other numbers do no harm. */
export function misfitOf(bot: TrainedBot, rules: Rules): string | undefined {
  const { id } = rules.game
  if (bot.game.id !== id) return `the bot was trained for ${quote(bot.game.id)}, not for ${quote(id)}.`
  const [known, present] = [new Set(bot.parts), new Set(partsOf(rules))]
  const added = [...present].find((part) => !known.has(part))
  const lost = bot.parts.find((part) => !present.has(part))
  if (added === undefined && lost === undefined) return undefined
  const then = lost === undefined ? `without ${added}` : `with ${lost}`
  const now = lost === undefined ? 'has it' : added === undefined ? 'lacks it' : `has ${added}`
  return `the bot was trained ${then}, but here ${id} ${now}. Train a new one.`
}

/** The seats, fields and actions of a game, in words. */
function partsOf({ layout, moves, players }: Rules): string[] {
  const valuesOf = (path: string, names: readonly unknown[]) =>
    names.map((name) => `${String(name)} in ${path}`)
  return [
    `${players} ${players === 1 ? 'seat' : 'seats'}`,
    ...layout.decks.flatMap(({ names }) => names.map((name) => `the card ${name}`)),
    ...layout.fields.flatMap(({ kind, places: [{ path, scalar, deck, room, width }] }) => {
      if (kind === 'tally') return []
      const what =
        kind === 'grid' ? `${width} by ${room / width} grid` : kind === 'scalar' ? scalar.kind : kind
      return [
        `the ${what} ${path}`,
        ...(deck === undefined && scalar.kind === 'oneOf' ? valuesOf(path, scalar.names) : []),
      ]
    }),
    ...layout.slots.flatMap(({ component, fields }) => [
      `the component ${component.name}`,
      ...fields.flatMap(({ path, scalar }) => [`the field ${path}`, ...valuesOf(path, scalar.names)]),
    ]),
    ...moves.entries.map(({ name, isWhole }) => `the ${isWhole ? 'action' : 'move'} ${name}`),
  ]
}

function checksumOf({
  parts,
  inputs,
  units,
  words,
}: Pick<TrainedBot, 'parts' | 'inputs' | 'units' | 'words'>): string {
  return new Mixer()
    .reset(0)
    .text(JSON.stringify([parts, inputs, units, words]))
    .finish()
    .hex()
}
