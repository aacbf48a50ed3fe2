import { describe, expect, test } from 'vitest';
import type { PhraseEvent } from '../../core/phrase/events.ts';
import { judge } from '../../core/referee/index.ts';
import { otherSide, type Side } from '../../core/phrase/terms.ts';
import { changeEnds, timeline } from './referee-timeline.ts';

const ATTACK = 'L ext 0, L lunge 7';
const PARRIED = `${ATTACK}, R parry 48`;
const SHORT = `${ATTACK}, L miss 54`;
const ONE_TWO = 'L feint 0, L lunge 36, L final 48';

/** A model-labelled call: the scorer, the rule, the article and the action, as in "right 6 t.89.5.f riposte". */
type Case = [title: string, events: string, call: string];

const CASES: Record<string, Case[]> = {
  attacks: [
    ['alone', `${ATTACK}, L hit 54`, 'left 1 t.83.1 attack'],
    [
      'against a stop hit with a short lunge',
      `${ATTACK}, R ext 20, R lunge 22, R hit 45, L hit 54`,
      'left 1 t.83.1 attack',
    ],
    [
      'dated from the arm, though the other foot goes first',
      'L ext 0, R ext 12, R lunge 14, L lunge 20, R hit 55, L hit 60',
      'left 1 t.83.1 attack',
    ],
    [
      'an arm left out is dated from its lunge',
      'L ext 0, R ext 50, R lunge 56, L lunge 70, R hit 100, L hit 110',
      'right 1 t.83.1 attack',
    ],
    [
      'foot first loses to the first arm',
      'L lunge 0, R ext 4, R lunge 10, L ext 20, L hit 50, R hit 56',
      'right 2 t.83.2.b attack-on-preparation',
    ],
    ['two arms on the spot go by the first', 'L ext 0, R ext 15, R hit 30, L hit 34', 'left 1 t.89.4.a attack'],
    [
      'a second extension carries on an attack',
      'L step 0, L ext 5, R ext 20, R lunge 24, L ext 40, R hit 60, L hit 70',
      'left 1 t.83.1 attack',
    ],
    [
      'a hit before the attack starts',
      'L step 0, R ext 10, R hit 30, L ext 32, L lunge 34, L hit 64',
      'right 2 t.83.2.d counterattack',
    ],
    [
      'crossing steps undo an attack',
      'L step 0, L ext 2, L cross 30, R ext 40, R hit 70, L hit 75',
      'right 2 t.84.3 counterattack',
    ],
    [
      'a lunge after crossing steps is one',
      'L cross 0, L ext 2, L lunge 36, R ext 50, R hit 75, L hit 80',
      'left 1 t.89.4.a attack',
    ],
    [
      'the legs cross in a flèche',
      `${ATTACK}, R ext 20, R lunge 24, L cross 40, R hit 50, L hit 54`,
      'left 1 t.83.1 attack',
    ],
    [
      'a counterattack that misses changes nothing',
      `${ATTACK}, R ext 20, R miss 40, R ext 42, R hit 52, L hit 54`,
      'left 1 t.89.4.a attack',
    ],
    ['together on the spot', 'L ext 0, R ext 3, L hit 30, R hit 33', 'none 4 t.89.2 simultaneous'],
    ['together, and one lamp', `${ATTACK}, R ext 2, R lunge 8, L hit 54`, 'left 10 t.54 attack'],
  ],
  'compound attacks': [
    ['stopped a tick before the final', `${ONE_TWO}, R ext 14, R hit 47, L hit 76`, 'right 7 t.88 stop-hit'],
    ['stopped as the final begins', `${ONE_TWO}, R ext 14, R hit 48, L hit 76`, 'left 7 t.89.4.d attack'],
    [
      'a late stop hit whose lunge comes first',
      `${ONE_TWO}, R ext 14, R lunge 18, R hit 56, L hit 76`,
      'left 7 t.89.4.d attack',
    ],
    [
      'stopped, and locked out',
      'L feint 0, R ext 10, R hit 35, L lunge 60, L final 72, L hit 100',
      'right 7 t.88 stop-hit',
    ],
    ['stopped off target', `${ONE_TWO}, R ext 14, R white 43, L hit 76`, 'none 10 t.78 stop-hit'],
    [
      'a feint that finishes straight is simple',
      'L feint 0, L lunge 9, R ext 20, R hit 45, L hit 56',
      'left 1 t.89.4.a attack',
    ],
    ['deceiving a parry', `${ONE_TWO}, R search 44, L hit 76`, 'left 1 t.83.1 attack'],
    [
      'deceiving two parries, then countered',
      `${ONE_TWO}, R search 20, R search 44, R ext 50, R hit 70, L hit 76`,
      'left 1 t.83.1 attack',
    ],
    [
      'a parry deceived does not save it from a stop hit in time',
      `${ONE_TWO}, R search 10, R ext 14, R hit 43, L hit 76`,
      'right 7 t.88 stop-hit',
    ],
    [
      'found in the feint',
      'L feint 0, R parry 25, R ext 30, L lunge 36, L final 40, L hit 60, R hit 64',
      'right 6 t.87 riposte',
    ],
    [
      'a counterattack after the pause is over',
      'L step 0, L feint 0, L withdrawal 30, L ext 40, L lunge 44, R ext 60, R hit 85, L hit 90',
      'left 5 t.89.4.c attack',
    ],
    [
      'a stop hit that was on its way when the arm went back',
      'L step 0, L ext 0, R ext 20, L withdrawal 30, L ext 40, L lunge 42, R hit 55, L hit 80',
      'right 7 t.89.5.d stop-hit',
    ],
  ],
  lines: [
    [
      'in place a tick before the attack',
      'R line 9, L ext 10, L lunge 17, R hit 60, L hit 64',
      'right 3 t.89.5.a point-in-line',
    ],
    ['in place as the attack starts', 'R line 10, L ext 10, L lunge 17, R hit 60, L hit 64', 'left 1 t.84.1 attack'],
    [
      'put out during a march',
      'L step 0, R ext 5, R line 30, L step 36, L ext 50, L lunge 70, L hit 110, R hit 112',
      'right 3 t.89.5.a point-in-line',
    ],
    [
      'put out with a step',
      'R step 0, R ext 10, R line 50, L ext 90, L lunge 97, R hit 140, L hit 144',
      'right 3 t.89.5.a point-in-line',
    ],
    [
      'given up before the attack',
      'R line 0, R line-end 50, R step 55, L ext 70, L lunge 77, R ext 95, R hit 120, L hit 124',
      'left 2 t.83.2.d attack-on-preparation',
    ],
    ['beaten', 'R line 0, L beat 100, L ext 105, L lunge 110, R hit 150, L hit 155', 'left 8 t.89.4.e attack-on-blade'],
    [
      'beaten and put back',
      'R line 0, L beat 100, R line 108, L ext 115, L lunge 120, R hit 160, L hit 165',
      'left 8 t.89.4.e attack-on-blade',
    ],
    [
      'put back after a beat that is not followed',
      'R line 0, L beat 100, R line 115, L ext 150, L lunge 155, R hit 195, L hit 200',
      'right 3 t.89.5.a point-in-line',
    ],
    ['taken', 'R line 0, L ext 90, L take 100, L lunge 110, R hit 150, L hit 155', 'left 8 t.89.4.e attack-on-blade'],
    [
      'only engaged',
      'R line 0, L engage 100, L ext 105, L lunge 110, R hit 150, L hit 155',
      'right 3 t.89.5.a point-in-line',
    ],
    [
      'beaten on the forte',
      'R line 0, L forte-beat 100, L ext 105, L lunge 110, R hit 150, L hit 155',
      'right 3 t.89.5.a point-in-line',
    ],
    [
      'derobed, then found',
      'R line 0, L search 80, L beat 100, L ext 105, L lunge 110, R hit 150, L hit 155',
      'left 8 t.89.4.e attack-on-blade',
    ],
    [
      'of two, the one that lunges is the attack',
      'L line 0, R line 20, L lunge 100, L hit 140, R hit 141',
      'right 3 t.89.5.a point-in-line',
    ],
    [
      'one that lunges keeps its priority',
      'R line 0, L ext 60, L lunge 67, R lunge 80, L hit 110, R hit 112',
      'right 3 t.89.5.a point-in-line',
    ],
    [
      'one that lunges can be parried',
      'L line 0, L lunge 60, R parry 100, R ext 104, R hit 130',
      'right 6 t.89.5.f riposte',
    ],
  ],
  ripostes: [
    ['started at one tempo', `${PARRIED}, L ext 60, R ext 84, L hit 90, R hit 110`, 'right 6 t.89.5.f riposte'],
    ['started a tick later', `${PARRIED}, L ext 60, R ext 85, L hit 90, R hit 110`, 'left 6 t.89.4.c remise'],
    [
      'started after the remise has landed, but at once',
      `${PARRIED}, L ext 49, L hit 58, R ext 62, R hit 90`,
      'right 6 t.89.5.f riposte',
    ],
    [
      'delayed, and still first',
      `${PARRIED}, R ext 95, L ext 105, L hit 120, R hit 125`,
      'right 5 t.89.4.c delayed-riposte',
    ],
    ['delayed, and alone', `${PARRIED}, R ext 100, R hit 130`, 'right 6 t.86 delayed-riposte'],
    [
      'delayed and lunging, against a remise on the spot',
      `${PARRIED}, L ext 80, R ext 96, R lunge 98, R hit 120, L hit 122`,
      'left 6 t.89.4.c remise',
    ],
    [
      "the attacker's recovery does not prolong it",
      `${PARRIED}, L withdrawal 70, L ext 78, L lunge 82, R ext 96, R hit 120, L hit 125`,
      'left 6 t.89.4.c reprise',
    ],
    ['against a parried point that carries on', `${PARRIED}, R ext 52, L hit 60, R hit 80`, 'right 6 t.89.5.f riposte'],
    [
      'compound, with the remise in before its final',
      `${PARRIED}, R feint 52, L ext 54, L hit 75, R final 85, R hit 105`,
      'left 6 t.89.5.f remise',
    ],
    [
      'delayed to deceive a parry',
      `${PARRIED}, L search 75, L ext 85, R ext 96, L hit 110, R hit 120`,
      'right 8 t.89.5.b delayed-riposte',
    ],
    ['that misses', `${PARRIED}, R ext 52, L ext 60, R miss 78, R ext 80, L hit 85, R hit 95`, 'left 5 t.83.1 remise'],
    ['after a beat on the attack', `${ATTACK}, R beat 40, R ext 42, L hit 60, R hit 70`, 'right 6 t.89.5.f riposte'],
    [
      'a beat on the forte of an attack is no parry',
      `${ATTACK}, R forte-beat 40, R ext 42, L hit 54, R hit 70`,
      'left 1 t.89.4.a attack',
    ],
    ['by glide', `${PARRIED}, R ext 52, R take 56, L ext 58, L hit 75, R hit 80`, 'right 6 t.89.5.f riposte'],
    [
      'second counter-riposte',
      `${PARRIED}, R ext 52, L parry 78, L ext 82, R parry 108, R ext 112, L ext 113, L hit 130, R hit 138`,
      'right 9 t.89.5.f counter-riposte',
    ],
    ['counter-time', 'L step 0, R ext 15, L parry 40, L ext 44, L lunge 48, L hit 85', 'left 6 t.86 counter-time'],
    ['time hit', `${ATTACK}, R ext 25, R parry 42, R hit 55`, 'right 7 t.12.2 time-hit'],
    [
      'an arm that bends in parrying keeps it',
      'L step 0, L ext 5, R ext 15, L parry 40, L withdrawal 42, L ext 50, R ext 52, R hit 70, L hit 80',
      'left 6 t.86 counter-time',
    ],
    [
      'a parry in the tick of the hit is too late',
      `${ATTACK}, R parry 54, L hit 54, R ext 56, R hit 80`,
      'left 1 t.83.1 attack',
    ],
  ],
  'failed attacks': [
    ['short, and answered at once', `${SHORT}, R ext 60, R lunge 64, R hit 105`, 'right 5 t.83.1 attack'],
    [
      'short, and renewed before a slow answer',
      `${SHORT}, L ext 70, R ext 95, R lunge 98, L hit 110, R hit 135`,
      'left 5 t.89.4.c remise',
    ],
    [
      'short, then both attack anew',
      `${SHORT}, L withdrawal 70, L ext 120, R ext 123, L lunge 127, R lunge 129, L hit 170, R hit 172`,
      'none 4 t.89.2 simultaneous',
    ],
    [
      'parried long before both attack',
      `${PARRIED}, L withdrawal 70, L ext 300, R ext 303, L lunge 307, R lunge 309, L hit 350, R hit 352`,
      'none 4 t.89.2 simultaneous',
    ],
    [
      'short after the counterattack has landed',
      `${ATTACK}, R ext 20, R hit 48, L miss 54, L ext 56, L hit 75`,
      'right 5 t.83.1 counterattack',
    ],
    [
      "the hitter's own recovery costs them nothing",
      `${ATTACK}, R ext 30, L hit 54, L withdrawal 60, R hit 70`,
      'left 1 t.89.4.a attack',
    ],
    [
      'a search spoils what would have been simultaneous',
      'L step 0, L ext 0, R search 2, R ext 4, R lunge 8, L hit 50, R hit 52',
      'left 1 t.83.1 attack',
    ],
    [
      'a search left unpunished',
      'L step 0, L ext 0, L search 24, L lunge 31, R ext 65, L hit 77, R hit 90',
      'left 5 t.89.4.c attack',
    ],
    [
      'an early parry gains its maker nothing',
      'R search 0, R ext 40, L ext 50, L lunge 57, R hit 95, L hit 100',
      'left 5 t.89.4.c attack',
    ],
    [
      'a beat left unused',
      'L beat 0, R ext 20, R lunge 26, L ext 45, L lunge 50, R hit 70, L hit 90',
      'right 5 t.89.4.c attack',
    ],
    [
      'two beats at once cancel',
      'L beat 0, R beat 0, L ext 5, R ext 6, L lunge 10, R lunge 11, L hit 50, R hit 52',
      'none 4 t.89.2 simultaneous',
    ],
  ],
  lamps: [
    ['the attack is off target', `${ATTACK}, R ext 22, R hit 48, L white 54`, 'none 10 t.78 attack'],
    ['both are off target', `${ATTACK}, R ext 22, R white 48, L white 54`, 'none 10 t.78 attack'],
    ['a riposte begun before the white lamp', `${PARRIED}, R ext 52, L white 58, R hit 80`, 'right 6 t.89.5.f riposte'],
    ['a riposte begun after it', `${PARRIED}, L white 52, R ext 56, R hit 80`, 'none 10 t.78 remise'],
    ['a counterattack alone', `${ATTACK}, R ext 22, R hit 48, L miss 54`, 'right 10 t.54 counterattack'],
    ['locked out', `${ATTACK}, R ext 60, L hit 54, R hit 91`, 'left 10 Material Rules, Annexe B attack'],
  ],
  'the arm and the feet': [
    [
      'foot first, against a later lunge',
      'L lunge 0, L ext 15, R ext 30, R lunge 36, L hit 55, R hit 75',
      'right 2 t.83.2.b attack',
    ],
    ['foot first, against a later arm', 'L lunge 0, L ext 15, R ext 30, L hit 55, R hit 60', 'left 1 t.89.4.a attack'],
    [
      'an arm in the step of an advance-lunge',
      'L step 0, L lunge 30, L ext 34, R ext 50, R lunge 54, L hit 70, R hit 90',
      'left 1 t.83.1 attack',
    ],
    [
      'an arm that starts in a retreat',
      'R retreat 0, R ext 10, L ext 30, L lunge 34, R lunge 45, L hit 75, R hit 80',
      'left 1 t.83.2 attack',
    ],
    ['a dodge that fails', `${ATTACK}, R dodge 20, R ext 22, R hit 49, L hit 58`, 'left 1 t.89.4.b attack'],
  ],
  renewals: [
    [
      'a remise before a compound riposte, after its final',
      `${ATTACK}, R parry 48, R feint 52, L ext 60, R final 80, L hit 90, R hit 105`,
      'left 6 t.89.5.f remise',
    ],
    [
      'a remise after a compound riposte',
      `${ATTACK}, R parry 48, R feint 52, L ext 60, R final 80, R hit 105, L hit 110`,
      'right 6 t.89.5.f riposte',
    ],
    ['a redoublement by disengage', `${ATTACK}, R parry 48, L disengage 70, L hit 100`, 'left 5 t.89.4.c redoublement'],
    [
      'a redoublement with the arm drawn back',
      `${ATTACK}, R parry 48, L withdrawal 60, L ext 75, L hit 100`,
      'left 5 t.89.4.c redoublement',
    ],
    [
      'a reprise',
      `${ATTACK}, L miss 54, L step 58, L withdrawal 75, L ext 95, L lunge 99, L hit 130`,
      'left 5 t.89.4.c reprise',
    ],
  ],
  halts: [
    ['body contact, then a hit', `${ATTACK}, L body-contact 50, L hit 54`, 'left 1 t.83.1 attack'],
    ['a thrust begun after body contact', 'L body-contact 0, L ext 15, L hit 40', 'none 11 t.25 body-contact'],
    ['a hit, then body contact', `${ATTACK}, L hit 54, L body-contact 60`, 'left 1 t.83.1 attack'],
    [
      'a flèche that hits and runs by',
      `${ATTACK}, L hit 54, L pass 75, L off-side 90, L off-end 200`,
      'left 1 t.83.1 attack',
    ],
    ['a hit after passing', `${ATTACK}, L pass 60, L hit 66`, 'none 11 t.28 pass'],
    ['a riposte started just after the pass', `${PARRIED}, L pass 60, R ext 66, R hit 95`, 'right 6 t.89.5.f riposte'],
    ['a delayed riposte after the pass', `${PARRIED}, L pass 70, R ext 100, R hit 130`, 'none 11 t.28 pass'],
    ['a defender hit while stepping off the side', `${ATTACK}, R off-side 40, L hit 54`, 'left 1 t.83.1 attack'],
    ['an attack begun after that step', 'R off-side 0, L ext 5, L lunge 12, L hit 58', 'none 11 t.33 off-side'],
    [
      'the attacker steps off, and is countered',
      `${ATTACK}, R ext 22, L off-side 40, L hit 54, R hit 56`,
      'left 1 t.89.4.a attack',
    ],
    [
      'the attacker has both feet off, and is countered',
      `${ATTACK}, R ext 22, L off-side 30, L both-feet-off 40, L hit 54, R hit 56`,
      'right 11 t.33 counterattack',
    ],
    ['a hit before the end line', 'R ext 0, R hit 30, R off-end 35', 'right 1 t.83.1 attack'],
    ['the end line after a halt', 'L body-contact 0, R off-end 20', 'none 11 t.25 body-contact'],
    ['the end line after a white lamp', `${ATTACK}, L white 54, R off-end 60`, 'none 10 t.78 attack'],
    ['the end line after time', 'time 10, R off-end 20', 'none 11 t.44 time'],
    ['both end lines at once', 'L off-end 20, R off-end 20', 'none 11 t.34 off-end'],
    ['a hit on the last tick of time', `${ATTACK}, time 54, L hit 54`, 'left 1 t.83.1 attack'],
    ['time between two hits', `${ATTACK}, R ext 22, R hit 48, time 50, L hit 54`, 'right 10 t.54 counterattack'],
  ],
  'no lamp': [
    ['nothing at all', '', 'none 2 t.83.2 none'],
    ['steps', 'L step 0, L footfall 20, R step 50', 'none 2 t.83.2 none'],
    ['parried', PARRIED, 'none 5 t.83.1 attack'],
    ['short', `${SHORT}, L withdrawal 70`, 'none 5 t.83.1 attack'],
    ['a line', 'R ext 0, R line 30', 'none 3 t.84.1 point-in-line'],
  ],
};

const summaryOf = (events: PhraseEvent[]): string => {
  const { touch, rule, article, action } = judge(events);
  return `${touch ?? 'none'} ${rule} ${article} ${action}`;
};

describe.each(Object.entries(CASES))('%s', (_, cases) => {
  test.each(cases)('%s', (_, text, call) => {
    const events = timeline(text);
    expect(summaryOf(events)).toBe(call);
    expect(summaryOf(events.toReversed())).toBe(call);
    expect(summaryOf(changeEnds(events, 977))).toBe(call.replace(/left|right/, (side) => otherSide(side as Side)));
  });
});
