import { isIP } from 'node:net'
import { unescape } from 'node:querystring'
import { CommandError } from '../explain-error.js'

const SETTINGS = ['db', 'family', 'username', 'password']

/** A Redis address as ioredis's options, and as a `place` that has no user or password. No message repeats it. */
export function readAddress(address: string) {
  const url = URL.canParse(address) ? new URL(address) : undefined
  const isRedis =
    url?.hostname && /^rediss?:$/.test(url.protocol) && /^(\/\d*)?$/.test(url.pathname) && !url.hash
  if (!isRedis || [...url.searchParams.keys()].some((name) => !SETTINGS.includes(name))) {
    throw new CommandError(
      `Invalid --queue: it must be like redis://host:6379/0, or rediss:// for TLS. After a ? it takes ${SETTINGS.join(', ')}. ` +
        'Percent-encode any / ? or # in a password.',
    )
  }
  const setting = (name: string, inPlace: string, pattern = /^/) => {
    const values = new Set([inPlace, ...url.searchParams.getAll(name)].filter((value) => value !== ''))
    if (values.size > 1) throw new CommandError(`Invalid --queue: it gives two values for ${name}.`)
    const [value] = values
    if (value !== undefined && !pattern.test(value))
      throw new CommandError(`Invalid --queue: its ${name} must be a whole number.`)
    return value as string | undefined
  }
  const host = url.hostname.replace(/^\[|\]$/g, '')
  const db = Number(setting('db', url.pathname.slice(1), /^\d+$/) ?? 0)
  return {
    place: `${url.protocol}//${url.host}${db === 0 ? '' : `/${db}`}`,
    connection: {
      host,
      port: Number(url.port || 6379),
      db,
      family: Number(setting('family', '', /^\d$/) ?? 0),
      // This leaves a % that starts no escape as it is.
      username: setting('username', unescape(url.username)),
      password: setting('password', unescape(url.password)),
      tls: url.protocol === 'rediss:' ? { servername: isIP(host) ? undefined : host } : undefined,
    },
  }
}
