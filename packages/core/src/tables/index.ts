// oxlint-disable-next-line typescript/triple-slash-reference -- No import can bring an ambient declaration.
/// <reference path="./raw-imports.d.ts" preserve="true" />
export { applyTables } from './apply-tables.js'
export { table } from './table.js'
export { TableError } from './table-error.js'
export { exportTable, updateTable } from './write-table.js'
