import { OnlineError } from '../online-error.js'

// A room's secret stands after the #, which a browser sends to no server and no proxy logs.

export function parseAddress(address: string): URL {
  try {
    const url = new URL(address)
    if (/^https?:$/.test(url.protocol)) return url
  } catch {
    // It is refused below.
  }
  throw new OnlineError('bad-link', 'An address is like http://127.0.0.1:8080.')
}

export function linkTo(server: string | URL, room: string): string {
  return new URL(`#room=${room}`, server).href
}

export function roomIn(link: URL): string | undefined {
  return new URLSearchParams(link.hash.slice(1)).get('room') ?? undefined
}
