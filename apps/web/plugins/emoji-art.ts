import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import type { Plugin } from 'vite'

interface IconSet {
  icons: Record<string, { body: string }>
  aliases?: Record<string, { parent: string }>
}

let art: { names: Record<string, string>; set: IconSet } | undefined

/** Turns an `.emoji` file into a module that maps each emoji in it to its SVG. */
export function emojiArt(): Plugin {
  return {
    name: 'emoji-art',
    transform: {
      filter: { id: /\.emoji$/ },
      handler: (list, file) => ({
        code: `export default ${JSON.stringify(artFor(list, file))}`,
        map: null,
        moduleType: 'js',
      }),
    },
  }
}

/** A list holds emoji with white space between them. `# ` starts a comment. */
export function artFor(list: string, file: string): Record<string, string> {
  const listed = list.replace(/#( .*)?$/gm, '').match(/\S+/g) ?? []
  return Object.fromEntries(
    listed.map((emoji) => {
      const body = bodyOf(emoji)
      if (body === undefined) throw new Error(`${file}: there is no art for "${emoji}" (${codeOf(emoji)}).`)
      return [
        emoji,
        `<svg xmlns="http://www.w3.org/2000/svg" width="32" height="32" viewBox="0 0 32 32">${body}</svg>`,
      ]
    }),
  )
}

function bodyOf(emoji: string): string | undefined {
  art ??= { names: JSON.parse(readArtFile('chars.json')), set: JSON.parse(readArtFile('icons.json')) }
  const name = art.names[codeOf(emoji)]
  return art.set.icons[art.set.aliases?.[name]?.parent ?? name]?.body
}

/** The set names an emoji by its code points, without the variation selector. */
function codeOf(emoji: string): string {
  return Array.from(emoji.replaceAll('\uFE0F', ''), (point) =>
    point.codePointAt(0)!.toString(16).padStart(4, '0'),
  ).join('-')
}

function readArtFile(name: string): string {
  return readFileSync(
    createRequire(import.meta.url).resolve(`@iconify-json/fluent-emoji-flat/${name}`),
    'utf8',
  )
}
