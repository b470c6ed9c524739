/// <reference types="unplugin-icons/types/vue" />

declare module '~icons/game-icons/*?raw' {
  const svg: string
  export default svg
}

declare module 'zzfx' {
  export const ZZFX: {
    volume: number
    audioContext: AudioContext
    play(...parameters: number[]): AudioBufferSourceNode
  }
}

declare module 'virtual:dungeon-icons' {
  const pathsByName: Record<string, string[]>
  export default pathsByName
}
