import type { Palette } from '../shapes'
import { archer } from './archer'
import { BODY, type Drawing, FACES, type Outfit, type Paint, PAINTS, RADIANCE } from './body'
import { mage } from './mage'
import { layersOf, type PoseName, POSES } from './poses'
import { rogue } from './rogue'
import { warrior } from './warrior'

const WARDROBES = { warrior, rogue, mage, archer }

/** A hero of a run fits this as it is. */
export interface Character {
  classId: keyof typeof WARDROBES
  job?: { jobId: string; isAdvanced: boolean } | null
  /** Worn over the rest, by the people of the village. */
  outfit?: Outfit
}

export interface Figure {
  palette: Palette<Paint>
  layers: { shapes: Drawing; transform: string }[]
}

function outfitsOf({ classId, job, outfit = {} }: Character): Outfit[] {
  const wardrobe = WARDROBES[classId]
  const [ofJob = {}, ofThirdJob = {}] = wardrobe.jobs[job?.jobId ?? ''] ?? []
  return [BODY, wardrobe.outfit, ofJob, ...(job?.isAdvanced ? [{ aura: RADIANCE }, ofThirdJob] : []), outfit]
}

export function figureOf(character: Character, poseName: PoseName): Figure {
  const outfits = outfitsOf(character)
  const pose = POSES[character.classId][poseName]
  const worn = outfits.reduce((under, over) => ({ ...under, ...over }))
  const farItem = [...((poseName === 'striking' ? worn.inUse : worn.atRest) ?? []), ...(worn.farItem ?? [])]
  const parts: Outfit = {
    ...worn,
    farItem,
    face: FACES[pose.face],
    ...(poseName === 'fallen' && { aura: [], pack: [], farItem: [] }),
  }
  return {
    palette: outfits.reduce((palette, { colors }) => ({ ...palette, ...colors }), PAINTS),
    layers: layersOf(pose).map(([part, transform]) => ({ shapes: parts[part] ?? [], transform })),
  }
}
