import type { Coaching } from '../../coaching.ts';

export const BL: readonly Coaching[] = [];
