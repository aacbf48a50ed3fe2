// Exercises: a cue and a choice of answers, repeated. docs/development/accounts.md describes how a branch is shown.
export { EXERCISE_LIMITS } from './types/exercise.ts';
export type * from './types/exercise.ts';
export { formatExercise } from './format.ts';
export { parseExercise } from './parse.ts';
export { choiceFor, choicesOf, repetitionsOf, type Repetition } from './repetitions.ts';
export { footworkOf } from './showing/alone.ts';
export { searchBranch, showBranch } from './showing/branch.ts';
export { calledPartOf } from './showing/part.ts';
export { spellingIn, type Spelling } from './spelling.ts';
export { techniquesOf } from './techniques.ts';
