/** A real-time game: its facts, its scene and its buttons. */
export const arenaStyles = `
.arena {
  position: absolute; inset: 0; display: flex; flex-direction: column; gap: 8px; padding: 0 8px 10px;
  > .legend { --cell: 12px; min-height: 16px; }
  .scene { position: relative; flex: 1; min-height: 0; }
  .scene > * { position: absolute; inset: 0; width: 100%; height: 100%; }
  .move { flex: 1 1 auto; min-width: 64px; max-width: 220px; min-height: 56px; border-radius: 14px; touch-action: none; -webkit-touch-callout: none; }
  .move[aria-pressed=true] { background: #ffd66b1f; box-shadow: inset 0 0 0 2px var(--gold); color: var(--gold); }
}
/* On a turned phone the buttons lie over the scene: arrows under the left thumb, and the rest under the right. */
@container (max-height: 480px) and (min-aspect-ratio: 5 / 4) {
  .arena {
    display: grid; grid-template: auto minmax(0, 1fr) / auto minmax(0, 1fr); gap: 4px 8px; padding: 4px 8px 6px 0;
    > .legend { grid-area: 1 / 2; align-content: center; justify-content: end; }
    > :is(.scene, .moves) { grid-area: 2 / 1 / 3 / 3; }
    > .moves { position: relative; align-self: end; display: grid; grid: auto-flow dense / 64px 64px 1fr 64px 64px; opacity: 0.6; }
    .move { grid-column: 1; min-width: 0; padding: 0 2px; font-size: 15px; }
    .move:nth-child(even) { grid-column: 2; }
    .move:nth-child(odd of :has(.for-keys)) { grid-column: 5; }
    .move:nth-child(even of :has(.for-keys)) { grid-column: 4; }
  }
}
`
