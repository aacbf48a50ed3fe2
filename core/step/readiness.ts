// When each part of a fencer is free for something new, in tempi; Infinity while that is not yet known.
import type { ReadonlyFencer } from './views.ts';

/** A step may follow this long before the last has ended, so that two run together with no stop. */
const OVERLAP = 0.02;
/** A blade that has been thrown aside is of no use for this long. */
const THROWN = 0.4;

export const feetReadyAt = ({ legs }: ReadonlyFencer): number => legs.busyUntil - OVERLAP;

export const handReadyAt = (me: ReadonlyFencer): number => (me.hasMoreToDo ? Infinity : (me.intent?.readyAt ?? 0));

export const bladeReadyAt = ({ struck }: ReadonlyFencer): number => (struck ? struck.at + THROWN : 0);

/** When the fencer will have finished all that is under way. */
export const readyAt = (me: ReadonlyFencer): number =>
  Math.max(feetReadyAt(me), handReadyAt(me), bladeReadyAt(me), me.footwork.shadowsUntil);
