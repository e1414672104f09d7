import { OnlineError } from '../online-error.js'
import type { RoomOptions } from '../protocol.js'
import { linkTo, parseAddress } from './links.js'

/** Starts a room on the server at `address`. Whoever has its `link` may take a free seat, or watch. */
export async function createRoom(address: string, options: RoomOptions = {}): Promise<{ link: string }> {
  const server = parseAddress(address)
  if (!server.pathname.endsWith('/')) server.pathname += '/'
  const { room } = await ask<{ room: string }>(new URL('rooms', server), {
    method: 'POST',
    body: JSON.stringify(options),
  })
  return { link: linkTo(server, room) }
}

export async function ask<Answer>(url: URL, request?: RequestInit): Promise<Answer> {
  let answer: Answer & { reason?: string; message?: string }
  try {
    answer = (await (await fetch(url, request)).json()) as typeof answer
  } catch (cause) {
    throw new OnlineError('unreachable', `No Orrery server answers at ${url.origin}.`, { cause })
  }
  if (answer.reason !== undefined) throw new OnlineError(answer.reason, String(answer.message))
  return answer
}
