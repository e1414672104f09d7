export const directions = ['north', 'south', 'east', 'west'] as const

export type Direction = (typeof directions)[number]

export const opposite = { north: 'south', south: 'north', east: 'west', west: 'east' } as const
