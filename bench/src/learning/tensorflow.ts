import '@tensorflow/tfjs-backend-wasm'
import * as tf from '@tensorflow/tfjs-core'
import type { Work } from '../work.js'

/** The network that `train` makes for Connect Four. */
const SIZE = { inputs: 130, units: 64, outputs: 8, batch: 256 }

await tf.setBackend('wasm')

/** Only the network's part of a choice, at its most favourable: one pass to choose and one to learn, both in batches. */
export function learn(): Work {
  const { inputs, units, outputs, batch } = SIZE
  const [first, second, last] = [
    [inputs, units],
    [units, units],
    [units, outputs],
  ].map((shape) => tf.variable(tf.randomUniform(shape, -0.1, 0.1)))
  const positions = Float32Array.from({ length: batch * inputs }, (_, at) => Number(at % 7 === 0))
  const targets = tf.randomUniform([batch, outputs])
  const adam = tf.train.adam(0.002)
  const scores = () => {
    const hidden = tf.relu(tf.matMul(tf.tensor2d(positions, [batch, inputs]), first))
    return tf.matMul(tf.add(hidden, tf.relu(tf.matMul(hidden, second))), last)
  }
  return {
    batch() {
      tf.tidy(() => void tf.softmax(scores()).dataSync())
      adam.minimize(() => tf.mean(tf.mul(tf.softmax(scores()), targets)))
      return batch
    },
    answer: () => null,
  }
}
