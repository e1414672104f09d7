import { meanInterval, sampleOf } from '../intervals.js'
import { amount, counted, percent } from '../words.js'
import { onMoves, type Kinds } from './move-findings.js'
import type { BalanceResult, Comparison, Finding, Matchup } from './options.js'
import { gainOf, isSlight, type Scale } from './verdict.js'
import { listed, Wording } from './wording.js'

const SELDOM = 0.05

type Figures = Omit<BalanceResult, 'findings'>

export function findingsOf(result: Figures, scale: Scale, kinds: Kinds): Finding[] {
  const words = new Wording(result.measure, scale)
  const rest = [
    ...onMoves(result.moves, result.runs, words, kinds),
    ...onStrategies(result, words),
    ...onBot(result, words),
    ...onSkill(result, words),
    onLength(result),
  ]
  return [
    ...onOutcome(result, words),
    ...onSeats(result, words),
    ...rest.sort((a, b) => Number(b.alarm) - Number(a.alarm)),
  ]
}

function onOutcome({ policy, seats, wins, losses, runs, timeouts }: Figures, words: Wording): Finding[] {
  const { usual, range, isShare } = words.scale
  const findings: Finding[] = []
  const say = (alarm: boolean, headline: string, text: string) =>
    findings.push({ topic: 'outcome', alarm, headline, text })
  if (timeouts > 0) {
    const text = `${amount(timeouts)} of ${counted(runs, 'run')} were still going at the limit of steps.`
    say(true, 'Some games do not end', text)
  }
  if (seats.length === 1 || wins + losses > 0) {
    const interval = meanInterval(usual, range)
    const figure = `With ${policy}, the ${words.measure} is ${words.value(usual.mean, interval)}.`
    if (usual.squares > 0 || !isShare)
      say(false, `The ${words.measure} is ${words.shown(usual.mean)}`, figure)
    else if (usual.mean === 0)
      say(false, 'This bot never wins', `${figure} No ban can do worse, so try a stronger bot.`)
    else say(false, 'Every run pays the same', `${figure} That can hide a trap, so try another bot.`)
  }
  return findings
}

function onSeats({ seats, goal }: Figures, words: Wording): Finding[] {
  if (seats.length === 1 || typeof goal !== 'string') return []
  const [{ edge, seat }] = seats
    .map((each, at) => ({ ...each, seat: at }))
    .sort((a, b) => Number(isSure(b.edge)) - Number(isSure(a.edge)) || b.edge.change - a.edge.change)
  const alarm = isSure(edge)
  const name = seat === 0 ? 'Seat 0, the first player,' : `Seat ${seat}`
  const headline = alarm
    ? `${name} ${edge.change > 0 ? 'has the edge' : 'is at a disadvantage'}`
    : seats.every((each) => isSlight(each.edge, words.scale))
      ? 'The seats are fair'
      : 'No seat has an edge that noise could not explain'
  const figure = words.value(seats[seat].payoff, seats[seat].interval)
  const text = `The ${words.measure} of seat ${seat} is ${figure}, which differs from the mean of all seats by ${words.change(edge)}.`
  return [{ topic: 'seats', alarm, headline, text }]
}

function isSure({ interval: [low, high] }: Comparison): boolean {
  return low > 0 || high < 0
}

function onStrategies({ matchups, seats }: Figures, words: Wording): Finding[] {
  if (matchups.length === 0) return []
  const names = [...new Set(matchups.map(({ policy }) => policy))]
  const of = (name: string) => matchups.filter(({ policy }) => policy === name)
  const best = names.find((name) => of(name).every(({ gain }) => gainOf(gain, words.scale)[0] > 0))
  const headline =
    best === undefined ? 'No strategy clearly beats all others' : `${best} beats every other strategy`
  const text = (best === undefined ? names : [best])
    .map((name) => resultsOf(of(name), seats.length, words))
    .join(' ')
  return [{ topic: 'strategies', alarm: best !== undefined, headline, text }]
}

function onBot({ trained, seats }: Figures, words: Wording): Finding[] {
  if (trained === null) return []
  const { games, matchups } = trained
  const better = matchups.filter(({ gain }) => gainOf(gain, words.scale)[1] < 0).map(({ rival }) => rival)
  const beaten = matchups.filter(({ gain }) => gainOf(gain, words.scale)[0] > 0).map(({ rival }) => rival)
  const headline =
    better.length > 0
      ? `The trained bot is weaker than ${listed(better)}, so give that as the policy too`
      : beaten.length > 0
        ? `The trained bot beats ${listed(beaten)}`
        : 'The trained bot does not clearly beat random play: the game is luck, or too hard for it'
  const text = `It learnt from ${counted(games, 'game')}. ${resultsOf(matchups, seats.length, words)}`
  return [{ topic: 'bot', alarm: better.length > 0, headline, text }]
}

/** The matchups of one policy. */
function resultsOf(matchups: readonly Matchup[], players: number, words: Wording): string {
  const [{ policy, payoff, interval }] = matchups
  const each = matchups.map((matchup) =>
    players === 1
      ? `${words.change(matchup.gain)} from ${matchup.rival}`
      : `${words.value(matchup.payoff, matchup.interval)} against ${matchup.rival}`,
  )
  const own = players === 1 ? `${words.value(payoff, interval)}, which is ` : ''
  return `The ${words.measure} of ${policy} is ${own}${each.join(', and ')}.`
}

function onSkill({ skill: [random, ...rungs], seats }: Figures, words: Wording): Finding[] {
  if (rungs.length === 0) return []
  const { scale } = words
  const [best] = rungs.sort((a, b) => gainOf(b.gain, scale)[0] - gainOf(a.gain, scale)[0])
  const isTooHard = scale.isShare && [random, ...rungs].every(({ payoff }) => payoff < SELDOM)
  const doubt = isTooHard ? 'none wins often enough to tell' : 'the game is luck, or the runs too few'
  const headline =
    gainOf(best.gain, scale)[0] > 0 ? 'Skill counts' : `No bot clearly beats random play: ${doubt}`
  const text =
    `${seats.length > 1 ? 'Against random play, the' : 'The'} ${words.measure} of ${best.policy} is ${words.value(best.payoff, best.interval)}, ` +
    `and that of random is ${words.value(random.payoff, random.interval)}. On the same seeds they differ by ${words.change(best.gain)}.`
  return [{ topic: 'skill', alarm: false, headline, text }]
}

function onLength({ length, stages, runs }: Figures): Finding {
  const { mean, min, max, bins } = length
  const [low, high] = meanInterval({ ...sampleOf(bins), mean: mean! }, [min!, max!])
  const [commonest] = stages.toSorted((a, b) => b.runs - a.runs)
  const where = commonest
    ? ` The commonest place to end is stage ${commonest.stage}, with ${percent(commonest.runs / runs, 1)} of runs.`
    : ''
  return {
    topic: 'length',
    alarm: false,
    headline: `A game lasts about ${counted(Math.round(mean!), 'step')}`,
    text: `The mean is ${amount(mean)} (${amount(low)} to ${amount(high)}), and runs took from ${amount(min)} to ${amount(max)}.${where}`,
  }
}
