import { closeSync, openSync } from 'node:fs'
import { resolve } from 'node:path'
import { SqliteDialect, type SqliteDatabase, type SqliteStatement } from 'kysely'
import Database from 'libsql'
import type { Backend } from './backend.js'

const MOST_STATEMENTS = 200

export function openSqlite(file: string, isOnlyRead: boolean): Backend {
  // An absolute path is never taken for an address or for `:memory:`. The file holds seeds, so it is its owner's alone.
  const path = resolve(file)
  closeSync(openSync(path, isOnlyRead ? 'r' : 'a', 0o600))
  const db = new Database(path)
  db.exec('pragma busy_timeout = 5000')
  // With a write-ahead log only FULL syncs at each commit, and on macOS only fullfsync reaches the disk.
  if (!isOnlyRead) db.exec('pragma journal_mode = wal; pragma synchronous = full; pragma fullfsync = on')

  // Kysely would prepare each statement anew, which costs more than running it.
  const statements = new Map<string, SqliteStatement>()
  const database: SqliteDatabase = {
    close: () => void db.close(),
    prepare(text) {
      if (statements.size > MOST_STATEMENTS) statements.clear()
      if (!statements.has(text)) statements.set(text, db.prepare(text))
      return statements.get(text)!
    },
  }
  return { dialect: new SqliteDialect({ database }) }
}
