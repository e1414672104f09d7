import { existsSync, readFileSync } from 'node:fs'
import type { InitializeHook, ResolveFnOutput, ResolveHook } from 'node:module'
import { fileURLToPath } from 'node:url'
import type { MessagePort } from 'node:worker_threads'
import { isOrrerys } from '../installation.js'
import type { NoteFile } from './sources.js'

/** A module hook that sends some imports to fixed addresses, and tells of the user's files among the others. */
export function resolverFor(addresses: Record<string, string>, note: NoteFile): ResolveHook {
  const noted = (found: ResolveFnOutput) => {
    const path = found.url.startsWith('file:') ? fileURLToPath(found.url) : ''
    if (/[^\\/]$/.test(path) && !isOrrerys(path) && existsSync(path)) note(path, readFileSync(path))
    return found
  }
  return (specifier, context, next) => {
    // For `require`, the next hook would take the address for a package's name.
    if (Object.hasOwn(addresses, specifier)) return { url: addresses[specifier], shortCircuit: true }
    const found = next(specifier, context)
    return found instanceof Promise ? found.then(noted) : noted(found)
  }
}

// Where there is no `registerHooks`, Node loads this file in a thread of its own and calls these two.

let registered: ResolveHook

export const initialize: InitializeHook<{ addresses: Record<string, string>; port: MessagePort }> = ({
  addresses,
  port,
}) => {
  registered = resolverFor(addresses, (path, content) => port.postMessage([path, content]))
}

export const resolve: ResolveHook = (...given) => registered(...given)
