// Chooses the one moment and view of a demo that tell its technique from the others.
import { demoOf, type Technique } from '../../content/index.ts';
import { phasesOf, simulate, type PhraseResult } from '../../core/index.ts';
import type { Footage, OverlayName, StageSettings } from '../../elements/stage/index.ts';
import { actionOf } from '../../elements/technique/moments.ts';

export interface Portrait extends Pick<StageSettings, 'camera' | 'overlays' | 'ghost' | 'hidden'> {
  footage: Footage;
  tick: number;
}

const NONE = new Set<OverlayName>();
const TRAIL = new Set<OverlayName>(['trail']);
/** Enough of the point's path to show a circle or a deception. */
const TRAIL_TICKS = 40;

/** Footage that stands still outside two ticks, so that the camera frames those and no more. */
const between = (result: PhraseResult, from: number, to: number): Footage => ({
  ticks: result.ticks,
  fencers: result.fencers,
  events: [],
  frame: (tick, into) => result.frame(Math.min(Math.max(tick, from), to), into),
});

export function portraitOf({ id, category }: Technique): Portrait {
  const result = simulate(demoOf(id).phrase);
  const action = actionOf(id, result)!;
  const { phases, markers } = phasesOf(action, result);
  const [, execution, finish] = phases;
  if (category === 'FW') {
    // Footwork shows in mid-stride, with a ghost where it began.
    const tick = markers.tipArrival ?? Math.round((execution!.start + finish!.start) / 2);
    const ghost = { result: between(result, action.start, action.start), side: 'left' } as const;
    return { footage: between(result, tick, tick), tick, camera: 'referee', overlays: NONE, ghost, hidden: 'right' };
  }
  const tick = markers.tipArrival ?? markers.bladeContact ?? finish!.start;
  const close = category === 'PA' || category === 'BL';
  const shown = close ? (markers.bladeContact ?? tick) : tick;
  return {
    footage: between(result, shown - TRAIL_TICKS, shown),
    tick: shown,
    camera: close ? 'blades' : 'referee',
    overlays: TRAIL,
    ghost: null,
    hidden: null,
  };
}
