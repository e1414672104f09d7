import { getSystemErrorMap } from 'node:util'
import { messageOf } from '../../basics/errors.js'
import { CommandError } from '../explain-error.js'

const PLAIN_WORDS: Record<string, string> = {
  'read ENOENT': 'there is no such file',
  'write ENOENT': 'its folder does not exist',
  'read EISDIR': 'it is a folder',
}

/** Windows refuses to replace a file that another program, such as a spreadsheet, has open. */
export function isHeldOpen(thrown: unknown): boolean {
  const { code, syscall } = thrown as NodeJS.ErrnoException
  return process.platform === 'win32' && (code === 'EBUSY' || (syscall === 'rename' && code === 'EPERM'))
}

/** Words for what the operating system refused, without its call or a temporary file's name. */
export function fileError(verb: 'read' | 'write', path: string, thrown: unknown): CommandError {
  if (isHeldOpen(thrown)) return new CommandError(`Cannot ${verb} ${path}: another program has it open.`)
  const { code, errno = 0 } = thrown as NodeJS.ErrnoException
  const problem = PLAIN_WORDS[`${verb} ${code}`] ?? getSystemErrorMap().get(errno)?.[1] ?? messageOf(thrown)
  return new CommandError(`Cannot ${verb} ${path}: ${problem}.`)
}
