/** Where the parts of a turn-based table lie: upright on a phone, side by side on a turned one, and with a log on a desk. */
export const layoutStyles = `
.board {
  --hand: 96px; --mini: 22px;
  position: absolute; inset: 0; display: grid; grid-template: minmax(0, 1fr) auto / minmax(0, 1fr); padding: 0 6px 6px; transform-origin: 0 0;
  .middle, .front { display: flex; flex-direction: column; gap: 5px; min-width: 0; min-height: 0; }
  .side, .thing.peek { display: none; }

  .felt {
    --largest: 84px; --card: var(--largest);
    flex: 1; display: flex; flex-direction: column; justify-content: safe center; gap: 6px; min-height: 72px; padding: 8px; border-radius: 20px;
    background: radial-gradient(110% 100% at 50% 35%, #1a6b58, #0f4a40 70%, #0b3a34); box-shadow: inset 0 0 0 1px #ffffff1f, inset 0 2px 18px #0007; --faint: #d3ebe2;
  }
  .felt > * { flex: none; }
  .felt > .fields { flex: 1 0 auto; }
  .felt:not(:has(.piles, .fields)) > .facts { --figure: 56px; --small: 16px; gap: 12px; }
  .felt:not(:has(.piles, .fields)) > .facts div { flex-direction: column; align-items: center; gap: 0; min-width: 96px; padding: 12px 18px; border-radius: 20px; }
  /* Alone, the player's own cards lie on the felt, and need a line of their own. */
  &[data-rivals='0'] .felt .stack ~ .pile, &[data-rivals='0'] .felt .pile:has(~ .stack) { flex-basis: 100%; order: 1; }
  .felt .small { --card: calc(var(--mini) * 1.15); display: flex; align-items: center; gap: 6px; }
  .felt > .roll { --card: min(var(--largest), 26cqh); }

  .seats { flex: none; display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 150px), 1fr)); gap: 4px; max-height: 42%; }
  &:is([data-rivals='3'], [data-rivals='5'], [data-rivals='6'], [data-rivals='7']) .seats { grid-template-columns: repeat(auto-fit, minmax(98px, 1fr)); }
  .seat { position: relative; min-width: 0; border-radius: 14px; background: var(--panel); }
  .seats .seat[aria-current=true] { background: #ffd66b17; box-shadow: inset 0 0 0 1.5px #ffd66b99; }
  .seats .seat[data-open] { box-shadow: inset 0 0 0 2.5px var(--gold), inset 0 0 14px #ffd66b66; }
  .aim { position: absolute; inset: 0; z-index: 2; border: 0; border-radius: 14px; background: none; }
  .plaque { --card: var(--mini); position: relative; display: flex; flex-wrap: wrap; align-items: center; gap: 2px 10px; min-height: 100%; padding: 4px 8px; }
  .plaque > header { display: flex; align-items: center; gap: 6px; margin-right: auto; }
  .plaque h2 { font-size: calc(var(--small, 12px) + 2px); font-weight: 700; line-height: 1.05; white-space: nowrap; }
  .plaque h2 small { color: var(--faint); font-size: 11px; font-weight: 400; }
  .badge { --cell: calc(var(--mini) + 2px); position: relative; flex: none; display: grid; place-items: center; width: var(--cell); height: var(--cell); border-radius: 50%; background: oklch(80% 0.12 var(--hue)); color: #201a33; font-size: calc(var(--cell) * 0.55); font-weight: 700; }
  .badge:has(.piece) { border-radius: 22%; background: #efdcb8; }
  .cup { color: var(--gold); font-size: 18px; line-height: 1; }
  .payoff { padding: 1px 7px; border-radius: 9px; background: var(--gold); color: #33230a; white-space: nowrap; }
  .plaque > :is(.facts, .piles) { display: contents; }
  .plaque .facts div { gap: 4px; padding: 0; background: none; }
  .plaque .stack { display: flex; align-items: center; gap: 4px; min-height: 32px; max-width: 100%; }
  .seats .plaque { align-content: center; column-gap: 8px; }
  .seats .plaque:has(.stack) :is(.facts div, .stack) { flex-direction: column; align-items: center; align-self: start; gap: 1px; }
  .seats .plaque:has(.stack) dd { line-height: calc(var(--mini) * 1.4); }
  &:not([data-rivals='1']) .seats .plaque:has(.stack) > header { flex-basis: 100%; }
  .small .caption { margin: 0; white-space: nowrap; }
  .small .things { gap: 2px; }
  .small .count { top: auto; bottom: -3px; min-width: 15px; padding: 0 3px; font-size: 10px; line-height: 13px; }
  .small[data-deep] .thing { box-shadow: 1.5px 1.5px 0 #b8b0a2; }
  .plaque .legend { display: none; }
  &[class][class] .seats[data-crowded] {
    --mini: 15px; --small: 11px; --figure: 13px; grid-template-columns: repeat(auto-fit, minmax(98px, 1fr)); gap: 3px; max-height: 55%;
    .plaque { gap: 0 5px; padding: 3px 5px; }
    .plaque > header { flex-basis: 100%; gap: 4px; }
    .plaque :is(.facts div, .stack) { flex-direction: row; align-self: center; gap: 2px; min-height: 24px; }
    .plaque .stack { min-width: 24px; }
    .plaque dd { line-height: 1; }
    .stack .caption { display: none; }
    .count { right: -9px; }
  }
  .near { flex: 0 1 auto; display: flex; flex-direction: column; min-height: 0; }
  .near .plaque { flex: none; min-height: 32px; padding-block: 2px; }
  .hands { display: flex; flex-wrap: wrap; justify-content: center; gap: 0 14px; max-height: 200px; padding: 0 4px 8px; container-type: inline-size; }
  .hands .pile { --card: clamp(42px, 100cqw / var(--things) - 8px, var(--hand)); }
  .hands:has(.pile + .pile) { --hand: 52px; }
  .hands .things { padding-top: 12px; }
  .hands .pile:only-child > .caption { display: none; }
  .hands .pile > .caption { margin-bottom: -6px; }
  .front { gap: 0; }
  .front .near { margin-top: 5px; }
}
@container (max-height: 640px) { .board:has([data-layout=market]) { --hand: 58px; } }
@container (min-aspect-ratio: 5 / 4) and (max-height: 559px) {
  .board {
    --hand: 88px; --offered: 56px; grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(250px, 43%, 400px); gap: 6px; padding: 6px 6px 6px 0;
    .front .bar { flex-wrap: wrap; justify-content: end; margin: -4px 0 auto; }
    .front:not(:has(.hands, .veil, .values .thing)) .news { flex-basis: 100%; order: 1; }
    .move { min-width: 64px; padding-inline: 10px; }
    .hands { --hand: clamp(52px, 100cqh - 270px, 88px); }
    .hands .pile { --card: clamp(30px, 100cqw / var(--things) - 4.5px, var(--hand)); }
    .hands .things { column-gap: 4px; }
    .news span:last-child { font-size: 12px; -webkit-line-clamp: 4; }
    .quiet { padding: 0 2px; font-size: 13px; }
    &[data-over] .dock > header { text-align: center; }
    .dock { flex: none; max-height: 68%; overflow: hidden auto; }
    .values { max-height: 126px; }
    .arrows { grid-template: '. up .' 'left down right' / 60px 60px 60px; }
    .values:has(.arrows) { max-height: none; }
  }
}
@container (min-width: 700px) and (min-height: 560px) {
  .board, .board:has([data-layout=market]) { --hand: clamp(84px, 15cqh, 140px); }
  .board {
    --mini: 30px; --small: 14px; --figure: 20px; --offered: 96px; max-width: max(1280px, 175cqh); margin: auto; padding: 0 14px 12px;
    .felt { --largest: 128px; gap: 10px; padding: 12px 16px; }
    .felt .things, .hands .things { gap: 10px; }
    .hands { max-height: 44cqh; }
    &[class] .seats { grid-template-columns: repeat(auto-fit, minmax(140px, 1fr)); gap: 8px; }
    &[data-rivals='2'] .seats .plaque:has(.stack) > header { flex-basis: auto; }
    .plaque, .seats .plaque { gap: 4px 12px; padding: 5px 12px; }
    .dock { gap: 4px 24px; }
    .dock > header { flex: 0 1 auto; }
    .dock h2 { font-size: 19px; }
    .dock header p, .news span:last-child { font-size: 15px; }
    .values { flex: 0 1 auto; max-height: 220px; }
    .values:has(.thing, .dial) { flex-basis: 100%; }
    .near:has(.hands) { flex-direction: row; align-items: center; }
    .near:has(.hands) .plaque { flex: 0 0 170px; align-content: center; }
    .near .plaque > header { flex-basis: 100%; }
    .near:not(:has(.hands)) .plaque > header { flex-basis: auto; }
    .hands { flex: 1; }
    .hands .pile { --card: clamp(56px, 100cqw / var(--things) - 11px, var(--hand)); }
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
    .news { display: none; }
    .thing.peek { --card: 200px; position: absolute; right: 49px; bottom: 28px; display: block; filter: drop-shadow(0 0 24px #000); pointer-events: none; }
  }
}
/* Beside the Lab on a phone, the whole table is drawn smaller. */
@container ((max-width: 499px) and (max-height: 400px)) or (max-width: 300px) {
  .board, .screen > .curtain { width: calc(100% / 0.6); height: calc(100% / 0.6); scale: 0.6; transform-origin: 0 0; }
}
`
