import { defineGame } from '@orrery/core'
import bot from '../../../../examples/bots/love-note.json' with { type: 'json' }
import loveNote from '../../../../examples/games/love-note.ts'

/** Its bot was trained for three players. */
export default defineGame({ ...loveNote, bot })
