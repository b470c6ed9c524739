import { z } from 'zod'

// Zod would probe for `eval` as it builds its first schema, which the content security policy reports.
z.config({ jitless: true })
