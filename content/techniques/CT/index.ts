import type { Coaching } from '../../coaching.ts';

export const CT: readonly Coaching[] = [];
