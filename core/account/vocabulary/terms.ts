// What a word of an account can mean, and the shorthand in which each language lists its words.
import type { Position, Target } from '../../phrase/terms.ts';
import type { Act, Kind, Outcome, Traits } from '../deeds/deed.ts';

/** `someone` is a pronoun or "the fencer": the action says which. `it` is the last thrust. Any other is a name or a role. */
export type Who = 'left' | 'right' | 'both' | 'neither' | 'other' | 'someone' | 'it' | (string & {});

/** How a clause hangs on the one before it. After `answered`, as in "met by a parry", comes the other fencer's action. */
export type Link =
  'stop' | 'comma' | 'and' | 'but' | 'then' | 'answered' | 'as' | 'when' | 'on' | 'into' | 'before' | 'after';

/**
 * `no` is a referee's verdict on what comes before it, or else a negation. `ne` is one that "pas" completes.
 * `on` and `in` lead to an action, a target or a line. `starts` and `ends` name a moment of an action.
 * `takes` is a prise de fer, unless what is taken is a step or a parry. `too` repeats what the other fencer did.
 * `does` is a verb that needs a noun, `nothing` is a call of no touch, and `unshown` is a halt, which no account can show.
 * `holds` is such a verb too, but is a pause where it has no noun. `forward` is a step where it stands alone.
 * `along` and `toTheEnd` say how far a march goes. A fencer `turns` on a flèche as it goes by, which is `passing`.
 */
export type Particle =
  | 'not'
  | 'no'
  | 'ne'
  | 'nor'
  | 'without'
  | 'be'
  | 'the'
  | 'his'
  | 'possessive'
  | 'by'
  | 'on'
  | 'in'
  | 'takes'
  | 'to'
  | 'with'
  | 'arm'
  | 'armFirst'
  | 'point'
  | 'lamp'
  | 'white'
  | 'coloured'
  | 'award'
  | 'starts'
  | 'ends'
  | 'times'
  | 'too'
  | 'does'
  | 'holds'
  | 'forward'
  | 'relative'
  | 'against'
  | 'nothing'
  | 'unshown'
  | 'passes'
  | 'passing'
  | 'turns'
  | 'along'
  | 'toTheEnd'
  | 'rightAfter'
  | 'colon'
  | 'filler';

/**
 * The ways of saying that a point landed. One can be `hit`, and a parry can be `good`. A `touch` followed by a side is
 * given to that side, and `scores` always gives it.
 */
export type Use = 'hit' | 'good' | 'touch' | 'scores';

/** What a few words say of the lamps. */
export interface LampRemark {
  who?: Who;
  count?: number;
  colour?: 'white' | 'coloured';
  alone?: boolean;
  /** It shares its clause with an action, and so speaks of that action's lamp. */
  attached?: boolean;
}

export type Term =
  | { is: 'who'; who: Who; possessive?: boolean }
  | { is: 'act'; act: Act }
  | { is: 'traits'; traits: Traits }
  | { is: 'outcome'; outcome: Outcome; use?: Use }
  | { is: 'position'; position: Position }
  | { is: 'number'; value: number }
  | { is: 'link'; link: Link }
  | { is: 'lamps'; remark: LampRemark }
  | { is: Particle };

/** A `finite` verb needs a subject, and takes the last one. A `past` one may be a passive. */
export type Form = 'plain' | 'finite' | 'past';

/**
 * A meaning, and its spellings with commas between them. `(a|b|)` is a, b or nothing, and a word that ends in `~` is a
 * verb in all its forms. Where two entries share a spelling, the first has it.
 */
export type Entry = readonly [term: Term, ...spellings: string[]];

export interface Language {
  entries: readonly Entry[];
  /** The words of fencing itself. Only these are suggested for a slip, since an everyday word is seldom one. */
  spelt: string;
  inflect(stem: string): [word: string, form: Form][];
}

export const who = (name: Who): Term => ({ is: 'who', who: name });
export const whose = (name: Who): Term => ({ is: 'who', who: name, possessive: true });
export const act = (kind: Kind, traits: Traits = {}): Term => ({ is: 'act', act: { kind, ...traits } });
export const how = (traits: Traits): Term => ({ is: 'traits', traits });
export const variant = (key: string): Term => how({ variants: [key] });
export const target = (where: Target): Term => how({ target: where });
export const outcome = (what: Outcome): Term => ({ is: 'outcome', outcome: what });
export const lands = (use: Use): Term => ({ is: 'outcome', outcome: 'lands', use });
export const number = (value: number): Term => ({ is: 'number', value });
export const link = (how: Link): Term => ({ is: 'link', link: how });
export const particle = (is: Particle): Term => ({ is });
