import type { Game, Match, Seed } from '@orrery/core'
import { readAddress, showAddress } from './address.ts'
import { catalogue, type Listing } from './catalogue.ts'
import { element } from './element.ts'
import { loadEmoji } from './emoji.ts'
import { loadFont } from './font.ts'
import { createLabDoor } from './lab-door.ts'
import { createLabHost } from './lab-host.ts'
import { createMenu } from './menu.ts'
import type { PlayedStep } from './screen.ts'
import { createServices } from './services.ts'
import shellEmoji from './shell.emoji'
import type { Theatre } from './theatre.ts'

declare global {
  interface Window {
    /** For the console. There is no match on the menu. */
    orrery: { readonly match: Match | undefined }
  }
}

/** Shows the menu or a game, as the address says. Pixi and the rules are fetched with the first game. */
export function startApp(parent: HTMLElement): void {
  void loadEmoji(shellEmoji)
  const root = parent.appendChild(element('div', { className: 'app' }))
  const services = createServices(root)
  const stepListeners = new Set<(step: PlayedStep) => void>()
  const menu = createMenu({ records: services.records, onChoose: (id) => void go(id) })
  const lab = createLabDoor({
    host: createLabHost({ theatre: () => theatre, stepListeners, openGame }),
    onOpen: () => theatre?.session?.progress.markTouched(),
    notify: services.notify,
  })
  let theatre: Theatre | undefined
  let building: Promise<Theatre> | undefined
  /** Aborts when the address changes. */
  let visit = new AbortController()

  async function buildTheatre(): Promise<Theatre> {
    const { createTheatre } = await import('./theatre.ts')
    theatre = await createTheatre(root, {
      services,
      lab,
      openMenu: () => void go(undefined),
      onStep: (step) => stepListeners.forEach((listener) => listener(step)),
    })
    return theatre
  }

  function showMenu(): void {
    const left = theatre?.session?.match.game.id
    theatre?.close()
    document.title = 'Orrery'
    menu.show(left)
  }

  async function showGame({ title, load }: Listing, seed: Seed | undefined): Promise<void> {
    const { signal } = visit
    root.ariaBusy = 'true'
    try {
      const [definition, built] = await Promise.all([load(), (building ??= buildTheatre()), loadFont()])
      await loadEmoji(definition.emoji)
      if (signal.aborted) return
      menu.hide()
      built.open(definition, seed)
      document.title = `${title} · Orrery`
    } catch (error) {
      reportError(error)
      services.notify(`${title} could not be started. Check your connection, then reload the page.`)
      if (!signal.aborted) showMenu()
    } finally {
      if (!signal.aborted) root.ariaBusy = null
    }
  }

  async function followAddress(): Promise<void> {
    visit.abort()
    visit = new AbortController()
    root.ariaBusy = null
    const { game, seed } = readAddress()
    const listing = catalogue.find(({ id }) => id === game)
    if (listing) return showGame(listing, seed)
    if (game !== undefined)
      services.notify(`There is no game called “${game.slice(0, 60)}”.`, { signal: visit.signal })
    showMenu()
  }

  function go(game: string | undefined): Promise<void> {
    showAddress(game, 'pushState')
    return followAddress()
  }

  async function openGame(id: string): Promise<Game | undefined> {
    const shown = () => theatre?.session?.match.game
    if (shown()?.id !== id && catalogue.some((listing) => listing.id === id)) await go(id)
    return shown()?.id === id ? shown() : undefined
  }

  root.prepend(menu.element)
  window.orrery = {
    get match() {
      return theatre?.session?.match
    },
  }
  addEventListener('popstate', () => {
    // A change of the fragment alone, as by a replay link, must not open the game a second time.
    const { game } = readAddress()
    if (game === undefined || game !== theatre?.session?.match.game.id) void followAddress()
  })
  void followAddress().then(() => lab.followAddress())
}
