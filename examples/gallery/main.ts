import { createStage } from '@orrery/pixi'
import type { Lab } from '@orrery/pixi/lab'
import { byId, play } from './play.ts'
import { createScene } from './scene.ts'

async function main() {
  const stage = await createStage({ parent: byId('stage') })
  const host = play(stage, await createScene(stage))
  let lab: Lab | undefined

  /** The Lab's script is fetched only when it is asked for. */
  async function loadLab() {
    const { mountLab } = await import('@orrery/pixi/lab')
    const worker = () => new Worker(new URL('./lab-worker.ts', import.meta.url), { type: 'module' })
    return (lab ??= mountLab({ host, worker }))
  }

  async function toggleLab() {
    // With the focus left on this button, the Space that is meant for the cannon would press it again.
    byId('lab').blur()
    const panel = await loadLab()
    panel.toggle()
  }

  byId('lab').onclick = toggleLab
  // Not by `bindKeys`, which leaves alone the keys pressed inside the panel: this one closes it too.
  addEventListener('keydown', ({ code, repeat, ctrlKey, metaKey, altKey }) => {
    if (code === 'Backquote' && !(repeat || ctrlKey || metaKey || altKey)) void toggleLab()
  })
  if (location.hash.startsWith('#replay=')) await loadLab()
}

// Not a top-level `await`: in a bundle, the parts that Pixi loads late would wait for this module, and it for them.
void main()
