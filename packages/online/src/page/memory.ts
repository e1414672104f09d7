// What this browser keeps. A tab returns to its own seat unasked, and any other tab is offered it.

function read(storage: () => Storage, key: string): string | undefined {
  try {
    return storage().getItem(`orrery-online:${key}`) ?? undefined
  } catch {
    return undefined
  }
}

function write(storage: () => Storage, key: string, value: string | undefined): void {
  try {
    if (value === undefined) storage().removeItem(`orrery-online:${key}`)
    else storage().setItem(`orrery-online:${key}`, value)
  } catch {
    // Where storage is shut, the seat lasts as long as the page.
  }
}

const [tab, browser] = [() => sessionStorage, () => localStorage]

export const memory = {
  name: () => read(browser, 'name') ?? '',
  keepName: (name: string) => write(browser, 'name', name),
  tabsToken: (room: string) => read(tab, room),
  browsersToken: (room: string) => read(browser, room),
  keepToken(room: string, token: string): void {
    write(tab, room, token)
    if (read(browser, room) === undefined) write(browser, room, token)
  },
  forgetToken(room: string, token: string | undefined): void {
    for (const storage of [tab, browser]) if (read(storage, room) === token) write(storage, room, undefined)
  },
}
