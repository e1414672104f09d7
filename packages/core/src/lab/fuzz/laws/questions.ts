import { quote } from '../../../basics/errors.js'
import { eventsSeenBy, type Simulator } from '../../../simulator.js'
import { aside, type Scene } from './law.js'
import { nameOf, openState, Retelling, unlessARuleFails, type Telling, type Viewer } from './other-deals.js'

const DEALS = 6
const ANSWERS_TRIED = 4

/** A question must not tell a seat a secret: by what it offers, or by being put at all. */
export function inQuestions(scene: Scene, viewer: Viewer): string | undefined {
  const { simulator, candidate } = scene
  const question = simulator.pending?.asked[0].name
  if (
    question === undefined ||
    candidate === undefined ||
    simulator.pending!.answered === scene.before.pending?.answered
  )
    return undefined
  const [truth, ...others] = new Retelling(scene).withOtherDeals(viewer, DEALS)
  if (truth?.after.pending === undefined) return undefined
  return aside(simulator, () => {
    const lookAt = ({ after, events }: Telling) => {
      simulator.load(after)
      const offered = viewer === undefined ? [] : [simulator.legalActions(viewer), simulator.question(viewer)]
      const seen = JSON.stringify([simulator.view(viewer), eventsSeenBy(events, viewer)])
      return { seen, offered: JSON.stringify(offered), turn: turnOf(simulator), open: openState(simulator) }
    }
    const first = lookAt(truth)
    const ends = endsOfQuestion(simulator)
    for (const other of others.map(lookAt)) {
      if (other.turn === first.turn && other.seen === first.seen && other.offered !== first.offered)
        return `${nameOf(viewer)} is asked ${quote(question)} with other choices or words in a deal that looks the same to it. To let it see cards, pass their pile, or show it first.`
      if (other.turn !== first.turn && ends.includes(other.open + other.turn))
        return `${nameOf(viewer)} learns a secret from whether ${quote(question)} is asked at all. Ask it every time, and narrow its choices with "only".`
    }
    return undefined
  })
}

/** Who is to act, and what they were asked. */
function turnOf(simulator: Simulator): string {
  return JSON.stringify([simulator.toAct(), simulator.pending?.asked[0].name])
}

/** What all see after the last few answers to the present question, among which is to pass. */
function endsOfQuestion(simulator: Simulator): (string | undefined)[] {
  const [seat] = simulator.toAct()
  const answers = simulator.legalMoves(seat)
  return answers.slice(-ANSWERS_TRIED).map((answer) =>
    aside(simulator, () =>
      unlessARuleFails(() => {
        simulator.step(answer, seat)
        return openState(simulator) + turnOf(simulator)
      }),
    ),
  )
}
