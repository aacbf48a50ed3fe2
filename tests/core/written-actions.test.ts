// What is written is played, from either end, by either hand and at unequal heights.
import { describe, expect, test } from 'vitest';
import { otherSide, parsePhrase, simulate } from '../../core/index.ts';
import type { Build, PhraseEvent, PhraseResult, Side } from '../../core/index.ts';
import { faultsOf } from './faults.ts';

type Lamps = 'left' | 'right' | 'both' | 'none';
type Row = [phrase: string, touch: Side | null, lamps: Lamps, action?: string];

const CASTS: [Partial<Build>, Partial<Build>][] = [
  [{}, {}],
  [{ hand: 'left' }, {}],
  [{ hand: 'left' }, { hand: 'left' }],
  [{ height: 1.68 }, { height: 1.88 }],
  [{ height: 1.84 }, { height: 1.74 }],
];

function lampsOf({ call: { lamps } }: PhraseResult, first: Side): Lamps {
  const [own, theirs] = [lamps[first], lamps[otherSide(first)]];
  return own && theirs ? 'both' : own ? 'left' : theirs ? 'right' : 'none';
}

function plays(rows: Row[]): void {
  test.each(rows)('%s', (text, touch, lamps, action) => {
    const phrase = parsePhrase(text);
    for (const [one, other] of CASTS)
      for (const side of ['left', 'right'] as const) {
        const result = simulate({
          ...phrase,
          [side]: { ...phrase.left, ...one },
          [otherSide(side)]: { ...phrase.right, ...other },
        });
        const cast = JSON.stringify([side, one, other]);
        expect(result.omitted, cast).toEqual([]);
        expect(result.call.touch, cast).toBe(touch && (touch === 'left' ? side : otherSide(side)));
        expect(lampsOf(result, side), cast).toBe(lamps);
        if (action) expect(result.call.action, cast).toBe(action);
        expect(faultsOf(result), cast).toEqual([]);
      }
  });
}

const eventsOf = (text: string, side: Side): PhraseEvent[] =>
  simulate(text).events.filter((event) => event.side === side && event.type !== 'footfall');
const typesOf = (text: string, side: Side): string[] => eventsOf(text, side).map(({ type }) => type);
const playedBy = (text: string, side: Side): string[] =>
  simulate(text).actions.flatMap((action) => (action.side === side && action.layer !== 'feet' ? action.id : []));

describe('a riposte or a renewal after another action', () => {
  plays([
    ['left: lunge; right: parry, wait, riposte', 'right', 'right', 'delayed-riposte'],
    ['left: low-line attack; right: parry, wait, riposte', 'right', 'right'],
    ['left: lunge; right: parry, retreat, riposte', 'right', 'right', 'delayed-riposte'],
    ['left: lunge; right: parry, feint, indirect riposte', 'right', 'right'],
    ['left: lunge; right: distance pull, riposte', 'right', 'right', 'attack'],
    ['left: lunge, wait, remise; right: parry', 'left', 'left'],
    ['left: lunge, recover, remise; right: parry', 'left', 'left', 'reprise'],
    ['left: lunge, parry, remise; right: parry, riposte', 'left', 'left'],
    ['left: lunge, parry, wait, counter-riposte; right: parry, riposte', 'left', 'left'],
  ]);

  test.each(['wait', 'advance', 'retreat'])('it starts once the %s is over', (between) => {
    const { actions } = simulate(`left: lunge; right: parry, ${between}, riposte`);
    const [first, second] = [1, 2].map((n) => actions.find(({ side, index }) => side === 'right' && index === n)!);
    expect(second.start - first.start).toBeGreaterThanOrEqual(36);
  });

  test('one parry has one riposte, and an attack that has hit is not renewed', () => {
    expect(simulate('left: lunge; right: parry, riposte, riposte').omitted).toMatchObject([{ index: 2 }]);
    expect(simulate('left: lunge, remise').omitted).toMatchObject([{ reason: 'no attack failed before it' }]);
  });
});

describe('a riposte after a parry that fails', () => {
  plays([
    ['left: lunge; right: quarte with weak blade, riposte', 'left', 'both', 'attack'],
    ['left: low-line attack; right: parry with weak blade, riposte', 'left', 'both', 'attack'],
    ['left: lunge, parry with weak blade, counter-riposte; right: parry, riposte', 'right', 'both', 'riposte'],
    ['left: one-two; right: quarte, riposte', 'left', 'left', 'attack'],
    ['left: one-two; right: quarte, riposte after 0 T', 'left', 'both', 'attack'],
    ['left: lunge; right: octave, riposte', 'left', 'left', 'attack'],
    ['left: lunge; right: quarte late by 250 ms, riposte', 'left', 'left', 'attack'],
  ]);

  test('a late parry that meets the blade has two lamps', () => {
    expect(simulate('left: lunge; right: quarte late, riposte').call).toMatchObject({
      touch: 'left',
      action: 'attack',
      lamps: { left: 'valid', right: 'valid' },
    });
  });

  test('the call is for the attack, and not for the lockout, where the parry found nothing', () => {
    expect(simulate('left: one-two; right: quarte, riposte').call.rule).toBe(1);
  });
});

