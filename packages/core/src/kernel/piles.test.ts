import { describe, expect, test } from 'vitest'
import { bag, createMatch, deck, defineGame, list, perPlayer, secret } from '../engine.js'

const cards = deck('abcdef'.split(''))
const tiles = deck({ red: 2 })
const FIELDS = {
  stock: secret(list(cards, { full: true })),
  table: list(cards),
  box: bag(tiles, { full: true }),
  seats: perPlayer({ hand: secret(bag(cards)), brow: secret(bag(cards), { seenBy: 'others' }) }),
}

function begun(rule, state = FIELDS) {
  const play = (world) =>
    rule({ ...world.state, mine: world.state.seats[0], theirs: world.state.seats[1], chance: world.chance })
  return createMatch(
    defineGame({ id: 'piles', version: 1, players: 2, state, toAct: () => 0, moves: { go: { play } } }),
  )
}

/** The views of seat 0, seat 1 and a spectator after a rule. */
function viewsAfter(rule) {
  const match = begun(rule)
  match.step('go')
  return [0, 1, undefined].map((player) => match.view({ player }))
}

describe('cards move', () => {
  test('from the top of a list, which starts in the order written', () => {
    const [{ table, stock }] = viewsAfter(({ stock, table, chance }) =>
      expect(chance.deal(stock, table, 2)).toEqual(['f', 'e']),
    )
    expect([table, stock]).toEqual(['fe'.split(''), 'abcd'.split('')])
  })

  test('by name, to the top or to a place', () => {
    const [{ table }] = viewsAfter(({ stock, table }) => {
      stock.give(['a', 'c'], table)
      stock.give('f', table, { at: 1 })
    })
    expect(table).toEqual('afc'.split(''))
  })

  test('from a place, whichever cards share its name, and all keep track of those that they knew', () => {
    const coins = deck(['gold', 'tin', 'gold', 'lead', 'iron'])
    const row = secret(list(coins), { seenBy: 'nobody' })
    const state = { bank: secret(bag(coins, { full: true })), out: list(coins), seats: perPlayer({ row }) }
    const match = begun(({ bank, out, mine, theirs }) => {
      bank.give(['gold', 'tin', 'gold', 'lead'], mine.row)
      for (const at of [0, 1]) mine.row.show({ to: 0, at })
      mine.row.giveAt(0, out)
      mine.row.giveAt(-1, theirs.row)
      mine.row.giveAt(0, mine.row, { at: 1 })
    }, state)
    match.step('go')
    expect(match.view({ player: 0 })).toMatchObject({
      out: ['gold'],
      seats: [{ row: [null, 'tin'] }, { row: [null] }],
    })
    expect(match.view({ player: 1 }).seats[0].row).toEqual([null, null])
  })

  test.each([
    [({ stock, table }) => stock.giveAt(6, table), 'state.stock has no card at 6: it holds 6.'],
    [({ mine, table }) => mine.hand.giveAt(0, table), 'is a bag, which has no order for giveAt'],
    [({ stock, table }) => table.give('a', stock), 'Cannot give "a" from state.table: it holds none.'],
    [({ stock, table }) => stock.give('z', table), 'state.stock'],
    [({ stock, box }) => stock.give('a', box), 'piles of two decks'],
    [({ stock, table }) => stock.give('a', table, { at: 1 }), 'has no place 1'],
    [({ stock, table, chance }) => chance.deal(stock, table, 7), 'it holds 6'],
    [({ stock }) => stock.showNone(['a']), 'it has one'],
    [({ box, chance }) => chance.draw(box), 'give'],
    ...['add', 'remove', 'push', 'pop', 'set', 'clear'].map((method) => [
      ({ stock }) => stock[method]('a'),
      'give',
    ]),
  ])('and are never made or lost: %s', (rule, message) => {
    const match = begun((piles) => (piles.chance.shuffle(piles.stock), rule(piles)))
    const hash = match.hash()
    expect(() => match.step('go')).toThrow(message)
    expect(match.hash()).toBe(hash)
  })

  test('out of exactly one full pile', () => {
    expect(() => begun(() => {}, { table: bag(cards) })).toThrow('has no full pile')
    expect(() => begun(() => {}, { seats: perPlayer({ hand: bag(cards, { full: true }) }) })).toThrow(
      'both full',
    )
  })
})

describe('a view names the cards that its seat knows', () => {
  const dealt = (rule) =>
    viewsAfter((piles) => {
      piles.chance.shuffle(piles.stock)
      for (const { hand } of piles.seats) piles.chance.deal(piles.stock, hand, 2)
      rule(piles)
    })
  const known = (pile) => pile.filter((card) => card !== null).length
  const knownIn = (views, pileOf) => views.map((view) => known(pileOf(view)))

  test('none, after a shuffle and a deal', () => {
    const [, theirs] = dealt(() => {})
    expect([theirs.stock, theirs.seats[0].hand]).toEqual([
      [null, null],
      [null, null],
    ])
  })

  test('one that it passed on, and one that was passed in the open', () => {
    const passing = (options) =>
      dealt(({ mine, theirs }) => mine.hand.give(mine.hand.kinds()[0], theirs.hand, options))
    expect(knownIn(passing({}), ({ seats }) => seats[1].hand)).toEqual([1, 3, 0])
    expect(knownIn(passing({ open: true }), ({ seats }) => seats[1].hand)).toEqual([1, 3, 1])
  })

  test('the top card that it was shown, also once a rival has drawn it', () => {
    const views = dealt(
      ({ stock, theirs, chance }) => (stock.show({ to: 0, at: -1 }), chance.deal(stock, theirs.hand)),
    )
    expect(knownIn(views, ({ seats }) => seats[1].hand)).toEqual([1, 3, 0])
  })

  test('a card that only the others see, unless it came from its own hand', () => {
    expect(
      knownIn(
        dealt(({ stock, mine, chance }) => chance.deal(stock, mine.brow)),
        ({ seats }) => seats[0].brow,
      ),
    ).toEqual([0, 1, 0])
    expect(
      knownIn(
        dealt(({ mine }) => mine.hand.moveTo(mine.brow)),
        ({ seats }) => seats[0].brow,
      ),
    ).toEqual([2, 2, 0])
  })

  test('no place in a list that has been shuffled since, or where a card went at random', () => {
    expect(
      knownIn(
        dealt(({ stock, chance }) => (stock.show(), chance.shuffle(stock))),
        ({ stock }) => stock,
      ),
    ).toEqual([0, 0, 0])
    const bury = (at) =>
      dealt(
        ({ stock, mine, chance }) => (
          stock.show(),
          mine.hand.give(mine.hand.kinds()[0], stock, { at: at(chance) })
        ),
      )
    expect(
      knownIn(
        bury((chance) => chance.int(3)),
        ({ stock }) => stock,
      ),
    ).toEqual([0, 0, 0])
    expect(
      knownIn(
        bury(() => 0),
        ({ stock }) => stock,
      )[0],
    ).toBe(3)
  })
})
