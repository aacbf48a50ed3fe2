// The reasons that Call It offers, and how each is recognised in the referee's call.
import type { Call, CallAction } from '../referee/index.ts';

export interface Reason {
  /** It names no side, so that it can be offered whichever side was chosen. */
  text: string;
  /** Whether it awards a touch. */
  touch: boolean;
  rule: number;
  articles?: readonly string[];
  actions?: readonly CallAction[];
  /** The value of the call's margin, in tempi, at which the call would change. */
  edge?: number;
  /** Reasons that are also true of such a phrase, though less exact, and so are not offered as wrong ones. */
  implies?: readonly string[];
}

const ATTACKS = ['attack', 'attack-on-preparation', 'attack-on-blade'] as const;

export const REASONS = {
  'first-attack': {
    text: 'Both went forward, but his attack started first',
    touch: true,
    rule: 1,
    articles: ['t.83.1'],
    edge: 0.25,
    implies: ['counterattack', 'preparation', 'late-stop-hit'],
  },
  counterattack: {
    text: 'His attack was under way, and the other only hit into it',
    touch: true,
    rule: 1,
    articles: ['t.89.4.a'],
    implies: ['first-attack', 'late-stop-hit'],
  },
  'late-line': {
    text: 'His attack started before the line was in place',
    touch: true,
    rule: 1,
    articles: ['t.84.1'],
    implies: ['counterattack', 'first-attack', 'late-stop-hit'],
  },
  preparation: {
    text: 'He attacked into a preparation',
    touch: true,
    rule: 2,
    implies: ['first-attack', 'counterattack'],
  },
  line: {
    text: 'His point was in line before the attack started',
    touch: true,
    rule: 3,
    articles: ['t.89.5.a'],
  },
  derobement: {
    text: 'He kept his line, and the search for his blade missed',
    touch: true,
    rule: 3,
    articles: ['t.84.2'],
    implies: ['line'],
  },
  'fell-short': {
    text: 'The attack fell short, and he took over',
    touch: true,
    rule: 5,
    articles: ['t.83.1'],
    edge: 1,
    implies: ['counterattack'],
  },
  riposte: {
    text: 'He parried, and riposted at once',
    touch: true,
    rule: 6,
    actions: ['riposte', 'counter-time'],
    edge: 1,
    implies: ['on-the-blade'],
  },
  renewal: {
    text: 'The riposte was held back, and he renewed his attack first',
    touch: true,
    rule: 6,
    actions: ['remise', 'reprise'],
    edge: 1,
    implies: ['pause'],
  },
  'stop-hit': {
    text: 'His stop hit landed before the final movement began',
    touch: true,
    rule: 7,
    articles: ['t.88'],
    implies: ['preparation'],
  },
  'late-stop-hit': {
    text: 'His final movement had begun before the stop hit landed',
    touch: true,
    rule: 7,
    articles: ['t.89.4.d'],
    implies: ['counterattack', 'first-attack'],
  },
  pause: {
    text: 'The attacker drew his arm back, and he hit into the pause',
    touch: true,
    rule: 7,
    articles: ['t.89.5.d'],
    implies: ['stop-hit', 'preparation'],
  },
  'on-the-blade': {
    text: 'He beat or took the blade, and attacked at once',
    touch: true,
    rule: 8,
    articles: ['t.85.1', 't.89.4.e'],
    edge: 1,
    implies: ['counterattack', 'first-attack', 'riposte'],
  },
  'counter-riposte': {
    text: 'He parried the riposte, and answered at once',
    touch: true,
    rule: 9,
    edge: 1,
    implies: ['riposte', 'on-the-blade'],
  },
  simultaneous: { text: 'The two attacks started together', touch: false, rule: 4 },
  'attack-off-target': {
    text: 'The attack had the right of way, and landed off target',
    touch: false,
    rule: 10,
    actions: ATTACKS,
  },
  'riposte-off-target': {
    text: 'The riposte had the right of way, and landed off target',
    touch: false,
    rule: 10,
    actions: ['riposte', 'counter-riposte'],
  },
  'line-off-target': {
    text: 'The line had the right of way, and landed off target',
    touch: false,
    rule: 10,
    actions: ['point-in-line'],
  },
} as const satisfies Record<string, Reason>;

export type ReasonName = keyof typeof REASONS;
export const REASON_NAMES = Object.keys(REASONS) as ReasonName[];

export const reasonOf = (name: ReasonName): Reason => REASONS[name];

export const reasonFor = (call: Call): ReasonName | undefined =>
  REASON_NAMES.find((name) => {
    const { touch, rule, articles, actions } = reasonOf(name);
    const fits = (articles?.includes(call.article) ?? true) && (actions?.includes(call.action) ?? true);
    return touch === (call.touch !== null) && rule === call.rule && fits;
  });
