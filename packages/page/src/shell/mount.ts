import type { ConfigInputOf, Game, Match, Session } from '@orrery/core'
import { h, render } from 'preact'
import { titled } from '../board/words.js'
import { messageOf } from '../lab/ui/format.js'
import { addressOf, pushAddress, readAddress, readPlace, showPlace } from './address.js'
import { adoptStyles } from './adopt-styles.js'
import { Frame } from './frame.js'
import { createGuard } from './guard.js'
import { createLabDoor } from './lab-door.js'
import { canContinue, recordsOf } from './records.js'
import type { ScreenDefinition } from './screen.js'
import { createServices } from './services.js'
import { styles } from './styles.js'
import { Table } from './table.js'

declare global {
  interface Window {
    /** For the console. There is no match on a menu. */
    orrery: { readonly match: Match | undefined }
  }
}

interface PageOptions {
  /** Starts a module worker that calls `serveLab` from `@orrery/page/worker`. The Lab and the bots need it. */
  readonly worker?: () => Worker
  /** `false` leaves the Lab out, since it shows every secret. Replay links, which open in it, go too. */
  readonly lab?: boolean
  /** The default is the body. Any other element needs a size and a `position` of its own. */
  readonly parent?: HTMLElement
}

/** What {@link mountGame} takes. */
export interface GameOptions<G extends Game = Game> extends PageOptions {
  /** Without one, the game is played on the plain board. */
  readonly screen?: ScreenDefinition<G>
  /** The config of the standard game, laid over the game's default. */
  readonly config?: ConfigInputOf<G>
}

interface GamesOptions extends PageOptions {
  readonly games: readonly Listing[]
  readonly menu?: (host: MenuHost) => void
}

/** One of a page's games. Its script is fetched when it is chosen. */
export interface Listing {
  /** The game's own id. */
  readonly id: string
  readonly title: string
  load(): Promise<{ game: Game } & Pick<GameOptions, 'screen' | 'config'>>
}

/** What the shell lends a menu. */
export interface MenuHost {
  /** The id of the game that was just left. */
  readonly from: string | undefined
  /** The menu's own element, which is removed when a game opens. */
  readonly element: HTMLElement
  about(id: string): { href: string; bestScore: number | undefined; isUnderWay: boolean }
  open(id: string): void
}

/** A mounted page. */
export interface Page {
  /** Resolves when the first game or the menu is on the screen, or a notice says why not. */
  readonly ready: Promise<void>
  /** That of the open game. */
  readonly session: Session | undefined
  /** Saves the game, and takes everything off the page. */
  destroy(): void
}

/** Puts a game on the page, with saving, restart, pause, mute, best scores, replay links and the Lab. */
export function mountGame<G extends Game>(game: G, options: NoInfer<GameOptions<G>> = {}): Page {
  const { screen, config, ...page } = options as object as GameOptions
  const load = async () => ({ game, screen, config })
  return mountGames({
    ...page,
    games: [{ id: game.id, title: game.display?.title ?? titled(game.id), load }],
  })
}

/** Like {@link mountGame}, for several games. `?game=<id>` opens one; without it, the page shows `menu`, or else the first. */
export function mountGames(options: GamesOptions): Page {
  return mountPage(options)
}

