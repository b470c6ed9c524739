/// <reference types="unplugin-icons/types/vue" />

declare module 'zzfx' {
  export const ZZFX: {
    volume: number
    audioContext: AudioContext
    play(...parameters: number[]): AudioBufferSourceNode
  }
}
