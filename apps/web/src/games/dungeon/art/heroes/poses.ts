import type { FACES, Part } from './body'

export type PoseName = 'standing' | 'striking' | 'hit' | 'fallen' | 'cheering'

/** Angles are in degrees, clockwise, and count from the body, not from the joint before. */
type Arm = [upper: number, forearm: number, item: number]
type Leg = [thigh: number, shin: number]

export interface Pose {
  face: keyof typeof FACES
  body: [x: number, y: number, lean: number]
  head: number
  cape: number
  nearArm: Arm
  farArm: Arm
  nearLeg: Leg
  farLeg: Leg
}

const STANDING: Pose = {
  face: 'calm',
  body: [0, 0, 0],
  head: 0,
  cape: 0,
  nearArm: [35, 25, -32],
  farArm: [-25, -65, 0],
  nearLeg: [14, 2],
  farLeg: [-14, 0],
}
const LUNGE: Pose = {
  ...STANDING,
  face: 'fierce',
  body: [10, 7, 14],
  head: -10,
  cape: 22,
  nearLeg: [24, 34],
  farLeg: [-68, -14],
}
const SHARED: Record<PoseName, Pose> = {
  standing: STANDING,
  striking: { ...LUNGE, nearArm: [-80, -95, 82], farArm: [10, -20, 0] },
  hit: {
    face: 'hurt',
    body: [-10, 1, -17],
    head: -10,
    cape: -8,
    nearArm: [65, 100, -40],
    farArm: [-60, -120, 18],
    nearLeg: [32, 17],
    farLeg: [-28, -4],
  },
  fallen: {
    face: 'out',
    body: [30, 28, -80],
    head: 8,
    cape: -30,
    nearArm: [8, -6, 172],
    farArm: [6, 14, -8],
    nearLeg: [-8, -8],
    farLeg: [-34, 26],
  },
  cheering: { ...STANDING, face: 'fierce', head: -6, cape: 10, nearArm: [110, 155, -12], farArm: [-70, -125, 8] },
}

/** Where a class stands or strikes in a way of its own. */
export const POSES = {
  warrior: SHARED,
  rogue: {
    ...SHARED,
    standing: {
      ...STANDING,
      body: [0, 4, 7],
      head: -6,
      nearArm: [45, 0, -125],
      farArm: [-35, -90, 28],
      nearLeg: [16, 6],
      farLeg: [-44, -6],
    },
    striking: { ...LUNGE, nearArm: [70, 50, -100], farArm: [-100, -105, 76] },
  },
  mage: {
    ...SHARED,
    standing: { ...STANDING, nearArm: [25, 95, 0], farArm: [-35, -80, 3], nearLeg: [6, 0], farLeg: [-6, 0] },
    striking: {
      ...LUNGE,
      body: [6, 3, 9],
      nearArm: [60, 85, 0],
      farArm: [-80, -95, 32],
      nearLeg: [8, 14],
      farLeg: [-30, -9],
    },
  },
  archer: {
    ...SHARED,
    standing: { ...STANDING, nearArm: [35, -25, 0], farArm: [-40, -70, 10] },
    striking: {
      ...LUNGE,
      body: [0, 3, -4],
      head: 5,
      nearArm: [-45, -130, 0],
      farArm: [-88, -88, 2],
      nearLeg: [30, 14],
      farLeg: [-28, 0],
    },
  },
} satisfies Record<string, Record<PoseName, Pose>>

const joint = (x: number, y: number, degrees: number): string => `translate(${x}px,${y}px) rotate(${degrees}deg)`

function armAt(x: number, [upper, forearm, item]: Arm): Record<'shoulder' | 'elbow' | 'wrist', string> {
  const shoulder = joint(x, -38, upper)
  const elbow = `${shoulder} ${joint(0, 18, forearm - upper)}`
  return { shoulder, elbow, wrist: `${elbow} ${joint(0, 19, item - forearm)}` }
}

function legAt(x: number, [thigh, shin]: Leg): [Part, string][] {
  const hip = joint(x, 0, thigh)
  return [
    ['thigh', hip],
    ['shin', `${hip} ${joint(0, 26, shin - thigh)}`],
  ]
}

/** Each part with its CSS transform, from the back to the front. */
export function layersOf(pose: Pose): [Part, string][] {
  const [x, y, lean] = pose.body
  const [near, far] = [armAt(-17, pose.nearArm), armAt(16, pose.farArm)]
  const neck = joint(0, -47, pose.head)
  const layers: [Part, string][] = [
    ['aura', ''],
    ['cape', joint(0, -46, pose.cape)],
    ['pack', ''],
    ['backHair', neck],
    ['arm', far.shoulder],
    ['forearm', far.elbow],
    ...legAt(8, pose.farLeg),
    ...legAt(-8, pose.nearLeg),
    ['torso', ''],
    ['collar', ''],
    ['head', neck],
    ['face', neck],
    ['mask', neck],
    ['hair', neck],
    ['hat', neck],
    ['hand', far.wrist],
    ['farItem', far.wrist],
    ['arm', near.shoulder],
    ['forearm', near.elbow],
    ['nearItem', near.wrist],
    ['hand', near.wrist],
  ]
  return layers.map(([part, transform]) => [part, `${joint(x, y, lean)} ${transform}`])
}
