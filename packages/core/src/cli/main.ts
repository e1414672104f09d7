import { divertOutput } from './divert-output.js'
import { ExitCode } from './exit-code.js'
import { explainError } from './explain-error.js'
import { run } from './run.js'
import { printLines, type Terminal } from './terminal.js'
import { mainWatch } from './watch/main-watch.js'

const { stdout, stderr } = process
const terminal: Terminal = {
  stdout,
  stderr,
  get stdin() {
    return process.stdin
  },
}
divertOutput((bytes) => stderr.write(bytes))
mainWatch.allow(abort)

let failure: string | undefined = 'The game stopped the process before the work was done.'
process.on('exit', () => {
  if (failure === undefined) return
  printLines(stderr, [`error: ${failure}`])
  process.exitCode = ExitCode.badInput
})

function abort(problem: string): never {
  failure = problem
  process.exit()
}

process.on('uncaughtException', (error) => abort(explainError(error)))
for (const stream of [stdout, stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    // The reader has seen enough, as `head` does. That changes neither the work nor its exit code.
    if (error.code !== 'EPIPE') abort(`Cannot write the output: ${error.message}`)
  })
}

const exitCode = await run(process.argv.slice(2), terminal)
await mainWatch.stop()
// A timer that a game left running must not keep the command alive, so it exits as soon as its output has left.
for (const stream of [stdout, stderr]) {
  const error = await new Promise((flushed) => stream.write('', flushed))
  if (error) await new Promise(setImmediate)
}
failure = undefined
process.exit(exitCode)
