import { policyNames } from '@orrery/core/lab'
import { useMemo, useState } from 'preact/hooks'
import { Select } from '../ui/controls.js'
import type { LineProps } from '../workbench.js'

const TRAINED = 'trained here'

/**
 * A game's policies: the chosen one, and the menu. The default is the bot that was trained in the panel, or else the
 * game's own first policy, since `random` seldom gets far.
 */
export function usePolicy({ bench, line }: LineProps, label = 'Policy') {
  const { game } = line.match
  const bot = bench.coach.botFor(line, bench.odds.goal.aim)
  const names = useMemo(
    () =>
      policyNames(game).flatMap((name) =>
        name === 'mcts' && !game.policies?.mcts ? ['mcts:100', name] : name,
      ),
    [game],
  )
  const choices = bot ? [TRAINED, ...names] : names
  const [picked, setPicked] = useState('')
  const usual = bot ? TRAINED : (Object.keys(game.policies ?? {})[0] ?? 'random')
  const name = choices.includes(picked) ? picked : usual
  const policy = bot && name === TRAINED ? { ...bot, name: 'the trained bot' } : name
  return [policy, <Select label={label} choices={choices} value={name} set={setPicked} />] as const
}
