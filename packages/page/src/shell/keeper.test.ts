import { createMatch, loadMatch, readSave } from '@orrery/core'
import { newMoon } from '@orrery/core/games'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import * as z from 'zod'
import { fakeStorage } from '../lab/testing/fakes.js'
import { Keeper } from './keeper.js'
import { recordsOf } from './records.js'
import { createStore } from './storage.js'

const secondVersion = {
  ...newMoon,
  version: newMoon.version + 1,
  migrations: { ...newMoon.migrations, [newMoon.version]: () => ({}) },
}
const otherRules = { ...newMoon, score: () => -1 }

/** One browser. Each `open` is another tab, or with a tab's `place` a reload. */
function browser(storage = fakeStorage()) {
  const notices = []
  const notify = (text) => notices.push(text)
  const newStore = () => createStore({ storage: () => storage, notify })
  let loads = 0
  function open(
    place = {},
    { game = newMoon, config = { maxHealth: 99 }, replay, loadedAtMs = ++loads } = {},
  ) {
    const [store, tab] = [newStore(), { place, isRetired: false }]
    const retire = () => {
      store.seal()
      tab.isRetired = true
    }
    const [page, onPlace] = [{ notify, retire, loadedAtMs }, (next) => (tab.place = next)]
    const records = recordsOf(store, game.id)
    return Object.assign(new Keeper({ game, config, records, place, page, onPlace, replay }), { tab })
  }
  const records = () => recordsOf(newStore(), newMoon.id)
  const played = () =>
    records()
      .games()
      .filter(({ steps }) => steps > 0)
  const texts = () =>
    Object.fromEntries(
      newStore()
        .keys()
        .map((key) => [key, storage.getItem(`orrery:${key}`)]),
    )
  const putSlot = (key, match, more = {}) =>
    storage.setItem(
      `orrery:${key}`,
      JSON.stringify({ version: 1, value: { save: match.save(), touched: false, ...more } }),
    )
  return { open, records, played, notices, texts, putSlot }
}

const hashOf = (keeper) => keeper.session.match.hash()
const oneOrb = (points) => ({ config: { levels: [{ milestone: 1, bag: { [`point${points}`]: 1 } }] } })

function pull(keeper) {
  keeper.session.step('pull')
  return hashOf(keeper)
}

function win(keeper) {
  for (const action of ['pull', 'advance']) keeper.session.step(action)
  return keeper
}

function pulled(options) {
  const match = createMatch(newMoon, options)
  match.step('pull')
  return match
}

function rewind(keeper) {
  keeper.session.match.undo()
  keeper.lookBack()
}

test('only a higher score is a new best', () => {
  const { records, open } = browser()
  expect([7, 5, 7, 9].map((points) => win(open({}, oneOrb(points))).isNewBest)).toEqual([
    true,
    false,
    false,
    true,
  ])
  expect(records().bestScore()).toBe(9)
})

test('each choice of options has a best score of its own', () => {
  const { open, records } = browser()
  const keeper = open({}, { ...oneOrb(7), game: { ...newMoon, display: { options: ['maxHealth'] } } })
  const bestAfter = (config) => {
    keeper.restart({ config })
    const before = keeper.bestScore
    return [before, win(keeper).isNewBest]
  }
  expect(bestAfter({ maxHealth: 9 })).toEqual([undefined, true])
  expect(records().bestScore()).toBeUndefined()
  expect(bestAfter({ maxHealth: 5 })).toEqual([undefined, true])
  expect(bestAfter({ maxHealth: 9 })).toEqual([7, false])
  expect(records().bestScore()).toBe(7)
})

test('the furthest stage is the highest that any game has reached without help', () => {
  const { open, records } = browser()
  const config = { levels: Array(4).fill({ milestone: 0, bag: { point1: 1 } }) }
  function advance(seed, times, { isHelped = false } = {}) {
    const keeper = open({ seed }, { config })
    if (isHelped) keeper.forfeit()
    for (let time = 0; time < times; time++) keeper.session.step('advance')
    return records().furthestStage()
  }
  expect([advance(1, 2), advance(2, 1), advance(3, 3, { isHelped: true })]).toEqual([3, 3, 3])
})

test('help costs one game its best score, after a reload too, and not the next with a screen’s config', () => {
  const { records, open } = browser()
  const helped = open({}, oneOrb(9))
  helped.restart({ config: { maxHealth: 2 } })
  pull(helped)
  helped.forfeit()
  const reloaded = open({}, oneOrb(9))
  reloaded.session.step('advance')
  expect(records().bestScore()).toBeUndefined()
  reloaded.restart()
  expect(win(reloaded).isNewBest).toBe(true)
})

