import type { Loop } from '@orrery/pixi'
import type { Container, Rectangle, Sprite } from 'pixi.js'
import type { Painting } from '../../painting.ts'
import { HALO } from '../art/crystal.ts'
import { ART_TILE_PX } from '../art/masonry.ts'
import * as art from '../art/set-pieces.ts'
import type { ClimbHost, Moment, SetPiece } from '../climb.ts'
import { SpritePool } from './sprite-pool.ts'

/** A gate is seen to rise before it lets the player by, and to fall only once it stops them. */
const GATE = { riseTicks: 16, fallTicks: 7, barsPx: 48 }
/** For this long before it turns, a flame sputters and starlight fades. */
const WARNING_TICKS = 45

/** Where the pictures go: behind the masonry, or over it. */
export interface SetPieceLayers {
  readonly behind: Container
  readonly inFront: Container
}

/** Every set piece but water. Each follows from its state alone, except for the bounce of a spring. */
export function createSetPieces(layers: SetPieceLayers, loop: Loop, { config, game }: ClimbHost['match']) {
  const { tileSizePx, setPieces: rules } = config
  const zoom = tileSizePx / ART_TILE_PX
  const [behind, inFront] = [new SpritePool(layers.behind), new SpritePool(layers.inFront)]
  /** By id: from 1 (just sprung) to 0. */
  const wobbles = new Map<number, number>()
  const place = { x: 0, y: 0 }

  function put(pool: SpritePool, picture: Painting, x: number, y: number, alpha = 1): Sprite {
    const sprite = pool.take(picture())
    sprite.position.set(x, y)
    sprite.scale.set(zoom)
    sprite.alpha = alpha
    sprite.tint = 0xffffff
    return sprite
  }

  function drawGate({ x, y, height, on, ticksLeft }: SetPiece): void {
    const [top, bottom] = [y - height / 2, y + height / 2]
    const shut = on
      ? Math.min(1, ticksLeft / GATE.riseTicks, (rules.gate.onTicks - ticksLeft + 1) / GATE.fallTicks)
      : 0
    const rattle = !on && ticksLeft < WARNING_TICKS / 2 ? Math.sin(ticksLeft * 1.5) * 1.5 : 0
    const teethY = top + 34 * zoom + (height - 34 * zoom) * shut
    for (let postY = bottom; postY > top; postY -= tileSizePx) put(behind, art.GATE_POST, x, postY)
    for (let barsY = teethY - 13 * zoom; barsY > top; barsY -= GATE.barsPx * zoom)
      put(behind, art.GATE_BARS, x + rattle, barsY)
    put(behind, art.GATE_TEETH, x + rattle, teethY)
  }

  function drawFlame({ id, x, y, height, on, ticksLeft }: SetPiece, ticks: number): void {
    const floorY = y + height / 2
    const pilot = ticksLeft < WARNING_TICKS ? 0.2 + 0.06 * Math.sin(ticks / 3) : 0
    const size = on ? Math.min(1, 0.4 + ticksLeft / 8, 0.4 + (rules.flame.onTicks - ticksLeft) / 4) : pilot
    if (size > 0) {
      const glow = put(behind, HALO, x, floorY - (height * size) / 2, 0.9)
      glow.scale.set(zoom * (2 + 4 * size))
      glow.tint = 0xff8a3d
      const flicker = 1 + 0.06 * Math.sin(ticks / 2 + id)
      const side = Math.floor(ticks / 7) % 2 === 0 ? 1 : -1
      put(inFront, art.JET, x, floorY - 8 * zoom).scale.set(
        side * zoom * Math.max(0.55, size),
        (height / 128) * size * flicker,
      )
    }
    put(inFront, art.VENT, x, floorY)
  }

  function drawLift({ id, x, row, rows, height }: SetPiece): void {
    loop.place(place, id)
    const [deckY, hookY] = [place.y - height / 2, (row - config.towers.floorSpacingTiles + 1) * tileSizePx]
    for (let at = 1; at <= rows; at++) put(behind, art.SHAFT, x, (row + at) * tileSizePx)
    put(behind, art.ROPE, x, hookY).height = Math.max(0, deckY - 100 * zoom - hookY)
    put(behind, art.LIFT, x, deckY)
  }

  function drawSpring({ id, x, y, height }: SetPiece, ticks: number): void {
    const wobble = wobbles.get(id) ?? 0
    const squash = 0.5 * wobble * Math.cos(16 * (1 - wobble)) + 0.03 * Math.sin(ticks / 12)
    put(inFront, art.MUSHROOM, x, y + height / 2).scale.set(zoom * (1 + squash / 2), zoom * (1 - squash))
  }

  function drawFerry({ id, width, height }: SetPiece): void {
    loop.place(place, id)
    put(inFront, art.FERRY, place.x, place.y - height / 2).scale.x = width / (2 * ART_TILE_PX)
  }

  /** One tile of a ledge, or of what covers a floor. */
  function drawTile({ kind, on, ticksLeft, row }: SetPiece, x: number, ticks: number): void {
    const y = row * tileSizePx
    const isDue = ticksLeft > 0 && ticksLeft < WARNING_TICKS
    if (!on) put(inFront, art.GHOST_LEDGE, x, y, isDue ? 0.6 : 0.22)
    else if (kind === 'ice') put(inFront, art.ICE, x, y)
    else if (kind === 'plank') put(inFront, art.PLANK, x, y)
    else if (kind === 'starlight')
      put(inFront, art.STARLIGHT, x, y, isDue ? 0.6 + 0.35 * Math.cos(ticksLeft / 3.6) : 1)
    else if (kind === 'crumbling')
      put(inFront, art.CRUMBLING, x + (ticksLeft > 0 ? 2 * Math.sin(ticks * 1.7) : 0), y)
    else {
      const gonePx = (ticks * rules.belt.pace * config.player.runSpeed) / game.ticksPerSecond! / zoom
      const belt = put(inFront, art.BELTS[Math.floor(gonePx / art.BELT_STEP_PX) % art.BELTS.length], x, y)
      if (kind === 'leftBelt') belt.scale.x *= -1
    }
  }

  const drawers: { [_ in SetPiece['kind']]?: (piece: SetPiece, ticks: number) => void } = {
    gate: drawGate,
    flame: drawFlame,
    lift: drawLift,
    spring: drawSpring,
    ferry: drawFerry,
    water() {},
  }

  return {
    wobbles,
    /** `shown` is the part of the world that is on the screen. */
    draw({ view, ambientTicks }: Moment, shown: Rectangle): void {
      const near = shown.clone().pad(2 * tileSizePx)
      for (const piece of view.setPieces) {
        const { kind, column, columns, row, rows, y, height } = piece
        const top = Math.min(row * tileSizePx, y - height / 2)
        if (top > near.bottom || (row + rows) * tileSizePx < near.top) continue
        if ((column + columns) * tileSizePx < near.left || column * tileSizePx > near.right) continue
        if (drawers[kind]) drawers[kind](piece, ambientTicks)
        else
          for (let at = 0; at < columns; at++) drawTile(piece, (column + at + 0.5) * tileSizePx, ambientTicks)
      }
      behind.finish()
      inFront.finish()
    },
  }
}
