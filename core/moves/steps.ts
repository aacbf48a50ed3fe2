// The steps and finishes that the moves are put together from.
import { SPREAD, type Finish, type Steps } from '../body/footwork.ts';

export const STEP_LENGTH = 0.3;

export const STILL: Steps = { lasts: 0, strides: [] };

export const advance = (length = STEP_LENGTH): Steps => ({
  lasts: 1.1,
  strides: [
    { foot: 'front', from: 0, to: 0.72, opens: length, pitch: 22 },
    { foot: 'rear', from: 0.48, to: 1.1, opens: 0, pitch: -6 },
  ],
});

export const retreat = (length = STEP_LENGTH): Steps => ({
  lasts: 1.1,
  strides: [
    { foot: 'rear', from: 0, to: 0.68, opens: length, pitch: -12 },
    { foot: 'front', from: 0.42, to: 1.1, opens: 0, pitch: 14 },
  ],
});

/** The front foot edges forward under a feint, from feet that are `opened` wider than on guard. */
export const edging = (opened: number): Steps => ({
  lasts: 1,
  strides: [{ foot: 'front', from: 0.2, to: 1, opens: Math.max(0, opened) + 0.08, lift: 0.012, pitch: 16 }],
});

/** Forward where `length` is positive. The leading foot leaves first, and both land together. */
export const jump = (length: number, kick = 16): Steps => ({
  lasts: 1.05,
  strides: [
    { foot: length > 0 ? 'front' : 'rear', from: 0, to: 0.95, opens: Math.abs(length), lift: kick / 250, pitch: kick },
    { foot: length > 0 ? 'rear' : 'front', from: 0.2, to: 0.95, opens: 0, lift: 0.05, pitch: -10 },
  ],
  postures: [{ at: 0.05, crouch: -0.05 }, { at: 0.5, crouch: 0.03 }, { at: 0.95 }],
});

/** The rear knee bends, and the front heel pushes. */
export const RECOVERY: Steps = {
  recovers: true,
  lasts: 1.5,
  strides: [{ foot: 'front', from: 0.22, to: 1.4, opens: 0, lift: 0.05, pitch: 26 }],
  postures: [{ at: 0, crouch: 0.2, shift: -0.1 }, { at: 0.55, crouch: 0.06, shift: -0.03 }, { at: 1 }],
};

/** From a half step, where there is no lunge to come up out of. */
export const SETTLE: Steps = {
  recovers: true,
  lasts: 0.8,
  strides: [{ foot: 'front', from: 0, to: 0.75, opens: 0, pitch: 12 }],
};

export const FORWARD_RECOVERY: Steps = {
  recovers: true,
  lasts: 1.2,
  strides: [{ foot: 'rear', from: 0, to: 1.1, opens: 0, lift: 0.04, pitch: -14 }],
  postures: [{ at: 0, crouch: 0.14 }, { at: 0.9 }],
};

export const LUNGE: Finish = {
  lasts: 1.3,
  arrives: 1.08,
  spread: SPREAD.lunge,
  fits: [0.82, SPREAD.longest],
  strides: [{ foot: 'front', from: 0, to: 1.25, opens: SPREAD.lunge - SPREAD.guard, lift: 0.065, pitch: 32 }],
  // The foot kicks out ahead of the body.
  postures: [{ at: 0, shift: -0.09 }, { at: 0.5 }],
};

export const SHORT_LUNGE: Finish = {
  lasts: 1,
  arrives: 0.82,
  spread: SPREAD.shortLunge,
  fits: [0.75, 0.9],
  strides: [{ foot: 'front', from: 0, to: 0.95, opens: SPREAD.shortLunge - SPREAD.guard, lift: 0.04, pitch: 24 }],
};

/** The body falls past the front foot, the point lands before the rear foot does, and the fencer runs by. */
export const FLECHE: Finish = {
  lasts: 6.2,
  arrives: 1.15,
  spread: 1.88,
  strides: [
    { foot: 'rear', from: 0.28, to: 1.9, opens: -1.35, lift: 0.16, pitch: -35, aside: -0.13, turn: 15 },
    { foot: 'front', from: 1.3, to: 3.15, opens: 0.5, lift: 0.2, pitch: -20, aside: -0.58, turn: 5 },
    { foot: 'rear', from: 2.3, to: 4.25, opens: -1.47, lift: 0.17, pitch: -25, aside: -0.62, turn: 5 },
    { foot: 'front', from: 3.5, to: 5.3, opens: 0.3, lift: 0.11, pitch: 15, aside: -0.55 },
    { foot: 'rear', from: 5.1, to: 6.2, opens: 0, lift: 0.04, aside: -0.55 },
  ],
  postures: [
    { at: 0, shift: 0.2, lean: 22, crouch: 0.06 },
    { at: 0.4, shift: 0.42, lean: 27, crouch: -0.04, drive: 20 },
    { at: 0.7, shift: 0.44, lean: 29, crouch: -0.06, drive: 58 },
    { at: 1.6, shift: 0.3, lean: 22, crouch: -0.03, profile: -12 },
    { at: 2.5, shift: 0.17, lean: 15, profile: -25 },
    { at: 3.6, shift: 0.06, lean: 10, profile: -25 },
    { at: 5 },
  ],
};