test('whatever two tabs do, every position that a move reached is on the way of a game in the list', () => {
  const deeds = [
    'move',
    'move',
    'move',
    'restart',
    'afresh',
    'reload',
    'menu',
    'link',
    'edit',
    'rewind',
    'choose',
    'look',
  ]
  const deed = fc.tuple(fc.constantFrom(...deeds), fc.nat(1), fc.nat(3))
  const actionsOf = (save) => readSave(save).log.flatMap(([, action, times]) => Array(times).fill(action))
  const lineOf = (save) =>
    [readSave(save).seed, readSave(save).config.maxHealth, ...actionsOf(save)].join(' ')
  fc.assert(
    fc.property(fc.array(deed, { minLength: 20, maxLength: 50 }), (script) => {
      const { open, played, notices } = browser()
      const rules = { config: { levels: [0, 0].map((milestone) => ({ milestone, bag: { point1: 2 } })) } }
      const [tabs, reached] = [[open({}, rules), open({}, rules)], []]
      for (const [name, at, pick] of script) {
        const keeper = tabs[at]
        const { match } = keeper.session
        if (name === 'move' && match.status === 'playing') {
          keeper.session.step(match.legalActions()[pick % match.legalActions().length])
          reached.push(lineOf(match.save()))
        }
        if (name === 'restart') keeper.restart()
        if (name === 'afresh') keeper.startAfresh()
        if (name === 'reload') tabs[at] = open(keeper.tab.place, rules)
        if (name === 'menu') tabs[at] = open({}, rules)
        if (name === 'link') tabs[at] = open({ seed: pick }, rules)
        if (name === 'edit')
          keeper.showFromLab(createMatch(newMoon, { seed: pick, config: { maxHealth: 50 } }), false)
        if (name === 'rewind') rewind(keeper)
        if (name === 'choose' && played()[pick]) keeper.open(played()[pick].id)
        if (name === 'look') keeper.catchUp()
      }
      const kept = played().map(({ save }) => lineOf(save))
      expect(reached.filter((line) => !kept.some((whole) => whole.startsWith(line)))).toEqual([])
      expect(notices).toEqual([])
    }),
    { seed: 1, numRuns: 60 },
  )
})

test('the game to continue is the last that was played, and never a replay, an experiment or one that was given up', () => {
  const { open, played } = browser()
  const first = open()
  pull(first)
  first.restart()
  const own = pull(first)
  const linked = pull(open({ seed: 'two' }))
  const lab = open()
  expect(hashOf(lab)).toBe(linked)
  lab.showFromLab(pulled({ seed: 5, config: { maxHealth: 50 } }), false)
  lab.restart()
  const experiment = pull(lab)
  expect([{}, { seed: 'two' }, lab.tab.place].map((place) => hashOf(open(place)))).toEqual([
    linked,
    linked,
    experiment,
  ])
  expect(open(lab.tab.place).now).toMatchObject({ edited: true, touched: true })
  open().restart()
  first.open(played().find(({ seed }) => seed === first.session.match.seed).id)
  expect(hashOf(open(first.tab.place))).toBe(own)
  expect(played()).toHaveLength(5)
})

test('games with no move do not pile up', () => {
  const { open, records } = browser()
  const keeper = open()
  for (let seed = 0; seed < 5; seed++) {
    keeper.startAfresh()
    keeper.showFromLab(createMatch(newMoon, { seed }), false)
  }
  expect(records().games()).toHaveLength(2)
})

test('a look at a finished game changes nothing that is stored', () => {
  const { open, played } = browser()
  const keeper = win(open({}, oneOrb(5)))
  keeper.restart()
  const before = played()
  keeper.open(before[0].id)
  expect(keeper.session.match.status).toBe('won')
  rewind(keeper)
  keeper.session.step('advance')
  expect(played()).toEqual(before)
})

test('a rewound game stays whole, and has had help', () => {
  const { open } = browser()
  const keeper = open()
  const whole = pull(keeper)
  rewind(keeper)
  const reloaded = open(keeper.tab.place)
  expect([hashOf(reloaded), reloaded.now.touched]).toEqual([whole, true])
})

test('the player’s own game comes back from the Lab as itself, with its chance of a best score', () => {
  const { open, played } = browser()
  const keeper = open()
  pull(keeper)
  const own = keeper.session.match.save()
  keeper.showFromLab(pulled({ seed: 1 }), false)
  keeper.showFromLab(loadMatch(newMoon, own), true)
  expect([keeper.now.touched, played().length]).toEqual([false, 2])
})

test('a tab follows another’s moves, help and ending, and writes nothing back', () => {
  const { open, texts } = browser()
  const older = open({}, oneOrb(5))
  pull(older)
  const newer = open()
  newer.forfeit()
  newer.session.step('advance')
  const before = texts()
  expect([older.catchUp(), older.catchUp(), newer.catchUp()]).toEqual([true, false, false])
  expect([older.session.match.status, older.now.touched, texts()]).toEqual(['won', true, before])
})

test('a tab that has missed another’s moves never writes over them', () => {
  const { open } = browser()
  pull(open())
  const [older, newer] = [open(), open()]
  pull(newer)
  const latest = pull(newer)
  pull(older)
  older.catchUp()
  expect([hashOf(older), hashOf(open())]).toEqual([latest, latest])
})

