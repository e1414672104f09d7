import { Migrator, sql, type Kysely, type Migration } from 'kysely'

export interface Tables {
  orrery_entries: { room: string; at: number; type: string; body: string; stored_ms: number }
  orrery_schema: { name: string }
}

/** SQLite runs these outside a transaction, so each must be safe to run again after a crash. */
const MIGRATIONS: Record<string, Migration> = {
  '001-entries': {
    async up(db) {
      await db.schema
        .createTable('orrery_entries')
        .ifNotExists()
        .addColumn('room', 'text', (column) => column.notNull())
        .addColumn('at', 'integer', (column) => column.notNull())
        .addColumn('type', 'text', (column) => column.notNull())
        .addColumn('body', 'text', (column) => column.notNull())
        .addColumn('stored_ms', 'bigint', (column) => column.notNull())
        // Of two processes that write the same place, this lets one win.
        .addPrimaryKeyConstraint('orrery_entries_place', ['room', 'at'])
        .execute()
      await db.schema
        .createIndex('orrery_rooms')
        .ifNotExists()
        .on('orrery_entries')
        .column('stored_ms')
        .where(sql.ref('at'), '=', 0)
        .execute()
    },
  },
}

/** Brings a store up to this release's schema. One that is only read must have been written by a server before. */
export async function migrate(db: Kysely<Tables>, isOnlyRead: boolean): Promise<void> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true })
  const isOurs = tables.some(({ name }) => name === 'orrery_schema')
  if (!isOurs && isOnlyRead) throw new Error('it holds no matches of "orrery serve".')
  const applied = isOurs ? await db.selectFrom('orrery_schema').select('name').execute() : []
  const unknown = applied.find(({ name }) => !Object.hasOwn(MIGRATIONS, name))
  if (unknown) throw new Error(`a newer release wrote it, with the schema "${unknown.name}". Update Orrery.`)
  if (applied.length === Object.keys(MIGRATIONS).length) return
  const { error } = await new Migrator({
    db,
    provider: { getMigrations: () => Promise.resolve(MIGRATIONS) },
    migrationTableName: 'orrery_schema',
    migrationLockTableName: 'orrery_schema_lock',
  }).migrateToLatest()
  if (error) throw error
}
