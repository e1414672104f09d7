import { createChance, type Chance, type Seed } from '../../../engine.js'
import { Candidate, rulesFor } from '../../../simulator.js'
import type { Checks } from '../checks.js'
import { Coverage } from '../coverage.js'
import type { Breach } from '../failure.js'
import { movesOf, type Line, type Move, type Start } from '../line.js'
import { anyLength, Player, styleOf, STYLES } from '../player.js'
import { Run, sampleInterval, type Moment } from '../run.js'
import { changed, waiting } from './changes.js'
import { Corpus, type Find } from './corpus.js'
import { Features } from './features.js'
import { LeadUp } from './lead-up.js'
import { drawsIn, SEED_COUNT, Wish } from './luck.js'
import { mix, Novelty } from './novelty.js'
import { stepsOfSample, WORK, workOfStep } from './work.js'

export interface Plan {
  readonly seed: Seed
  readonly maxSteps: number
  /** Gives the config of each run that starts from setup. */
  readonly nextConfig: () => unknown
  /** Whether each run goes on to its end or to `maxSteps`, even when it shows nothing new. */
  readonly wholeRuns?: boolean
  /** Whether each run starts from setup. */
  readonly freshRuns?: boolean
  /** Asked at every step. */
  readonly mustStop?: () => boolean
}

/** How a run begins: from setup, from a find, or on a find's line with a change, another seed or a seed for a rare draw. */
const OPENINGS = ['fresh', 'find', 'changed', 'reseeded', 'lucky'] as const
type Opening = (typeof OPENINGS)[number]
/** Each opening's share of the work. Where the rules never draw, one seed is as good as another. */
const SHARES = {
  turns: { fresh: 20, find: 56, changed: 10, reseeded: 8, lucky: 6 },
  ticks: { fresh: 20, find: 76, changed: 0, reseeded: 2, lucky: 2 },
  withoutChance: { fresh: 6, find: 70, changed: 24, reseeded: 0, lucky: 0 },
}
/** A run that ends where one has ended before is charged so many times its work, which turns effort to other openings. */
const CHARGE_FOR_RETREADING = 4

/** In turns, and in seconds of a real-time game. */
const LENGTHS = {
  /** How long a run goes on without a new feature: from setup, and at most from a find. */
  fromSetup: [500, 60],
  fromFind: [64, 8],
  leadUp: [4, 0.5],
  betweenLooks: [1, 0.1],
  betweenPairs: [0, 0.5],
}

/** The costly laws are checked freely at first, and then with a share of the work. */
const FREE_LAW_WORK = 100_000
const LAW_SHARE = { sampled: 0.05, atNews: 0.12, last: 0.03 }
/** The first pairs of a family, and the first states, are all kept. */
const FIRST_PAIRS = 4
const FIRST_STATES = 8192
const LATER_STATES_SKIPPED = 16
const MOST_BEFORE_DENIAL = 12
const MOST_DRAWS_A_WISH = 30_000_000

/** Plays run after run, keeps the points that show something new, and goes back to them. */
export class Explorer {
  readonly coverage: Coverage
  readonly corpus: Corpus
  run: Run
  work = 0
  /** The work that had been done when something was last seen for the first time. */
  workAtLastFirst = 0
  private readonly plan: Plan
  private readonly chance: Chance
  private readonly novelty = new Novelty()
  private readonly features: Features
  private readonly realTime: boolean
  private readonly lengths: Record<keyof typeof LENGTHS, number>
  private readonly charged: Record<Opening, number> = { fresh: 0, find: 0, changed: 0, reseeded: 0, lucky: 0 }
  private readonly lawWork = { sampled: 0, last: 0 }
  private readonly pricedRules = new WeakSet<object>()
  private freshRuns = 0
  private states = 0
  private rulesDraw = false
  private stepWork = 0

  // Of the present run.
  private parent: Find | undefined
  private readonly leadUp: LeadUp
  private lastSteps = { news: 0, look: 0, pair: 0 }
  private bytesCopied = 0

  constructor(checks: Checks, plan: Plan) {
    const { ticksPerSecond } = checks.game
    this.plan = plan
    this.run = new Run(checks)
    this.chance = createChance(plan.seed)
    this.realTime = ticksPerSecond !== undefined
    this.coverage = new Coverage(checks.game)
    this.corpus = new Corpus(this.novelty)
    this.features = new Features(this.novelty, this.realTime)
    this.lengths = Object.fromEntries(
      Object.entries(LENGTHS).map(([name, [turns, seconds]]) => [
        name,
        ticksPerSecond ? Math.ceil(ticksPerSecond * seconds) : turns,
      ]),
    ) as typeof this.lengths
    this.leadUp = new LeadUp(this.lengths.leadUp)
  }

