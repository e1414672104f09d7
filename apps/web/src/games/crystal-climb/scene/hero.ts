import { Container, Sprite } from 'pixi.js'
import * as art from '../art/hero.ts'
import type { ClimbView, Moment } from '../climb.ts'

/** The height of the figure in the art, without its hat. */
const ART_HEIGHT_PX = 48
/** A phone shows ten tiles across, so the figure is drawn larger than its hit box. The feet stay where they are. */
const GROWTH = 1.35
const STRIDE_PX = 11
const RUNG_PX = 7
const BLINK = { everyTicks: 210, forTicks: 7 }

/** The apprentice. The pose follows from the state alone; only the impulses come from events. */
export function createHero(parent: Container, heightPx = ART_HEIGHT_PX) {
  const view = parent.addChild(new Container({ scale: heightPx / ART_HEIGHT_PX }))
  const grown = view.addChild(new Container({ scale: GROWTH, y: ((1 - GROWTH) * ART_HEIGHT_PX) / 2 }))
  const figure = grown.addChild(new Container({ y: ART_HEIGHT_PX / 2 }))
  const parts = [art.SCARF, art.HAND, art.BOOT, art.BOOT, art.ROBE, art.FACE, art.HAT, art.HAND]
  const [scarf, farHand, farBoot, nearBoot, robe, head, hat, nearHand] = parts.map((part) =>
    figure.addChild(new Sprite(part())),
  )
  /** From 1 (flattened) through 0 to -1 (stretched), from 0 to 1 (arm out), and from 1 (just struck) to 0 (lying). */
  const impulse = { squash: 0, cast: 0, fall: 0 }

  function poseTrunk(liftPx: number, hatTilt: number): void {
    robe.y = -5 - liftPx
    scarf.position.set(-6, -23 - liftPx)
    head.y = -25 - liftPx
    hat.y = -42 - liftPx
    hat.rotation = hatTilt
  }

  function stand(ticks: number): void {
    const breath = Math.sin(ticks / 18)
    poseTrunk(0.7 * breath, -0.08)
    farBoot.position.set(5, 0)
    nearBoot.position.set(-6, 0)
    farHand.position.set(13, -14 - breath)
    nearHand.position.set(-9, -13 - breath)
    scarf.rotation = -0.95 + 0.06 * breath
  }

  function run(): void {
    const phase = view.x / STRIDE_PX
    const swing = Math.sin(phase)
    const lift = Math.cos(phase) * Math.sign(figure.scale.x)
    poseTrunk(2.2 * Math.abs(swing), -0.14 + 0.05 * Math.sin(2 * phase))
    farBoot.position.set(9 * swing, -4 * Math.max(0, lift))
    nearBoot.position.set(-9 * swing, -4 * Math.max(0, -lift))
    farHand.position.set(5 - 10 * swing, -16)
    nearHand.position.set(-2 + 9 * swing, -15)
    scarf.rotation = 0.2 * Math.sin(2 * phase)
  }

  function fly(vy: number): void {
    const falling = Math.max(-1, Math.min(1, vy / 500))
    poseTrunk(1, -0.12 - 0.12 * falling)
    hat.y -= 3 * Math.max(0, falling)
    farBoot.position.set(8, -3 + 2 * falling)
    nearBoot.position.set(-8, -1 - falling)
    farHand.position.set(16, -24 - 3 * falling)
    nearHand.position.set(-14, -18 - 7 * falling)
    scarf.rotation = 0.8 * falling
  }

  function climb(): void {
    const reach = Math.sin(view.y / RUNG_PX)
    poseTrunk(0, 0.07 * reach)
    farBoot.position.set(5, -2 - 3 * reach)
    nearBoot.position.set(-7, -2 + 3 * reach)
    farHand.position.set(15, -28 + 6 * reach)
    nearHand.position.set(-15, -28 - 6 * reach)
    scarf.rotation = -1.2
  }

  /** The last blow throws the apprentice over backwards, and the hat rolls away. */
  function collapse(side: number): void {
    const way = 1 - impulse.fall
    const arc = 4 * way * (1 - way)
    fly(500)
    figure.rotation = -side * 2.5 * Math.PI * way
    figure.position.set(side * 22 * way, ART_HEIGHT_PX / 2 - 90 * arc - 13 * way)
    hat.position.set(-8 * way, hat.y - 30 * way - 40 * arc)
    hat.rotation = 2.5 * Math.PI * way
  }

  function faceOf({ climbing }: ClimbView['player'], ticks: number) {
    if (climbing) return art.BACK_OF_HEAD
    return ticks % BLINK.everyTicks > BLINK.everyTicks - BLINK.forTicks ? art.BLINKING_FACE : art.FACE
  }

  return {
    view,
    impulse,
    /** Stands still, with the feet at a point. */
    pose(x: number, y: number, tallPx: number): void {
      view.scale.set(tallPx / ART_HEIGHT_PX / GROWTH)
      view.position.set(x, y - tallPx / GROWTH / 2)
      stand(0)
    },
    cheer(ticks: number): void {
      const hop = Math.abs(Math.sin(ticks / 14))
      stand(ticks)
      figure.y = ART_HEIGHT_PX / 2 - 7 * hop
      farHand.position.set(19, -36 - 5 * hop)
      nearHand.position.set(-18, -36 - 5 * hop)
      scarf.rotation = 0.3 * Math.sin(ticks / 7)
    },
    /** Call it once `view` is in its place. One who `isCarried` moves without running. */
    draw({ view: { player, lives }, ambientTicks }: Moment, isCarried: boolean): void {
      const side = player.facing === 'left' ? -1 : 1
      const isRunning = player.onGround && player.vx !== 0 && !player.climbing && !isCarried
      figure.scale.set(side * (1 + 0.22 * impulse.squash), 1 - 0.22 * impulse.squash)
      figure.rotation = side * ((isRunning ? 0.07 : 0) - 0.12 * impulse.cast)
      figure.position.set(0, ART_HEIGHT_PX / 2)
      hat.x = 0
      if (lives === 0) collapse(side)
      else if (player.climbing) climb()
      else if (!player.onGround) fly(player.vy)
      else if (isRunning) run()
      else stand(ambientTicks)
      nearHand.x += (20 - nearHand.x) * impulse.cast
      nearHand.y += (-22 - nearHand.y) * impulse.cast
      head.texture = (lives === 0 ? art.BLINKING_FACE : faceOf(player, ambientTicks))()
      view.alpha = player.safeTicks > 0 && lives > 0 ? 0.6 + 0.25 * Math.sin(ambientTicks / 3.5) : 1
    },
  }
}
