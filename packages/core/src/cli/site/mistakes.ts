import { readFile } from 'node:fs/promises'
import { SourceMap, type SourceMapPayload } from 'node:module'
import { relative, sep } from 'node:path'
import { json } from 'node:stream/consumers'
import { stripVTControlCharacters } from 'node:util'
import type { DevEnvironment, Plugin } from 'vite'
import { messageOf } from '../../basics/errors.js'
import type { Project } from './project.js'

/** What the page shows. `file` is relative to the folder that the command runs in. */
export interface Mistake {
  readonly message: string
  readonly file: string
  readonly line?: number
  readonly excerpt?: [line: number, text: string][]
}

interface Place {
  readonly file: string
  readonly line?: number
}

/** The page posts `{ message, stack }` here. */
const ROUTE = '/@orrery/mistake'
const FRAME = /https?:\/\/[^/]+(\/\S+?)(?:\?\S*)?:(\d+):(\d+)/g
const LINES_AROUND = 2

/** Finds the file and line of what went wrong in a browser, which knows only the compiled code. */
export function placeMistakes(
  project: Project,
  configFiles: readonly string[],
  tell: (mistake: Mistake) => void,
): Plugin {
  const folders = [...project.packages, project.config.root]
  const isUsers = (file: string) =>
    !file.includes('/node_modules/') &&
    folders.every((folder) => relative(folder, file).startsWith(`..${sep}`))

  /** A browser says no more of a module that does not compile than that it could not be fetched. */
  async function uncompiled(client: DevEnvironment): Promise<({ message: string } & Place) | undefined> {
    const files = new Set(project.sources.map(project.vite.normalizePath))
    for (const file of files) {
      try {
        await client.transformRequest(file)
      } catch (error) {
        return { file, ...compilerFault(error) }
      }
      for (const imported of client.moduleGraph.getModuleById(file)?.importedModules ?? [])
        if (imported.file && isUsers(imported.file) && !imported.url.includes('?raw'))
          files.add(imported.file)
    }
    return undefined
  }

  async function placeIn(stack: string, client: DevEnvironment): Promise<Place> {
    for (const [, url, line, column] of stack.matchAll(FRAME)) {
      const { file, transformResult } = (await client.moduleGraph.getModuleByUrl(decodeURI(url))) ?? {}
      if (!file || !isUsers(file)) continue
      const map = transformResult?.map
      const entry = map?.mappings
        ? new SourceMap(map as SourceMapPayload).findEntry(+line - 1, +column - 1)
        : {}
      return { file, line: 'originalLine' in entry ? Number(entry.originalLine) + 1 : +line }
    }
    return { file: project.sources[0] }
  }

  async function explain(told: Record<string, unknown>, client: DevEnvironment): Promise<Mistake> {
    const configFile = configFiles.find((file) => String(told.message).startsWith(`${file}: `))
    if (configFile) return { file: configFile, message: String(told.message).slice(configFile.length + 2) }
    const { message, file, line } = (await uncompiled(client)) ?? {
      message: String(told.message).replace(/(?<=module ')[^']*\/([^/'?]+)[^']*/, '$1'),
      ...(await placeIn(String(told.stack), client)),
    }
    const lines = line === undefined ? [] : (await readFile(file, 'utf8')).split(/\r?\n/)
    const excerpt = lines
      .map((text, at): [number, string] => [at + 1, text])
      .filter(([number]) => Math.abs(number - line!) <= LINES_AROUND)
    return { message, file: relative('', file), line, excerpt }
  }

  let isWrong = false
  return {
    name: 'orrery:mistakes',
    // Vite itself does not reload for a module that has never compiled, or for one that was missing.
    hotUpdate({ type, modules }) {
      if (this.environment.name !== 'client' || (modules.length === 0 && !(type === 'create' && isWrong)))
        return
      isWrong = false
      this.environment.hot.send({ type: 'full-reload' })
      return []
    },
    configureServer({ middlewares, environments }) {
      middlewares.use(ROUTE, (request, response, next) => {
        json(request)
          .then((told) => explain(told as Record<string, unknown>, environments.client))
          .then((mistake) => {
            isWrong = true
            tell(mistake)
            response.setHeader('content-type', 'application/json').end(JSON.stringify(mistake))
          }, next)
      })
    },
  }
}

/** The cause alone, without the picture of the code that the compilers draw under it. */
export function compilerFault(error: unknown): { message: string; line?: number } {
  const { errors, loc } = error as { errors?: unknown[]; loc?: { line: number } }
  if (errors?.length) return compilerFault(errors[0])
  const text = stripVTControlCharacters(messageOf(error))
  const missing = /(?:resolve import|Could not resolve) ["']([^"']+)["']/.exec(text)?.[1]
  const message =
    missing === undefined
      ? text.split('\n')[0].replace(/^\[\w+\] (?:Error: )?/, '')
      : missing.startsWith('.')
        ? `There is no file ${missing}.`
        : `The package ${missing} is missing. Install it beside the game.`
  return { message, line: loc?.line ?? (Number(/:(\d+):\d+ ?\]/.exec(text)?.[1]) || undefined) }
}
