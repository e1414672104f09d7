import { spawnSync } from 'node:child_process'
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'

const core = 'packages/core/src'
const forbidden = [
  [`${core}/match`, `export * from '../kit/combat/combat.js'`, 'imports-point-one-way'],
  [`${core}/kernel`, `export * from '../match/log.js'`, 'imports-point-one-way'],
  [`${core}/kernel`, `export * from '../simulator.js'`, 'imports-point-one-way'],
  [`${core}/kernel`, `export * from 'node:fs'`, 'no-restricted-imports'],
  [`${core}/kit/combat`, `export * from '../../games/index.js'`, 'imports-point-one-way'],
  [`${core}/games/new-moon`, `export * from '../../kernel/rules.js'`, 'imports-point-one-way'],
  [`${core}/games/new-moon`, `export * from '../../kit/combat/combat.js'`, 'imports-point-one-way'],
  [`${core}/games/new-moon`, `export * from '../emoji-zork/index.js'`, 'imports-point-one-way'],
  [`${core}/games/new-moon`, `export * from 'pixi.js'`, 'no-restricted-imports'],
  [`${core}/lab`, `export * from '../kernel/rules.js'`, 'imports-point-one-way'],
  [`${core}/lab`, `export const games = import('../games/index.js')`, 'imports-point-one-way'],
  ['packages/pixi/src', `export * from '@orrery/core/games'`, 'no-restricted-imports'],
  ['apps/web/src', `export * from '../../../packages/core/src/kernel/rules.js'`, 'no-restricted-imports'],
  [`${core}/kit`, 'export const roll = Math.random()', 'no-restricted-properties'],
  [`${core}/games/new-moon`, 'export const lift = Math.sin(1)', 'no-restricted-properties'],
  [`${core}/games/new-moon`, 'export const { hypot } = Math', 'no-restricted-properties'],
  [`${core}/games/new-moon`, 'export const now = Date.now()', 'no-restricted-globals'],
  [`${core}/kit`, 'export const area = (side: number) => side ** 2', 'no-exponent-operator'],
]
const fileOf = (at: number) => `${forbidden[at][0]}/case${at}.ts`

const folder = mkdtempSync(join(tmpdir(), 'orrery-lint-'))
let diagnostics

beforeAll(() => {
  for (const path of ['.oxlintrc.json', 'scripts/lint']) cpSync(path, join(folder, path), { recursive: true })
  writeFileSync(join(folder, 'package.json'), '{"type": "module"}')
  for (const [at, [, code]] of forbidden.entries()) {
    mkdirSync(dirname(join(folder, fileOf(at))), { recursive: true })
    writeFileSync(join(folder, fileOf(at)), code)
  }
  const oxlint = resolve('node_modules/oxlint/bin/oxlint')
  const { stdout } = spawnSync(process.execPath, [oxlint, '--format=json'], { cwd: folder, encoding: 'utf8' })
  diagnostics = JSON.parse(stdout).diagnostics
})
afterAll(() => rmSync(folder, { recursive: true }))

test.each(forbidden.map((row, at) => [...row, at] as const))(
  'in %s the linter refuses: %s',
  (_in, _code, rule, at) => {
    const found = diagnostics.filter(({ filename }) => filename.replaceAll('\\', '/') === fileOf(Number(at)))
    expect(found.map(({ code }) => code)).toEqual([expect.stringContaining(String(rule))])
  },
)
