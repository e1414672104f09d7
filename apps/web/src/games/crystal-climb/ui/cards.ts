import { element, emojiImage } from '../../../shell/index.ts'
import { facadeOf } from '../art/facades.ts'
import type { ClimbHost } from '../climb.ts'
import { offeredLevels, startAt } from '../levels.ts'
import { button, legend, records } from './card-parts.ts'

export function pauseCard(host: ClimbHost, openMap: () => void): HTMLElement {
  const { level } = host.match.view()
  return card(
    'Paused',
    '',
    [element('p', {}, `Level ${level}: The ${facadeOf(level).name}`), records(host), legend()],
    [row(button('Continue', () => host.setPaused(false), true)), newGame(host, openMap)],
  )
}

export function endCard(host: ClimbHost, openMap: () => void): HTMLElement {
  const { status, steps, game, config } = host.match
  const { score, level, levels, lives } = host.match.view()
  const won = status === 'won'
  const seconds = Math.floor(steps / game.ticksPerSecond!)
  const figure = (name: string, value: string) =>
    element('div', {}, element('dt', {}, name), element('dd', {}, value))
  const figures = element(
    'dl',
    {},
    won ? figure('Towers', String(levels - config.startLevel + 1)) : figure('Level', `${level} of ${levels}`),
    figure('Time', `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`),
    won ? figure('Lives left', String(lives)) : '',
  )
  const veil = card(
    won ? 'You reached the top!' : 'Game over',
    won ? '' : emojiImage('💔'),
    [
      element('p', { className: 'climb-result' }, `${score.toLocaleString('en')} points`),
      figures,
      records(host),
    ],
    [newGame(host, openMap, won ? 1 : level)],
  )
  veil.classList.toggle('won', won)
  return veil
}

/** The `leading` level stands out. */
function newGame(host: ClimbHost, openMap: () => void, leading?: number): HTMLElement {
  const levels = offeredLevels(host, leading ?? 1).map((level) =>
    button(`Level ${level}`, () => startAt(host, level), level === leading),
  )
  return row(element('span', {}, 'New game'), ...levels, button('Map', openMap))
}

/** On a low screen the two halves stand side by side. */
function card(title: string, emblem: Node | string, facts: Node[], choices: Node[]): HTMLElement {
  const face = element(
    'section',
    { className: 'climb-card', role: 'dialog', ariaLabel: title },
    element('div', {}, element('h2', {}, emblem, title), ...facts),
    element('div', {}, ...choices),
  )
  return element('div', { className: 'climb-veil' }, face)
}

function row(...children: Node[]): HTMLElement {
  return element('div', { className: 'climb-row' }, ...children)
}
