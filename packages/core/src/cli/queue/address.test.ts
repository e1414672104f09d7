import { expect, test } from 'vitest'
import { readAddress } from './address.js'

test.each([
  ['redis://host', { host: 'host', port: 6379, db: 0, tls: undefined, password: undefined }],
  ['REDISS://host:7000/2', { port: 7000, db: 2, tls: { servername: 'host' } }],
  ['rediss://[::1]?db=6', { host: '::1', db: 6, tls: {} }],
  ['redis://ann:100%@host', { username: 'ann', password: '100%' }],
  ['redis://:a%2Fb%zz@host/6?db=6', { username: undefined, password: 'a/b%zz', db: 6 }],
])('%s is read as it is meant', (address, connection) => {
  expect(readAddress(address).connection).toMatchObject(connection)
})

test.each([
  ['redis://host/1?db=2', 'two values for db'],
  ['redis://host?db=six', 'whole number'],
  ['redis://host?ssl=true', 'rediss:// for TLS'],
])('%s is refused', (address, message) => expect(() => readAddress(address)).toThrow(message))
