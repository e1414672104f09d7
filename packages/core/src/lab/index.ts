export * from './analysis-exports.js'
export * from './fuzz-exports.js'