  /** Plays one run, and gives what it broke. */
  explore(): Breach | undefined {
    const opening = this.nextOpening()
    const workBefore = this.work
    const breach = this.attempt(() => {
      if (opening === 'fresh') this.playFresh()
      else if (opening === 'find') this.playFrom(this.corpus.pick(this.chance))
      else if (opening === 'changed') this.playChanged(this.corpus.pick(this.chance))
      else this.playReseeded(this.corpus.pick(this.chance), opening === 'lucky')
    })
    this.coverage.runs++
    const isRetread = breach === undefined && this.endsAsBefore()
    this.charged[opening] += (this.work - workBefore) * (isRetread ? CHARGE_FOR_RETREADING : 1)
    return breach
  }

  /** Plays a line that is known to be of interest, as far as it is legal, and keeps what it shows. */
  learn({ start, moves }: Line): Breach | undefined {
    return this.attempt(() => {
      this.begin(start)
      this.retrace(moves)
    })
  }

  private attempt(play: () => void): Breach | undefined {
    const { coverage, novelty } = this
    const [steps, firsts] = [coverage.steps, novelty.firsts]
    this.parent = undefined
    this.bytesCopied = 0
    this.work += WORK.run
    const breach = this.run.attempt(() => {
      play()
      this.endRun()
    })
    if (breach) coverage.endRun(undefined)
    if (novelty.firsts > firsts) this.workAtLastFirst = this.work
    this.corpus.grew(this.bytesCopied > 0 ? coverage.steps - steps : 0, this.bytesCopied)
    return breach
  }

  private nextOpening(): Opening {
    if (this.plan.freshRuns || this.corpus.isEmpty) return 'fresh'
    if (this.freshRuns < STYLES) return 'fresh'
    const shares = SHARES[this.realTime ? 'ticks' : this.rulesDraw ? 'turns' : 'withoutChance']
    const due = (opening: Opening) => (this.charged[opening] + 1) / shares[opening]
    return OPENINGS.reduce((next, opening) => (due(opening) < due(next) ? opening : next))
  }

  private playFresh(): void {
    const { chance, plan, run } = this
    this.begin({ seed: chance.int(SEED_COUNT), config: plan.nextConfig() })
    const { rules } = run.simulator
    const style = styleOf(
      this.freshRuns++,
      chance,
      rules,
      Math.min(plan.maxSteps, this.lengths.fromSetup * 5),
    )
    this.playOn(this.playerOf(style), this.lengths.fromSetup)
  }

  /** Goes on from a find, or comes to it again with a change on the way, or plays there what led to another. */
  private playFrom(find: Find): void {
    const { chance, lengths } = this
    const way = find.canGoOn ? chance.int(8) : 0
    const policyPercent = chance.pick([0, 0, 0, 50, 100])
    const denial = this.realTime || chance.int(3) === 0 ? 0 : anyLength(chance, MOST_BEFORE_DENIAL)
    const player = this.playerOf({ leadInSteps: 0, policyPercent, denial }, find)
    if (find.countdowns.length > 0 && chance.int(3) === 0) {
      // Held up for just so long, the same event comes as the timer runs out.
      const moves = movesOf(find.moment.trail, find.leadUp.trail)
      const cut = chance.int(Math.max(1, moves.length))
      const ticks = Math.min(chance.pick(find.countdowns) - 1 + chance.int(3), lengths.fromSetup)
      this.resume(find, find.leadUp)
      this.retrace([...moves.slice(0, cut), ...waiting(find.moment.rules, ticks), ...moves.slice(cut)])
    } else if (way < 2) {
      const moves = movesOf(find.moment.trail, find.leadUp.trail)
      const cut = chance.int(Math.max(1, moves.length))
      this.resume(find, find.leadUp)
      this.retrace(moves.slice(0, cut))
      for (let added = anyLength(chance, lengths.leadUp * 2) - chance.int(2); added > 0; added--)
        this.playOne(player)
      this.retrace(moves.slice(cut + anyLength(chance, lengths.leadUp) - 1))
    } else {
      this.resume(find, find.moment)
      if (way === 2) this.retrace(this.endOfAnyLine())
      else if (way > 3 && !this.realTime && this.tryEveryAction(find)) return
    }
    const isLed = policyPercent === 100 && !this.realTime && find.moment.rules.game.policies !== undefined
    this.playOn(
      player,
      isLed ? lengths.fromFind / 2 : anyLength(chance, lengths.fromFind) + (lengths.leadUp >> 1),
    )
  }

  /**
   * Plays, each from the find itself, the actions that have not been tried with all of its features: a fault mostly needs
   * a rare state and then one action. Gives whether there were any.
   */
  private tryEveryAction(find: Find): boolean {
    const { run, novelty, features } = this
    if (run.simulator.rules.moves.isWide || this.plan.wholeRuns) return false
    this.look(false)
    const seat = this.chance.pick(run.seats)
    const legal = run.simulator.legalMoves(seat)
    const untried = legal.filter(({ name }) => novelty.isUntried(features.hashOf(name)))
    for (const candidate of untried) {
      this.resume(find, find.moment)
      if (this.canGoOn && run.play(candidate, seat, this.isSampleDue())) this.observe()
    }
    return untried.length > 0
  }

