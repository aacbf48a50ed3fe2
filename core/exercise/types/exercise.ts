// An exercise as data. docs/fencers/exercises.md describes the language that it is written in.
import type { Action, Build, Phrase } from '../../phrase/phrase.ts';
import type { Side } from '../../phrase/terms.ts';
import { msg, type Message } from '../../words/message.ts';

export interface ExerciseRole {
  /** As it is written, or empty where the text gives none. */
  name: string;
  part: 'coach' | 'pupil' | 'fencer';
  build: Partial<Build>;
}

/** Some words of an account, as they are written. */
export interface Passage {
  /** Whose they are. They may go on to name the other fencer. */
  side: Side | 'both';
  words: string;
  /** Where the words start in the exercise's text. */
  offset: number;
}

export interface Branch {
  /** What the other fencer does. With no words, they do nothing. */
  cue: Passage | null;
  /** A cue that is no fencing action, as it is written: "on the clap". */
  signal: string | null;
  /** The cue or the signal as it is written, with its "if". */
  heading: string;
  answer: Passage[];
  /** From 1. */
  line: number;
}

/** So many repetitions of `each` branch, or so many in all: at `random`, or with the branches `in turn`. */
export type Round = { order: 'each' | 'random' | 'in turn' } & ({ count: number } | { seconds: number });

export interface Schedule {
  sets: number;
  /** What one set holds. It is empty where the text does not say. */
  rounds: Round[];
  /** Seconds between two sets. */
  rest: number;
  /** The fencers then change roles. */
  swap: boolean;
}

export interface Exercise {
  text: string;
  title: string;
  notes: string[];
  /** One who works alone is on the left. */
  roles: { left: ExerciseRole; right?: ExerciseRole };
  settings: Omit<Phrase, Side>;
  opening: Passage[];
  /** An exercise with no cue has one branch, which is its opening and no more. */
  branches: Branch[];
  schedule: Schedule;
}

/** A branch, as a phrase that shows it. */
export interface Showing {
  /** Ordinary notation. Where one fencer works alone, the right stands far off, and is not to be drawn. */
  phrase: Phrase;
  /** The tick at which the cue can be seen and the answer is still to come. */
  cue: number | null;
  /** Whose point the branch means to land. An attack that is stopped in time may still arrive, too late for a box. */
  hits: Side[];
  /** Each thing that the branch says and the phrase does not show. */
  unmet: Message[];
}

/** `held` is the seconds for which the fencer then stays as they are. */
export type HeldAction = Action & { held?: number };

/** One fencer's actions, as a caller calls them. A count is written out. */
export interface Footwork {
  pattern: HeldAction[];
  /** `lead` comes between the pattern and the signal, in that branch alone. With no signal, `actions` are called by name. */
  reactions: { branch: number; lead?: Action[]; signal: string; actions: HeldAction[] }[];
}

/** An exercise past one of these is refused. `actions` are those of one branch, and `repetitions` those of one round. */
export const EXERCISE_LIMITS = {
  characters: 5_000,
  branches: 12,
  actions: 40,
  sets: 20,
  rounds: 6,
  repetitions: 100,
  seconds: 1_200,
} as const;

export const PAST_ACTIONS = /* @__PURE__ */ msg('{word} takes its branch past the limit of {most} actions.', {
  most: EXERCISE_LIMITS.actions,
});
