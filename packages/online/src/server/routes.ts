import type { IncomingMessage, ServerResponse } from 'node:http'
import { extname } from 'node:path'
import { text } from 'node:stream/consumers'
import { OnlineError } from '../online-error.js'
import type { GameInfo } from '../protocol.js'
import type { Rooms } from '../rooms/rooms.js'
import type { Gate } from './gate.js'
import { parseRoomOptions } from './parse.js'
import type { Site } from './site.js'

const STATUS: Record<string, number> = {
  'bad-origin': 403,
  'not-found': 404,
  'too-large': 413,
  'too-fast': 429,
  'server-full': 503,
  unavailable: 503,
}
/** A browser tells the kind of any other file, such as a sound or a font, from its content. */
const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.md': 'text/plain; charset=utf-8',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
}

interface Services {
  readonly rooms: Rooms
  readonly gate: Gate
  readonly site: Site
  readonly facts: Pick<GameInfo, 'address' | 'hasLab'>
}

/** Answers all that is no socket. */
export async function route(
  request: IncomingMessage,
  response: ServerResponse,
  services: Services,
): Promise<void> {
  const { rooms, gate, site, facts } = services
  const path = request.url!.split('?')[0].slice(1)
  const json = (status: number, body: object) =>
    void response
      .writeHead(status, { 'content-type': 'application/json', 'cache-control': 'no-store' })
      .end(JSON.stringify(body))
  try {
    // A load balancer asks under any name.
    if (path === 'health') return json(200, await rooms.health())
    gate.checkOrigin(request)
    if (request.headers.origin) response.setHeader('access-control-allow-origin', request.headers.origin)
    response.setHeader('vary', 'origin').setHeader('referrer-policy', 'no-referrer')
    if (request.method === 'POST' && path === 'rooms') {
      const most = rooms.limits.messageBytes
      if (!(Number(request.headers['content-length']) <= most))
        throw new OnlineError('too-large', `A request states its length, which is at most ${most} bytes.`)
      gate.countNewRoom(request)
      const body = await text(request).catch(() => '')
      return json(201, { room: await rooms.create(parseRoomOptions(body)) })
    }
    const isRead = request.method === 'GET' || request.method === 'HEAD'
    if (isRead && path === 'game')
      return json(200, { ...(await rooms.referees.once('describe', undefined)), ...facts } satisfies GameInfo)
    const name = path.replace(/(?<=^|\/)$/, 'index.html')
    const content = isRead ? await site(name) : undefined
    if (content === undefined) throw new OnlineError('not-found', 'There is no such page.')
    response
      .writeHead(200, {
        'content-type': TYPES[extname(name)] ?? 'application/octet-stream',
        'cache-control': name.includes('assets/') ? 'max-age=31536000, immutable' : 'no-cache',
        'content-security-policy': "frame-ancestors 'self'",
      })
      .end(content)
  } catch (error) {
    if (!(error instanceof OnlineError)) rooms.warnOfFailure(error)
    const { reason, message } =
      error instanceof OnlineError
        ? error
        : { reason: 'unavailable', message: 'The server has failed. Its log says why.' }
    if (!request.complete) response.setHeader('connection', 'close')
    json(STATUS[reason] ?? 400, { reason, message })
  }
}
