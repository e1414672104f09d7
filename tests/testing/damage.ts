import * as fc from 'fast-check'

const place = fc.noBias(fc.nat())

const scrap = fc.oneof(
  fc.constantFrom(
    ...'{}[]":,\\/*-.e0 \n\r\t\0\uFEFF\u2028'.split(''),
    '\uD800',
    '//',
    '/*',
    '1e999',
    'null',
    '\\u',
    '🔮',
  ),
  fc.constantFrom('['.repeat(5000), '{"a":'.repeat(5000), '9'.repeat(400), '"__proto__":{"polluted":1},'),
  fc.string({ unit: 'binary', maxLength: 4 }),
)

/** The text cut short, or with a few stretches replaced, dropped or doubled. */
export function damagedText(text, scraps = scrap) {
  const splice = fc.tuple(place, fc.nat(6), fc.option(scraps)).map(([where, length, put]) => (whole) => {
    const at = where % (whole.length + 1)
    return whole.slice(0, at) + (put ?? whole.slice(at, at + length).repeat(2)) + whole.slice(at + length)
  })
  return fc.oneof(
    { weight: 1, arbitrary: place.map((where) => text.slice(0, where % text.length)) },
    {
      weight: 5,
      arbitrary: fc
        .array(splice, { minLength: 1, maxLength: 3 })
        .map((splices) => splices.reduce((damaged, apply) => apply(damaged), text)),
    },
  )
}

/** The text as a file in UTF-8 or UTF-16, with one byte changed and perhaps the last one lost. */
export function damagedBytes(text) {
  return fc
    .tuple(fc.constantFrom('utf8', 'utf16le'), place, fc.nat(255), fc.boolean())
    .map(([encoding, where, byte, cut]) => {
      const bytes = Buffer.from(`\uFEFF${text}`, encoding)
      bytes[where % bytes.length] = byte
      return new Uint8Array(cut ? bytes.subarray(0, -1) : bytes)
    })
}

const ODD_NAMES = [
  '',
  '__proto__',
  'constructor',
  'toString',
  'length',
  '0',
  'a.b',
  '<b>x</b>',
  'x'.repeat(2000),
]
const ODD_NUMBERS = [0, -1, 1, 2, 0.5, 1e-300, 1000, 1e6, 2 ** 31, 2 ** 32, 2 ** 53 - 1, 2 ** 53, 1e308]

/** Well-formed JSON in which a few values are replaced, removed, renamed, or copied from elsewhere in it. */
export function damagedValue(original) {
  const entries = entriesIn(original)
  const name = fc.constantFrom(...ODD_NAMES)
  const number = fc.constantFrom(...ODD_NUMBERS)
  const ownValue = fc.constantFrom(...entries.flatMap(([parent, key]) => [key, parent[key]]))
  const change = fc.record({
    where: place,
    kind: fc.constantFrom('replace', 'like', 'like', 'like', 'remove', 'rename'),
    value: fc.oneof(name, number, ownValue, fc.jsonValue({ maxDepth: 2 })),
    number,
    name: fc.oneof(
      name,
      ownValue.filter((value) => typeof value === 'string'),
    ),
  })
  return fc.array(change, { minLength: 1, maxLength: 2 }).map((changes) => {
    const copy = structuredClone(original)
    for (const each of changes) applyChange(copy, each)
    return JSON.parse(JSON.stringify(copy))
  })
}

function applyChange(root, { where, kind, value, number, name }) {
  const entries = entriesIn(root)
  if (entries.length === 0) return
  const [parent, key] = entries[where % entries.length]
  const old = parent[key]
  // Assignment would take `__proto__` for the prototype.
  const put = (at, value) =>
    Object.defineProperty(parent, at, { value, enumerable: true, writable: true, configurable: true })

  if (kind === 'replace') put(key, structuredClone(value))
  // A value of the right type gets past the first checks, to those behind them.
  else if (kind === 'like')
    put(key, typeof old === 'number' ? number : typeof old === 'string' ? name : structuredClone(value))
  else if (Array.isArray(parent))
    parent.splice(Number(key), 1, ...(kind === 'rename' ? [old, structuredClone(old)] : []))
  else {
    delete parent[key]
    if (kind === 'rename') put(name, old)
  }
}

function entriesIn(parent) {
  if (typeof parent !== 'object' || parent === null) return []
  return Object.keys(parent).flatMap((key) => [[parent, key], ...entriesIn(parent[key])])
}
