import { element } from '../../../shell/index.ts'
import { CRYSTAL_GREEN } from '../art/colours.ts'
import { PENDANT_PARTS } from '../art/pendant.ts'

const SHAPES = {
  crystal: `<path d="M12 1 19 8v8l-7 7-7-7V8z" fill="${CRYSTAL_GREEN}"/><path d="M12 1v22l7-7V8z" fill="#1f9e82"/><path d="m12 1 3 8v6l-3 8-3-8V9z" fill="#b9ffe9"/>`,
  pendant: PENDANT_PARTS.map(
    ([path, colour, width]) =>
      `<path d="${path}" ${width ? `fill="none" stroke-width="${width}" stroke` : 'fill'}="${colour}"/>`,
  ).join(''),
  spark: '<path d="M12 1q1.5 9.5 11 11-9.5 1.5-11 11-1.5-9.5-11-11 9.5-1.5 11-11" fill="#4a3000"/>',
  jump: '<path d="m5 12 7-7 7 7M5 19l7-7 7 7" fill="none" stroke="#fff" stroke-width="2.8" stroke-linecap="round" stroke-linejoin="round"/>',
}

/** A picture of 1 em that screen readers skip. */
export function icon(name: keyof typeof SHAPES): HTMLImageElement {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">${SHAPES[name]}</svg>`
  return element('img', { className: 'emoji', alt: '', src: `data:image/svg+xml,${encodeURIComponent(svg)}` })
}
