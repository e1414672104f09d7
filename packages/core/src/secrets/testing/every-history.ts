import { expect } from 'vitest'
import { bag, createChance, deck, defineGame, int, list, perPlayer, range, secret } from '../../engine.js'
import { Outcomes } from '../../lab/outcomes.js'
import { Redealer, rulesFor, Simulator } from '../../simulator.js'

// Small random card games. What each viewer sees of one is written down here from the rulebook, with no help from the
// engine's own account of it.

const MOST_HISTORIES = 400

function randomGame(seed) {
  const chance = createChance(seed)
  const players = 2 + Number(chance.int(4) === 0)
  const viewers = [...range(0, players - 1), undefined]
  const cards = deck(chance.pick(['abc'.split(''), 'aabc'.split(''), 'aabb'.split(''), 'abac'.split('')]))
  const anyPile = (options) => chance.pick([bag, list])(cards, options)
  const seenBy = chance.pick(['owner', 'others', 'nobody'])
  const state = {
    done: int(),
    stock: secret(anyPile({ full: true })),
    table: anyPile(),
    seats: perPlayer({ hand: secret(anyPile()), aside: secret(anyPile(), { seenBy }) }),
  }
  const piles = [
    { of: (now) => now.stock, field: state.stock.of, seers: [] },
    { of: (now) => now.table, field: state.table, seers: viewers },
    ...range(0, players - 1).flatMap((seat) => [
      { of: (now) => now.seats[seat].hand, field: state.seats.fields.hand.of, seers: [seat] },
      {
        of: (now) => now.seats[seat].aside,
        field: state.seats.fields.aside.of,
        seers: { owner: [seat], others: range(0, players - 1).filter((other) => other !== seat), nobody: [] }[
          seenBy
        ],
      },
    ]),
  ]

  function randomAct() {
    const kind = chance.pick(
      'deal deal deal all shuffle show peek none pick pick pick place together slot slot'.split(' '),
    )
    const [source, seat, isOpen, isSecret] = [
      chance.int(piles.length),
      chance.int(players),
      chance.int(4) === 0,
      chance.int(2) === 0,
    ]
    const target = chance.int(piles.length - 1)
    const [audience, card, count] = [
      chance.pick([[seat], viewers]),
      chance.pick(cards.names),
      chance.pick([1, 1, [0, 2]]),
    ]
    return ({ state: now, chance: dealer, ask, askAll, emit }) => {
      const tell = (seers, ...what) => emit({ type: 'seen', seers: seers.map(String), what })
      const filled = piles.filter((pile) => pile.of(now).size > 0)
      const from = filled[source % filled.length]
      const to = piles.filter((pile) => pile !== from)[target]
      const [giver, taker] = [from.of(now), to.of(now)]
      const isList = (pile) => pile.field.order === 'list'
      const both = [...from.seers, ...to.seers]
      const shownTo = audience === viewers ? {} : { to: audience }
      if (kind === 'deal') dealer.deal(giver, taker)
      if (kind === 'all') giver.moveTo(taker)
      if (kind === 'shuffle' && isList(from)) dealer.shuffle(giver)
      if (kind === 'show') tell(audience, [...giver], giver.show(shownTo))
      if (kind === 'peek' && isList(from)) tell(audience, giver.at(-1), giver.show({ ...shownTo, at: -1 }))
      if (kind === 'none' && giver.count(card) === 0) tell(viewers, 'none', giver.showNone(card))
      if (kind === 'pick') {
        for (const picked of ask(seat, 'pick', giver, { count, secret: isSecret })) {
          giver.give(picked, taker, { open: isOpen })
          tell(isOpen ? viewers : both, picked)
        }
      }
      if (kind === 'place' && isList(to)) {
        const picked = ask(seat, 'pick', giver)
        const at = ask(seat, 'place', range(0, taker.size), { secret: isSecret })
        giver.give(picked, taker, { at })
        tell(both, picked)
      }
      if (kind === 'slot' && isList(from)) {
        const place = ask(seat, 'slot', range(0, giver.size - 1))
        const at = isList(to) ? ask(seat, 'place', range(0, taker.size)) : undefined
        if (isOpen) tell(viewers, giver.at(place))
        giver.giveAt(place, taker, { at, open: isOpen })
      }
      if (kind === 'together') {
        const picks = askAll([0, 1], 'pass', (each) => now.seats[each].hand, { secret: isSecret })
        if (!isSecret) tell(viewers, picks)
        for (const [each, picked] of picks.entries()) {
          if (picked === undefined) continue
          now.seats[each].hand.give(picked, now.seats[each].aside)
          tell(piles[3 + 2 * each].seers, picked)
        }
      }
    }
  }

  const acts = Array.from({ length: 3 + chance.int(5) }, randomAct)
  const game = defineGame({
    id: 'random',
    version: 1,
    players,
    state,
    toAct: () => 0,
    moves: { next: { play: (world) => acts[world.state.done++](world) } },
  })
  return { game, piles, viewers, length: acts.length }
}

