const SPEAKER = 'M4 9.5h3.5L12 5.5v13l-4.5-4H4z'

const PATHS = {
  menu: 'M4 11.5 12 4l8 7.5M6.5 10v9.5h4v-5h3v5h4V10',
  restart: 'M5 13a7 7 0 1 0 1.8-5.7L4.5 9.5m0-5v5h5',
  pause: 'M8.5 6v12m7-12v12',
  resume: 'M8 5.5v13L18.5 12z',
  sound: `${SPEAKER}M15.5 9.5a3.5 3.5 0 0 1 0 5M18 7a7 7 0 0 1 0 10`,
  muted: `${SPEAKER}M16 9.5l5 5m0-5-5 5`,
  close: 'm7 7 10 10m0-10L7 17',
}

const SVG = 'http://www.w3.org/2000/svg'

/** A line icon in the colour of the text. */
export function icon(name: keyof typeof PATHS): SVGElement {
  const svg = document.createElementNS(SVG, 'svg')
  svg.classList.add('icon')
  svg.setAttribute('viewBox', '0 0 24 24')
  svg.ariaHidden = 'true'
  svg.appendChild(document.createElementNS(SVG, 'path')).setAttribute('d', PATHS[name])
  return svg
}
