export interface KeySection {
  title: string
  rows: [keys: string, meaning: string][]
}
