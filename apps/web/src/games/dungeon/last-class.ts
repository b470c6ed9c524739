import { CLASS_IDS } from '@playuniare/core/dungeon'
import { z } from 'zod'
import { useStored } from '@/platform/stored'

export const lastClassId = useStored('dungeon-class', z.enum(CLASS_IDS), 'warrior')
