export type { LabHost } from './host.js'
export { mountLab, type Lab, type LabOptions } from './mount-lab.js'
export { writeLink } from './replays/link.js'
