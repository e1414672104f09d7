import { contest, inProcess } from './contest.ts'
import { versus, type Suite } from './rows.ts'

const JOBS = {
  moving: '10,000 entities, a tick: moving',
  removeThenSpawn: 'The same, removing 1,000, then spawning 1,000',
  spawnThenRemove: 'The same, spawning first',
}

export const entities: Suite = async function* () {
  for (const [job, work] of Object.entries(JOBS)) {
    const using = (library: string) => inProcess(`entities/${library}`, job, 10_000)
    const { orrery, koota, miniplex, bitecs } = await contest({
      orrery: using('orrery'),
      koota: using('koota'),
      miniplex: using('miniplex'),
      bitecs: using('bitecs'),
    })
    yield versus(work, orrery, 'koota', koota, 2)
    yield versus('', orrery, 'miniplex', miniplex, 1)
    yield versus('', orrery, 'raw bitecs', bitecs)
  }
}
