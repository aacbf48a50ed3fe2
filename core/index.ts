// The engine: no DOM, no clock, and the same result in every JavaScript engine.
export { JOINT_LIMITS, jointAngles, type Joint } from './body/limits.ts';
export type { Reaches } from './body/reach.ts';
export { POINT_NAMES, type PointName, type Points } from './body/rig.ts';
export * from './bout/index.ts';
export type { BladeContact, ContactKind, Hit, PhraseEvent } from './events.ts';
export type { Vector } from './math/vector.ts';
export { moveOf, MOVES, TECHNIQUE_MOVES } from './moves/index.ts';
export type { Move } from './moves/types.ts';
export * from './notation/index.ts';
export { blankFrame, type Frame, type Pose } from './phrase/frame.ts';
export { phasesOf, SYNC_MARKERS, type Phase, type Phasing, type SyncMarker } from './phrase/phases.ts';
export * from './phrase/phrase.ts';
export { simulate } from './phrase/planner.ts';
export * from './phrase/result.ts';
export { ENGINE_VERSION, Stepper, type Setup } from './phrase/stepper.ts';
export * from './referee/index.ts';
export * from './terms.ts';
export * from './training/index.ts';
