// So that a game can import its table with no more types installed. Vite's own say the same of `*?raw`.
declare module '*.csv?raw' {
  const text: string
  export default text
}
