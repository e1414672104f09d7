declare module '*.emoji' {
  const art: Readonly<Record<string, string>>
  export default art
}

declare module 'zzfx' {
  export const ZZFX: {
    readonly audioContext: AudioContext
    readonly sampleRate: number
    buildSamples(...parameters: (number | undefined)[]): number[]
  }
}
