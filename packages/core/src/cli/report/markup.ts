import { printable } from '../terminal.js'

/** HTML or SVG that is safe to put in a page. Any plain string is text, and gets escaped. */
export interface Markup {
  readonly source: string
}

export type Content = Markup | string | false | undefined | readonly Content[]
export type Attributes = Readonly<Record<string, string | number | undefined>>

export function element(name: string, attributes: Attributes, ...content: Content[]): Markup {
  const written = Object.entries(attributes).map(([key, value]) => {
    if (value === undefined) return ''
    return ` ${key}="${typeof value === 'number' ? Number(value.toFixed(2)) : escaped(value)}"`
  })
  return { source: `<${name}${written.join('')}>${sourceOf(content)}</${name}>` }
}

function sourceOf(content: Content): string {
  if (!content) return ''
  if (typeof content === 'string') return escaped(content)
  return 'source' in content ? content.source : content.map(sourceOf).join('')
}

function escaped(text: string): string {
  return printable(text).replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`)
}
