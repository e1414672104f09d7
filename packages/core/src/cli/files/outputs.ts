import { CommandError } from '../explain-error.js'
import { printLines, type Terminal } from '../terminal.js'
import { checkWritable, holdsContent, holdsJust, isSameFile, writeOutput, type Paths } from './output-file.js'
import { hasReceipt, keepReceipt } from './receipts.js'

export interface OutputFlags {
  /** The command's own name. */
  readonly command: string
  readonly force?: boolean
  readonly json?: boolean
  readonly csv?: boolean
  readonly html?: string
  readonly out?: string
}

/** Checks `--out` and `--html` before any long work. `editable` is the one of the `inputs` that `--out` may name. */
export function checkOutputs(flags: OutputFlags, inputs: Paths, editable?: string): void {
  checkOutput(flags.out, flags, inputs, editable)
  checkOutput(flags.html, flags, [...inputs, flags.out])
}

/** No input is replaced, even by force, but for the `editable` one, which the command changes in place. */
export function checkOutput(
  path: string | undefined,
  flags: OutputFlags,
  otherFiles: Paths,
  editable?: string,
): void {
  if (path === undefined) return
  const isEdit = isSameFile(path, editable)
  checkWritable(path, isEdit ? otherFiles.filter((other) => !isSameFile(other, editable)) : otherFiles)
  if (!isEdit) checkNothingIsLost(path, flags)
}

/** Writes a file and says so, but only to people: JSON and CSV stand alone. */
export async function deliver(
  terminal: Terminal,
  flags: OutputFlags,
  path: string,
  content: string | Uint8Array,
  editable?: string,
): Promise<void> {
  const isEdit = isSameFile(path, editable)
  // The work may have taken hours.
  if (!isEdit && !holdsJust(path, content)) checkNothingIsLost(path, flags)
  await writeOutput(path, content, terminal)
  // A file that was edited in place is still its author's.
  if (!isEdit && holdsContent(path)) keepReceipt(path, flags.command, content)
  if (!flags.json && !flags.csv) printLines(terminal.stderr, [`Wrote ${path}`])
}

function checkNothingIsLost(path: string, { command, force, out }: OutputFlags): void {
  // A bot may be the work of many runs, and no later run makes the same one.
  const isBot = command === 'train' && path === out
  if (force || !holdsContent(path) || (!isBot && hasReceipt(path, command))) return
  const resume = isBot ? '--from' : command === 'play' && '--resume'
  const advice = resume ? ` To go on from it, give it to both ${resume} and --out.` : ''
  throw new CommandError(
    `${path} is already there, and would be lost.${advice} Name another file, or add --force to replace it.`,
  )
}
