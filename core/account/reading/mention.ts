// One thing that an account says: an action, or how an action ended, with whose it is and what joins it to the last.
import type { Kind, Traits } from '../deeds/deed.ts';
import type { Form, LampRemark, Link, Who } from '../vocabulary/terms.ts';
import type { Place } from './word.ts';

/** Within a clause, an action comes `with` the one before, is its `object`, or simply comes `next`. */
export type Joint = Link | 'with' | 'object' | 'next';

export interface Mention extends Place {
  /** With none, it says only how something ended, or how it was done. */
  kind?: Kind;
  traits: Traits;
  joint: Joint;
  form: Form;
  /** Whose it is by its own clause, and failing that, by the subject or the label that is in force. */
  who?: Who;
  carried?: Who;
  /** It is a verb with a subject, and not a bare "the attack" or "left's lunge". */
  verbal?: boolean;
  /** "The attack", "their riposte": it may be one that has been told already. */
  definite?: boolean;
  negated?: boolean;
  /** It was done to the fencer named. */
  passive?: boolean;
  /** "Is attacking". */
  ongoing?: boolean;
  moment?: 'starts' | 'ends';
  /** The touch is given to it, or against it. */
  award?: 'for' | 'against';
  lamps?: LampRemark;
  /** Which labelled line it is in, counted from 1. */
  line?: number;
}

/** The joints that place one action by another, and do not simply go on in time. */
export const SUBORDINATE: readonly Joint[] = ['as', 'when', 'on', 'into', 'before', 'after', 'object'];
