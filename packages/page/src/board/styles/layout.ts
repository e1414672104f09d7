/** Where the parts of a turn-based table lie: upright on a phone, side by side on a turned one, and with a log on a desk. */
export const layoutStyles = `
.board {
  --orrery-hand: 96px; --least-mini: 22px; --mini: var(--least-mini); --badge: 26px;
  position: absolute; inset: 0; display: grid; grid-template: minmax(0, 1fr) auto / minmax(0, 1fr); padding: 0 6px 6px; transform-origin: 0 0;
  .middle, .front { display: flex; flex-direction: column; gap: 5px; min-width: 0; min-height: 0; }
  .side, .thing.peek { display: none; }

  .felt {
    --largest: 84px; --card: var(--largest);
    flex: 1; display: flex; flex-direction: column; justify-content: safe center; gap: 6px; min-height: 72px; padding: 6px 5px; border-radius: 20px;
    background: repeating-conic-gradient(#ffffff05 0 25%, #0000 0 50%) 0 0 / 4px 4px, radial-gradient(110% 100% at 50% 35%, #1c745f, #115245 70%, #0b3a34); --faint: #d9efe6;
    border: var(--rim, 3px) solid #6d4526; box-shadow: 0 0 0 1px #2a1708, inset 0 0 0 1px #e0b56b66, inset 0 2px 18px #0008;
  }
  .felt > * { flex: none; }
  .felt[data-flat] { flex-flow: row nowrap; align-items: safe center; gap: 12px; }
  .felt[data-flat] > .facts { flex-direction: column; }
  .felt[data-flat] > .piles { flex: 0 1 auto; }
  .felt[data-slim] { min-height: 44px; padding-block: 2px; }
  .felt[data-slim] .stack { --card: 22px; display: flex; align-items: center; gap: 6px; min-height: 32px; }
  .felt[data-slim] .stack > .caption { margin: 0; }
  .felt > .fields { flex: 1 0 auto; }
  .felt:not(:has(.piles, .fields)) > .facts { --figure: 56px; --small: 16px; gap: 12px; }
  .felt:not(:has(.piles, .fields)) > .facts div { flex-direction: column; align-items: center; gap: 0; min-width: 84px; padding: 10px 12px; border-radius: 20px; }
  /* Alone, the player's own cards lie on the felt, and need a line of their own. */
  &[data-rivals='0'] .felt .stack ~ .pile, &[data-rivals='0'] .felt .pile:has(~ .stack) { flex-basis: 100%; order: 1; }
  .felt .small { --card: calc(var(--least-mini) * 1.15); display: flex; align-items: center; gap: 6px; }
  .felt > .roll { --card: min(var(--largest), 26cqh); }

  .seats { flex: 0 1 auto; display: grid; grid-template-columns: repeat(var(--columns, 1), minmax(0, 1fr)); grid-auto-rows: max-content; gap: 4px; }
  .seat { position: relative; min-width: 0; border-radius: 14px; background: linear-gradient(#ffffff1a, #ffffff0d); box-shadow: inset 0 1px #ffffff1a; }
  .seats .seat[aria-current=true] { background: #ffd66b17; box-shadow: inset 0 0 0 1.5px #ffd66b99; }
  .seats .seat[data-open] { box-shadow: inset 0 0 0 2.5px var(--gold), inset 0 0 14px #ffd66b66; }
  .aim { position: absolute; inset: 0; z-index: 2; border: 0; border-radius: 14px; background: none; }
  .plaque { --card: var(--mini); position: relative; display: flex; align-items: center; gap: 2px 10px; min-height: 100%; padding: 4px 8px; }
  .plaque > header { position: relative; flex: none; display: grid; grid-template: auto auto / auto minmax(0, 1fr); align-items: center; column-gap: 6px; min-width: 0; }
  .seats .plaque > header { width: calc(var(--badge) * 4.6); }
  .seats .plaque:has(.holdings:empty) > header { flex: 1; }
  .plaque h2 { grid-area: 1 / 2 / 3; overflow: clip; font-size: calc(var(--small, 12px) + 1px); font-weight: 700; line-height: 1.2; text-overflow: ellipsis; white-space: nowrap; }
  .plaque h2:has(~ :is(.deed, .payoff)) { grid-row: 1; }
  .plaque .deed { grid-area: 2 / 2; overflow: hidden; color: var(--gold); font-size: calc(var(--small, 12px) - 1px); line-height: 1.2; text-overflow: ellipsis; white-space: nowrap; }
  .plaque .aside { grid-area: 3 / 1 / 4 / 3; color: var(--faint); font-size: 11px; }
  .holdings { flex: 1; display: flex; flex-wrap: wrap; align-items: center; justify-content: end; gap: 2px 9px; min-width: 0; }
  .note { position: absolute; z-index: 1; top: calc(50% + var(--badge) / 2 - 8px); left: calc(var(--badge) / 2); translate: -50%; padding: 0 3px; border-radius: 6px; background: var(--night); color: var(--ink); font-size: 9px; font-weight: 500; line-height: 11px; }
  .badge { --cell: var(--badge); grid-area: 1 / 1 / 3; position: relative; display: grid; place-items: center; width: var(--cell); height: var(--cell); border-radius: 50%; background: linear-gradient(oklch(86% 0.1 var(--hue)), oklch(74% 0.14 var(--hue))); color: #201a33; font-size: calc(var(--cell) * 0.55); font-weight: 700; }
  .badge:has(~ h2 .note) > span { translate: 0 -2px; }
  .badge:has(.piece) { border-radius: 22%; background: #efdcb8; }
  .cup { position: absolute; top: calc(50% - var(--badge) * 0.75); left: calc(var(--badge) * -0.2); color: var(--gold); font-size: calc(var(--badge) * 0.65); line-height: 1; text-shadow: 0 0 3px #000, 0 1px 1px #000; }
  .payoff { grid-area: 2 / 2; justify-self: start; padding: 0 7px; font-size: calc(var(--small, 12px) + 1px); border-radius: 9px; background: var(--gold); color: #33230a; white-space: nowrap; }
  .holdings > :is(.facts, .piles) { display: contents; }
  .plaque .facts div { gap: 4px; padding: 0; background: none; }
  .plaque .stack { display: flex; align-items: center; gap: 4px; min-height: 32px; max-width: 100%; }
  .seats .plaque:has(.stack) :is(.facts div, .stack) { flex-direction: column; align-items: center; align-self: start; gap: 1px; }
  .seats .plaque:has(.stack) dd { line-height: calc(var(--least-mini) * 1.4); }
  .seats[data-narrow] .plaque { flex-direction: column; align-items: stretch; padding-inline: 6px; }
  .seats[data-narrow] .plaque > header { width: auto; }
  .seats[data-narrow] .holdings { flex: none; justify-content: center; column-gap: 7px; }
  .plaque .stack:not([data-spread]) { --card: min(var(--mini), var(--least-mini) * 1.3); }
  .small .caption { margin: 0; white-space: nowrap; }
  .small .caption i { font-style: normal; }
  .small .things { gap: 2px; }
  .small .count { top: -3px; right: -2px; min-width: 13px; padding: 0 2px; font-size: 10px; line-height: 12px; }
  .small .back + .count { inset: 0; display: grid; place-items: center; min-width: 0; padding: 0; background: none; box-shadow: none; font-size: max(10px, var(--card) * 0.5); font-weight: 700; letter-spacing: -0.05em; text-shadow: 0 1px 2px #000; }
  .small .back::after { content: none; }
  .small .thing:has(.suited) + .thing:has(.suited) { margin-left: calc(var(--card) * -0.08 - 2px); }
  .small[data-deep] .corner { display: none; }
  .small[data-deep] .thing { box-shadow: 1.5px 1.5px 0 #b8b0a2; }
  .plaque .pile { --card: max(var(--mini), 30px); padding-bottom: 2px; }
  .plaque .pile > .caption { margin-bottom: 2px; }
  .plaque .pile > .things { gap: 5px; }
  .plaque .legend { display: none; }
  &[class][class] .seats[data-crowded] {
    --mini: 17px; --badge: 22px; --small: 11px; --figure: 13px; gap: 3px;
    .plaque { gap: 0 5px; padding: 3px 5px; }
    .deed, .caption i, .stack:only-child:not([data-spread]) .caption { display: none; }
    .plaque h2:has(~ .deed) { grid-row: 1 / 3; }
    .holdings { gap: 0 5px; }
    .plaque :is(.facts div, .stack) { flex-direction: row; align-self: center; gap: 2px; min-height: 24px; }
    .plaque .stack { min-width: 24px; }
    .plaque dd { line-height: 1; }
  }
  .near { flex: 0 1 auto; display: flex; flex-direction: column; min-height: 0; }
  .near .plaque { flex: none; min-height: 32px; padding-block: 2px; }
  .hands { display: flex; flex-wrap: wrap; justify-content: center; gap: 0 14px; max-height: calc(var(--orrery-hand) * 1.4 + 42px); padding: 0 4px 8px; container-type: inline-size; }
  .hands .things { gap: 7px 5px; margin: auto; padding-top: 12px; }
  .hands .pile:only-child > .caption { display: none; }
  .hands .pile > .caption { margin: 3px 0 -5px; }
  .front { gap: 0; }
  .front .near { margin-top: 5px; }
}
@container (max-height: 640px) { .board:has([data-layout=market]) { --orrery-hand: 54px; } }
@container (min-aspect-ratio: 5 / 4) and (max-height: 559px) {
  .board {
    --orrery-hand: 88px; --offered: 56px; grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(250px, 43%, 400px); gap: 6px; padding: 6px 6px 6px 0;
    &[data-wide] { grid-template-columns: minmax(0, 1fr) 58%; }
    .front .bar { margin-bottom: auto; }
    .front .bar[data-tall] { flex: 1 1 0; display: grid; grid-template: auto minmax(0, 1fr) / 1fr; grid-auto-flow: column; justify-items: end; min-height: 0; margin-bottom: 4px; }
    [data-tall] .news { grid-area: 2 / 1 / 3 / 5; width: 100%; height: 100%; justify-content: flex-start; }
    [data-tall] .news span { white-space: normal; }
    .move { min-width: 64px; padding-inline: 10px; }
    .hands .things { column-gap: 4px; }
    .news span:first-of-type { font-size: 12px; }
    .quiet:not(.icon-only) { padding: 0 2px; font-size: 13px; }
    .dock { flex: none; max-height: 68%; overflow: hidden auto; }
    .values { max-height: 126px; }
    .arrows { grid-template: '. up .' 'left down right' / 60px 60px 60px; }
    .values:has(.arrows) { max-height: none; }
  }
}
@container (min-width: 700px) and (min-height: 560px) {
  .board, .board:has([data-layout=market]) { --orrery-hand: clamp(84px, 15cqh, 140px); }
  .board {
    --least-mini: 30px; --badge: 34px; --rim: 6px; --small: 14px; --figure: 20px; --offered: 96px; max-width: max(1280px, 175cqh); margin: auto; padding: 0 14px 12px;
    .felt { --largest: 128px; gap: 10px; padding: 12px 16px; }
    .felt .things { gap: 10px; }
    .hands .things { gap: 8px; }
    .note { font-size: 11px; line-height: 13px; }
    .seats { gap: 8px; }
    .plaque, .seats[class] .plaque { gap: 4px 12px; padding: 5px 12px; }
    .holdings { justify-content: start; column-gap: 14px; }
    .dock { gap: 4px 24px; }
    .dock[class][class][class] > header { flex: 0 1 auto; }
    .dock h2, .dock h2[data-long] { font-size: 19px; }
    .dock header p, .news span:first-of-type { font-size: 15px; }
    .dock .moves:has([data-brief]) { flex: 0 1 auto; }
    .move[data-brief] { flex: none; padding-inline: 12px; font-size: 14px; }
    .values { flex: 0 1 auto; max-height: 220px; }
    .values:has(.thing, .dial) { flex-basis: 100%; }
    .near:has(.hands) { flex-direction: row; align-items: center; }
    .near:has(.hands) .plaque { flex: 0 1 auto; flex-direction: column; align-items: start; min-width: 140px; max-width: 45%; }
    .near:has(.hands) .plaque:has(.stack) :is(.facts div, .stack) { flex-direction: column; align-self: start; gap: 1px; }
    .near:has(.hands) .plaque:has(.stack) dd { line-height: calc(var(--least-mini) * 1.4); }
    .hands { flex: 1; }
  }
}
@container (min-width: 1000px) and (min-height: 560px) {
  .board {
    grid-template: 'middle side' minmax(0, 1fr) 'front bar' auto / minmax(0, 1fr) 270px; column-gap: 12px;
    .middle { grid-area: middle; }
    .front { grid-area: front; margin-top: 6px; }
    .side { grid-area: 1 / 2 / 3; display: block; margin-top: 48px; padding: 14px 16px; overflow: hidden auto; border-radius: 20px; background: #090a2280; outline-offset: -3px; }
    .side .goal { margin-bottom: 12px; padding-bottom: 12px; border-bottom: 1px solid var(--line); font-size: 15px; }
    .front .bar { position: absolute; top: 0; right: 14px; justify-content: end; gap: 12px; width: 270px; }
    .front .news { display: none; }
    .thing.peek { --card: 200px; position: absolute; right: 49px; bottom: 28px; display: block; filter: drop-shadow(0 0 24px #000); pointer-events: none; }
  }
}
/* Beside the Lab on a phone, the whole table is drawn smaller. */
@container ((max-width: 499px) and (max-height: 400px)) or (max-width: 300px) {
  .board, .screen > .curtain { width: calc(100% / 0.6); height: calc(100% / 0.6); scale: 0.6; transform-origin: 0 0; }
}
`