/** `replay` takes the place of `loadMatch` while the rules are being written. */
export function mountPage(
  options: GamesOptions,
  replay?: (save: string, config: unknown, notify: (text: string) => void) => Match,
): Page {
  const { games, menu, worker, parent = document.body } = options
  const life = new AbortController()
  const { signal } = life
  const pageTitle = document.title
  adoptStyles(styles, signal)
  const root = parent.appendChild(Object.assign(document.createElement('div'), { className: 'app' }))
  const viewport = Object.assign(document.createElement('main'), { className: 'viewport' })
  const services = createServices(redraw, signal)
  const guard = createGuard({ root, viewport, isClockRunning: () => table?.isClockRunning ?? false, signal })
  const lab =
    worker && options.lab !== false
      ? createLabDoor({ table: () => table, viewport, worker, openGame, fetch, signal })
      : undefined
  let table: Table | undefined
  let menuElement: HTMLElement | undefined
  /** A browser remembers a script that failed to load, and only a new page asks for it again. */
  const unfetched = new Set<string>()
  /** Aborts when the address changes. */
  let visit: AbortController | undefined

  function redraw(): void {
    const openMenu = menu && (() => void go(undefined))
    const props = { services, table, viewport, menu: menuElement, openMenu, toggleLab: lab?.toggle }
    render(signal.aborted ? null : h(Frame, props), root)
  }

  async function fetch<Loaded>(what: string, load: () => Promise<Loaded>): Promise<Loaded | undefined> {
    try {
      return await load()
    } catch (error) {
      reportError(error)
      if (unfetched.has(what) && navigator.onLine) location.reload()
      unfetched.add(what)
      services.notify(`${what} could not be loaded. Check your connection, and try again.`)
      return undefined
    }
  }

  function leave(): void {
    table?.close()
    table = menuElement = undefined
  }

  function showMenu(): void {
    const from = table?.match.game.id
    leave()
    document.title = pageTitle
    menuElement = menu && document.createElement('div')
    redraw()
    const about = (id: string) => {
      const records = recordsOf(services.store, id)
      const next = records.games().find((game) => canContinue(game) && !game.isStuck)
      return { href: addressOf(id), bestScore: records.bestScore(), isUnderWay: Boolean(next?.steps) }
    }
    if (menuElement) menu?.({ from, element: menuElement, about, open: (id) => void go(id) })
  }

  async function showGame(listing: Listing, left: AbortSignal): Promise<void> {
    const loaded = await fetch(listing.title, async () => {
      const found = await listing.load()
      const screen = found.screen ?? (await import('../board/index.js')).plainBoard
      await screen.prepare?.(viewport)
      // A screen of the game's own says what it is, or chooses not to.
      return { ...found, screen, title: listing.title, hasHeading: !found.screen }
    })
    if (left.aborted) return
    if (!loaded) return showMenu()
    leave()
    const opened = (table = new Table({
      ...loaded,
      place: readPlace(),
      replay: replay && ((save, config) => replay(save, config, services.notify)),
      viewport,
      services,
      guard,
      worker,
      isLabOpen: () => lab?.isOpen() ?? false,
      onChange: (change) => lab?.hear(change),
      // After Back, the history's entry is another's, while this game has yet to be put away.
      onPlace: (place) => left.aborted || showPlace(menu || games.length > 1 ? listing.id : undefined, place),
    }))
    if (menu) document.title = `${listing.title} · ${pageTitle}`
    else document.title ||= listing.title
    redraw()
    opened.open()
  }

  async function followAddress(): Promise<void> {
    if (visit) services.dismissAll()
    visit?.abort()
    const { signal: left } = (visit = new AbortController())
    const { game } = readAddress()
    const listing = games.find(({ id }) => id === game) ?? (menu ? undefined : games[0])
    root.ariaBusy = listing ? 'true' : null
    if (listing) {
      await showGame(listing, left).catch((error: unknown) => {
        reportError(error)
        services.notify(`${listing.title} could not be started. ${messageOf(error)}`)
      })
      if (!left.aborted) root.ariaBusy = null
      return
    }
    showMenu()
    if (game !== undefined) services.notify(`There is no game called “${game.slice(0, 60)}”.`)
  }

  async function go(game: string | undefined): Promise<void> {
    if (unfetched.size > 0 && game !== undefined && navigator.onLine) return location.assign(addressOf(game))
    pushAddress(game)
    await followAddress()
  }

  async function openGame(id: string): Promise<Game | undefined> {
    const shown = () => table?.match.game
    if (shown()?.id !== id && games.some((listing) => listing.id === id)) await go(id)
    return shown()?.id === id ? shown() : undefined
  }

  function onHistory(): void {
    // A change of the fragment alone, as by a replay link, must not open the game a second time.
    const { game = menu ? undefined : games[0].id } = readAddress()
    if (game === undefined || game !== table?.match.game.id) return void followAddress()
    const { played } = readPlace()
    if (played !== undefined) table.keeper.open(played)
  }

  addEventListener('popstate', onHistory, { signal })
  window.orrery = {
    get match() {
      return table?.match
    },
  }
  services.followMute()
  if (!lab && location.hash.startsWith('#replay='))
    services.notify('This site has no Lab, and so cannot open a replay link.')
  return {
    ready: followAddress().then(() => lab?.followAddress()),
    get session() {
      return table?.session
    },
    destroy() {
      leave()
      visit?.abort()
      life.abort()
      redraw()
      root.remove()
    },
  }
}
