// What an account is read into: who did what, in the order in which it happened, and how it ended.
import type { Build, Phrase, Timing } from '../../phrase/phrase.ts';
import type { Position, Side, Target } from '../../phrase/terms.ts';
import { MOVE } from './ids.ts';

/** The actions that are meant to hit. Which one a thrust is depends on what it answers. */
export const OFFENSIVE_KINDS = ['attack', 'counter', 'riposte', 'renewal'] as const;
/** The actions that go looking for the other blade. */
export const SEEKING_KINDS = ['parry', 'beat', 'take', 'search', 'engage'] as const;

export type Kind =
  | (typeof OFFENSIVE_KINDS)[number]
  | (typeof SEEKING_KINDS)[number]
  | 'advance'
  | 'retreat'
  | 'recover'
  | 'pause'
  | 'withdraw'
  | 'opening'
  | 'extension'
  | 'feint'
  | 'line'
  | 'derobe'
  // These take their meaning from what came before, and none is left once the story is complete.
  | 'finish'
  | 'deceive'
  | 'final';

/** `fails` is a referee's "no", which does not say how. `unlit` may have landed, but too late for the box. */
export type Outcome =
  'lands' | 'off-target' | 'fails' | 'misses' | 'short' | 'wide' | 'unlit' | 'parried' | 'found' | 'unfound' | 'weak';

/** What the words round an action can say of it. */
export interface Traits {
  /** IDs of the blade action and of the footwork, where the words name them. */
  blade?: string;
  feet?: string;
  variants?: string[];
  target?: Target;
  position?: Position;
  /** The line in which an attack on the blade meets it. */
  engages?: Position;
  count?: number;
  onTheSpot?: boolean;
  timing?: Timing;
  path?: 'direct' | 'indirect' | 'compound' | 'circular' | 'semicircular' | 'opposition';
  arm?: 'out' | 'bent' | 'high' | 'absent';
  /** The arm is kept where it is by choice, as in a march, and the words find no fault with it. */
  held?: boolean;
  /** An advance is a march, and a thrust is the finish of one, of so many `steps` if the words count them. */
  march?: boolean;
  steps?: number;
  /** The words tell of coming on, and not of one step. */
  onward?: boolean;
  /** The march drives the other fencer back, or right to the end of the piste. */
  drives?: 'back' | 'to the end';
  /** It is made on a flèche that is going by. */
  passing?: boolean;
  /** Where the other blade is met. */
  meets?: 'forte' | 'foible';
  pace?: 'immediate' | 'delayed';
  when?: 'early' | 'late' | 'in time';
  /** Against the other fencer's action: of its start, or of its hit where one is told of. */
  order?: 'first' | 'second' | 'together';
  /** It is made into whatever the other is doing, or into their preparation, their recovery or their pause. */
  into?: 'action' | 'preparation' | 'recovery' | 'pause';
  /** The words call it a preparation, so it is no attack yet. */
  preparing?: boolean;
  /** It answers a riposte, as a counter-riposte does. */
  returns?: boolean;
  again?: boolean;
  /** It is called the second of its kind, and so is not one that has been told. */
  another?: boolean;
  /** It takes the attack over, once the other's has ended. */
  takesOver?: boolean;
  /** It happened in spite of the parry. */
  anyway?: boolean;
  /** It is told as the purpose of the action before it, as in "pulls back to flick". */
  intended?: boolean;
  /** These words go with the action after them. */
  leads?: boolean;
  /** The words name an evasion, and then a counterattack as well or nothing more. */
  dodge?: 'thrusting' | 'alone';
  /** It was only attempted. */
  tried?: boolean;
  /** The other lamp did not light. */
  alone?: boolean;
  /** The words say that it hit or missed, and not what it was. */
  unnamed?: boolean;
  outcome?: Outcome;
}

export interface Act extends Traits {
  kind: Kind;
}

