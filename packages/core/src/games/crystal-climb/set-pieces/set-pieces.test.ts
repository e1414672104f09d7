import { expect, test } from 'vitest'
import { oneFloor, play, TILE } from '../testing/play.js'

type Game = ReturnType<typeof play>

const piece = (game: Game) => game.view.setPieces[0]
const turnsAt = (game: Game) => game.events('set-piece-turned').map(({ tick }) => tick)
const gapsBetween = (ticks: number[]) => ticks.slice(1).map((tick, at) => tick - ticks[at])
/** Two floors, the upper with `row` standing on `floor`. */
const upstairs = (row: string, floor: string) => [
  ...oneFloor(row).slice(0, -1),
  floor,
  ...oneFloor('.'.repeat(row.length)).slice(1),
]

test.each([
  ['G', 130, 70],
  ['F', 110, 60],
  ['*', 80, 220],
])('%s is off for %i ticks and on for %i, and says how long is left', (symbol, offTicks, onTicks) => {
  const game = play(`P.${symbol}.D`)
  const { ticksLeft } = piece(game.hold('wait'))
  game.hold('wait', 700)
  expect(turnsAt(game)[0]).toBe(1 + ticksLeft)
  expect(gapsBetween(turnsAt(game)).slice(0, 3)).toEqual([offTicks, onTicks, offTicks])
})

test('a shut gate stops a jump and a shot, and an open one nothing', () => {
  const game = play('PoG...D', { setPieces: { gate: { onTicks: 1000 } } })
  game.until('right', () => game.view.timers.crystal > 0).hold('right+jump', 60)
  expect(game.player.x).toBe(2.5 * TILE - 12 - 18)
  expect(game.hold('fire').until('wait', 'projectile-burst').events('projectile-burst')[0].cause).toBe('wall')
  expect(game.until('right', () => game.match.status === 'won').view.lives).toBe(3)
})

test('a gate does not shut on the player', () => {
  const game = play('P.G.D')
  game.until('right', () => game.player.x >= 2.5 * TILE).hold('wait', 400)
  expect(piece(game).on).toBe(false)
  expect(piece(game.hold('right', 13)).on).toBe(true)
})

test('an enemy turns at a gate, open or shut', () => {
  const game = play('P.G.2..D')
  const xs = Array.from({ length: 600 }, () => game.hold('wait').view.enemies[0].x)
  expect(Math.min(...xs)).toBeCloseTo(3 * TILE + 22)
})

test('a flame hurts only while it burns, and never with the pendant', () => {
  const inFlame = (row: string) => {
    const game = play(row)
    game.until('wait', () => !piece(game).on).until('right', () => game.player.x >= piece(game).x)
    const { lives } = game.view
    return [lives, game.until('wait', () => piece(game).on).view.lives]
  }
  expect([inFlame('P.F.D'), inFlame('PpF.D')]).toEqual([
    [3, 2],
    [3, 3],
  ])
})

test('a spring throws the player up through a plank, onto the next floor', () => {
  const game = play(['.....', '....D', '#---#', '.....', '.....', 'P.S..', '#####'])
  game.until('right', 'sprung').until('wait', 'landed')
  expect([game.feetY, game.player.onGround, game.events('sprung').length]).toEqual([2 * TILE, true, 1])
  expect(game.until('right', () => game.match.status === 'won').view.lives).toBe(3)
})

const LIFT = ['.....', '....D', '##|##', '..|..', '..|..', 'P.|..', '##|##', '#####']

test('a lift waits for a rider, takes one who is half on it to the top, and goes back when left', () => {
  const game = play(LIFT).hold('wait', 100)
  const topOfLift = () => piece(game).y - piece(game).height / 2
  expect(topOfLift()).toBe(6 * TILE)
  game.until('right', () => game.player.footing !== 0).hold('wait', 200)
  expect([topOfLift(), game.feetY, game.player.x]).toEqual([2 * TILE, 2 * TILE, 2.5 * TILE])
  game.hold('left', 30).hold('wait', 200)
  expect([topOfLift(), game.feetY]).toEqual([6 * TILE, 2 * TILE])
})

