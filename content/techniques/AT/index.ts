import type { Coaching } from '../../coaching.ts';

export const AT: readonly Coaching[] = [];
