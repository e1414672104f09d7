import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml'
import { limits } from '../../basics/limits.js'
import { fail, failAt } from '../reading.js'

const LAYER_TYPES = new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['group', 'group'],
])

/** A TMX, TSX or TX file in the shape of Tiled's JSON. */
export function jsonFromXml(text: string): object {
  const root = rootOf(text)
  const tilesets = childrenOf(root, 'tileset').map(tilesetOf)
  const type = root.name
  if (type === 'tileset') return { ...tilesetOf(root), type }
  if (type === 'template')
    return { type, tileset: tilesets.at(0), object: childrenOf(root, 'object').map(objectOf).at(0) }
  return { ...described(root), type, tilesets, layers: layersOf(root) }
}

function rootOf(text: string): XmlElement {
  const tooDeep = () => fail(`it is nested deeper than the limit of ${limits.nesting} levels.`)
  const checkDepth = (element: XmlElement, depth: number): void => {
    if (depth > limits.nesting) tooDeep()
    for (const child of childrenOf(element)) checkDepth(child, depth + 1)
  }
  try {
    const root = parseXml(text.trimStart()).root!
    checkDepth(root, 1)
    return root
  } catch (error) {
    // The parser has run out of stack.
    if (error instanceof RangeError) tooDeep()
    if (!(error instanceof XmlError)) throw error
    return failAt({ problem: `the XML is damaged. ${error.message.split(' (line ')[0]}.`, position: error })
  }
}

function childrenOf(parent: XmlElement | undefined, name?: string): XmlElement[] {
  const elements = parent?.children.filter((child) => child instanceof XmlElement) ?? []
  return name === undefined ? elements : elements.filter((child) => child.name === name)
}

function childOf(parent: XmlElement, name: string): XmlElement | undefined {
  return childrenOf(parent, name).at(0)
}

function described(element: XmlElement): object {
  return { ...element.attributes, properties: propertiesOf(element) }
}

function propertiesOf(owner: XmlElement): object[] {
  return childrenOf(owner, 'properties').flatMap((list) => childrenOf(list, 'property').map(propertyOf))
}

function propertyOf(property: XmlElement): object {
  // Text of several lines stands inside the element.
  const { name, type, value = property.text } = property.attributes
  if (type === 'class') return { name, type, value: propertiesOf(property) }
  return { name, type, value: type === 'list' ? childrenOf(property, 'item').map(propertyOf) : value }
}

function tilesetOf(tileset: XmlElement): object {
  const tiles = childrenOf(tileset, 'tile').map((tile) => {
    const image = childOf(tile, 'image')?.attributes
    return { ...described(tile), imagewidth: image?.width, imageheight: image?.height }
  })
  return { ...tileset.attributes, tiles, tileoffset: childOf(tileset, 'tileoffset')?.attributes }
}

function layersOf(parent: XmlElement): object[] {
  return childrenOf(parent)
    .filter(({ name }) => LAYER_TYPES.has(name))
    .map((layer) => {
      const data = childOf(layer, 'data')
      const chunks = childrenOf(data, 'chunk').map((chunk) => ({
        ...chunk.attributes,
        data: dataOf(chunk, data),
      }))
      return {
        ...data?.attributes,
        ...described(layer),
        type: LAYER_TYPES.get(layer.name),
        ...(chunks.length > 0 ? { chunks } : { data: data && dataOf(data, data) }),
        objects: childrenOf(layer, 'object').map(objectOf),
        layers: layersOf(layer),
      }
    })
}

function dataOf(holder: XmlElement, data: XmlElement | undefined): unknown {
  if (data?.attributes.encoding) return holder.text
  return childrenOf(holder, 'tile').map(({ attributes }) => attributes.gid ?? 0)
}

function objectOf(object: XmlElement): object {
  const pointsOf = (shape: string) =>
    childOf(object, shape)
      ?.attributes.points?.trim()
      .split(/\s+/)
      .map((point) => point.split(','))
      .map(([x, y]) => ({ x, y }))
  const flags = ['ellipse', 'capsule', 'point'].map(
    (shape) => [shape, childOf(object, shape) !== undefined] as const,
  )
  return {
    ...described(object),
    ...Object.fromEntries(flags),
    polygon: pointsOf('polygon'),
    polyline: pointsOf('polyline'),
    text: childrenOf(object, 'text')
      .map(({ text }) => ({ text }))
      .at(0),
  }
}