test('once a newer version has been opened, an old tab retires and writes nothing, even if it opens the game only then', () => {
  const { open, texts } = browser()
  const old = open()
  pull(old)
  const newer = open({}, { game: secondVersion })
  pull(newer)
  const before = texts()
  pull(old)
  old.restart()
  const fromMenu = open({}, { loadedAtMs: 0 })
  pull(fromMenu)
  expect([old, fromMenu, newer].map(({ tab }) => tab.isRetired)).toEqual([true, true, false])
  expect(texts()).toEqual(before)
})

test('a tab that cannot follow another’s rules retires, though their version is the same', () => {
  const { open } = browser()
  const old = open({}, oneOrb(5))
  old.restart()
  pull(open({}, { game: { ...newMoon, score: (context) => 2 * newMoon.score(context) } }))
  expect([old.catchUp(), old.tab.isRetired]).toEqual([true, true])
})

test('after a version is taken back the page plays, and the newer game waits for that version', () => {
  const { open, notices } = browser()
  const saved = pull(open({}, { game: secondVersion }))
  const takenBack = open()
  expect([takenBack.tab.isRetired, takenBack.session.match.steps]).toEqual([false, 0])
  expect(notices).toEqual([expect.stringContaining('a newer version')])
  expect(hashOf(open({}, { game: secondVersion }))).toBe(saved)
})

test('a game that other rules cannot open is told of once, and opens when its rules are put back', () => {
  const { open, notices, played } = browser()
  const first = pull(open())
  open({}, { game: otherRules })
  pull(open({}, { game: otherRules }))
  expect(notices).toEqual([expect.stringContaining('The rules have changed')])
  expect(hashOf(open())).toBe(first)
  expect(played().map(({ isStuck }) => isStuck)).toEqual([true, false])
})

test('a game that edited rules cut short stays whole, though play goes on another way', () => {
  const { open, played } = browser()
  const first = open(
    {},
    { config: { levels: [0, 0].map((milestone) => ({ milestone, bag: { point1: 2 } })) } },
  )
  pull(first)
  const whole = first.session.match.save()
  open({}, { replay: (save) => loadMatch(newMoon, save, { atStart: true }) }).session.step('advance')
  expect(played().map(({ save }) => save)).toEqual([expect.stringContaining('advance'), whole])
})

test('a restart keeps what the screen chose, after a reload too, and drops what only an old game’s config holds', () => {
  const { open } = browser()
  open({}, oneOrb(5)).restart({ config: { maxHealth: 2 } })
  const today = open()
  today.restart()
  expect(today.session.match.config).toEqual(createMatch(newMoon, { config: { maxHealth: 2 } }).config)
})

test('a game that the first release stored with a config from the Lab opens, marked, and stays in the list', () => {
  const { open, putSlot, played } = browser()
  const match = pulled({ config: { maxHealth: 50 } })
  putSlot('game:new-moon', match, { touched: true })
  const keeper = open()
  expect([hashOf(keeper), keeper.now.edited]).toEqual([match.hash(), true])
  keeper.startAfresh()
  expect([keeper.session.match.config.maxHealth, keeper.now.touched]).toEqual([99, false])
  keeper.open(played()[0].id)
  expect(hashOf(keeper)).toBe(match.hash())
})

test('an old game that had help is no experiment because a migration has changed its config', () => {
  const { open, putSlot } = browser()
  putSlot('game:new-moon', pulled(), { touched: true })
  const migrations = { 1: ({ config }) => ({ config: { ...config, windy: false } }) }
  const config = newMoon.config.safeExtend({ windy: z.boolean().default(true) })
  const keeper = open({}, { game: { ...newMoon, version: 2, config, migrations }, config: {} })
  expect(keeper.session.match).toMatchObject({ steps: 1, config: { windy: false } })
  keeper.restart()
  expect(keeper.now).toMatchObject({ touched: false, match: { config: { windy: true } } })
})

test('a game that an old release set aside opens again, and its copies and those with no move are passed over', () => {
  const { open, putSlot, played } = browser()
  const match = pulled({ seed: 3 })
  for (const copy of [1, 2]) putSlot(`set-aside:game:new-moon:${copy}`, match)
  putSlot('set-aside:game:new-moon:3', createMatch(newMoon))
  expect([hashOf(open()), played().length]).toEqual([match.hash(), 1])
})

test('an old slot is left for its tab, is carried over once, and again when that tab has played on', () => {
  const { putSlot, played, records, texts } = browser()
  const match = pulled({ seed: 3 })
  putSlot('game:new-moon', match)
  const before = texts()
  records().removeGame(played()[0].id)
  expect([played(), texts()]).toEqual([[], expect.objectContaining(before)])
  match.step('pull')
  putSlot('game:new-moon', match)
  expect(played()).toMatchObject([{ steps: 2, isUndated: true }])
})

test('an old slot that there is no room to copy opens at every visit', () => {
  const match = pulled({ seed: 3 })
  const { open, putSlot } = browser(fakeStorage(match.save().length * 1.8))
  putSlot('game:new-moon', match)
  expect([hashOf(open()), hashOf(open())]).toEqual([match.hash(), match.hash()])
})
