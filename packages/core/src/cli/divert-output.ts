import fs from 'node:fs'
import { Writable } from 'node:stream'
import { isRehearsing } from '../lab/rehearsal.js'
import { interceptFs } from './intercept-fs.js'

const FILE_WRITERS = ['write', 'writev', 'writeFile', 'appendFile'].flatMap((name) => [name, `${name}Sync`])

/** Hands `print` whatever a game prints on this thread, so that none of it lands in the JSON or CSV on standard output. */
export function divertOutput(print: (bytes: Uint8Array) => void): void {
  const printer = new Writable({
    write(chunk: Uint8Array, _, written) {
      if (!isRehearsing()) print(chunk)
      written()
    },
  })
  for (const name of ['stdout', 'stderr'])
    Object.defineProperty(process, name, { value: Object.assign(printer, { fd: 2 }) })
  // `import … from 'node:console'` gives the first console, so that is the one to change.
  Object.assign(console, new console.Console(printer))
  // Some loggers write straight to the descriptor.
  interceptFs(fs, FILE_WRITERS, (write, [file, content, ...rest]) => {
    if (file !== 1 && file !== '/dev/stdout') return write(file, content, ...rest)
    if (rest.length > 0 || Array.isArray(content)) return write(2, content, ...rest)
    printer.write(content)
    return Buffer.byteLength(content as string)
  })
}
