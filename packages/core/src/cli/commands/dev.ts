import { once } from 'node:events'
import { dirname } from 'node:path'
import { ExitCode } from '../exit-code.js'
import { configFiles } from '../files/read-input.js'
import { liveConfig } from '../site/config-module.js'
import { placeMistakes } from '../site/mistakes.js'
import { projectFor, type SiteFlags } from '../site/project.js'
import { printLines, type Terminal } from '../terminal.js'

interface Flags extends SiteFlags {
  readonly port?: number
  readonly host?: string | true
  readonly open?: boolean
}

/** Serves until it is stopped. The game is not loaded here, since a mistake in it belongs in the page. */
export async function devCommand(name: string, flags: Flags, terminal: Terminal): Promise<ExitCode> {
  const project = await projectFor(name, flags, 'dev')
  const { vite, config, sources, packages } = project
  const folders = sources.map((source) => dirname(source))
  const server = await vite.createServer({
    ...config,
    plugins: [
      liveConfig(flags),
      placeMistakes(project, configFiles(flags), ({ message, file, line }) =>
        printLines(terminal.stderr, [`${line === undefined ? file : `${file}:${line}`}: ${message}`]),
      ),
    ],
    // The server reloads the page when it meets a package that it did not find at its start.
    optimizeDeps: { entries: ['*.js'] },
    server: {
      port: flags.port,
      strictPort: flags.port !== undefined,
      host: flags.host ?? '127.0.0.1',
      open: flags.open,
      hmr: { overlay: false },
      forwardConsole: false,
      watch: { depth: 2 },
      fs: { allow: [config.root, ...folders, ...packages] },
    },
  })
  // Vite's own listener would end the process behind the command's back.
  process.removeAllListeners('SIGTERM')
  const stopped = Promise.race(['SIGINT', 'SIGTERM', 'SIGHUP'].map((signal) => once(process, signal)))
  // A file that the game imports may not be there yet.
  server.watcher.add(folders)
  await server.listen()
  const { local = [], network = [] } = server.resolvedUrls ?? {}
  printLines(terminal.stdout, [
    ...[...local, ...network].map((address) => `Play ${name} at ${address}`),
    'Save the rules, and the match so far is replayed on them. Ctrl+C stops.',
  ])
  await stopped
  return ExitCode.fine
}
