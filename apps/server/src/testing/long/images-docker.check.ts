import { it } from 'vitest'
import { checkImages } from '../images/check-images'
import { withDocker } from '../images/with-docker'

it('builds, runs, restarts, backs up and restores both images, with Docker Compose', () => checkImages(withDocker))