describe('two fencers who wait for each other', () => {
  test.each([
    ['left: quarte, riposte; right: quarte, lunge', 'right', 'left'],
    ['left: quarte, lunge; right: quarte, riposte', 'left', 'right'],
    ['left: quarte, riposte, lunge; right: sixte, advance, lunge', 'right', 'left'],
    ['left: attack on preparation; right: parry, advance', 'right', 'left'],
    ['left: ceding parry, riposte; right: parry, bind', 'right', 'left'],
  ])('%s gives up only the action that blocks', (text, side, touch) => {
    expect(simulate(text)).toMatchObject({ omitted: [{ side, index: 0 }], call: { touch } });
  });
});

describe('a step in after an attack that falls short', () => {
  plays([
    ['left: lunge; right: distance pull, advance, advance, lunge', 'right', 'right', 'attack'],
    ['left: advance-lunge; right: distance pull, double advance, lunge', 'right', 'right'],
    ['left: lunge; right: jump back, jump forward, lunge', 'right', 'right'],
  ]);
});

describe('one clash that both claim', () => {
  plays([
    ['left: beat attack; right: beat attack', null, 'both', 'simultaneous'],
    ['left: beat attack on the middle; right: beat attack', null, 'both', 'simultaneous'],
    ['left: beat attack on the forte; right: beat attack', 'right', 'both', 'attack-on-blade'],
    ['left: beat attack; right: beat attack late by 100 ms', 'left', 'both', 'attack-on-blade'],
    ['left: beat attack with forte; right: riposte', 'right', 'both', 'riposte'],
    ['left: beat attack; right: parry at 0.3 s, riposte', 'left', 'both', 'attack-on-blade'],
    ['left: beat attack on the forte; right: parry at 0.3 s, riposte', 'right', 'both', 'riposte'],
  ]);

  test.each(['beat attack', 'bind', 'glide'])('a bind against a %s plays both thrusts', (other) => {
    for (const side of ['left', 'right'] as const)
      expect(typesOf(`left: bind; right: ${other}`, side)).toContain('lunge');
  });

  test.each(['forte', 'middle', 'faible'].map((place, third) => [place, third] as const))(
    'a beat on the %s lands in that third of the blade',
    (place, third) => {
      const [contact] = eventsOf(`left: beat on the ${place}, lunge`, 'left');
      expect(contact.type === 'blade-contact' && Math.floor(contact.at * 3)).toBe(third);
    },
  );
});

describe('a line that goes forward', () => {
  plays([
    ['left: point in line, lunge; right: lunge', 'left', 'both', 'point-in-line'],
    ['left: point in line, advance-lunge; right: lunge', 'left', 'both', 'point-in-line'],
    ['left: point in line, advance, lunge; right: lunge', 'left', 'both', 'point-in-line'],
    ['left: point in line, lunge; right: beat attack', 'right', 'right'],
  ]);

  test.each(['lunge', 'advance-lunge', 'balestra', 'flèche', 'disengage'])(
    'is kept through a %s, with a straight arm',
    (feet) => {
      const result = simulate(`left: point in line, ${feet}`);
      const tickOf = (type: string): number => result.events.find((event) => event.type === type)!.tick;
      expect(tickOf('line-end')).toBeGreaterThan(tickOf('hit'));
      const armAt = (tick: number): number => {
        const { frontShoulder, frontWrist } = result.frame(tick).left.points;
        return Math.hypot(...[0, 1, 2].map((axis) => frontWrist[axis] - frontShoulder[axis]));
      };
      for (let tick = tickOf('line'); tick < tickOf('hit') - 2; tick++)
        expect(armAt(tick)).toBeGreaterThan(0.97 * armAt(tickOf('line')));
    },
  );

  test.each(['lunge with bent arm', 'lunge with wind-up', 'cut-over'])('is given up by a %s', (attack) => {
    const types = typesOf(`left: point in line, ${attack}`, 'left');
    expect(types.slice(0, 3)).toEqual(['extension', 'line', 'line-end']);
  });
});

describe('an invitation', () => {
  plays([
    ['left: invitation; right: lunge', 'left', 'left', 'riposte'],
    ['left: invitation with opening only; right: lunge', 'right', 'right', 'attack'],
    ['left: invitation, parry; right: lunge', null, 'none'],
    ['left: invitation, stop hit; right: lunge', 'right', 'both', 'attack'],
  ]);

  test.each([
    ['invitation with opening only', ['CT07']],
    ['invitation, counter-sixte, riposte', ['CT07', 'PA09', 'RR01']],
    ['invitation, indirect riposte', ['CT07', 'PA01', 'RR02']],
  ])('"%s" brings nothing twice', (actions, ids) => {
    expect(playedBy(`left: ${actions}; right: lunge`, 'left')).toEqual(ids);
  });
});

describe('faults that an account can name', () => {
  plays([
    ['left: search, lunge', 'left', 'left'],
    ['left: search, lunge; right: lunge', 'right', 'both', 'attack'],
  ]);

  test.each([
    ['search, lunge', 'search extension lunge hit'],
    ['advance + extension, withdraw arm, lunge', 'step extension withdrawal extension lunge hit'],
    ['advance + absence with high point, advance', 'step step'],
  ])('%s', (actions, types) => {
    expect(typesOf(`left: ${actions}`, 'left').join(' ')).toBe(types);
  });

  test('a high point is above the other’s mask', () => {
    const { left, right } = simulate('left: advance + absence with high point, advance').frame(100);
    expect(left.blade.at(-1)![1]).toBeGreaterThan(right.points.head[1]);
  });
});

describe('a parry after a beat of one’s own', () =>
  plays([['left: beat attack, parry, riposte; right: parry, riposte', 'left', 'left', 'counter-riposte']]));
