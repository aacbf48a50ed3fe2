import type { Coaching } from '../../coaching.ts';

export const FW: readonly Coaching[] = [];
