/** Cards, dice and piles. All of a card's measures follow from its width, `--card`. */
export const cardStyles = `
:is(.board, .lobby) {
  .thing { position: relative; display: block; flex: none; width: var(--card); padding: 0; border: 0; border-radius: calc(var(--card) * 0.1); background: none; -webkit-touch-callout: none; transition: translate 0.15s; }
  .print {
    position: relative; isolation: isolate; display: flex; flex-direction: column; container-type: size; width: var(--card); height: calc(var(--card) * var(--tall, 1.4)); overflow: hidden;
    border-radius: calc(var(--card) * 0.1); background: #fffaf0; box-shadow: 0 1px 2px #0008, 0 3px 8px #0004; color: #201a33; font-weight: 600; line-height: 1.12; text-align: center; overflow-wrap: normal;
  }
  .art { flex: 1; display: grid; place-items: center; min-height: 0; overflow: hidden; background: linear-gradient(color-mix(in oklab, var(--tint) 75%, white), color-mix(in oklab, var(--tint) 30%, white)); font-size: min(50cqw, 46cqh); line-height: 1; }
  .art[data-letters]::before { content: attr(data-letters); display: grid; place-items: center; width: 1.9em; height: 1.9em; border-radius: 50%; background: #ffffffa6; box-shadow: 0 0 0 0.09em color-mix(in oklab, var(--tint) 70%, #201a33); color: color-mix(in oklab, var(--tint) 35%, #201a33); font-size: 0.62em; font-weight: 700; letter-spacing: -0.04em; }
  .art:has(img) { position: relative; }
  .art img { position: absolute; inset: 10%; width: 80%; height: 80%; object-fit: contain; }
  .corner { position: absolute; z-index: 1; top: 0; left: 0; min-width: 1.35em; padding: 0.1em 0.25em 0.14em; border-radius: 0 0 0.55em; background: #201a33; color: #ffe08a; font-size: clamp(11px, min(19cqw, 16cqh), 30px); font-weight: 700; }
  .name { padding: 0.3em 0.05em; font-size: min(clamp(10px, 20cqw, max(12px, 13.5cqw)), 91cqw / var(--width)); }
  .print[data-bare] { justify-content: center; background: color-mix(in oklab, var(--tint) 28%, white); box-shadow: inset 0 0 0 calc(var(--card) * 0.05) #fffaf0, 0 1px 2px #0008, 0 3px 8px #0004; }
  .print[data-bare] .name { font-size: min(56cqw, 76cqw / var(--width)); }
  .text { display: none; }
  @container (min-width: 84px) and (min-height: 116px) {
    .text { display: block; flex: none; min-height: 30cqh; max-height: 58cqh; padding: 0 5cqw 4cqw; overflow: hidden; font-size: max(10px, min(8.6cqw, 92cqw * var(--roominess))); font-weight: 400; line-height: 1.18; }
    .print[data-wordy] .art { font-size: 32cqw; }
    .print[data-wordy] .name { padding: 0.25em 0 0.15em; font-size: min(max(12px, 12cqw), 90cqw / var(--width)); }
  }
  @container (max-width: 37px) { .art + .name { display: none; } .corner:has(~ .art) { min-width: 1.1em; padding: 0 0.15em; font-size: max(9px, 34cqw); } .corner + .art { padding-top: 22cqh; } .art { font-size: 68cqw; } .art[data-letters]::before { width: auto; background: none; box-shadow: none; font-size: 0.78em; } }
  @container (min-width: 38px) and (max-height: 62px) { .corner + .art[data-letters]::before { content: none; } }
  .suited { font-variant-emoji: text; }
  .suited .rank { padding: 5cqw 0 0 9cqw; font-size: max(13px, 40cqw); font-weight: 700; line-height: 1; text-align: left; letter-spacing: -0.06em; }
  .suited .art { padding: 0 0 6cqw 14cqw; background: none; font-size: 72cqw; }
  .suited[data-court]::after { content: attr(data-court); position: absolute; right: 4cqw; top: 3cqw; color: #b9791a; font-size: 42cqw; font-weight: 400; line-height: 1; }
  .suited:is([data-suit='♥'], [data-suit='♦']) { color: #c81e3c; }
  .back { background: repeating-linear-gradient(45deg, #0000 0 5px, #ffffff1f 5px 6px), repeating-linear-gradient(-45deg, #0000 0 5px, #ffffff1f 5px 6px), #a3324f; box-shadow: inset 0 0 0 max(1.5px, var(--card) * 0.05) #fff1e0, 0 1px 3px #0008; }
  .print.back::after { content: ''; width: 34cqw; aspect-ratio: 1; margin: auto; rotate: 45deg; background: radial-gradient(circle, #ffd66b 24%, #7d2039 28%); box-shadow: 0 0 0 2.5cqw #fff1e0; }
  .die { --tall: 1; align-items: center; justify-content: center; border-radius: 22%; font-size: calc(var(--card) * 0.5); }
  .thing:has(.die) { border-radius: 22%; }
  .die svg { width: 82%; fill: currentColor; }
  .gap { display: block; width: var(--card); height: calc(var(--card) * var(--tall, 1.4)); border: 1.5px dashed #ffffff45; border-radius: calc(var(--card) * 0.1); }
  :is(.count, .pick) { position: absolute; z-index: 2; top: -5px; right: -4px; min-width: 18px; padding: 1px 4px; border-radius: 9px; background: #14122e; box-shadow: 0 0 0 1px #ffffff55; color: #fff; font-size: 11px; font-weight: 600; line-height: 15px; text-align: center; white-space: nowrap; }
  .pick { right: 50%; top: -4px; translate: 50%; min-width: 22px; border-radius: 11px; background: #7fe3b8; color: #06281b; font-size: 13px; line-height: 20px; }
  .thing > small { display: block; margin: 3px -4px 0; overflow: hidden; font-size: clamp(10px, var(--card) * 0.2, 14px); white-space: nowrap; }
  .things { display: flex; flex-wrap: wrap; align-items: start; justify-content: center; gap: 7px 6px; }
  .pile > .things { margin-inline: auto; }
  .pages .things { --card: 64px; gap: 12px; padding-top: 12px; }
  .pages .things[data-wordy] { --card: 132px; }
}
.board {
  :is(.thing[data-open] > .print, .stack[data-open] :is(.thing:not(.peeked) > .print, .gap)) { box-shadow: 0 0 0 2px #ffc83d, 0 0 9px 1px #ffc83d99; }
  .thing[data-held] { translate: 0 -7px; }
  .thing[data-held] > .print { box-shadow: 0 0 0 3px #7fe3b8, 0 6px 12px #0008; }
  .thing[data-dull] > .print { filter: brightness(0.72) saturate(0.85); }
  .piles { display: flex; flex-wrap: wrap; align-items: start; justify-content: center; gap: 6px 16px; max-width: 100%; }
  .pile { max-width: 100%; text-align: center; }
  :is(.pile, .stack) > .caption { display: block; margin-bottom: 5px; }
  .pile[data-layout=market] { --tall: 1.22; flex-basis: 100%; }
  [data-layout=market] .count { top: 1px; right: 1px; z-index: 1; min-width: 0; padding: 0 3px; background: #ffffffd9; box-shadow: none; color: #3d3655; font-size: clamp(9px, var(--card) * 0.16, 12px); font-weight: 500; line-height: 1.3; }
  [data-layout=market] .count::before { content: '×'; }
  .felt .pile[data-layout=dice] { flex-basis: 100%; }
  .pile[data-gone] .things { animation: board-fade 0.6s 1.4s forwards; }
  .stack { position: relative; padding: 0; border: 0; border-radius: 8px; background: none; }
  .stack[data-deep] .thing:not(.peeked) { box-shadow: 2px 2px 0 #d8cfc0, 4px 4px 0 #9d9588, 4px 5px 6px #0008; }
  .roll { margin-top: 10px; }
  .roll[data-old] { opacity: 0.4; }
  .roll .die { animation: board-roll 0.3s ease-out; }
  .sky { position: absolute; inset: 0; z-index: 3; overflow: hidden; pointer-events: none; }
  .sky .thing { position: absolute; top: 0; left: 0; opacity: 0; transition: none; }
}
@keyframes board-roll { from { rotate: -200deg; scale: 0.4; } }
@keyframes board-fade { to { opacity: 0.6; } }
@media (hover: hover) { .board button.thing[data-open]:hover { translate: 0 -5px; } }
`
