/** What the panel tells at its top. */
export interface Notice {
  readonly text: string
  readonly tone?: 'warning' | 'error'
  readonly action?: { readonly label: string; readonly act: () => unknown }
}
