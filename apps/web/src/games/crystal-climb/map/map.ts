import { Container, Sprite, Texture } from 'pixi.js'
import { element, paintTexture } from '../../../shell/index.ts'
import { Brush } from '../../painting.ts'
import { facadeOf } from '../art/facades.ts'
import { DUSK } from '../art/sky.ts'
import type { ClimbHost } from '../climb.ts'
import { crystalLevel, furthestLevel, offeredLevels, startAt } from '../levels.ts'
import { outlineOf } from '../outline.ts'
import { createHero } from '../scene/hero.ts'
import { createSky } from '../scene/sky.ts'
import { button, legend, records } from '../ui/card-parts.ts'
import { icon } from '../ui/icons.ts'
import { paintLand, type Landmark } from './land.ts'
import { layOutMap } from './layout.ts'
import './map.css'

const MOST_TOWERS = 10
const MOST_STOREYS = 16

/** The title screen: the land with its towers, of which those that have been reached can be chosen. */
export function showMap(host: ClimbHost, signal: AbortSignal, goBack?: () => void): HTMLElement {
  const { stage, match } = host
  const { startLevel } = match.config
  const furthest = furthestLevel(host)
  const offered = offeredLevels(host, startLevel)
  const all = Array.from({ length: match.view().levels }, (_, at) => at + 1)
  const levels = [...new Set([...offered, ...all])].slice(0, MOST_TOWERS).sort((one, other) => one - other)
  const leading = startLevel > 1 && !goBack ? startLevel : furthest
  const towers = levels.map((level) => landmarkOf(host, level, level <= furthest || offered.includes(level)))
  const signs = levels.map((level, at) => signOf(host, level, towers[at], { leading, offered }))

  const view = host.scene.addChild(new Container({ label: 'map', zIndex: 1 }))
  const sky = createSky(view)
  const land = view.addChild(new Sprite())
  const hero = createHero(view)
  const face = element(
    'section',
    { className: 'climb-map', role: 'dialog', ariaLabel: 'Crystal Climb' },
    element(
      'header',
      {},
      element('h2', {}, 'Crystal', icon('crystal'), 'Climb'),
      element('p', {}, goalOf(host)),
      records(host),
    ),
    ...signs,
    element('footer', {}, legend(), goBack ? button('Back', goBack) : ''),
  )

  const dropLand = () => land.texture !== Texture.EMPTY && land.texture.destroy(true)
  function fit(): void {
    const { width, height } = stage
    const layout = layOutMap(levels.length, stage)
    const { places, cell } = layout
    dropLand()
    land.texture = paintTexture({ width, height, resolution: Math.min(2, stage.pixelRatio) }, (pen) =>
      paintLand(new Brush(pen), stage, layout, towers),
    )
    sky.draw(stage, DUSK, Math.min(...places.map(({ y }) => y)) + height * (height > width ? 0.06 : 0.2), 0)
    const home = places[levels.indexOf(leading)]
    hero.pose(home.x - cell.width * 0.36, home.y + cell.width * 0.02, Math.max(20, cell.width * 0.28))
    face.style.setProperty('--cell', `${cell.width}px`)
    face.style.setProperty('--tall', `${cell.height * 0.6}px`)
    face.classList.toggle('has-names', cell.width > 100 && width > height)
    signs.forEach(({ style }, at) =>
      Object.assign(style, { left: `${places[at].x}px`, top: `${places[at].y}px` }),
    )
    stage.requestDraw()
  }

  fit()
  stage.onResize(fit, { signal })
  signal.addEventListener('abort', () => {
    dropLand()
    view.destroy({ children: true })
    stage.requestDraw()
  })
  return face
}

function goalOf(host: ClimbHost): string {
  const level = crystalLevel(host)
  return `Climb each tower to its door.${level === undefined ? '' : ` The crystal ball waits on level ${level}.`}`
}

function landmarkOf({ match }: ClimbHost, level: number, isOpen: boolean): Landmark {
  const { map } = match.world.data.at(level)
  const outline = outlineOf(map)
  const rowsEach = match.config.towers.floorSpacingTiles
  const count = Math.min(MOST_STOREYS, Math.ceil(map.length / rowsEach))
  const storeys = Array.from({ length: count }, (_, at) => {
    const row = Math.floor((at * map.length) / count / rowsEach) * rowsEach
    const { first, end } = match.config.maps ? { first: 0, end: map[0].length } : outline[row + 1]
    return { first: first / map[0].length, end: end / map[0].length }
  })
  return { facade: facadeOf(level), storeys: storeys.reverse(), isOpen }
}

/** It covers its tower, so that a tap on either chooses it. */
function signOf(
  host: ClimbHost,
  level: number,
  { facade, isOpen }: Landmark,
  { leading, offered }: { leading: number; offered: number[] },
): HTMLElement {
  const word = element('span', { className: offered.includes(level) ? '' : 'visually-hidden' }, 'Level ')
  const ball = level === crystalLevel(host) ? icon('crystal') : ''
  const plate = element('b', {}, ball, word, String(level))
  const sign = isOpen
    ? element('button', { onclick: () => startAt(host, level) }, plate)
    : element('div', { ariaHidden: 'true' }, plate)
  sign.className = level === leading ? 'climb-sign primary' : 'climb-sign'
  sign.dataset.name = facade.name
  return sign
}
