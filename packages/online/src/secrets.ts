import { createHash, randomFillSync } from 'node:crypto'

const SECRET_BYTES = 16
/** One call to the system serves many steps. */
const pool = Buffer.alloc(SECRET_BYTES * 256)
let used = pool.length

/** 128 random bits, as 22 characters that are safe in an address. */
export function newSecret(): string {
  if (used === pool.length) {
    randomFillSync(pool)
    used = 0
  }
  return pool.toString('base64url', used, (used += SECRET_BYTES))
}

/** What the store and the log hold in place of a link or a token, so that neither gives one away. */
export function keyOf(secret: string): string {
  return createHash('sha256').update(secret).digest().toString('base64url', 0, SECRET_BYTES)
}