/** Plays every history of one game, and checks each viewer's beliefs at each step. Gives how many it checked. */
export function checkEveryHistory(seed) {
  const { game, piles, viewers, length } = randomGame(seed)
  const simulator = new Simulator(rulesFor(game))
  const outcomes = new Outcomes(simulator, 0)
  const cardsNow = (seers) =>
    simulator.look(({ state }) =>
      piles.map((pile) => (seers(pile) ? [...pile.of(state)] : pile.of(state).size)),
    )
  const truthNow = () => JSON.stringify(cardsNow(() => true))
  let checked = 0

  simulator.start(0)
  let histories = [{ image: simulator.image(), seen: viewers.map(() => '') }]
  while (histories.length > 0 && histories.length < MOST_HISTORIES) {
    const next = []
    for (const { image, seen } of histories) {
      simulator.load(image)
      if (simulator.pending === undefined && simulator.view(0).done === length) continue
      const [player] = simulator.toAct()
      const legal = []
      simulator.list(player, legal)
      for (const action of legal) {
        const events = []
        const sightOf = (viewer) => [
          viewer === player ? action.name : action.publicName,
          events.filter(({ seers }) => seers.includes(String(viewer))),
          cardsNow((pile) => pile.seers.includes(viewer)),
          simulator.toAct(),
          simulator.pending?.asked[0].name,
          viewer === undefined || [
            simulator.legalActions(viewer),
            simulator.pending?.asked.find(({ seat }) => seat === viewer)?.counts,
          ],
        ]
        const reached = () =>
          next.push({
            image: simulator.image(),
            seen: viewers.map((viewer, at) => seen[at] + JSON.stringify(sightOf(viewer))),
          })
        outcomes.walk(image, action, player, reached, events)
      }
    }
    histories = next

    for (const [at, viewer] of viewers.entries()) {
      const beliefs = new Map()
      for (const { image, seen } of histories) {
        simulator.load(image)
        const [truth, view] = [truthNow(), simulator.view(viewer)]
        const redealer = new Redealer(simulator, viewer)
        redealer.deal(seed)
        const belief = JSON.stringify([view, truthNow(), simulator.hash()])
        const where = `game ${seed}, viewer ${viewer}, ${seen[at]}`
        if (!beliefs.has(seen[at])) beliefs.set(seen[at], { belief, deals: new Set(), tried: 0 })
        const known = beliefs.get(seen[at])
        if (belief !== known.belief) expect(belief, `a leak in ${where}`).toBe(known.belief)
        while (!known.deals.has(truth) && known.tried < 3000) {
          redealer.deal(known.tried++)
          known.deals.add(truthNow())
          const memos = simulator.kernel.decks.stacks.flatMap((stack) => stack.memos)
          if (!memos.every((memo) => memo?.isTrue() ?? true))
            expect.fail(`a redeal against what is known in ${where}`)
        }
        if (!known.deals.has(truth))
          expect([...known.deals], `the truth is ruled out in ${where}`).toContain(truth)
        checked++
      }
    }
  }
  return checked
}
