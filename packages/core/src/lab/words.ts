import { grouped } from '../basics/limits.js'

// Numbers as findings and reports write them. By hand, because `Intl` takes longer to start than a small command takes to run.

/** Rounded for reading, but never to 0% or 100% unless that is the value. */
export function percent(share: number, decimals = 2): string {
  const smallest = 1 / 10 ** decimals
  const value = share * 100
  if (value === 0 || value === 100) return `${value}%`
  if (value < smallest) return `<${smallest}%`
  return value > 100 - smallest ? `>${100 - smallest}%` : `${value.toFixed(decimals)}%`
}

/** A share that a person chose or that marks an axis, without padding zeros. */
export function roundPercent(share: number): string {
  return `${Number((share * 100).toPrecision(10))}%`
}

export function amount(value: number | null): string {
  if (value === null) return 'none'
  const rounded = Math.abs(value) < 1 ? Number(value.toPrecision(4)) : Number(value.toFixed(2))
  return String(rounded).replace(/\d+/, (whole) => grouped(Number(whole)))
}

export function counted(count: number, noun: string): string {
  return `${amount(count)} ${noun}${count === 1 ? '' : 's'}`
}
