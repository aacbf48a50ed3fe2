import type { Coaching } from '../../coaching.ts';

export const RR: readonly Coaching[] = [];
