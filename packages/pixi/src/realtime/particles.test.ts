import { Texture } from 'pixi.js'
import { expect, test, vi } from 'vitest'
import { createParticles } from './particles.js'

// Pixi reads this on import, and Node 20 has none.
vi.hoisted(() => vi.stubGlobal('navigator', { userAgent: '' }))

const SPARKS = { colours: [0x44d0a7], count: 20, sizePx: 4, lifeSeconds: 1, speed: 100 }

function burst(options, style = SPARKS) {
  const particles = createParticles({ texture: Texture.WHITE, ...options })
  particles.emit(style, { x: 0, y: 0 })
  return { particles, alive: particles.view.particleChildren }
}

test('a particle lives between half and all of its life', () => {
  const { particles, alive } = burst()
  particles.update(0.49)
  expect(alive).toHaveLength(20)
  particles.update(0.52)
  expect(alive).toHaveLength(0)
})

test('particles are born opaque in their colour, and fly within their fan', () => {
  const { particles, alive } = burst({}, { ...SPARKS, angle: 0, spread: Math.PI / 2 })
  // Pixi packs a colour as alpha, blue, green, red.
  for (const { color } of alive) expect(color >>> 0).toBe(0xffa7d044)
  particles.update(0.1)
  for (const { x, y } of alive) expect(x).toBeGreaterThanOrEqual(Math.abs(y))
})

test('a seed decides the scatter', () => {
  const [first, again, other] = [1, 1, 2].map((seed) => {
    const { particles, alive } = burst({ seed })
    particles.update(0.1)
    return alive.map(({ x }) => x)
  })
  expect(again).toEqual(first)
  expect(other).not.toEqual(first)
})

test('a pool stops at its capacity, and uses its particles again once cleared', () => {
  const { particles, alive } = burst({ capacity: 15 })
  const first = new Set(alive)
  particles.clear()
  expect(alive).toHaveLength(0)
  particles.emit(SPARKS, { x: 0, y: 0 })
  expect(alive.map((particle) => first.has(particle))).toEqual(Array(15).fill(true))
})
