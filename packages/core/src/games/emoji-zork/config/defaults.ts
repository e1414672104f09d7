import type { EnemyConfig, ItemConfig, RoomConfig } from './parts.js'

export const defaultStart = 'house'

export const defaultRooms: Record<string, RoomConfig> = {
  house: {
    emoji: '🏠',
    exits: { east: 'forest' },
    items: ['sword'],
    fixtures: {
      mailbox: {
        emoji: '📬',
        leaflet: [
          ['🗡️', '➡️', '👹'],
          ['🔦', '➡️', '🕳️'],
          ['🔑', '➡️', '🚪'],
        ],
      },
    },
    colour: '#f6c98b',
    scenery: [
      { emoji: ['🌻', '🌳'], style: 'stand' },
      { emoji: ['🏮'], style: 'flicker' },
    ],
  },
  forest: {
    emoji: '🌲',
    exits: { north: 'temple', south: 'cave', east: 'river', west: 'house' },
    items: ['flashlight'],
    enemy: 'bat',
    colour: '#9bd68f',
    scenery: [
      { emoji: ['🌳', '🌲', '🌲', '🌳'], style: 'stand' },
      { emoji: ['🍃'], style: 'drift' },
    ],
  },
  river: {
    emoji: '💧',
    exits: { west: 'forest' },
    items: ['diamond'],
    colour: '#a5e3e8',
    scenery: [
      { emoji: ['🌊', '🌊', '🌾', '🌾'], style: 'stand' },
      { emoji: ['✨'], style: 'glint' },
    ],
  },
  temple: {
    emoji: '⛪',
    exits: { south: 'forest' },
    items: ['potion', { item: 'key', hidden: true }],
    enemy: 'troll',
    colour: '#dcc8f0',
    scenery: [
      { emoji: ['🕯️', '🕯️'], style: 'stand' },
      { emoji: ['👹', '💥', '🔑', '🐉', '💥', '👑'], style: 'inscribe' },
    ],
  },
  cave: {
    emoji: '🕳️',
    exits: { north: 'forest', south: 'dungeon' },
    items: ['shield'],
    enemy: 'grue',
    dark: true,
    colour: '#b3aac4',
    scenery: [
      { emoji: ['🪨', '🍄', '🦴', '🪨'], style: 'stand' },
      { emoji: ['💧'], style: 'drip' },
    ],
  },
  dungeon: {
    emoji: '🏰',
    exits: {
      north: 'cave',
      south: { to: 'throne', lockedBy: 'key', guarded: true },
      east: { to: 'maze', secret: true },
    },
    items: [{ item: 'map', guarded: true }],
    enemy: 'troll',
    colour: '#a9b8cf',
    scenery: [
      { emoji: ['⛓️', '🦴'], style: 'stand' },
      { emoji: ['🔥', '🔥'], style: 'flicker' },
    ],
  },
  throne: {
    emoji: '👑',
    exits: { north: 'dungeon' },
    items: [{ item: 'crown', guarded: true }],
    enemy: 'dragon',
    colour: '#e3a0c4',
    scenery: [
      { emoji: ['⚜️', '⚜️'], style: 'stand' },
      { emoji: ['✨'], style: 'glint' },
    ],
  },
  maze: {
    emoji: '🧱',
    exits: { north: 'maze', south: 'maze', east: 'vault', west: 'dungeon' },
    items: [],
    colour: '#dfbb9e',
    scenery: [{ emoji: ['🧱', '🧱', '🌿', '🌿'], style: 'stand' }],
  },
  vault: {
    emoji: '🏛️',
    exits: { west: 'maze' },
    items: [{ item: 'egg', guarded: true }, 'potion'],
    enemy: 'ghost',
    colour: '#8fc4b8',
    scenery: [
      { emoji: ['🏺', '🏺'], style: 'stand' },
      { emoji: ['✨'], style: 'glint' },
    ],
  },
}

export const defaultItems: Record<string, ItemConfig> = {
  sword: { emoji: '🗡️', effect: 'attack', damage: 2 },
  shield: { emoji: '🛡️', effect: 'block', blocks: 1 },
  flashlight: { emoji: '🔦', effect: 'light' },
  key: { emoji: '🔑', effect: 'unlock' },
  map: { emoji: '🗺️', effect: 'reveal' },
  potion: { emoji: '🧪', effect: 'heal', heals: 2 },
  diamond: { emoji: '💎', effect: 'score', points: 50 },
  egg: { emoji: '🥚', effect: 'score', points: 50 },
  crown: { emoji: '👑', effect: 'win', points: 100 },
}

export const defaultEnemies: Record<string, EnemyConfig> = {
  bat: { emoji: '🦇', health: 1, damage: 0.5, points: 10, relentless: true },
  troll: { emoji: '👹', health: 3, damage: 1, points: 25 },
  ghost: { emoji: '👻', health: 3, damage: 1, points: 25 },
  dragon: { emoji: '🐉', health: 5, damage: 2, points: 50, breath: '🔥' },
  grue: { emoji: '🐺', lurks: true },
}