  private playChanged(find: Find): void {
    const { chance } = this
    let moves: readonly Move[] = movesOf(find.moment.trail)
    for (let changes = anyLength(chance, 3); changes > 0; changes--)
      moves = changed(moves, this.endOfAnyLine(), chance)
    this.begin(find.moment.start)
    this.retrace(moves)
    const player = this.playerOf({ leadInSteps: 0, policyPercent: chance.pick([0, 50]) })
    this.playOn(player, anyLength(chance, this.lengths.leadUp * 4))
  }

  private playReseeded(find: Find, lucky: boolean): void {
    const { chance, run } = this
    let moves: readonly Move[] = movesOf(find.moment.trail)
    let seed: number | undefined
    const player = this.playerOf({ leadInSteps: 0, policyPercent: chance.pick([0, 100]) }, find)
    if (lucky && !this.plan.wholeRuns) {
      const atSetup = !find.canGoOn || chance.int(8) === 0
      if (!atSetup) this.resume(find, find.moment)
      const wish = new Wish(chance, atSetup ? 0 : drawsIn(run.simulator.drawCount))
      run.watcher = wish
      if (atSetup) this.begin(find.moment.start)
      else this.playOne(player)
      run.watcher = undefined
      const found = wish.seed(Math.min(MOST_DRAWS_A_WISH, this.work / WORK.aDraw / 8))
      this.work += found.draws * WORK.aDraw
      if (found.seed === undefined) return
      seed = found.seed
      moves = movesOf(run.trail)
    }
    this.begin({ seed: seed ?? chance.int(SEED_COUNT), config: find.moment.start.config })
    this.retrace(moves)
    this.playOn(player, anyLength(chance, this.lengths.fromFind))
  }

  private endOfAnyLine(): Move[] {
    const moves: Move[] = []
    let { trail } = this.corpus.pick(this.chance).moment
    for (let left = anyLength(this.chance, this.lengths.fromFind); left > 0 && trail; left--) {
      moves.push(trail)
      trail = trail.previous
    }
    return moves.reverse()
  }

  private playerOf(style: ConstructorParameters<typeof Player>[2], find?: Find): Player {
    const player = new Player((find?.moment ?? this.run.simulator).rules, this.chance, style)
    player.onRefusal = this.noteRefusal
    return player
  }

  private readonly noteRefusal = (candidate: Candidate, reason: string): void => {
    if (this.coverage.noteRefusal(candidate, reason)) this.corpus.file(this.findHere(), 'feature', 'refusals')
  }

  private begin(start: Start): void {
    const { run } = this
    const rules = rulesFor(run.checks.game, start.config)
    if (!this.pricedRules.has(rules)) this.work += WORK.newConfig
    this.pricedRules.add(rules)
    this.coverage.beginRun([])
    run.begin(start, this.mayCheck('sampled', LAW_SHARE.sampled))
    this.work += WORK.setup
    const moment = run.moment()
    this.enter(moment, moment)
    this.observe(true)
  }

  private resume(find: Find, moment: Moment): void {
    this.parent = find
    this.run.resume(moment)
    this.coverage.beginRun(find.stages)
    this.enter(find.leadUp, moment)
  }

  private enter(earlier: Moment, now: Moment): void {
    const { steps } = this.run.simulator
    this.leadUp.begin(earlier, now, steps)
    this.lastSteps = { news: steps, look: steps, pair: -Infinity }
    this.features.beginRun()
  }

  private get canGoOn(): boolean {
    const { simulator } = this.run
    return simulator.playing && simulator.steps < this.plan.maxSteps && !this.plan.mustStop?.()
  }

  private retrace(moves: readonly Move[]): void {
    const { run } = this
    for (let at = 0; at < moves.length && this.canGoOn; at++) {
      const { action, player = 0 } = moves[at]
      const seat = run.seats.includes(player) ? player : run.seats[0]
      const candidate = run.simulator.judge(action, seat, run.seats)
      if (candidate instanceof Candidate && run.play(candidate, seat, this.isSampleDue())) this.observe()
    }
  }

  private playOn(player: Player, patience: number): void {
    const { simulator } = this.run
    const most = this.plan.wholeRuns ? Infinity : patience
    this.lastSteps.news = simulator.steps
    while (simulator.steps - this.lastSteps.news < most && this.playOne(player));
  }

  private playOne(player: Player): boolean {
    if (!this.canGoOn || !this.run.playOn(player, this.isSampleDue())) return false
    this.observe()
    return true
  }

