import { relative } from 'node:path'
import type { Plugin, Rolldown } from 'vite'
import { createMatch } from '../../engine.js'
import { currentRun } from '../../lab/current-run.js'
import { ExitCode } from '../exit-code.js'
import { CommandError, inFile } from '../explain-error.js'
import { configFiles, readConfig } from '../files/read-input.js'
import { loadGame } from '../games/load-game.js'
import { fixedConfig } from '../site/config-module.js'
import { compilerFault } from '../site/mistakes.js'
import { projectFor, type SiteFlags } from '../site/project.js'
import { checkSiteFolder, writeSite } from '../site/site-folder.js'
import { printLines, type Terminal } from '../terminal.js'

interface Flags extends SiteFlags {
  readonly out?: string
}

const NODE_ONLY = /Module "(.+?)" has been externalized for browser compatibility, imported by "(.+?)"/g

/** The page fetches the Lab only when it is opened, so without this its script would lie in the site unused. */
const withoutLab: Plugin = {
  name: 'orrery:without-lab',
  enforce: 'pre',
  resolveId: (name, importer) =>
    name === '../lab/index.js' && importer?.endsWith('/shell/lab-door.js') ? '\0no-lab' : undefined,
  load: (name) => (name === '\0no-lab' ? 'export const mountLab = undefined' : undefined),
}

export async function buildCommand(name: string, flags: Flags, terminal: Terminal): Promise<ExitCode> {
  const { out = 'site' } = flags
  await checkSiteFolder(out)
  const { vite, config } = await projectFor(name, flags, 'build')
  const game = await loadGame(name)
  const chosen = configFiles(flags).length > 0 ? await readConfig(game, flags) : undefined
  currentRun.seed = 0
  inFile(name, () => createMatch(game, { seed: 0, config: chosen }).view({ player: 0 }))

  const warnings: string[] = []
  const built = await vite
    .build({
      ...config,
      plugins: [fixedConfig(chosen), !flags.lab && withoutLab],
      logLevel: 'warn',
      customLogger: { ...vite.createLogger('silent'), warn: (text) => warnings.push(text) },
      build: { ...config.build, write: false, license: { fileName: 'licences.md' } },
    })
    .catch((error: unknown) => {
      throw new CommandError(`Cannot build ${name}: ${compilerFault(error).message}`)
    })
  // Vite only warns of this, and the site would be blank.
  for (const [, module, file] of warnings.join('\n').matchAll(NODE_ONLY)) {
    if (!file.includes('/node_modules/'))
      throw new CommandError(`${relative('', file)} imports ${module}, which a browser does not have.`)
  }
  const { output } = built as Rolldown.RolldownOutput
  await writeSite(
    out,
    new Map(output.map((file) => [file.fileName, 'code' in file ? file.code : file.source])),
  )
  printLines(terminal.stdout, [`Wrote ${game.id} to ${out}. Put that folder on any static host.`])
  return ExitCode.fine
}
