import * as z from 'zod'
import { quote } from '../basics/errors.js'
import type { FileContent } from '../basics/json-text.js'
import { layTables } from './apply-tables.js'
import { readTable } from './read-table.js'
import { failureOf } from './table-error.js'

/**
 * A list or record of a config whose default is the rows of a CSV file. With `import csv from './cards.csv?raw'`, write
 * `cards: table(z.record(z.string(), card), csv)`. A fault in the file is a `TableError`.
 */
export function table<Schema extends z.ZodType>(schema: Schema, csv: FileContent): z.ZodPrefault<Schema> {
  if (!(schema instanceof z.ZodType) || (typeof csv !== 'string' && !ArrayBuffer.isView(csv)))
    throw new TypeError(`table takes a schema and a file's content, not ${quote(schema)} and ${quote(csv)}.`)
  const fail = failureOf('')
  // An import reads any file as UTF-8, and leaves this mark where it is not.
  if (typeof csv === 'string' && csv.includes('\uFFFD')) fail('it is not UTF-8. Save it as "CSV UTF-8".')
  if (typeof csv === 'string' && /^[^\r\n]*\.csv(\?.*)?$|^data:text\/csv/i.test(csv))
    fail(`${quote(csv)} is the name of a file. Import its content: import csv from './cards.csv?raw'.`)
  const holder = z.object({ rows: schema })
  const { rows } = layTables(holder, [readTable([holder], 'rows', csv, fail)], {}) as { rows: never }
  return schema.prefault(rows)
}
