import type { Display, Face, Game } from '@orrery/core'
import { emojiPicture, hasEmoji, loadEmoji } from './emoji.ts'
import faces from './faces.emoji'

void loadEmoji(faces)

function drawn(given: Face | string | undefined): Face {
  const face = typeof given === 'string' ? { emoji: given } : { ...given }
  return face.emoji && hasEmoji(face.emoji) ? { ...face, image: emojiPicture(face.emoji).src } : face
}

const mapped = <From, To>(table: Readonly<Record<string, From>>, change: (entry: From) => To) =>
  Object.fromEntries(Object.entries(table).map(([name, entry]) => [name, change(entry)]))

/** A game whose faces have the site's own emoji, which look the same on every device. */
export function withArt(game: Game): Game {
  const { face, fields = {} } = game.display ?? {}
  const display: Display = {
    ...game.display,
    face: face && ((...asked) => drawn(face(...asked))),
    fields: mapped(fields, (field) =>
      typeof field === 'string' ? field : { ...field, faces: mapped(field.faces ?? {}, drawn) },
    ),
  }
  return { ...game, display }
}
