/** The package is built by `tsc` alone, so its CSS is text. It stands in a layer, so that any rule of the page's wins. */
export const styles = `@layer orrery {
:root { --night: #0b0d26; --ink: #f4f1ff; --faint: #b4b3dc; --gold: #ffd66b; --font: ui-rounded, system-ui, sans-serif; }
:root:has(body > .app) { background: var(--night); overscroll-behavior: none; }

.app {
  position: absolute; inset: 0; container: app / size; display: flex; flex-direction: column;
  background: var(--night); color: var(--ink); font-family: var(--font); color-scheme: dark;
  -webkit-tap-highlight-color: transparent; -webkit-text-size-adjust: 100%;
}
/* The Lab sets these two variables while it is open. */
body > .app { position: fixed; inset: 0 var(--orrery-lab-width, 0px) var(--orrery-lab-height, 0px) 0; }
:where(.app *) { box-sizing: border-box; }
.app [hidden] { display: none !important; }
:where(.app :focus-visible) { outline: 3px solid var(--ink); outline-offset: 2px; }
:where(.app button) { font: inherit; color: inherit; cursor: pointer; touch-action: manipulation; }
.app[aria-busy]::after {
  content: ''; position: absolute; inset: calc(50% - 20px); border: 4px solid #fff3; border-top-color: var(--gold);
  border-radius: 50%; animation: turn 0.9s linear infinite;
}
@keyframes turn { to { rotate: 1turn; } }
.visually-hidden { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); white-space: nowrap; }

.scenery { position: relative; flex: 1; min-height: 0; }
.holder { display: contents; }
.theatre {
  position: absolute; inset: 0; display: flex; flex-direction: column; -webkit-user-select: none; user-select: none;
  padding: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom) env(safe-area-inset-left);
}
/* It keeps its size behind the menu, so that the next screen is laid out right at once. */
.theatre[inert] { visibility: hidden; }
.viewport { position: relative; flex: 1; min-width: 0; min-height: 0; overflow: hidden; overflow: clip; }
.viewport > :is(canvas, .screen, .shield, .curtain) { position: absolute; inset: 0; }
.screen { container-type: size; touch-action: manipulation; }
.shield, .orrery-spot { z-index: 2147483647; touch-action: none; -webkit-user-select: none; user-select: none; }
.orrery-spot { position: fixed; width: 64px; height: 64px; margin: -32px; border-radius: 50%; -webkit-tap-highlight-color: transparent; }
.for-touch { display: none; }
@media (pointer: coarse) {
  .for-touch { display: revert; }
  .app .for-keys { display: none; }
}

.toolbar { display: flex; padding: 2px 6px; }
.tool {
  display: grid; flex: none; place-items: center; width: 44px; height: 44px; padding: 0; border: 0; border-radius: 14px;
  background: none; color: #d5d3f2; font-size: 24px; outline-offset: -3px;
}
.tool:disabled { opacity: 0.35; cursor: default; }
.toolbar > .tool { flex-shrink: 1; min-width: 0; min-height: 0; }
.tool-menu { margin: 0 10px 0 0; }
.standing { flex: 1; display: flex; align-items: center; justify-content: center; gap: 4px; min-width: 0; }
.standing:has(.tool) { min-width: 44px; min-height: 44px; }
.standing h1 { margin: 0; overflow: hidden; font-size: clamp(14px, 4cqw, 17px); font-weight: 600; text-overflow: ellipsis; white-space: nowrap; }
.standing .tool { border-radius: 22px; background: #ffd66b22; box-shadow: inset 0 0 0 1.5px; color: var(--gold); }
.icon { width: 1em; height: 1em; fill: none; stroke: currentColor; stroke-width: 2; stroke-linecap: round; stroke-linejoin: round; }
@container app (min-width: 1500px) and (min-height: 900px) {
  .toolbar .tool { width: 60px; height: 60px; font-size: 32px; }
}
@container app (max-height: 480px) and (min-width: 520px) {
  .theatre { flex-direction: row; }
  .toolbar { flex-direction: column; padding: 6px 2px; }
  .tool-menu { margin: 0 0 10px; }
  .standing h1 { display: none; }
}

.button { min-width: 44px; min-height: 48px; padding: 0 22px; border: 0; border-radius: 24px; background: #ffffff1f; font-size: 18px; font-weight: 600; }
.button.primary { background: var(--gold); box-shadow: inset 0 -3px #0003; color: #33230a; }
.button:active, .tool:enabled:active { scale: 0.96; }
@media (hover: hover) {
  .tool:enabled:hover { background: #ffffff1a; }
  .button:hover { filter: brightness(1.12); }
}

.notice {
  display: flex; align-items: center; justify-content: center; border-top: 1px solid #ffd66b88; background: #2a2550;
  padding: 0 env(safe-area-inset-right) env(safe-area-inset-bottom) max(14px, env(safe-area-inset-left));
}
.notice p { max-height: 25cqh; margin: 6px 0; overflow: auto; overflow-wrap: anywhere; font-size: 14px; }
.question, .played, .placard { border: 1px solid #ffffff26; border-radius: 24px; background: #221e4a; box-shadow: 0 16px 48px #000a; color: inherit; }
:is(.question, .played)::backdrop { background: #05061699; }
:is(.question, .played, .placard) :is(h2, p) { margin: 0; }
:is(.question, .played, .placard) h2 { font-size: 24px; font-weight: 600; }
.question { display: grid; gap: 10px; width: 320px; padding: 22px; text-align: center; }
.question p { padding-bottom: 8px; color: var(--faint); }
.question .button { padding: 0 12px; }

.played { display: flex; flex-direction: column; width: 480px; max-width: calc(100% - 16px); max-height: min(100% - 16px, 640px); padding: 0; overflow: hidden; outline: 0; }
.played header { display: flex; align-items: center; gap: 4px; padding: 8px 6px 8px 18px; }
.played hgroup { flex: 1; min-width: 0; }
.played hgroup h2 { font-size: 20px; white-space: nowrap; }
.played hgroup p { color: var(--gold); font-size: 14px; }
.played .button { min-height: 44px; padding: 0 16px; font-size: 16px; white-space: nowrap; }
.played ul { margin: 0; padding: 0 6px 8px 8px; overflow-y: auto; border-top: 1px solid #ffffff1a; list-style: none; overscroll-behavior: contain; }
.played li { display: flex; align-items: center; gap: 2px; min-height: 54px; margin-top: 6px; }
.played li > p { flex: 1; padding: 0 10px; color: var(--faint); }
.played li .tool { color: var(--faint); font-size: 20px; }
.played .row {
  flex: 1; display: grid; grid-template-columns: minmax(0, 1fr) auto; align-items: baseline; gap: 1px 10px; min-width: 0; min-height: 54px;
  padding: 7px 12px; border: 0; border-radius: 14px; background: #ffffff0f; text-align: left; outline-offset: -3px;
}
.played .row:only-child { margin-right: 46px; }
.played .row[aria-current=true] { background: #ffd66b1a; box-shadow: inset 0 0 0 1.5px #ffd66b99; }
.played .row b { overflow: hidden; font-size: 17px; font-weight: 600; text-overflow: ellipsis; white-space: nowrap; }
.played .row :is(small, time) { color: var(--faint); font-size: 13px; }
.played .row :nth-child(even) { justify-self: end; }
.played .row span { font-size: 14px; font-weight: 600; }
.played .row [data-status=playing] { color: var(--gold); }
.played .row [data-status=won] { color: #7fe3b8; }
.played .row [data-status=stuck] { color: #ffa9b5; }
@media (hover: hover) { .played .row:hover { background: #ffffff1f; } }

.curtain { display: grid; place-items: center; padding: 8px; background: #05061666; pointer-events: none; }
.curtain:empty { display: none; }
.placard { display: grid; justify-items: center; gap: 10px; width: min(100%, 360px); max-height: 100%; padding: 20px 22px; overflow-y: auto; background: #221e4af2; text-align: center; text-wrap: balance; pointer-events: auto; }
.placard .figures { color: var(--gold); font-size: 18px; font-weight: 600; }
.placard .button { min-width: 160px; }
.placard small { color: var(--faint); font-size: 14px; }
@container app (max-height: 340px) { .placard { gap: 6px; width: min(100%, 460px); padding: 12px 18px; } }

@media (prefers-reduced-motion: reduce) {
  .app *, .app::after, .app ::before, .app ::after { animation: none !important; transition: none !important; }
}
}`
