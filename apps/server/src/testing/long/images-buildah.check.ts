import { it } from 'vitest'
import { checkImages } from '../images/check-images'
import { withBuildah } from '../images/with-buildah'

it('builds, runs, restarts, backs up and restores both images, with buildah over stand-in bases', () =>
  checkImages(withBuildah))
