import { randomInt } from 'node:crypto'
import { setImmediate } from 'node:timers/promises'
import { quote } from '../../basics/errors.js'
import { limits } from '../../basics/limits.js'
import { createMatch, loadMatch, readSave, type Game, type Seed } from '../../engine.js'
import { currentRun } from '../../lab/current-run.js'
import { ExitCode } from '../exit-code.js'
import { CommandError, inFile } from '../explain-error.js'
import { writeOutput } from '../files/output-file.js'
import type { OutputFlags } from '../files/outputs.js'
import { readBot } from '../files/read-bots.js'
import { readInput } from '../files/read-input.js'
import type { ConfigFlags } from '../flags.js'
import { openGame } from '../games/open-game.js'
import { playSession } from '../play/play-session.js'
import { takeSeats } from '../play/seats.js'
import type { Terminal } from '../terminal.js'

interface Flags extends ConfigFlags, OutputFlags {
  readonly seed?: Seed
  readonly players?: string
  readonly bot?: string
  readonly resume?: string
}

const SEEDS_TO_PICK_FROM = 1_000_000

export async function playCommand(name: string, flags: Flags, terminal: Terminal): Promise<ExitCode> {
  const policies = [flags.bot ?? [], flags.players?.split(',') ?? []].flat().map((policy) => policy.trim())
  const { game, config } = await openGame(name, flags, flags.resume, policies)
  const { match: opened, note } = await begin(game, config, flags)
  const bot = flags.bot === undefined ? undefined : await readBot(flags.bot, game, opened.config)
  const match = bot === undefined ? opened : loadMatch({ ...game, bot }, opened.save())
  const seats = await takeSeats(match, flags.players)
  const keep = async () =>
    flags.out === undefined ? undefined : keepSave(flags.out, match.save({ note }), terminal)
  await playSession(match, seats, terminal, keep)
  await keep()
  return ExitCode.fine
}

async function keepSave(path: string, save: string, terminal: Terminal): Promise<void> {
  // A write swallows a signal unless a listener outlasts it. This one raises it again, now between two writes.
  for (const signal of ['SIGINT', 'SIGTERM'] as const) {
    if (!process.listeners(signal).includes(raise)) process.once(signal, raise)
  }
  await writeOutput(path, save, terminal)
  await setImmediate()
}

function raise(signal: NodeJS.Signals): void {
  process.kill(process.pid, signal)
}

async function begin(game: Game, config: object, { seed, resume }: Flags) {
  if (game.ticksPerSecond !== undefined) {
    throw new CommandError(
      `${quote(game.id)} runs in real time, and only a turn-based game can be played here.`,
    )
  }
  if (resume === undefined) {
    currentRun.seed = seed ?? randomInt(SEEDS_TO_PICK_FROM)
    return { match: createMatch(game, { seed: currentRun.seed, config }), note: undefined }
  }
  const content = await readInput(resume, limits.saveLength)
  return inFile(resume, () => {
    const save = readSave(content)
    currentRun.seed = save.seed
    return { match: loadMatch(game, content), note: save.note }
  })
}