test.each([21, 113.3, 180, 3000])('at %d px/s a lift is walked off without a snag', (speed) => {
  const game = play(LIFT, { setPieces: { lift: { speed } } })
  game.until('right', () => game.player.footing !== 0).until('wait', () => game.feetY < 2 * TILE + 0.001)
  expect(game.hold('right', 20).player.x).toBeCloseTo(2.5 * TILE + 60)
})

test('a ferry rests at each end, and carries a rider who stands still', () => {
  const game = play(upstairs('P......D', '#======#'))
  game.hold('right', 25)
  const offset = game.player.x - piece(game).x
  game.until('wait', () => piece(game).x === 6 * TILE).hold('wait', 40)
  expect(piece(game).x).toBe(6 * TILE)
  expect(game.player.x - piece(game).x).toBeCloseTo(offset)
  expect(game.events('landed')).toEqual([])
})

test('a ledge crumbles 42 ticks after the first step, and is back 150 later', () => {
  const game = play(upstairs('P..D', '#%##')).hold('wait', 100)
  const noticedAt = game.until('right', () => game.player.footing !== 0).match.steps + 1
  game.until('right', () => game.player.x > 1.5 * TILE).until('wait', 'landed')
  expect(game.feetY).toBe(8 * TILE)
  expect(turnsAt(game.hold('wait', 200))).toEqual([noticedAt + 42, noticedAt + 42 + 150])
})

test('a runner outruns crumbling ledges, and falls through starlight that is off', () => {
  expect(play(upstairs('P......D', '#%%%%%%#')).hold('right', 136).match.status).toBe('won')
  const game = play(upstairs('P...D', '#***#'))
  game.until('wait', () => !piece(game).on).until('right', 'landed')
  expect(game.feetY).toBe(8 * TILE)
})

test.each([
  ['>', 'wait', 90],
  ['>', 'right', 270],
  ['<', 'right', 90],
] as const)('on the belt %s, %s goes at %i px/s', (belt, action, speed) => {
  const game = play(upstairs('..P....D', belt.repeat(8)))
  expect(game.hold(action, 3).player.vx).toBe(speed)
})

test('on ice it takes 40 ticks to stop, but a jump is steered as ever', () => {
  const game = play(upstairs('P..........D', '~'.repeat(12))).hold('right', 50)
  expect([game.hold('wait', 20).player.vx, game.hold('wait', 20).player.vx]).toEqual([90, 0])
  expect(game.hold('jump').hold('left').player.vx).toBe(-180)
})

const CISTERN = ['.....D', '#H####', '.H....', '.H....', '.HP...', '##W###']

test('water waits for the player to stand above it, and then rises', () => {
  const game = play(CISTERN).hold('wait', 300)
  expect(piece(game).y).toBe(5 * TILE)
  game
    .hold('left', 20)
    .hold('up')
    .until('up', () => game.player.onGround)
  expect(piece(game.hold('wait', 30)).y).toBeLessThan(4 * TILE)
})

test('water over the head takes a life, and then drains', () => {
  const game = play(['......', ...CISTERN]).hold('left', 20)
  game
    .hold('up')
    .until('up', () => game.player.onGround)
    .until('wait', 'damaged')
  expect(piece(game).y).toBeCloseTo(game.feetY - 48, -1)
  expect(piece(game.hold('wait', 119)).y).toBe(game.feetY + 2.5 * TILE)
  expect(game.view.lives).toBe(2)
})

test('the map shows ice, belts and the bed of water as floor, and nothing else of a set piece', () => {
  expect(play(['PGSF-%*=|D', '~<>W######']).view.map).toEqual(['..........', '##########'])
})
