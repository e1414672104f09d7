import { Body, Projectile } from '@orrery/core'
import { createParticles, type ParticleStyle } from '@orrery/pixi'
import type { Container, PointData } from 'pixi.js'
import { SPARKLE } from '../art/colours.ts'
import { ENEMY_ART_PX, ENEMY_POSES } from '../art/enemies.ts'
import type { ClimbEvent, ClimbHost, ClimbView } from '../climb.ts'
import { createFlourishes } from './flourishes.ts'

type EventNamed<Type> = Extract<ClimbEvent, { type: Type }>

const WHITE = 0xffffff
const FALL_MS = 900
const WOBBLE_MS = 600
const GOLD = SPARKLE.pendant[0]

function sparks(look: Omit<ParticleStyle, 'colours'>) {
  return { crystal: { ...look, colours: SPARKLE.crystal }, pendant: { ...look, colours: SPARKLE.pendant } }
}

const POWER_UP = sparks({ count: 44, sizePx: 10, lifeSeconds: 1, speed: 380, drag: 3.5, gravity: 120 })
const BURST = sparks({ count: 14, sizePx: 7, lifeSeconds: 0.55, speed: 210, drag: 3, gravity: 380 })
const SKID = sparks({ count: 3, sizePx: 5, lifeSeconds: 0.3, speed: 130, gravity: 500, spread: 2.4 })
const GLINT = sparks({ count: 9, sizePx: 6, lifeSeconds: 0.45, speed: 150, drag: 3 }).pendant
const DUST = {
  colours: [0xd9d4f2],
  count: 7,
  sizePx: 8,
  lifeSeconds: 0.4,
  speed: 110,
  drag: 5,
  spread: 3.1,
  alpha: 0.6,
}
const POOF = { ...BURST.crystal, colours: [WHITE, 0xfff4e0] }
const RUBBLE = {
  ...BURST.crystal,
  colours: [0xf0c898, 0xa8704c],
  sizePx: 14,
  speed: 90,
  gravity: 1400,
  drag: 0,
}
const OUCH = { ...POWER_UP.crystal, count: 18, colours: [0xff5470, 0xff9aa8] }

export interface Reactors {
  readonly impulse: { squash: number; cast: number; fall: number }
  readonly shake: (px: number) => void
  readonly wobbles: Map<number, number>
}

/** Turns events into what is seen for a moment: pixels, rings, points, and jolts of the player and the camera. */
export function createEffects(parent: Container, host: ClimbHost, { impulse, shake, wobbles }: Reactors) {
  const { config, world } = host.match
  const pixels = createParticles()
  parent.addChild(pixels.view)
  const flourishes = createFlourishes(parent, host)
  const feetOf = ({ x, y }: PointData) => ({ x, y: y + config.player.heightPx / 2 })

  function emit(style: ParticleStyle, at: PointData): void {
    pixels.emit(host.reducedMotion ? { ...style, speed: (style.speed ?? 0) / 3, gravity: 0 } : style, at)
  }

  function collect(event: EventNamed<'pickup-collected'>, livesGained: number): void {
    const { kind } = event
    if (kind === 'crystal' || kind === 'pendant') {
      emit(POWER_UP[kind], event)
      return flourishes.ring(event, { tint: SPARKLE[kind][0], radiusPx: 100 })
    }
    const { spareLifePoints } = config.pickups
    const captions = {
      coin: `+${config.pickups.coinPoints}`,
      gem: `+${config.pickups.gemPoints}`,
      life:
        livesGained > 0 ? '+1 life' : spareLifePoints > 0 ? `Lives full +${spareLifePoints}` : 'Lives full',
      hourglass: 'More time',
    }
    emit(GLINT, event)
    flourishes.caption(event, captions[kind], GOLD)
  }

  function defeat(event: EventNamed<'enemy-defeated'>, { player }: ClimbView): void {
    const texture = ENEMY_POSES[event.kind][0]()
    emit(POOF, event)
    flourishes.tumble(event, {
      texture,
      scale: config.enemies.widthPx / ENEMY_ART_PX,
      side: event.x < player.x ? -1 : 1,
    })
    flourishes.caption(event, `+${event.points}`, event.by === 'crystal' ? SPARKLE.crystal[2] : WHITE)
    if (event.by === 'stomp') impulse.squash = 1
  }

  function skid({ id, x, y }: EventNamed<'projectile-bounced'>): void {
    const power = world.columns(Projectile).piercing[id] ? 'pendant' : 'crystal'
    emit(SKID[power], { x, y: y + world.columns(Body).height[id] / 2 })
  }

  function burst(event: EventNamed<'projectile-burst'>): void {
    const power = event.piercing ? 'pendant' : 'crystal'
    emit(BURST[power], event)
    flourishes.ring(event, { tint: SPARKLE[power][0], radiusPx: 26 })
  }

  function hurt({ lives, player }: ClimbView): void {
    emit(OUCH, player)
    if (host.reducedMotion) return
    shake(lives === 0 ? 12 : 7)
    if (lives > 0) return
    impulse.fall = 1
    flourishes.ring(player, { tint: 0xff5470, radiusPx: 130 })
    host.tweens.add({
      durationMs: FALL_MS,
      update: (t) => (impulse.fall = 1 - t),
      done: () => emit(DUST, feetOf(player)),
    })
  }

  function play(event: ClimbEvent, view: ClimbView, before: ClimbView): void {
    switch (event.type) {
      case 'jumped':
        impulse.squash = -1
        return emit(DUST, feetOf(event))
      case 'landed':
        impulse.squash = 0.8
        return emit(DUST, feetOf(event))
      case 'sprung':
        impulse.squash = -1
        if (!host.reducedMotion)
          host.tweens.add({ durationMs: WOBBLE_MS, update: (t) => wobbles.set(event.id, 1 - t) })
        return emit(GLINT, event)
      case 'set-piece-turned':
        if (event.kind === 'crumbling' && !event.on) emit(RUBBLE, event)
        return
      case 'projectile-fired':
        impulse.cast = 1
        return
      case 'projectile-bounced':
        return skid(event)
      case 'projectile-burst':
        return burst(event)
      case 'pickup-collected':
        return collect(event, view.lives - before.lives)
      case 'enemy-defeated':
        return defeat(event, view)
      case 'timer-expired':
        return emit(BURST[event.kind], view.player)
      case 'damaged':
        return hurt(view)
    }
  }

  return { pixels, play }
}
