import { randomInt } from 'node:crypto'
import { setImmediate } from 'node:timers/promises'
import { quote } from '../../basics/errors.js'
import { limits } from '../../basics/limits.js'
import { createMatch, loadMatch, type Game, type Match, type Seed } from '../../engine.js'
import { ExitCode } from '../exit-code.js'
import { CommandError, inFile } from '../explain-error.js'
import { checkOutput, holdsContent, isSameFile, writeOutput } from '../files/output-file.js'
import { configFiles, readConfig, readInput } from '../files/read-input.js'
import type { ConfigFlags } from '../flags.js'
import { loadGame } from '../games/load-game.js'
import { playSession } from '../play/play-session.js'
import { takeSeats } from '../play/seats.js'
import type { Terminal } from '../terminal.js'

interface Flags extends ConfigFlags {
  readonly seed?: Seed
  readonly players?: string
  readonly resume?: string
  readonly out?: string
}

const SEEDS_TO_PICK_FROM = 1_000_000

export async function playCommand(name: string, flags: Flags, terminal: Terminal): Promise<ExitCode> {
  await checkOutput(flags.out, [name, ...configFiles(flags)])
  await refuseToReplace(flags)
  const match = await begin(await loadGame(name), flags)
  const seats = await takeSeats(match, flags.players)
  const keep = async () => (flags.out === undefined ? undefined : keepSave(flags.out, match))
  await playSession(match, seats, terminal, keep)
  await keep()
  return ExitCode.fine
}

async function refuseToReplace({ out, resume }: Flags): Promise<void> {
  if (out === undefined || !holdsContent(out) || (resume !== undefined && (await isSameFile(out, resume))))
    return
  throw new CommandError(
    `${out} is already there, and would be lost. To go on from it, give it to both --resume and --out. Or name another file.`,
  )
}

async function keepSave(path: string, match: Match): Promise<void> {
  // A write swallows a signal unless a listener outlasts it. This one raises it again, now between two writes.
  for (const signal of ['SIGINT', 'SIGTERM'] as const) {
    if (!process.listeners(signal).includes(raise)) process.once(signal, raise)
  }
  await writeOutput(path, match.save())
  await setImmediate()
}

function raise(signal: NodeJS.Signals): void {
  process.kill(process.pid, signal)
}

async function begin(game: Game, { seed, resume, ...flags }: Flags): Promise<Match> {
  if (game.ticksPerSecond !== undefined) {
    throw new CommandError(
      `${quote(game.id)} runs in real time, and only a turn-based game can be played here.`,
    )
  }
  if (resume === undefined) {
    return createMatch(game, {
      seed: seed ?? randomInt(SEEDS_TO_PICK_FROM),
      config: await readConfig(game, flags),
    })
  }
  const save = await readInput(resume, limits.saveLength)
  return inFile(resume, () => loadMatch(game, save))
}
