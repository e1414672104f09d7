import type { Plugin } from 'vite'

/** Left to itself, the bundler cuts what every game needs into dozens of scripts, which compress far worse than two. */
const groups = [
  { name: 'shell', tags: ['$initial' as const] },
  // Only `Graphics` cuts shapes into triangles, but the renderer imports the module that holds it.
  { name: 'triangles', test: /earcut|pixi\.js.lib.utils.utils/, includeDependenciesRecursively: false },
  {
    name: 'stage',
    test: /pixi\.js.lib.(.*WebGLRenderer|unsafe-eval|rendering.init|scene.(sprite|particle-container))/,
  },
]

/** Keeps small the script that a game's first screen waits for. */
export function firstLoad(): Plugin {
  return {
    name: 'first-load',
    apply: 'build',
    config: () => ({ build: { rolldownOptions: { output: { codeSplitting: { groups } } } } }),
    // Pixi would register its loader of sprite sheets on every page, and no screen here has one.
    transform: {
      filter: { id: /pixi\.js.lib.spritesheet/ },
      handler: () => ({ moduleSideEffects: false }),
    },
  }
}
