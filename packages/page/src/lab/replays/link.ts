const PREFIX = '#replay='
const VERSION = 1

/** Longer links are cut short by chat and mail programs. */
export const LONGEST_LINK = 8000
/** What is read is bounded far above what is written, so that a later release may write longer links. */
const LONGEST_FRAGMENT = 200_000
const LARGEST_SAVE_BYTES = 4_000_000
/** Deflate expands about a thousandfold at most, so one chunk cannot overshoot the bound by much. */
const CHUNK_BYTES = 1024

/** A link holds no replay that can be read. */
export class LinkError extends Error {
  override readonly name = 'LinkError'
}

export interface LinkedReplay {
  /** The bytes of a save. */
  readonly save: Uint8Array<ArrayBuffer>
  /** Where to open it. Without one, at its end. */
  readonly step?: number
}

export function holdsReplay(fragment: string): boolean {
  return fragment.startsWith(PREFIX)
}

/** `<page>#replay=1.<raw deflate, in base64url>&step=<n>`, or `undefined` if the replay is too long for a link. One that is only opened, and not sent, may be longer. */
export async function writeLink(
  page: string,
  { save, step }: LinkedReplay,
  { isSent = true } = {},
): Promise<string | undefined> {
  if (save.length > LARGEST_SAVE_BYTES) return undefined
  const deflated = new Blob([save]).stream().pipeThrough(new CompressionStream('deflate-raw'))
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer())
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))
  const data = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')
  const link = `${page}${PREFIX}${VERSION}.${data}${step === undefined ? '' : `&step=${step}`}`
  return link.length > (isSent ? LONGEST_LINK : LONGEST_FRAGMENT) ? undefined : link
}

/** Reads a link's fragment, from its `#` on. Throws a `LinkError`. */
export async function readLink(fragment: string): Promise<LinkedReplay> {
  if (fragment.length > LONGEST_FRAGMENT) throw tooLarge(LONGEST_FRAGMENT, 'characters')
  const fields = new URLSearchParams(fragment.slice(1))
  const [, version, data] = /^([1-9]\d{0,8})\.(.*)$/s.exec(fields.get('replay') ?? '') ?? []
  if (version === undefined) throw damaged('it does not begin as a replay does')
  if (Number(version) > VERSION) {
    throw new LinkError(
      `This link has format ${version}, but this page reads up to ${VERSION}. It needs a newer Orrery.`,
    )
  }
  const step = fields.get('step')
  if (step !== null && !/^\d{1,9}$/.test(step)) throw damaged('its step is not a whole number')
  return { save: await inflate(decodeBase64Url(data)), step: step === null ? undefined : Number(step) }
}

/** Nobody edits a link, so advice on how to mend its JSON would be of no use. */
export function checkIsSave(save: Uint8Array): void {
  try {
    JSON.parse(new TextDecoder().decode(save))
  } catch {
    throw damaged('it holds no replay')
  }
}

function decodeBase64Url(data: string): Uint8Array<ArrayBuffer> {
  if (!/^[\w-]*$/.test(data)) throw damaged('it holds a character that no replay has')
  if (data.length % 4 === 1) throw damaged('it is cut short')
  return Uint8Array.from(atob(data.replaceAll('-', '+').replaceAll('_', '/')), (letter) =>
    letter.charCodeAt(0),
  )
}

async function inflate(bytes: Uint8Array<ArrayBuffer>): Promise<Uint8Array<ArrayBuffer>> {
  let offset = 0
  const source = new ReadableStream<BufferSource>({
    pull(controller) {
      if (offset < bytes.length) controller.enqueue(bytes.subarray(offset, (offset += CHUNK_BYTES)))
      else controller.close()
    },
  })
  const reader = source.pipeThrough(new DecompressionStream('deflate-raw')).getReader()
  const chunks: Uint8Array<ArrayBuffer>[] = []
  for (let size = 0; size <= LARGEST_SAVE_BYTES;) {
    const { done, value } = await reader.read().catch(() => {
      throw damaged('it is cut short or was changed')
    })
    if (done) return new Uint8Array(await new Blob(chunks).arrayBuffer())
    chunks.push(value)
    size += value.length
  }
  // The rest may be damaged as well, which no longer matters.
  await reader.cancel().catch(() => undefined)
  throw tooLarge(LARGEST_SAVE_BYTES, 'bytes once unpacked')
}

function damaged(problem: string): LinkError {
  return new LinkError(`This link is damaged: ${problem}. Ask for it again, or for the replay as a file.`)
}

function tooLarge(limit: number, unit: string): LinkError {
  return new LinkError(`This link is too large: the limit is ${limit.toLocaleString('en')} ${unit}.`)
}
