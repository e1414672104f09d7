import { useMemo } from 'preact/hooks'
import { seatName } from '../../board/words.js'
import { Balance } from '../balance/balance.js'
import { SeatMenu } from '../inspect/seat-menu.js'
import { Button, Headline, ProgressRow, Select } from '../ui/controls.js'
import { plural } from '../ui/format.js'
import type { LineProps } from '../workbench.js'
import { actionInWords, Asked } from './asked.js'
import { summaryOf } from './estimator.js'
import { Exact } from './exact.js'
import { goalsOf } from './goal.js'
import { Simulation } from './simulation.js'
import { Training } from './training.js'

/** A solve that has run this long may take minutes, so a bot fills the wait. */
const LONG_SOLVE_MS = 5000
/** The normal interval of fewer games than this would mislead. */
const FEWEST_GAMES = 20

export function OddsTab({ bench, line }: LineProps) {
  const { host, odds } = bench
  const goals = useMemo(() => goalsOf(line.match), [line.timeline.rules])
  const setGoal = (name: string) => odds.aimAt(goals.find((goal) => goal.name === name))
  return (
    <div class="stack padded">
      {host.isScoreAtStake ? (
        <div class="halted">
          <p>With the odds in sight, this game sets no best score.</p>
          <Button act={() => host.forfeitScore?.()}>Show the odds</Button>
        </div>
      ) : (
        <Outlook bench={bench} line={line} />
      )}
      {goals.length > 1 && !host.isScoreAtStake && (
        <label class="goal">
          Play for
          <Select label="Goal" choices={goals.map(({ name }) => name)} value={odds.goal.name} set={setGoal} />
        </label>
      )}
      {line.match.players > 1 && (
        <label class="goal">
          Look as
          <SeatMenu bench={bench} line={line} />
        </label>
      )}
      <Simulation bench={bench} line={line} />
      <Balance bench={bench} line={line} />
      <Training bench={bench} line={line} />
    </div>
  )
}

function Outlook({ bench, line }: LineProps) {
  const { odds, estimator } = bench
  const { game, status } = line.match
  odds.refresh()
  if (odds.halted === undefined && odds.solved) {
    estimator.runner.stop()
    return <Exact bench={bench} line={line} />
  }
  const states = odds.runner.progress?.done ?? 0
  const needsBot = (odds.halted !== undefined || odds.runner.busyMs > LONG_SOLVE_MS) && !game.ticksPerSecond
  return (
    <>
      {needsBot && status === 'playing' && <BotEstimate bench={bench} line={line} />}
      {odds.halted === undefined ? (
        <ProgressRow
          text={`Solving…${states ? ` ${plural(states, 'state')}` : ''}`}
          cancel={() => odds.cancel()}
        />
      ) : (
        <div class="halted">
          <p>{odds.halted}</p>
          <Button act={() => odds.retry()}>Solve</Button>
        </div>
      )}
    </>
  )
}

function BotEstimate({ bench, line }: LineProps) {
  const { aim, noun, format } = bench.odds.goal
  const bot = bench.coach.bestFor(line, aim)
  if (bot === undefined) return <p class="dim">Finding the best bot for an estimate…</p>
  if ('fault' in bot) return <p class="dim">No estimate: {bot.fault}</p>
  const { player, outcomes, games, choice, fault } = bench.estimator.of(
    line,
    aim,
    bot,
    bench.seat ?? line.match.toAct[0],
  )
  if (fault !== undefined) return <p class="dim">No estimate: {fault}</p>
  const { mean, margin } = summaryOf(outcomes)
  const rounded = (value: number) => format(Number(value.toPrecision(3)))
  const spread = outcomes.length >= FEWEST_GAMES && margin > 0 ? `± ${rounded(margin)}, from ` : 'from '
  const unfinished = games > outcomes.length ? ` (${games - outcomes.length} more did not end)` : ''
  return (
    <div class="stack" role="group" aria-label="Estimate">
      <Headline
        label="Estimate now"
        value={outcomes.length > 0 ? `≈${rounded(mean)}` : '…'}
        meaning={`${line.match.players > 1 ? `Payoff of ${seatName(player)}` : noun}: a bot’s estimate`}
        spread={`${spread}${plural(outcomes.length, 'game')} that ${bot.name} played on from here${unfinished}`}
      />
      <Asked match={line.match} player={player} />
      {choice !== undefined && (
        <button class="row" title="Play this action" onClick={() => bench.choose({ action: choice, player })}>
          The bot would play <code>{actionInWords(line.match, player, choice)}</code>
        </button>
      )}
    </div>
  )
}
