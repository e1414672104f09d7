/** For each state and each of its moves, a whole weight for every state, then for a win, then for a loss. */
export type MoveTable = number[][][]

/** The best win chance from each state: every plan is tried, and solved by Cramer's rule in whole numbers. */
export function exactOdds(table: MoveTable): number[] {
  const plans = table.reduce<number[][][]>(
    (partial, moves) => partial.flatMap((plan) => moves.map((move) => [...plan, move])),
    [[]],
  )
  const odds = plans.map(oddsOfPlan)
  return table.map((_, state) => Math.max(...odds.map((each) => each[state])))
}

export function oddsOfPlan(plan: number[][]): number[] {
  const win = plan.length
  const hopeful = plan.map((weights) => weights[win] > 0)
  for (let round = 0; round < plan.length; round++) {
    plan.forEach((weights, state) => (hopeful[state] ||= hopeful.some((can, to) => can && weights[to] > 0)))
  }
  const matrix = plan.map((weights, state) => {
    const total = weights.reduce((sum, weight) => sum + BigInt(weight), 0n)
    return plan.map((_, to) => (to === state ? total : 0n) - (hopeful[state] ? BigInt(weights[to]) : 0n))
  })
  const whole = Number(determinant(matrix))
  return plan.map(
    (_, state) =>
      Number(determinant(matrix.map((row, at) => row.with(state, BigInt(plan[at][win]))))) / whole,
  )
}

function determinant([first, ...rest]: bigint[][]): bigint {
  if (rest.length === 0) return first[0]
  return first.reduce((sum, entry, column) => {
    if (entry === 0n) return sum
    const minor = determinant(rest.map((row) => row.toSpliced(column, 1)))
    return sum + (column % 2 === 0 ? entry : -entry) * minor
  }, 0n)
}
