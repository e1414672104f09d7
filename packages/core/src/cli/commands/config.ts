import * as z from 'zod'
import type { Game } from '../../engine.js'
import { isRecord } from '../../basics/json.js'
import { ExitCode } from '../exit-code.js'
import { deliver, type OutputFlags } from '../files/outputs.js'
import type { ConfigFlags } from '../flags.js'
import { openGame } from '../games/open-game.js'
import { jsonText, type Terminal } from '../terminal.js'

interface Flags extends ConfigFlags, OutputFlags {
  readonly schema?: boolean
  readonly exportTable?: string
}

export async function configCommand(name: string, flags: Flags, terminal: Terminal): Promise<ExitCode> {
  // There is no long work to spare, so `deliver` decides, which lets pass a file that would not change.
  const { game, config } = await openGame(name, { ...flags, force: true })
  const text = flags.schema ? jsonText(schemaOf(game)) : await configText(game, config, flags)
  if (flags.out === undefined) terminal.stdout.write(text)
  else await deliver(terminal, flags, flags.out, text)
  return ExitCode.fine
}

async function configText(game: Game, config: object, flags: Flags): Promise<string> {
  if (flags.exportTable === undefined) return jsonText(config)
  const { exportTable } = await import('../../tables/index.js')
  const csv = exportTable(game, flags.exportTable, { config })
  // Without a byte order mark, Excel takes a file for its system's old encoding.
  return flags.out !== undefined && /\P{ASCII}/u.test(csv) ? `\uFEFF${csv}` : csv
}

/** Describes a config file, which may be partial, and not the whole config that a game gets. */
function schemaOf(game: Game): object {
  const schema = z.toJSONSchema(game.config, { io: 'input', target: 'draft-7', unrepresentable: 'any' })
  excuseDefaults(schema, undefined)
  return {
    ...schema,
    title: `Config of ${game.id}`,
    properties: { $schema: { type: 'string' }, ...schema.properties },
    // VS Code reads these two.
    allowComments: true,
    allowTrailingCommas: true,
  }
}

/** Objects with fixed keys merge, so a key that the default supplies is not required, whatever zod says. */
function excuseDefaults(schema: z.core.JSONSchema.JSONSchema, inherited: unknown): void {
  const fallback = inherited ?? schema.default
  const supplied = (key: string) => (isRecord(fallback) ? fallback[key] : undefined)
  if (schema.properties === undefined) return
  for (const [key, child] of Object.entries(schema.properties)) {
    if (typeof child === 'object') excuseDefaults(child, supplied(key))
  }
  const needsNothing = (child: unknown) =>
    isRecord(child) && 'properties' in child && child.required === undefined
  const required = schema.required?.filter(
    (key) => supplied(key) === undefined && !needsNothing(schema.properties?.[key]),
  )
  schema.required = required?.length ? required : undefined
}
