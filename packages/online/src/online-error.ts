/** The server has refused something, or cannot be reached. */
export class OnlineError extends Error {
  override readonly name = 'OnlineError'
  /** One of those that the guide lists, such as `stale` or `no-room`, or for an illegal step the game's own. */
  readonly reason: string

  constructor(reason: string, message: string, options?: { cause?: unknown }) {
    super(message, options)
    this.reason = reason
  }
}
