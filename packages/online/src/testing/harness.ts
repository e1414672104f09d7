import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { afterAll, onTestFinished } from 'vitest'
import WebSocket from 'ws'
import { createRoom, joinRoom } from '../client/index.js'
import { serve } from '../index.js'

export const DUEL = fileURLToPath(new URL('duel.mjs', import.meta.url))
export const TRAINED_LOVE_NOTE = fileURLToPath(new URL('trained-love-note.mjs', import.meta.url))
export const example = (name) =>
  fileURLToPath(new URL(`../../../../examples/games/${name}.ts`, import.meta.url))

const endings = []
afterAll(async () => {
  for (const end of endings.splice(0).reverse()) await end()
})

export function newFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'orrery-online-'))
  endings.push(() => rmSync(folder, { recursive: true }))
  return folder
}

/** A server in this process, which lasts for the file's tests unless it is closed. */
export async function startServer(game, options = {}) {
  const logged = []
  const store = options.store ?? join(newFolder(), 'matches.sqlite')
  const server = await serve({ game, log: (line) => logged.push(line), ...options, store })
  endings.push(server.close)
  return { ...server, store, logged, port: Number(new URL(server.address).port) }
}

/** A seat that lasts for one test. */
export async function sit(link, options = {}) {
  const seat = await joinRoom(link, options)
  onTestFinished(() => seat.close())
  return seat
}

/** A room whose free seats are all taken, once each of them shows that the match has started. */
export async function fullRoom({ address }, options = {}) {
  const { link } = await createRoom(address, options)
  const seats = []
  do seats.push(await sit(link))
  while (!seats.at(-1).room.started)
  await Promise.all(seats.map((seat) => until(seat, () => seat.room.started)))
  return { link, seats }
}

export function until(seat, holds) {
  return new Promise((resolve, reject) => {
    const look = () => (holds() ? resolve(undefined) : seat.ended && reject(seat.ended))
    seat.subscribe(look)
    look()
  })
}

/** A bare socket, for what the client would never send. It keeps the text of all that it is sent. */
export async function bareSocket(link, options = {}) {
  const socket = new WebSocket(new URL('socket', link), options)
  onTestFinished(() => socket.terminate())
  const heard = []
  socket.on('message', (data: Buffer) => heard.push(data.toString()))
  const closed = new Promise((done) => socket.on('close', done))
  await once(socket, 'open')
  socket.on('error', () => {})
  const send = (message) => socket.send(JSON.stringify(message))
  async function next(matches) {
    for (let at = 0; ; at++) {
      while (at === heard.length) await once(socket, 'message')
      if (matches(JSON.parse(heard[at]))) return JSON.parse(heard[at])
    }
  }
  function join(details) {
    send({ type: 'join', room: new URL(link).hash.split('=')[1], ...details })
    return next(({ type }) => type === 'whole' || type === 'refused')
  }
  function ask(request) {
    send(request)
    return next(({ id, done }) => (id ?? done) === request.id)
  }
  return { socket, heard, closed, send, next, join, ask }
}
