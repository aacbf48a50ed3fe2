import { describe, expect, test } from 'vitest';
import { alternativesTo, CARRY_ON, CLOSE_DISTANCE, deal, Exchange, Hands, legalMoves } from '../../core/index.ts';
import { MOVES, refusalOfCard, simulate, type Card, type Outlook, type Press } from '../../core/index.ts';
import { card, graph, IN_MEASURE, openingAt, playSlices } from './bout-fixtures.ts';

const NEUTRAL: Outlook = { situation: 'measure', band: 'lunge', lunged: false, inLine: false, midway: false, room: 5 };
const OUTLOOKS: Outlook[] = [
  NEUTRAL,
  { ...NEUTRAL, situation: 'far', band: 'out' },
  { ...NEUTRAL, situation: 'facing-line' },
  { ...NEUTRAL, situation: 'parried', band: 'close' },
  { ...NEUTRAL, situation: 'was-parried', band: 'close', lunged: true },
  { ...NEUTRAL, situation: 'fell-short' },
  { ...NEUTRAL, situation: 'missed', lunged: true },
];
const legalIn = (id: string): string[] =>
  OUTLOOKS.filter((outlook) => legalMoves(outlook).includes(id)).map(({ situation }) => situation);

describe('cards', () => {
  test('ripostes follow a parry, renewals a failure, the line a stable guard, and no flèche is made from close', () => {
    expect(legalIn('RR01')).toEqual(['parried']);
    for (const id of ['RR09', 'RR10', 'RR11']) expect(legalIn(id)).toEqual(['was-parried', 'missed']);
    expect(legalIn('CT03')).toEqual(['measure', 'far', 'facing-line', 'fell-short']);
    expect(legalIn('FW15')).toEqual(['measure', 'far', 'facing-line', 'fell-short', 'missed']);
  });

  test('every technique is legal somewhere, and a deal is a few legal cards', () => {
    expect(MOVES.filter(({ id }) => !legalIn(id).length)).toEqual([]);
    for (const outlook of OUTLOOKS) {
      expect(deal(outlook).length).toBeLessThanOrEqual(10);
      expect(deal(outlook).filter((dealt) => refusalOfCard(dealt, outlook))).toEqual([]);
    }
  });

  test('an illegal card is refused with the reason', () => {
    expect(() => playSlices(openingAt(IN_MEASURE), [card('RR01'), CARRY_ON])).toThrow('only after your parry');
    expect(refusalOfCard(card('AT02', 'AT03'), NEUTRAL)).toContain('footwork');
  });
});

describe('Phrase Mode', () => {
  test('one card closes the distance, and is not one of the six', () => {
    const slices = playSlices(openingAt(4.6), [CLOSE_DISTANCE, CARRY_ON]);
    expect(slices.counted).toBe(0);
    expect(slices.exchange.outlook('left')).toMatchObject({ situation: 'measure', band: 'lunge' });
  });

  test('a slice ends at a parry, and the riposte then scores', () => {
    const attack: [Card, Card] = [card('AT02'), card('parry')];
    const { exchange } = playSlices(openingAt(IN_MEASURE), attack);
    expect([exchange.outlook('left').situation, exchange.outlook('right').situation]).toEqual([
      'was-parried',
      'parried',
    ]);
    const { fenced } = playSlices(openingAt(IN_MEASURE), attack, [CARRY_ON, card('RR01')]).exchange.finish();
    expect(fenced.call).toMatchObject({ touch: 'right', action: 'riposte' });
  });

  test('a slice ends at a miss', () => {
    const { exchange } = playSlices(openingAt(IN_MEASURE), [card('FW04'), card('CT11')]);
    expect([exchange.outlook('left').situation, exchange.outlook('right').situation]).toEqual(['missed', 'fell-short']);
  });

  test.each([
    ['early', 'left'],
    ['on time', null],
    ['late', 'right'],
  ] as const)('an attack that is %s against one on time gives the touch to %s', (timing, touch) => {
    const { exchange } = playSlices(openingAt(IN_MEASURE), [{ ids: ['AT02'], timing }, card('AT02')]);
    expect(exchange.finish().fenced.call.touch).toBe(touch);
  });

  test('a dérobement deceives one beat, and cannot be made again at once', () => {
    const { exchange } = playSlices(openingAt(IN_MEASURE), [card('BL14'), CARRY_ON], [CARRY_ON, card('BL04')]);
    expect(exchange.outlook('left').inLine).toBe(true);
    expect(refusalOfCard(card('BL14'), exchange.outlook('left'))).toBe('not twice running');
  });

  test('six slices with no hit end the phrase', () => {
    const waits = (count: number) => Array.from({ length: count }, (): [Card, Card] => [CARRY_ON, CARRY_ON]);
    expect(playSlices(openingAt(IN_MEASURE), ...waits(5)).exchange.over).toBe(false);
    expect(playSlices(openingAt(IN_MEASURE), ...waits(6)).exchange.over).toBe(true);
  });
});

describe('Tempo Mode', () => {
  function fencer() {
    const exchange = new Exchange(openingAt(5));
    const fates: Press['fate'][] = [];
    const hands = new Hands(exchange, 'left', ({ fate }) => fates.push(fate));
    const run = (ticks: number): void => {
      for (let n = 0; n < ticks; n++) {
        hands.act();
        exchange.step();
      }
    };
    return { exchange, hands, fates, run };
  }

  /** What becomes of a second step, pressed so many ticks before the feet are free. */
  function secondStep(before: number): Press['fate'][] {
    const trial = fencer();
    trial.hands.held = card('FW02');
    trial.run(120);
    const { hands, fates, run } = fencer();
    hands.press(card('FW02'));
    run(trial.exchange.commands[1]!.tick - before);
    hands.press(card('FW03'));
    run(60);
    return fates.slice(1);
  }

  test('a press is kept for 150 ms, and then refused', () => {
    expect(secondStep(0)).toEqual(['started']);
    expect(secondStep(18)).toEqual(['kept', 'started']);
    expect(secondStep(19)).toEqual(['kept', 'refused']);
  });

  test('an illegal press is refused at once, and a parry can be made during a step', () => {
    const { hands, fates, run } = fencer();
    hands.press(card('RR01'));
    hands.press(card('FW03'));
    run(5);
    hands.press(card('PA01'));
    expect(fates).toEqual(['refused', 'started', 'started']);
  });

  test('a held step repeats until it is let go', () => {
    const { exchange, hands, run } = fencer();
    hands.held = card('FW03');
    run(130);
    const steps = exchange.commands.length;
    expect(steps).toBeGreaterThan(2);
    hands.release();
    run(130);
    expect(exchange.commands).toHaveLength(steps);
  });
});

test('what would have worked does work, when its phrase is played', () => {
  const opening = openingAt(IN_MEASURE);
  const { fenced } = playSlices(opening, [CARRY_ON, card('AT02')]).exchange.finish();
  const search = alternativesTo(opening, fenced, graph);
  let next = search.next();
  while (!next.done) next = search.next();
  expect(next.value.map(({ scores }) => scores)).toContain(true);
  for (const { phrase, scores } of next.value) expect(simulate(phrase).call.touch).toBe(scores ? 'left' : null);
});
