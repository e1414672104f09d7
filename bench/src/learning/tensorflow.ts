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
  const forward = () => {
    const seen = tf.tensor2d(positions, [batch, inputs])
    const hidden = tf.relu(tf.matMul(seen, first))
    const added = tf.relu(tf.matMul(hidden, second))
    const top = tf.add(hidden, added)
    return { seen, hidden, added, top, chances: tf.softmax(tf.matMul(top, last)) }
  }
  // Written out, which spares it the tape.
  const lesson = () => {
    const { seen, hidden, added, top, chances } = forward()
    const errors = tf.sub(chances, targets)
    const ofTop = tf.matMul(errors, last, false, true)
    const ofAdded = tf.mul(ofTop, tf.step(added))
    const ofHidden = tf.mul(tf.add(ofTop, tf.matMul(ofAdded, second, false, true)), tf.step(hidden))
    adam.applyGradients({
      [first.name]: tf.matMul(seen, ofHidden, true),
      [second.name]: tf.matMul(hidden, ofAdded, true),
      [last.name]: tf.matMul(top, errors, true),
    })
  }
  return {
    batch() {
      tf.tidy(() => void forward().chances.dataSync())
      tf.tidy(lesson)
      return batch
    },
    answer: () => null,
  }
}
