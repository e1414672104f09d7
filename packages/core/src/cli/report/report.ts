import type { Finding } from '../../lab/balance/options.js'
import type { Axis } from '../../lab/sweep/axis.js'

/** A command's result laid out for people, ready to become terminal text, CSV or a page. All its text is raw. */
export interface Report {
  readonly title: string
  /** How the result was reached, such as the policy and the seed. */
  readonly conditions: string
  /** They come first. */
  readonly findings?: readonly Pick<Finding, 'alarm' | 'headline' | 'text'>[]
  readonly figures: readonly Figure[]
  readonly sections: readonly Section[]
  /** For a spreadsheet: a header, then rows of unrounded values. */
  readonly sheet: readonly (readonly Cell[])[]
  readonly config?: unknown
}

export type Cell = string | number | boolean | null

export interface Figure {
  readonly label: string
  readonly value: string
  readonly note?: string
}

export interface Section {
  readonly title: string
  readonly text?: string
  readonly table?: Table
  /** Laid out already, for a terminal only. */
  readonly lines?: readonly string[]
  /** Only a page shows the chart and the details. It folds the table away under a chart. */
  readonly chart?: Chart
  readonly details?: Table
  /** Stands under the chart's title, in place of the report's conditions. */
  readonly caption?: string
}

export interface Table {
  readonly header: readonly string[]
  readonly rows: readonly (readonly string[])[]
  /** The length of a small bar beside each row, from 0 to 1. */
  readonly bars?: readonly number[]
  readonly markedRow?: { readonly index: number; readonly label: string }
}

export type Chart = BarChart | RangeChart | HistogramChart | LineChart | CurveChart | HeatmapChart

export type Tone = 'won' | 'lost' | 'ended' | 'timeouts' | 'main' | 'muted' | 'mark'

/** Shares from 0 to 1, one stacked bar a row. */
export interface BarChart {
  readonly kind: 'bars'
  readonly axisLabel: string
  readonly legend: readonly { readonly label: string; readonly tone: Tone }[]
  readonly rows: readonly {
    readonly label: string
    readonly parts: readonly { readonly share: number; readonly tone: Tone }[]
  }[]
}

/** Estimates, each a dot with its interval. */
export interface RangeChart {
  readonly kind: 'ranges'
  readonly axisLabel: string
  /** A value to compare them with. */
  readonly reference?: number
  /** How values are written. */
  readonly shown?: (value: number) => string
  readonly rows: readonly {
    readonly label: string
    readonly note?: string
    readonly value: number
    readonly interval: readonly number[]
    readonly tone: Tone
  }[]
}

export interface HistogramChart {
  readonly kind: 'histogram'
  readonly axisLabel: string
  readonly bars: readonly {
    readonly from: number
    readonly to: number
    readonly share: number
    readonly label: string
  }[]
  readonly mean: number
}

/** What is measured, such as the win chance. */
export interface Quantity {
  readonly name: string
  /** A value that was found, with so many decimals if it is a share. */
  readonly shown: (value: number, decimals?: number) => string
  /** One that a person chose, or that marks an axis. */
  readonly round: (value: number) => string
}

/** Estimates that change along an axis, each line within its band. */
export interface LineChart {
  readonly kind: 'lines'
  readonly quantity: Quantity
  readonly axisLabel: string
  readonly lines: readonly {
    readonly label: string
    readonly points: readonly {
      readonly x: number
      readonly value: number
      readonly interval: readonly number[]
    }[]
  }[]
}

interface SweepChart {
  readonly quantity: Quantity
  /** The last axis varies fastest. */
  readonly points: readonly { readonly value: number; readonly interval: readonly number[] | null }[]
  readonly target: number | null
  readonly nearestIndex: number | undefined
}

export interface CurveChart extends SweepChart {
  readonly kind: 'curve'
  readonly axis: Axis
}

export interface HeatmapChart extends SweepChart {
  readonly kind: 'heatmap'
  readonly rows: Axis
  readonly columns: Axis
}
