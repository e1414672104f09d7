import type { Match } from '@orrery/core'
import { pickInWords, titled } from '../../board/words.js'

/** The question that a seat's actions answer, if there is one. */
export function Asked({ match, player }: { match: Match; player: number }) {
  const question = match.question({ player })
  if (!question) return null
  const { prompt, name, picked } = question
  return (
    <p>
      <b>{prompt ?? titled(name)}</b> · {pickInWords(question)}
      {picked.length > 0 && `, so far ${picked.join(', ')}`}
    </p>
  )
}

/** The bare name of a question would read as the opposite of what it does. */
export function actionInWords(match: Match, player: number, action: string): string {
  const question = match.question({ player })
  return action !== question?.name ? action : question.picked.length > 0 ? 'pick no more' : 'pass'
}
