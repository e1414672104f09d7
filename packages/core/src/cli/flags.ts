import { availableParallelism } from 'node:os'
import { InvalidArgumentError, Option } from 'commander'
import type { Seed } from '../basics/generator.js'
import type { BestPlayOptions } from '../lab/solve/job.js'

const MOST_WORKERS = 256

/** Where a command's config comes from. */
export interface ConfigFlags {
  readonly config?: string
  /** A file for each path in the config. */
  readonly table?: Readonly<Record<string, string>>
}

/** What the shared flags about a game parse to. */
export interface GameFlags extends ConfigFlags, BestPlayOptions {
  readonly seed?: Seed
  readonly policy?: string
  readonly policies?: readonly string[]
  readonly ladder?: readonly string[]
  readonly maxSteps?: number
  readonly maxStates?: number
}

/** The flags that several commands share. Each command needs an `Option` of its own. */
export const shared = {
  config: () => pathFlag('--config <file>', "a config to lay over the game's default"),
  table: () =>
    tablesFlag(
      '--table <path=file>',
      'a CSV file to lay over a list or record of the config, such as cards=cards.csv',
    ),
  vary: (howOften: string) =>
    new Option(
      '--vary <path=values>',
      `such as levels.4.milestone=120..160:10 or maxHealth=3,5,8; ${howOften}`,
    )
      .argParser((axis, earlier: string[] | undefined) => [...(earlier ?? []), axis])
      .makeOptionMandatory(),
  seed: (fallback = '0') =>
    new Option('--seed <seed>', `a whole number or any text (default: ${fallback})`).argParser(toSeed),
  policy: (fallback: string) =>
    new Option(
      '--policy <name>',
      `random, optimal, one of the game's own, a bot's .json file, mcts, mcts:200, or a search by another, as in mcts:200+bot.json (default: ${fallback})`,
    ),
  lineup: () => [
    listFlag('--policies <names>', 'one for each seat, such as mcts:200,random').conflicts('policy'),
    new Option('--rotate', 'take the policies round the seats'),
  ],
  bot: () => pathFlag('--bot <file>', 'a trained bot, to play as easy, fair and hard'),
  goal: () => [
    new Option('--maximize <name>', 'play for the most of a tally, of steps or of score').conflicts(
      'minimize',
    ),
    new Option('--minimize <name>', 'play for the least of one'),
  ],
  bestPlay: (): Option[] => [
    ...shared.goal(),
    new Option(
      '--tolerance <n>',
      'the exploitability that will do, for two with secrets (default: 0.001)',
    ).argParser(toNumber),
  ],
  maxStates: () => countFlag('--max-states <n>', 'give up solving past this many states'),
  maxSteps: () => countFlag('--max-steps <n>', 'end a run after this many steps'),
  workers: () =>
    new Option('--workers <n>', 'threads to work in, or "auto" for one a core')
      .argParser(toWorkers)
      .default(1),
  // It is checked later, since commander would print a bad one, password and all.
  queue: (purpose: string) => new Option('--queue <address>', `${purpose}, such as redis://host:6379`),
  json: () => new Option('--json', 'print the result as JSON and nothing else'),
  csv: () => new Option('--csv', 'print a table for a spreadsheet').conflicts('json'),
  html: () => pathFlag('--html <file>', 'also write a report with charts'),
}

/** The file in a policy such as `bot.json` or `mcts:200+bot.json`. */
export function botFileIn(policy: string): string | undefined {
  return /^(?:mcts(?::\d+)?\+)?(.+\.json)$/i.exec(policy)?.[1]
}

export function countFlag(flags: string, description: string): Option {
  return new Option(flags, description).argParser(toCount)
}

export function pathFlag(flags: string, description: string): Option {
  return new Option(flags, description).argParser((text, earlier: string | undefined) => {
    if (earlier !== undefined) throw new InvalidArgumentError('This flag can be given only once.')
    // commander would take the next flag for the file's name.
    if (text === '' || text.startsWith('--')) throw new InvalidArgumentError("It must be a file's name.")
    return text
  })
}

export function listFlag(flags: string, description: string): Option {
  return new Option(flags, description).argParser((names, earlier: string[] | undefined) => [
    ...(earlier ?? []),
    ...names.split(',').map((name) => name.trim()),
  ])
}

export function tablesFlag(flags: string, description: string): Option {
  return new Option(flags, description).argParser(toTables)
}

/** A number by name. One without a name is a win rate, as it is for `sweep`. */
export function figuresFlag(flags: string, description: string): Option {
  return new Option(flags, description).argParser((text, earlier: Record<string, number> | undefined) => {
    const [, name = 'winRate', value] = /^(?:(.+?)\s*=\s*)?([^=]*)$/.exec(text) ?? []
    if (earlier && Object.hasOwn(earlier, name))
      throw new InvalidArgumentError('A figure can be named only once.')
    return { ...earlier, [name]: toNumber(value ?? '') }
  })
}

function toTables(text: string, earlier: ConfigFlags['table']): ConfigFlags['table'] {
  const [, path, file] = /^([^=]+)=(.+)$/.exec(text) ?? []
  if (path === undefined)
    throw new InvalidArgumentError('It must be a path and a file, such as cards=cards.csv.')
  if (earlier && Object.hasOwn(earlier, path))
    throw new InvalidArgumentError('A path can have only one table.')
  return { ...earlier, [path]: file }
}

/** `0.4`, `40%`, `-2` or `1e-4`. */
export function toNumber(text: string): number {
  const [, digits, percent] = /^(-?(?:\d+\.?\d*|\.\d+))(%|e-?\d+)?$/i.exec(text) ?? []
  const number = Number(percent === '%' ? `${digits}e-2` : digits && text)
  if (!Number.isFinite(number)) throw new InvalidArgumentError('It must be a number such as 0.4 or 40%.')
  return number
}

/** `1000000`, `1_000_000`, `1,000,000` or `1e6`. */
function toCount(text: string): number {
  const count = /^(\d+|\d{1,3}([,_]\d{3})+|\d+(\.\d+)?e\d+)$/i.test(text)
    ? Number(text.replace(/[,_]/g, ''))
    : 0
  if (!Number.isSafeInteger(count) || count < 1)
    throw new InvalidArgumentError('It must be a whole number from 1.')
  return count
}

export function toPort(text: string): number {
  if (!/^\d{1,5}$/.test(text) || Number(text) > 65_535)
    throw new InvalidArgumentError('It must be a whole number from 0 to 65535.')
  return Number(text)
}

function toWorkers(text: string): number {
  const count = text === 'auto' ? Math.min(availableParallelism(), MOST_WORKERS) : toCount(text)
  if (count > MOST_WORKERS) throw new InvalidArgumentError(`The limit is ${MOST_WORKERS}.`)
  return count
}

/** `--seed 42` must give the same result as `seed: 42` in code. Text such as `007` stays text. */
function toSeed(text: string): Seed {
  // An empty shell variable leaves the next flag in the seed's place.
  if (text.startsWith('--')) throw new InvalidArgumentError('It must be a seed, not a flag.')
  const number = Number(text)
  return Number.isSafeInteger(number) && String(number) === text ? number : text
}
