/** Facts, grids, scorecards and tables of records, on the felt and in real time. */
export const fieldStyles = `
:is(.board, .arena, .lobby) {
  --panel: #ffffff12; --line: #ffffff24; --faint: #cbcbe8;
  overflow-wrap: anywhere; scrollbar-color: #ffffff50 #0000;
  * { scrollbar-width: thin; }
  :where(h2, h3, p, dl, dd, ol, ul) { margin: 0; }
  :is(h3, dt, caption, th, .caption, .group summary) { color: var(--faint); font-size: var(--small, 12px); font-weight: 500; line-height: 1.15; }
}
:is(.board, .arena) {
  .facts { display: flex; flex-wrap: wrap; justify-content: center; gap: 4px; text-align: center; }
  .facts div { display: flex; align-items: baseline; gap: 6px; padding: 3px 10px; border-radius: 14px; background: #00000045; }
  .facts dt { white-space: nowrap; }
  .facts dd { font-size: var(--figure, 16px); font-weight: 700; font-variant-numeric: tabular-nums; line-height: 1.2; }
  .facts dd img { height: 1em; }
  .facts [data-suit] dd { color: #ff9aa8; font-variant-emoji: text; }
  .facts [data-long] dd { font-size: 14px; font-weight: 400; }
  .group { max-width: 100%; padding: 4px 8px; border: 1px solid var(--line); border-radius: 14px; }
  .group > :not(summary) { margin: 3px 0; }
  .records { max-width: 100%; padding: 4px; overflow-x: auto; border-radius: 14px; background: #00000038; overflow-wrap: normal; }
  table { border-collapse: collapse; font-size: 14px; font-variant-numeric: tabular-nums; text-align: center; }
  :is(th, td) { padding: 2px 8px; }
  td { border-top: 1px solid #ffffff14; white-space: nowrap; }
  tr[data-held] { color: #7fe3b8; }

  .scorecard { flex-basis: 100%; display: grid; grid: repeat(var(--lines), auto) / 1fr 1fr; grid-auto-flow: column; gap: 1px; max-width: 520px; overflow: hidden; border-radius: 12px; background: #d9d0bd; box-shadow: 0 3px 10px #0006; }
  .scorecard button { display: flex; align-items: center; justify-content: space-between; gap: 4px; min-height: clamp(26px, var(--card) * 0.66, 46px); padding: 0 10px; border: 0; background: #fffaf0; color: #201a33; font-size: 14px; text-align: left; outline-color: #201a33; outline-offset: -3px; }
  .scorecard b { min-width: 30px; border-radius: 8px; font-size: 16px; text-align: center; white-space: nowrap; }
  .scorecard [data-open] b { background: var(--gold); }
  .scorecard [data-open] b[data-nothing] { background: #0000000f; font-weight: 400; }
  .scorecard [data-used] { background: #e6dfcf; color: #57506b; }

  .fields { display: flex; flex-wrap: wrap; justify-content: center; gap: 4px 10px; }
  .field { flex: 1 1 150px; display: flex; flex-direction: column; gap: 3px; max-width: 100%; text-align: center; }
  .field:has([data-vast]) { flex-basis: 100%; }
  .fit { flex: 1; display: grid; place-items: center; min-height: min(var(--rows) * 34px, max(var(--rows) * 16px, 170px)); container-type: size; }
  .fit[data-vast] { --least: 20px; place-items: safe center; min-height: 190px; overflow: auto; }
  :is(.seat, .group) .field { flex: none; }
  :is(.seat, .group) .fit { --square: min(22px, 170px / var(--columns)); flex: none; width: calc((var(--columns) + 0.2) * var(--square)); max-width: 100%; height: calc((var(--rows) + 0.2) * var(--square)); min-height: 0; }
  .seat .fit:has(button) { --square: min(40px, 250px / var(--columns), 220px / var(--rows)); }
  .grid {
    --cell: clamp(var(--least, 0px), min(100cqw / (var(--columns) + 0.2), 100cqh / (var(--rows) + 0.2)), 140px);
    display: grid; grid-template-columns: repeat(var(--columns), var(--cell)); grid-auto-rows: var(--cell);
    padding: calc(var(--cell) * 0.08); border-radius: calc(var(--cell) * 0.2); background: #6b4526; box-shadow: inset 0 1px #ffffff40, 0 6px 20px #0007;
  }
  .grid[data-swiped] { touch-action: none; }
  .cell { position: relative; min-width: 0; padding: 0; border: calc(var(--cell) * 0.035) solid #0000; border-radius: 16%; background: #efdcb8 padding-box; outline-color: #fff; outline-offset: -2px; }
  .cell[data-dark] { background-color: #e6cfa4; }
  .cell[data-fresh] { background-color: #fff3c4; }
  .cell[data-held] { border-color: #7fe3b8; background-color: #b9f0d5; }
  .cell[data-line] { background-color: #7fe3b8; border-color: #fff; }
  [data-won] .cell:not([data-line]) .piece { opacity: 0.45; }
  [data-picky] [data-open]:empty::after { content: ''; position: absolute; inset: 37%; border-radius: 50%; background: #b9791a; }
  [data-picky] [data-open]:not(:empty) { border-color: var(--gold); }
  .piece { position: absolute; inset: 0; z-index: 1; display: grid; place-items: center; overflow: hidden; border-radius: 13%; color: #201a33; overflow-wrap: normal; font-size: calc(var(--cell) * 0.62); font-style: normal; font-weight: 700; line-height: 1; }
  .piece img { width: 88%; height: 88%; min-height: 0; object-fit: contain; }
  .mark { color: var(--tint, oklch(48% 0.17 var(--hue))); font-size: calc(var(--cell) * 0.72); }
  .tile { background: var(--tint, oklch(80% 0.14 var(--hue))); box-shadow: inset 0 calc(var(--cell) * -0.05) #0003; font-size: calc(var(--cell) * min(0.48, 1.25 / var(--letters))); }
  .floor { z-index: 0; background: var(--tint, none); font-size: calc(var(--cell) * 0.45); }
  .disc { inset: 7%; border-radius: 50%; background: radial-gradient(circle at 35% 30%, #ffffff50, #0000 55%), var(--tint, #3f7fd9); box-shadow: inset 0 0 0 calc(var(--cell) * 0.07) #00000022, 0 1px 3px #000a; font-size: calc(var(--cell) * 0.55); }
  .piece.back { --card: var(--cell); }
  .legend { --cell: 20px; display: flex; flex-wrap: wrap; justify-content: center; gap: 2px 12px; padding: 0; color: var(--faint); font-size: 12px; }
  .legend li { display: flex; align-items: center; gap: 4px; }
  .legend span { position: relative; width: var(--cell); height: var(--cell); border-radius: 30%; }
}
@media (hover: hover) { .board .cell[data-open]:hover { background-color: #fff8e0; } }
`