export interface Deed extends Act {
  side: Side;
  /** The tokens that tell of it. */
  from: number;
  to: number;
  /** Which labelled line it is told in. */
  line?: number;
  /** It is told as part of the deed before it, as in "attacks with a lunge". */
  joined?: boolean;
  /** The text says that it was not done. */
  denied?: boolean;
  /** It is told as "the attack" or "their riposte". */
  definite?: boolean;
  /** The text leaves it to be understood: another deed answers it, or it lit a lamp. */
  implied?: boolean;
  lit?: boolean;
  /** The text says only that it began, and may go on to name it. */
  begun?: boolean;
  /** It is the riposte that a beat on the forte gives. */
  onForte?: boolean;
  /** It landed before the other's hit, or before the other's action began. */
  landsBefore?: 'hit' | 'start';
  landsSecond?: boolean;
  /** It was the other blade that kept it from being found. */
  evaded?: boolean;

  /** The march that it finishes is a deed of its own, since the other fencer does something in the course of it. */
  marched?: boolean;
  /** It is made from a line, with the arm already straight. */
  inLine?: boolean;
  /** How many parries it has been told to go round. */
  rounds?: number;
}

export type LampState = 'lit' | 'valid' | 'off-target' | 'unlit';

export interface Lamps extends Partial<Record<Side, LampState>> {
  /** How many are lit, where the text does not say whose. */
  count?: number;
}

export interface Story {
  deeds: Deed[];
  /** Each fencer's actions are listed apart, so they say what each tries, and not who was first. */
  listed: boolean;
  lamps: Lamps;
  builds: Record<Side, Partial<Build>>;
  settings: Omit<Phrase, Side>;
  names: Partial<Record<Side, string>>;
  /** To whom the text gives the touch. */
  winner?: Side | null;
}

export const isOffensive = (act: Act | undefined): boolean => OFFENSIVE_KINDS.some((kind) => kind === act?.kind);
export const isSeeking = (act: Act | undefined): boolean => SEEKING_KINDS.some((kind) => kind === act?.kind);
export const isLine = (act: Act | undefined): boolean => act?.kind === 'line' || act?.kind === 'derobe';
/** The point is at the other fencer, who thus has something to parry. */
export const threatens = (act: Act | undefined): boolean =>
  isOffensive(act) || isLine(act) || act?.kind === 'feint' || act?.kind === 'extension';

export const hasLanded = ({ outcome }: Act): boolean => outcome === 'lands' || outcome === 'off-target';
export const hasMissed = ({ outcome }: Act): boolean =>
  outcome === 'misses' || outcome === 'short' || outcome === 'wide';
export const hasFailed = (act: Act): boolean => hasMissed(act) || act.outcome === 'fails' || act.outcome === 'parried';

/** It tells of a meeting of the blades, and not of a point. */
export const isOfBlade = (outcome: Outcome | undefined): boolean =>
  outcome === 'found' || outcome === 'unfound' || outcome === 'weak';

/** Whether a parry, a beat or a take did what it is for, as far as the text says. */
export const findsBlade = (deed: Deed): boolean =>
  isSeeking(deed) &&
  deed.kind !== 'engage' &&
  !deed.denied &&
  (deed.outcome ? deed.outcome === 'found' : deed.kind !== 'search' && !deed.tried && deed.when !== 'late');

/** A preparation that the book leaves open to an attack, whatever the other fencer's action is called (t.83, t.84). */
export function isExposed({ kind, arm, held, march, feet, preparing, outcome }: Act): boolean {
  if (kind === 'withdraw' || kind === 'pause') return true;
  if (kind === 'search' || kind === 'beat' || kind === 'take')
    return outcome ? outcome === 'unfound' : kind === 'search';
  const threat = isOffensive({ kind }) || kind === 'feint';
  const faulty = (arm === 'bent' || arm === 'high') && !(march && held);
  return !threat && (faulty || feet === MOVE.crossOver || Boolean(preparing));
}
