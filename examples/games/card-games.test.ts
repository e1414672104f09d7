import { createChance, createMatch, range } from '@orrery/core'
import { chooseAction, createSolver, simulate, solve } from '@orrery/core/lab'
import { describe, expect, test } from 'vitest'
import blindAuction from './blind-auction.ts'
import kuhn from './kuhn-poker.ts'
import loveNote from './love-note.ts'
import marketTown from './market-town.ts'
import ohHell from './oh-hell.ts'

/** The first match, by seed and then by random play, in which something holds. */
function findMatch(game, config, holds) {
  for (let seed = 0; ; seed++) {
    const [match, chance] = [createMatch(game, { seed, config }), createChance(seed)]
    while (match.status === 'playing') {
      if (holds(match)) return match
      match.step(chance.pick(match.legalActions()))
    }
  }
}

test('in Oh Hell a redeal never gives a seat a suit that it has shown it lacks', () => {
  const suitOf = (card) => card.at(-1)
  const match = findMatch(
    ohHell,
    { handSize: 7 },
    (each) => new Set(each.view().trick.map(suitOf)).size === 2,
  )
  const [player] = match.toAct
  const lacking = suitOf(match.view().trick[0])
  const hands = range(1, 200).map((seed) =>
    match.clone({ seed, player }).world.state.seats[(player + 2) % 3].hand.kinds(),
  )
  expect(hands.flat().filter((card) => suitOf(card) === lacking)).toEqual([])
})

test('best play knows on a redealt copy what it knows on the match', () => {
  const [solver, match] = [createSolver(kuhn), createMatch(kuhn, { seed: 3 })]
  match.step('act:bet')
  expect(solver.odds(match.clone({ player: 1 }))).toEqual(solver.odds(match))
  expect(() => solver.odds(match.clone({ player: 0 }))).toThrow('redealt copy')
})

test("Love Note's bot names the card that it has seen", () => {
  const knownCard = (match) => match.view({ player: match.toAct[0] }).seats[1 - match.toAct[0]].hand[0]
  const match = findMatch(
    loveNote,
    { players: 2 },
    (each) => each.question()?.name === 'guess' && ![null, 'gossip'].includes(knownCard(each)),
  )
  for (const seed of range(1, 5))
    expect(chooseAction(match, { policy: 'mcts:200', chance: createChance(seed) })).toBe(
      `guess:${knownCard(match)}`,
    )
})

test('a blind auction is fair to both seats', () => {
  expect(solve(blindAuction, { config: { cards: 3 } }).value).toBeCloseTo(0.5, 2)
})

describe('Market Town', () => {
  const { cards } = createMatch(marketTown).config
  const stalls = Object.keys(cards).slice(7)
  const holding = (...names) =>
    findMatch(marketTown, { stalls: [...new Set([...names, 'hamlet', 'carter'])] }, (match) => {
      const { hand } = match.world.state.seats[match.toAct[0]]
      return match.legalActions().includes(`play:${names[0]}`) && names.every((name) => hand.count(name) > 0)
    })

  test('has 25 kinds of action and more, and every one is played to the end of some game', () => {
    expect(stalls.filter((name) => cards[name].kind !== 'land').length).toBeGreaterThanOrEqual(25)
    expect(simulate(marketTown, { runs: 60, config: { players: 4, stalls } }).timeouts).toBe(0)
  })

  test('an encore plays a scribe twice', () => {
    const match = holding('encore', 'scribe')
    const [player] = match.toAct
    const held = () => match.view().seats[player].hand.length + match.view().inPlay.length
    const before = held()
    for (const action of ['play:encore', 'encore:scribe']) match.step(action)
    expect(held()).toBe(before + 6)
  })

  test('ruffians leave a rival three cards', () => {
    const match = holding('ruffians')
    const rival = 1 - match.toAct[0]
    for (const action of ['play:ruffians', 'show']) match.step(action)
    expect(match.question({ player: rival })).toMatchObject({ name: 'discard', least: 2, most: 2 })
  })

  test('a lookout leaves its player knowing the top of the deck', () => {
    const match = holding('lookout')
    const [player] = match.toAct
    for (const action of ['play:lookout', 'trash', 'discard']) match.step(action)
    const cardsBack = match.view({ player }).seats[player].looking
    for (const card of cardsBack) match.step(`put-on-deck:${card}`)
    expect(match.view({ player }).seats[player].library.slice(-2)).toEqual(cardsBack)
  })

  test('money with one scribe beats money alone', () => {
    expect(
      simulate(marketTown, { runs: 200, policies: ['scribe', 'money'] }).seats[0].payoff,
    ).toBeGreaterThan(0.6)
  })
})
