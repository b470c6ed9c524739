// Node cannot start from TypeScript, so development and tests start here. The bundle replaces this file.
import { tsImport } from 'tsx/esm/api'

await tsImport('./decoder-main.ts', import.meta.url)
