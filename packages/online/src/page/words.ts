import type { OnlineSeat } from '../client/index.js'

/** `market-town` and `handSize` as "Market town" and "Hand size". */
export function titled(name: string): string {
  const words = name
    .replace(/(?<=[a-z])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)
    .replace(/[-_]/g, ' ')
  return words.charAt(0).toUpperCase() + words.slice(1)
}

export function botName(policy: string): string {
  if (policy === 'random') return 'Random bot'
  return policy.startsWith('mcts') ? 'Bot' : `${titled(policy.replace(/^bot:/, ''))} bot`
}

/** Two bots of one kind are told apart by their seats. */
export function nameAt({ room: { seats } }: OnlineSeat, place: number): string | undefined {
  const { name, bot } = seats[place]
  if (name !== undefined || bot === undefined) return name
  const isAlone = seats.filter((other) => other.name === undefined && other.bot === bot).length === 1
  return isAlone ? botName(bot) : `${botName(bot)} ${place + 1}`
}

export function noteOn({ room: { seats } }: OnlineSeat, place: number): string | undefined {
  const { name, bot, connected, wantsRematch } = seats[place]
  if (name === undefined) return undefined
  if (bot !== undefined) return 'a bot stands in'
  return connected ? (wantsRematch ? 'wants a rematch' : undefined) : 'away'
}
