/** Buttons, the dock, and all that opens over the table. */
export const controlStyles = `
:is(.board, .arena) .move {
  min-width: 80px; max-width: 100%; min-height: 44px; padding: 2px 14px; border: 0; border-radius: 22px;
  background: var(--gold); box-shadow: inset 0 -3px #0003; color: #33230a; font-size: 16px; font-weight: 600; line-height: 1.1;
  small { display: block; font-size: 11px; font-weight: 400; }
  &[data-brief] { flex: 1 1 84px; min-width: min-content; max-width: 220px; padding: 2px 6px; border-radius: 12px; font-size: 13px; overflow-wrap: normal; }
  &.plain { background: #ffffff24; box-shadow: none; color: var(--ink); }
}
:is(.board, .arena) .moves { display: flex; flex-wrap: wrap; align-items: center; justify-content: safe center; gap: 6px; }
:is(.board, .lobby) {
  :is(input, select) { min-width: 0; border: 0; border-radius: 10px; background: #37346f; color: inherit; font: inherit; accent-color: var(--gold); }
  :is(select, input:not([type=range], [type=checkbox])) { height: 44px; padding: 0 10px; }
  :is(.move, .chip, .button):is([aria-disabled=true], :disabled) { background: var(--panel); box-shadow: none; color: #b4b3dc; cursor: not-allowed; }
  .goal { font-size: 16px; line-height: 1.35; }
  .remark { color: var(--faint); font-size: 14px; }
  .rules { display: grid; gap: 8px; margin: 12px 0; padding-left: 20px; line-height: 1.35; }
  .pages { min-height: 0; overflow-y: auto; overscroll-behavior: contain; outline-offset: -3px; }
  [data-scrolls] { overflow: hidden auto; }
  [data-more] { mask: linear-gradient(#000 calc(100% - 34px), #0002); }
}
.board {
  .chip { flex: none; max-width: 100%; min-width: 44px; min-height: 44px; padding: 3px 12px; border: 0; border-radius: 14px; background: var(--gold); box-shadow: inset 0 -3px #0003; color: #33230a; font-size: 16px; font-weight: 600; line-height: 1.15; }
  .values:has(> .chip:nth-child(5)) > .chip { padding-inline: 7px; font-size: 14px; }
  .chip[aria-pressed=true] { background: #7fe3b8; }
  :is(.move, .chip):active { scale: 0.96; }
  .values { display: flex; flex: 1 1 100%; flex-wrap: wrap; justify-content: safe center; gap: 6px 5px; max-height: 176px; padding: 3px; }
  .values:has(.thing) { --card: clamp(36px, (100cqw - var(--beside, 0px)) / var(--things) - 7px, var(--offered, 72px)); padding-top: 14px; }
  /* A lone Back or Pass stands beside the values. */
  .dock:has(> .values + .moves > .plain:only-child) { --beside: 96px; > header { flex-basis: 100%; } > .values { flex: 0 1 auto; max-width: calc(100% - var(--beside)); } }
  .dock:has(.dial, [type=search]) > .values[class] { flex-basis: 100%; max-width: none; }
  .values :is(h3, .dial, [type=search]) { flex: 0 0 100%; text-align: center; }
  .dial { display: flex; align-items: center; gap: 6px; }
  .dial [type=range] { flex: 1; height: 44px; }
  .dial [type=number] { width: 90px; }
  .arrows { display: grid; grid-template: 'left up down right' / 60px 60px 60px 60px; gap: 6px; }
  .arrows .chip { font-size: 22px; }
  [data-way=up] { grid-area: up; } [data-way=down] { grid-area: down; } [data-way=left] { grid-area: left; } [data-way=right] { grid-area: right; }

  .bar { display: flex; align-items: center; justify-content: end; }
  /* The newest line is at the foot. One that does not fit whole wraps into a second column, out of sight. */
  .news { position: relative; flex: 1; display: flex; flex-flow: column-reverse wrap; justify-content: safe center; gap: 0 20px; min-width: 0; height: 48px; padding: 0 4px; overflow: clip; border: 0; border-radius: 10px; background: none; color: var(--faint); font-size: 12px; line-height: 15px; text-align: left; outline-offset: -3px; }
  .news span { width: 100%; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
  .news span:first-of-type { display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: 3; color: var(--ink); font-size: 13px; line-height: 16px; white-space: normal; }
  :is(.news, .log) b { font-weight: 600; }
  :is(.news, .log) em { color: var(--gold); font-style: normal; }
  .log { display: grid; gap: 6px; padding: 0; color: var(--faint); font-size: 14px; list-style: none; }
  .log li:first-child { color: var(--ink); }
  .quiet { flex: none; min-width: 44px; min-height: 44px; padding: 0 6px; border: 0; border-radius: 12px; background: none; color: #d5d3f2; font-size: 14px; font-weight: 600; outline-offset: -3px; }
  .icon-only { display: grid; place-items: center; font-size: 21px; }

  .dock { display: flex; flex-wrap: wrap; align-items: center; justify-content: center; gap: 4px 10px; min-height: 58px; padding: 6px 10px; container-type: inline-size; border-radius: 16px; background: var(--panel); outline: 0; }
  &[data-to-act] .dock { background: #ffd66b17; box-shadow: inset 0 0 0 1.5px #ffd66b99; }
  .dock > header { flex: 1 1 130px; text-align: center; }
  .dock > header:has(.cause) { flex-basis: 190px; }
  .dock h2 { font-size: 16px; font-weight: 700; line-height: 1.2; }
  .dock h2[data-long] { font-size: calc(var(--small, 12px) + 2px); }
  &[data-to-act] .dock h2, .figures { color: var(--gold); font-weight: 700; }
  &:not([data-to-act], [data-over]) .dock header h2 { color: var(--faint); font-weight: 500; }
  &[data-over] .dock h2 { font-size: 22px; }
  &[data-over]:has(.near .cup) .dock { background: linear-gradient(#ffd66b38, #ffd66b12); box-shadow: inset 0 0 0 1.5px var(--gold); h2 { color: var(--gold); } }
  .dock header p { font-size: 13px; line-height: 1.2; }
  .dock header p[data-refused] { color: #ffb3be; font-weight: 600; }
  .dock header :is(.tip, .cause) { color: var(--faint); font-size: 12px; }
  .cause { display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: 3; overflow: hidden; }
  .figures { margin-inline: 6px; }
  .dock .moves { max-height: 156px; padding: 3px; }
  .dock .moves:has([data-brief]) { flex: 1 1 280px; align-items: stretch; gap: 5px; }
  &[data-paused] [data-open] { opacity: 0.6; pointer-events: none; }
  /* It fills up, and then plays itself. */
  &[data-forced] .dock [name=answer] { background: linear-gradient(#ffffff30 0 0) 0 / 0 no-repeat, #ffffff24; color: var(--ink); box-shadow: none; animation: board-fill 1.5s linear forwards; }
  .dock :is(.move, .chip) { outline-offset: 0; }
  .veil { display: grid; justify-items: center; gap: 12px; padding: 18px 0; text-align: center; }
  .veil h2 { font-size: 20px; text-wrap: balance; }

  :is(.leaflet, .enlarged) { color: inherit; }
  :is(.leaflet, .enlarged)::backdrop { background: #050616c4; }
  .leaflet { display: flex; flex-direction: column; width: 640px; max-width: calc(100% - 16px); max-height: calc(100% - 16px); padding: 0; border: 1px solid var(--line); border-radius: 22px; background: #221e4a; }
  .leaflet header { display: flex; align-items: center; justify-content: space-between; gap: 8px; padding: 10px 10px 8px 18px; }
  .leaflet h2 { font-size: 20px; }
  .leaflet .button { flex: none; min-height: 44px; font-size: 16px; }
  .leaflet .pages { padding: 0 18px 18px; }
  .enlarged { --card: min(250px, 48dvh); display: grid; justify-items: center; gap: 8px; max-height: 100%; padding: 8px; border: 0; background: none; }
  .enlarged .text { max-height: 80cqh; overflow-y: auto; font-size: max(12px, min(7cqw, 110cqw * var(--roominess))); }
  .enlarged p { padding: 2px 12px; border-radius: 12px; background: var(--night); color: #ffb3be; font-weight: 600; }
  .enlarged .button { min-height: 44px; background: #37346f; }
}
@keyframes board-fill { to { background-size: 100%; } }
.screen > .curtain { position: absolute; inset: 0; z-index: 4; grid-template: minmax(0, 1fr) / minmax(0, 1fr); background: #050616b3; backdrop-filter: blur(3px); pointer-events: auto; }
.lobby {
  display: flex; flex-direction: column; gap: 12px; width: min(100%, max(420px, 44cqw)); max-height: 100%; padding: 18px; border: 1px solid var(--line); border-radius: 24px; background: #221e4a; box-shadow: 0 16px 48px #000a;
  .pages, .pages > div { display: grid; align-content: start; gap: 6px; }
  h2 { color: var(--gold); font-size: 28px; line-height: 1.1; }
  summary { padding: 12px 0; color: var(--gold); font-weight: 600; cursor: pointer; outline-offset: -3px; }
  details .goal { display: none; }
  details .rules { margin-top: 0; }
  label { display: flex; align-items: center; justify-content: space-between; gap: 12px; min-height: 44px; }
  label > :is(select, input) { flex: none; width: 150px; outline-offset: -3px; }
  label > [type=checkbox] { width: 28px; height: 28px; }
  [role=alert] { color: #ffb3be; font-size: 14px; }
  .button { flex: none; }
}
@container (max-height: 440px) and (min-width: 480px) {
  .lobby { gap: 8px; width: min(100%, 640px); padding: 12px 16px; .pages { grid-template-columns: 1fr 230px; column-gap: 18px; } h2 { font-size: 22px; } .goal { font-size: 14px; } }
}
`
