import { mountLab, type Lab, type LabHost } from '@orrery/pixi/lab'

/** The Lab with this app's games. The shell fetches it when it is first asked for. */
export function createLab(host: LabHost): Lab {
  return mountLab({
    host,
    worker: () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
    // The replay names its game, and the rest of the sender's address is no business of the receiver's.
    pageAddress: () => location.origin + location.pathname,
  })
}
