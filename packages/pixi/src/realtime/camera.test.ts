import { Container } from 'pixi.js'
import { expect, test, vi } from 'vitest'
import { createCamera } from './camera.js'

// Pixi reads this on import, and Node 20 has none.
vi.hoisted(() => vi.stubGlobal('navigator', { userAgent: '' }))

const TOWER = { x: 0, y: 0, width: 1000, height: 4000 }

function start(viewport = { x: 0, y: 0, width: 400, height: 800 }) {
  const view = new Container()
  const camera = createCamera({ view })
  camera.frame({ viewport, atLeast: { width: 800, height: 400 }, bounds: TOWER })
  camera.jumpTo({ x: 500, y: 2000 })
  const centre = () =>
    view.toLocal({ x: viewport.x + viewport.width / 2, y: viewport.y + viewport.height / 2 })
  return { view, camera, centre }
}

test.each([
  [360, 640, 360 / 800],
  [1600, 400, 1],
])('a viewport of %i × %i shows at least what was asked for', (width, height, zoom) => {
  expect(start({ x: 0, y: 0, width, height }).view.scale.x).toBe(zoom)
})

test('the view stops at the bounds, and is centred on bounds that are smaller', () => {
  const narrow = start()
  narrow.camera.jumpTo({ x: 0, y: 4000 })
  expect(narrow.centre()).toMatchObject({ x: 400, y: 3200 })
  const wide = start({ x: 30, y: 50, width: 1600, height: 400 })
  wide.camera.jumpTo({ x: 0, y: 0 })
  expect(wide.centre()).toMatchObject({ x: 500, y: 200 })
})

test('it takes the same path at every display rate, and never swings past its target', () => {
  const halfway = [30, 60, 120, 144].map((hertz) => {
    const { camera, centre } = start()
    const path = Array.from({ length: 3 * hertz }, () => {
      camera.follow({ x: 500, y: 1000 }, 1 / hertz)
      return centre().y
    })
    expect(path).toEqual(path.toSorted((a, b) => b - a))
    expect(path.at(-1)).toBeCloseTo(1000)
    return path[hertz / 2 - 1]
  })
  for (const y of halfway) expect(y).toBeCloseTo(halfway[0], 6)
  expect(halfway[0]).toBeGreaterThan(1050)
})

test('a cut leaves no speed and no shake behind', () => {
  const { camera, centre } = start()
  camera.shake(20)
  camera.follow({ x: 500, y: 1000 }, 0.02)
  expect(centre().x).not.toBe(500)
  camera.jumpTo({ x: 500, y: 3000 })
  camera.follow({ x: 500, y: 3000 }, 0.02)
  expect(centre()).toMatchObject({ x: 500, y: 3000 })
})
