import { faultsIn } from './faults.js'
import { configShape } from './shape.js'

export const configSchema = configShape.superRefine((config, context) => {
  if (context.issues.length > 0) return
  const [fault] = faultsIn(config)
  if (fault) context.addIssue({ code: 'custom', ...fault })
})
