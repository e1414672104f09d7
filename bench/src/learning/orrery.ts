import { Network, softmax, WIDTH } from '../../../packages/core/src/lab/train/network.js'
import { repeat, type Work } from '../work.js'

const SIZE = { inputs: 130, told: 19, actions: 7 }

/** The network's part of a choice at Connect Four: one pass to choose and one to learn. Adam's step, one for 256, is left out. */
export function learn(): Work {
  const rows = SIZE.inputs + WIDTH + 1 + SIZE.actions
  const network = new Network(
    SIZE.inputs,
    Float64Array.from({ length: rows * WIDTH }, (_, at) => Math.sin(at) / 10),
  )
  const gradient = new Float64Array(rows * WIDTH)
  const seen = {
    rows: Int32Array.from({ length: SIZE.told }, (_, at) => 7 * at),
    factors: new Float32Array(SIZE.told).fill(1),
  }
  const count = 1 + SIZE.actions
  const outputs = {
    rows: Int32Array.from({ length: count }, (_, at) => network.valueAt + at),
    factors: new Float64Array(count),
  }
  const scores = new Float64Array(count)
  const forward = () => {
    network.see(seen, 0, SIZE.told)
    for (let at = 0; at < count; at++) scores[at] = network.output(outputs.rows[at])
    softmax(scores, count, 1, outputs.factors)
  }
  const choice = () => {
    forward()
    forward()
    network.addGradient(gradient, outputs, count, seen, 0, SIZE.told)
  }
  return { batch: repeat(256, choice), answer: () => null }
}