  private isSampleDue(): boolean {
    return (
      this.coverage.steps % sampleInterval(this.run.checks.game) === 0 &&
      this.mayCheck('sampled', LAW_SHARE.sampled)
    )
  }

  /** If so, it is charged for. */
  private mayCheck(laws: 'sampled' | 'last', share: number): boolean {
    const { simulator, checks } = this.run
    if (simulator === undefined || checks.laws.length === 0) return true
    const cost =
      laws === 'last'
        ? WORK.save + this.stepWork * simulator.steps * 1.5
        : this.stepWork * stepsOfSample(simulator)
    if (this.lawWork[laws] + cost > FREE_LAW_WORK + this.work * share) return false
    this.lawWork[laws] += cost
    this.work += cost
    return true
  }

  private endRun(): void {
    const { run } = this
    if (this.mayCheck('last', LAW_SHARE.last)) run.check('last')
    this.coverage.endRun(run.simulator, run.simulator.steps >= this.plan.maxSteps)
  }

  /** After setup or a step that broke nothing. */
  private observe(isSetup = false): void {
    const { run, novelty, lastSteps, lengths } = this
    const { simulator, candidate, events } = run
    const { steps } = simulator
    this.coverage.note(run)
    this.work += this.stepWork = workOfStep(simulator, run.viewSize, run.checks.invariants.length)
    this.rulesDraw ||= drawsIn(simulator.drawCount) > 0 || simulator.data.seed !== undefined

    let isNewState = false
    if (!this.realTime) {
      const key = simulator.key()
      const [place, check] = [key[0], key[1]]
      let step = candidate === undefined ? 0 : this.features.hashOf(candidate.name)
      for (const { type } of events) step = mix(step, this.features.hashOf(type))
      isNewState = novelty.isNewState(place, check, steps)
      if (novelty.isNewState(mix(place, step), check, steps)) this.look(isNewState)
    } else if (isSetup || events.length > 0 || steps - lastSteps.look >= lengths.betweenLooks) {
      this.look(isNewState)
    }
    this.leadUp.follow(run)
  }

  private look(isNewState: boolean): void {
    const { run, novelty, corpus, lastSteps } = this
    const { steps } = run.simulator
    this.features.look(run)
    this.work += novelty.effort * WORK.aFeature
    lastSteps.look = steps
    const { families, pairFamily, hasFirst } = novelty
    const keepsPair =
      pairFamily !== undefined &&
      (novelty.pairsInFamily < FIRST_PAIRS ||
        run.events.length > 0 ||
        steps - lastSteps.pair >= this.lengths.betweenPairs)
    const keepsState =
      isNewState &&
      run.simulator.playing &&
      (++this.states < FIRST_STATES || this.states % LATER_STATES_SKIPPED === 0)
    const { outline } = this.features
    const keepsOutline = this.realTime && novelty.isNewState(outline, mix(outline, 1), steps)
    if (families.length === 0 && !keepsPair && !keepsState && !keepsOutline) return

    const find = this.findHere()
    for (const family of families) corpus.file(find, 'feature', family)
    if (keepsState) corpus.file(find, 'state', undefined)
    if (keepsOutline) corpus.file(find, 'outline', undefined)
    if (keepsPair) {
      corpus.file(find, 'pair', pairFamily)
      lastSteps.pair = steps
    }
    if (families.length === 0 && !keepsPair) return
    corpus.file(find, 'stage', run.simulator.stage())
    for (const { type } of run.events) corpus.file(find, 'event', type)
    if (hasFirst) lastSteps.news = steps
    if (hasFirst && this.parent) this.parent.tries >>= 1
    if (this.mayCheck('sampled', hasFirst ? LAW_SHARE.atNews : LAW_SHARE.sampled)) run.check('sampled')
    if (hasFirst) this.coverage.probeRefusals(run, this.chance)
  }

  private findHere(): Find {
    const { simulator } = this.run
    const moment = this.run.moment()
    this.bytesCopied += moment.image.words.byteLength * 2
    const canGoOn = simulator.playing && simulator.steps < this.plan.maxSteps
    const { stagesOfRun: stages } = this.coverage
    const { rarest, nextRarest } = this.novelty
    const countdowns = this.run.events.length > 0 ? [...this.features.countdowns] : []
    return { moment, leadUp: this.leadUp.moment(), canGoOn, stages, rarest, nextRarest, countdowns, tries: 0 }
  }

  /** The generator counts too: the same state with other draws ahead is another chance. */
  private endsAsBefore(): boolean {
    if (!this.rulesDraw) return false
    const [place, check] = this.run.simulator.wholeKey()
    const { firsts } = this.novelty
    const isNew = this.novelty.isNewState(place, check, 0)
    this.novelty.firsts = firsts
    return !isNew
  }
}
