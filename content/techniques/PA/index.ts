import type { Coaching } from '../../coaching.ts';

export const PA: readonly Coaching[] = [];
