import { COLOURS } from './words.js'

export const styles = `@layer orrery {
.board {
  --panel: #ffffff0f; --line: #ffffff24; --card: 46px; --square: 22px;
  position: absolute; inset: 0; display: grid; grid-template: 'table' minmax(0, 1fr) 'log' auto 'dock' auto / minmax(0, 1fr);
  overflow-wrap: anywhere; scrollbar-color: #ffffff38 #0000;
}
.board * { scrollbar-width: thin; }
.board :is(h2, h3, p, dl, dd, ol, ul) { margin: 0; }
.board :is(h3, dt, summary, caption, th) { color: var(--faint); font-size: 12px; font-weight: 500; }
.board input { border: 0; border-radius: 10px; background: #2c2a62; color: inherit; font: inherit; }
.board input:not([type=range]) { min-width: 0; height: 44px; padding: 0 12px; }
.board .table { grid-area: table; display: flex; flex-direction: column; justify-content: safe center; gap: 8px; padding: 2px 8px 4px; overflow: hidden auto; }
.board .table > * { flex-shrink: 0; }
.board .table:not(:has(> .fields, > .veil)) { flex-flow: row wrap; align-content: safe center; align-items: center; column-gap: 14px; }
.board .table:has(> .seat):not(:has(> .fields)) { align-content: space-between; }
.board .table > :is(.facts, .piles) { max-width: 100%; }

.board .seats { width: 100%; display: flex; flex-wrap: wrap; justify-content: center; gap: 4px; }
.board .seat {
  display: flex; flex: 1 1 auto; flex-wrap: wrap; align-items: center; gap: 2px 12px; min-width: 0;
  padding: 3px 10px; border-radius: 14px; background: var(--panel);
}
.board .table > .seat { flex: none; width: 100%; padding-bottom: 6px; }
/* However much lies on the table, the player's hand stays in view. */
.board .table > .seat:not(:has(.fields)) { position: sticky; bottom: 0; max-height: 34cqh; overflow-y: auto; background: #25244f; }
.board .seats .seat { --card: 22px; --square: 13px; max-width: 520px; }
.board .seats .seat:not(:has(.facts, .piles, .fields)) { flex: 1 1 160px; flex-wrap: nowrap; column-gap: 8px; }
.board .seat[aria-current=true] { box-shadow: inset 0 0 0 2px var(--gold); }
.board .seat header { display: grid; margin-right: auto; }
.board .seat header > * { grid-area: 1 / 1; }
.board .seat h2 { padding-top: 4px; font-size: 14px; font-weight: 600; white-space: nowrap; }
.board .seat > b { padding: 1px 7px; border-radius: 9px; background: var(--gold); color: #33230a; white-space: nowrap; }
.board select {
  min-width: 0; height: 44px; padding: 0 14px 0 0; border: 0; color: var(--faint); font: inherit; font-size: 13px; field-sizing: content; cursor: pointer;
  appearance: none; background: conic-gradient(from -45deg at 50% 100%, currentColor 25%, #0000 0) right 2px center / 8px 4px no-repeat;
}
.board .seat select { position: relative; justify-self: start; margin-left: -4px; padding: 18px 14px 0 4px; background-position-y: 30px; }
.board .seat .badge { --cell: 30px; position: relative; width: var(--cell); height: var(--cell); margin: 0 -4px; border-radius: 18%; background: #4a50a8; }
.board option { background: #221e4a; }
.board .seat > :is(.facts, .piles) { display: contents; }
.board .seat .facts div { min-width: 0; padding: 0; background: none; }
.board .seat .facts dd { font-size: 16px; }
.board .seat .piles > :only-child > h3 { display: none; }
.board .seats .things { padding-top: 1px; }
.board .seat .fields { flex-basis: 100%; order: 1; }
.board .table > .seat .fields { --square: min(14px, 100cqw / 22); align-items: end; }
.board .table > .seat .field:is(:only-child, :has(button)) { --square: min(40px, 62cqw / var(--columns), 40cqh / var(--rows)); order: -1; }
.board .seats .field:has(button) { --square: min(40px, 62cqw / var(--columns), 32cqh / var(--rows)); }
.board .seats .fields { flex: 0 1 auto; }
.board .seats .legend { display: none; }

.board .facts { display: flex; flex-wrap: wrap; justify-content: center; gap: 5px; text-align: center; }
.board .facts div { min-width: 48px; padding: 4px 8px; border-radius: 12px; background: var(--panel); }
.board .facts dd { font-size: 19px; font-weight: 600; font-variant-numeric: tabular-nums; line-height: 1.15; animation: board-pop 0.25s; }
.board .facts [data-off] dd { color: var(--faint); font-weight: 400; }
.board .table > .facts:last-child dd { font-size: clamp(24px, 8cqmin, 64px); }
.board .table > .facts:last-child div { min-width: 92px; padding: 12px; }
.board .facts div[data-kind=sentence] { flex-basis: 100%; order: 1; }
.board .facts div[data-kind=sentence] dd { font-size: 15px !important; font-weight: 400; }
.board .group { max-width: 100%; padding: 4px 8px; border: 1px solid var(--line); border-radius: 14px; --card: 36px; }
.board .group > :not(summary) { margin: 3px 0; }
.board .records { max-width: 100%; padding: 4px; overflow-x: auto; border-radius: 14px; background: var(--panel); overflow-wrap: normal; }
.board table { border-collapse: collapse; font-size: 14px; font-variant-numeric: tabular-nums; text-align: center; }
.board caption { color: var(--ink); font-weight: 600; }
.board :is(th, td) { padding: 2px 8px; }
.board td { border-top: 1px solid #ffffff14; white-space: nowrap; }
.board tr[data-open] { color: var(--gold); cursor: pointer; }

.board .fields { display: flex; flex-wrap: wrap; justify-content: center; gap: 4px 10px; }
.board .table > .fields { flex: 1 0 auto; }
.board .field { display: flex; flex-direction: column; gap: 3px; max-width: 100%; text-align: center; }
.board .table > .fields > .field { flex: 1 1 150px; }
.board .table > .fields > .field:has([data-vast]) { flex-basis: 100%; }
.board .fit { flex: 1; display: grid; place-items: center; min-height: min(var(--rows) * 34px, max(var(--rows) * 16px, 190px)); container-type: size; }
.board :is(.seat, .group) .fit { flex: none; width: calc((var(--columns) + 0.2) * var(--square)); max-width: 100%; height: calc((var(--rows) + 0.2) * var(--square)); min-height: 0; }
.board .table > .fields .fit[data-vast] { --least: 20px; place-items: safe center; min-height: 190px; overflow: auto; }
.board .grid {
  --cell: clamp(var(--least, 0px), min(100cqw / (var(--columns) + 0.2), 100cqh / (var(--rows) + 0.2)), 140px);
  display: grid; grid-template-columns: repeat(var(--columns), var(--cell)); grid-auto-rows: var(--cell);
  padding: calc(var(--cell) * 0.08); border-radius: calc(var(--cell) * 0.2); background: #282c74; box-shadow: 0 8px 28px #0006;
}
.board .grid[data-swiped] { touch-action: none; }
.board .cell {
  position: relative; min-width: 0; padding: 0; border: calc(var(--cell) * 0.04) solid #0000; border-radius: 18%;
  background: #4a50a8 padding-box; outline-offset: -2px;
}
.board .cell[data-dark] { background-color: #41469b; }
.board .cell[data-fresh] { background-color: #6f76d6; }
.board .cell[data-held] { border-color: var(--gold); background-color: #8f7f6c; }
.board [data-picky] [data-open]:empty::after { content: ''; position: absolute; inset: 37%; border-radius: 50%; background: #ffd66bcc; }
.board [data-picky] [data-open]:not(:empty) { border-color: #ffd66b99; }
.board .piece {
  position: absolute; inset: 0; display: grid; place-items: center; overflow: hidden; border-radius: 14%; overflow-wrap: normal;
  font-style: normal; font-weight: 600; line-height: 1; animation: board-pop 0.25s;
}
.board .mark { color: oklch(88% 0.13 var(--hue)); font-size: calc(var(--cell) * 0.7); }
.board .tile { background: oklch(83% 0.12 var(--hue)); color: #1a1433; font-size: calc(var(--cell) * min(0.48, 1.2 / var(--letters))); }
.board .token { inset: 3%; border-radius: 36%; box-shadow: inset 0 calc(var(--cell) * -0.07) #0003; }
.board .wall { background: #14153d; animation: none; }
.board .disc {
  inset: 7%; border-radius: 50%; background: var(--colour, #8fd8ff); box-shadow: inset 0 0 0 calc(var(--cell) * 0.07) #8883, 0 1px 3px #0008;
  color: #1a1433; font-size: calc(var(--cell) * 0.6); font-variant-emoji: text;
}
${Object.entries(COLOURS)
  .map(([name, colour]) => `.board [data-colour=${name}] { --colour: ${colour}; }`)
  .join('\n')}
.board .legend { --cell: 20px; display: flex; flex-wrap: wrap; justify-content: center; gap: 2px 12px; padding: 0; color: var(--faint); font-size: 12px; }
.board .legend li { display: flex; align-items: center; gap: 4px; }
.board .legend span { position: relative; width: var(--cell); height: var(--cell); border-radius: 30%; }

.board .piles { display: flex; flex-wrap: wrap; align-items: start; justify-content: center; gap: 8px 14px; max-width: 100%; }
.board .pile { max-width: 100%; text-align: center; }
.board .table > .piles > [data-stock] { --card: 40px; }
.board .table > .seat .pile[data-stock] { --card: 32px; }
.board .things { display: flex; flex-wrap: wrap; justify-content: center; gap: 6px; padding-top: 3px; }
.board .thing {
  position: relative; display: grid; place-items: center; width: min-content; min-width: var(--card); min-height: calc(var(--card) * 1.32); padding: 0 2px; border: 0;
  border-radius: calc(var(--card) * 0.15); background: #fdfbf5; box-shadow: 0 2px 5px #0007; color: #1a1433; overflow-wrap: normal;
  font-size: max(11px, var(--card) * 0.38); font-weight: 600; line-height: 1.1; font-variant-emoji: text; animation: board-pop 0.25s;
}
.board .thing[data-suit] { white-space: nowrap; }
.board .thing[data-word] { padding: 0 4px; background: var(--colour, oklch(92% 0.07 var(--hue))); font-size: max(12px, var(--card) * 0.22); }
.board .thing[data-word]:not([style]) { background: #fdfbf5; }
.board .thing[data-off] { opacity: 0.45; }
.board .thing[data-colour] { background: var(--colour); }
.board .thing:is([data-suit='♥'], [data-suit='♦']) { color: #c81e3c; }
.board [data-kind=die] .thing { min-height: var(--card); border-radius: 22%; }
.board .thing svg { width: calc(var(--card) * 0.8); fill: currentColor; }
.board [data-kind=tag] .thing { width: auto; min-width: 28px; min-height: 28px; padding: 0 7px; border-radius: 8px; font-size: 13px; }
.board [data-kind=tag] button.thing { min-height: 36px; }
.board [data-kind=tag] .thing b { position: static; margin-left: 4px; }
.board [data-kind=tag] .thing:has(b) { grid-auto-flow: column; padding-right: 2px; }
.board .seats [data-kind=tag] .thing { min-height: 22px; padding: 0 4px; font-size: 11px; }
.board .back { background: repeating-linear-gradient(45deg, #6a55d6 0 4px, #5943bd 4px 8px); box-shadow: inset 0 0 0 1.5px #d9d2ff, -1px 1px 3px #0007; animation: none; }
.board .thing.back + .back { margin-left: calc(var(--card) * -0.7 - 6px); }
.board .thing.gap { border: 1.5px dashed #ffffff40; background: none; box-shadow: none; animation: none; }
.board .seat .thing.gap { --card: 22px; }
.board button.thing[data-open] { box-shadow: 0 0 0 2px var(--gold), 0 3px 8px #0008; }
.board button.thing:not([data-open]) { opacity: 0.6; }
.board .thing b { position: absolute; right: -5px; bottom: -5px; min-width: 17px; padding: 2px 3px; border-radius: 9px; background: var(--night); color: var(--ink); font-size: 11px; box-shadow: 0 0 0 1px var(--line); }

.board .log { grid-area: log; height: 42px; padding: 3px 12px; overflow: hidden auto; color: var(--faint); font-size: 13px; line-height: 18px; list-style: none; text-align: center; outline-offset: -3px; }
.board .log b { font-weight: 500; }
.board .log li:first-child { color: var(--ink); font-size: 14px; }
.board .log:empty { height: 0; padding: 0; }

.board .dock { grid-area: dock; display: grid; grid-template-columns: minmax(0, 1fr); align-content: start; gap: 4px; min-height: 104px; max-height: 48cqh; padding: 0 8px 8px; overflow: hidden auto; border-radius: 20px 20px 0 0; background: #090a22b3; }
.board:has(.veil) .dock:not(:has(button)) { visibility: hidden; }
.board .dock header { display: flex; align-items: center; min-height: 44px; margin-bottom: -4px; padding-left: 6px; font-size: 15px; font-weight: 500; }
.board .dock header p { flex: 1; }
.board [data-refused] { color: #ffa9b5; }
.board :is(.moves, .values, .dial) { display: flex; flex-wrap: wrap; align-items: center; justify-content: safe center; gap: 4px; }
.board .moves { gap: 6px; }
.board .argument { display: grid; grid-template-columns: minmax(0, 1fr); gap: 4px; }
.board .argument h3, .board .dial, .board [type=search] { flex: 0 0 100%; text-align: center; }
.board .values { max-height: 140px; overflow-y: auto; }
.board .values[data-brief]:not(:has(input)) { flex-wrap: nowrap; overflow-x: auto; }
.board .dial [type=range] { flex: 1; height: 44px; accent-color: var(--gold); }
.board .dial [type=number] { width: 90px; }
.board .chip { flex: none; max-width: 100%; line-height: 1.15; min-width: 44px; min-height: 44px; padding: 3px 10px; border: 0; border-radius: 12px; background: #41449c; font-size: 16px; font-weight: 600; }
.board .chip[data-colour][aria-disabled=false] { background: var(--colour); color: #1a1433; }
.board :is(.chip, .thing, .disc)[data-colour=black][class][class] { color: #fff; }
.board .quiet { background: none; color: var(--gold); font-size: 15px; font-weight: 500; }
.board .arrow { width: 68px; height: 48px; font-size: 24px; }
.board [data-way=left] { order: 1; } .board [data-way=up] { order: 2; } .board [data-way=down] { order: 3; } .board [data-way=right] { order: 4; }
.board .move {
  flex: 1 1 auto; min-width: 64px; max-width: 220px; min-height: 46px; padding: 2px 12px; border: 0; border-radius: 14px;
  background: var(--gold); box-shadow: inset 0 -3px #0003; color: #33230a; font-size: 17px; font-weight: 600; line-height: 1.1;
}
.board .moves[data-brief] { max-height: 150px; overflow-y: auto; }
.board [data-brief] .move { flex: none; min-height: 44px; padding: 2px 8px; font-size: 14px; }
.board small { display: block; font-size: 12px; font-weight: 400; }
.board .move[aria-pressed=true] { background: #ffd66b1f; box-shadow: inset 0 0 0 2px var(--gold); color: var(--gold); }
/* The only move is no choice, and so stands as a heading before its argument's. */
.board .dock:has(.move[aria-pressed=true]:only-child) { grid-template-columns: auto minmax(0, 1fr); align-items: baseline; }
.board .dock:has(.move[aria-pressed=true]:only-child) :is(header, .values) { grid-column: 1 / -1; }
.board .dock:has(.move[aria-pressed=true]:only-child) .argument { display: contents; & h3 { text-align: left; } }
.board .dock .move[aria-pressed=true]:only-child { min-width: 0; min-height: 24px; padding: 0 4px 0 6px; background: none; box-shadow: none; }
.board :is([aria-disabled=true], :disabled) { background: var(--panel); box-shadow: none; color: #a3a2cc; cursor: not-allowed; }
.board :is(.move, .chip, button.thing):active { scale: 0.96; }
.board .call { display: grid; place-content: center; justify-items: center; gap: 10px; text-align: center; }
.board .call h2 { font-size: 26px; font-weight: 600; text-wrap: balance; }
.board .table > .veil { flex: 1; gap: 20px; padding: 16px; border: 1.5px dashed var(--line); border-radius: 20px; }

.board.arena { display: flex; flex-direction: column; gap: 8px; padding: 0 8px 10px; }
.board.arena > .legend { --cell: 12px; min-height: 16px; }
.board.arena dd, .board.arena .piece { animation: none; }
.board .scene { position: relative; flex: 1; min-height: 0; }
.board .scene > * { position: absolute; inset: 0; width: 100%; height: 100%; }
.board .scene .field { flex: 1; }
.board.arena .move { min-height: 56px; touch-action: none; -webkit-touch-callout: none; }
/* On a turned phone the buttons lie over the scene: arrows under the left thumb, and the rest under the right. */
@container (max-height: 480px) and (min-aspect-ratio: 5 / 4) {
  .board.arena { display: grid; grid-template: auto minmax(0, 1fr) / auto minmax(0, 1fr); gap: 4px 8px; padding: 4px 8px 6px 0; }
  .board.arena > .legend { grid-area: 1 / 2; align-content: center; justify-content: end; }
  .board.arena > :is(.scene, .moves) { grid-area: 2 / 1 / 3 / 3; }
  .board.arena > .moves { position: relative; align-self: end; display: grid; grid: auto-flow dense / 64px 64px 1fr 64px 64px; opacity: 0.6; }
  .board.arena .move { grid-column: 1; min-width: 0; padding: 0 2px; font-size: 15px; overflow-wrap: anywhere; }
  .board.arena .move:nth-child(even) { grid-column: 2; }
  .board.arena .move:nth-child(odd of :has(.for-keys)) { grid-column: 5; }
  .board.arena .move:nth-child(even of :has(.for-keys)) { grid-column: 4; }
}

@keyframes board-pop { from { scale: 0.7; opacity: 0.4; } }
@media (hover: hover) {
  .board .cell[data-open]:hover { background-color: #666dd0; }
  .board :is(.move, .chip, .thing[data-open]):hover { filter: brightness(1.1); }
}
/* On a phone each rival takes one row, which scrolls, so that the table itself stays in view. */
@container (max-width: 559px) and (max-height: 760px) {
  .board .seats:has(.seat:nth-child(2)) .seat:not(:has(.fields)) {
    flex-wrap: nowrap; overflow: auto hidden; overflow-wrap: normal; white-space: nowrap;
    & :is(header, .facts div, .pile, .group, .records) { flex: none; max-width: none; }
    & .things { flex-wrap: nowrap; }
  }
}
@container (min-height: 660px) and (max-width: 699px) {
  .board .log { height: 78px; }
}
@container (min-width: 560px) and (min-aspect-ratio: 5 / 4) {
  .board:not(.arena) { grid-template: 'table dock' auto 'table log' minmax(0, 1fr) / minmax(0, 1fr) clamp(250px, 32cqw, 400px); gap: 10px; max-width: max(1180px, 165cqh); margin: auto; padding: 4px 12px 12px 4px; }
  .board .dock { gap: 8px; max-height: 80cqh; padding: 2px 10px 12px; border-radius: 20px; }
  .board :is(.values, .moves[data-brief]) { max-height: none; }
  .board .values[data-brief]:not(:has(input)) { flex-wrap: wrap; }
  .board .log, .board .log:empty { height: auto; padding: 10px 16px; border-radius: 20px; background: #090a2259; line-height: 24px; text-align: left; }
}
@container (min-width: 700px) and (min-height: 560px) {
  .board { --card: clamp(64px, 11cqh, 104px); --square: 5cqh; }
  .board :is(h3, dt, summary, caption, th), .board .legend { font-size: 14px; }
  .board .table { gap: 14px; }
  .board .table:not(:has(> .fields, > .veil)) { gap: 20px 28px; }
  .board .seats { gap: 8px; }
  .board .seats .seat:not(:has(.facts, .piles, .fields)) { column-gap: 16px; }
  .board .seat { gap: 6px 22px; padding: 6px 16px; }
  .board .table > .seat { padding-bottom: 12px; }
  .board .table > .seat::after { content: ''; margin-left: auto; }
  .board .table > .seat .fields { --square: 4cqh; gap: 30px; }
  .board .seat h2 { font-size: 16px; padding-top: 2px; }
  .board .seats .facts dd { font-size: 19px; }
  .board .seats .seat { max-width: none; --card: 36px; --square: 2.8cqh; }
  .board .table > .piles > [data-stock], .board .group { --card: 60px; }
  .board .facts div { min-width: 76px; padding: 6px 12px; }
  .board .facts dd, .board .table > .seat .facts dd { font-size: 24px; }
  .board table, .board .log { font-size: 15px; }
  .board .log li:first-child { font-size: 16px; }
  .board :is(th, td) { padding: 3px 16px; }
  .board .things { gap: 8px; }
  .board [data-kind=tag] :is(.thing, button.thing) { min-height: 40px; padding: 0 14px; font-size: 16px; }
  .board .seats [data-kind=tag] .thing { min-height: 30px; padding: 0 8px; font-size: 14px; }
}
}`
