import { render } from 'preact'
import { ask } from '../client/create-room.js'
import type { GameInfo } from '../protocol.js'
import { App } from './app.js'
import { Sheet } from './parts.js'

// Another link that is opened in this tab differs only after the #, which loads nothing.
addEventListener('hashchange', () => location.reload())

async function start(): Promise<void> {
  try {
    render(<App game={await ask<GameInfo>(new URL('game', location.href))} />, document.body)
  } catch (error) {
    render(<Sheet title="Waiting for the server" problem={(error as Error).message} />, document.body)
    setTimeout(() => void start(), 2000)
  }
}

void start()
