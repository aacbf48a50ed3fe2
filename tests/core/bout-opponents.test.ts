import { describe, expect, test } from 'vitest';
import { BOUT_MODES, CARRY_ON, Exchange, fenceBout, formatPhrase, LEVEL_NAMES, LEVELS } from '../../core/index.ts';
import { Opponent, Pilot, refusalOfCard, roleOf, simulate, STYLE_NAMES, USUAL_BUILD } from '../../core/index.ts';
import type { LevelName, StyleName } from '../../core/index.ts';
import { card, graph, IN_MEASURE, openingAt, playSlices } from './bout-fixtures.ts';

const opponent = (level: LevelName, seed = 1, style: StyleName = 'marcher') => new Opponent(level, style, graph, seed);
const outlook = new Exchange(openingAt(IN_MEASURE)).outlook('right');
const times = <Item>(count: number, make: () => Item): Item[] => Array.from({ length: count }, make);

describe.each(BOUT_MODES)('a bout in %s mode', (mode) => {
  const fencers = {
    left: { ...USUAL_BUILD, hand: 'left', height: 1.62 },
    right: { ...USUAL_BUILD, height: 1.95 },
  } as const;
  const fence = (rehearsal: boolean) =>
    fenceBout(
      { left: opponent('club', 1), right: opponent('adaptive', 2, 'second-intention') },
      { mode, fencers, tempo: 0.25, rehearsal },
    );

  test(
    'ends, replays from its text to the same hashes, and is the same from the same seeds',
    { timeout: 120_000 },
    () => {
      const bout = fence(false);
      expect(bout.winner).not.toBeNull();
      const replays = bout.phrases.map(({ phrase }) => simulate(formatPhrase(phrase)));
      expect(replays.map(({ hash }) => hash)).toEqual(bout.phrases.map(({ hash }) => hash));
      expect(fence(true).phrases.map(({ phrase, call }) => [phrase, call.touch])).toEqual(
        bout.phrases.map(({ phrase, call }) => [phrase, call.touch]),
      );
    },
  );
});

test.each([
  ['novice', 0.3, 0.45, 0.8],
  ['club', 0.22, 0.32, 0.5],
  ['expert', 0.16, 0.24, 0.25],
  ['adaptive', 0.16, 0.24, 0.25],
] as const)('%s reacts in %f to %f s and bites on %f of feints', (level, least, most, bites) => {
  const mind = opponent(level);
  expect(times(500, () => mind.reaction()).filter((seconds) => seconds < least || seconds > most)).toEqual([]);
  expect(times(2000, () => mind.bites()).filter(Boolean).length / 2000).toBeCloseTo(bites, 1);
});

test.each(LEVEL_NAMES)('%s plays only legal cards, in every style', (level) => {
  for (const style of STYLE_NAMES) {
    const mind = opponent(level, 1, style);
    expect(times(60, () => mind.choose(outlook)).filter((chosen) => refusalOfCard(chosen, outlook))).toEqual([]);
  }
});

test.each([
  ['marcher', 'attack'],
  ['parry-riposter', 'parry'],
  ['counterattacker', 'counterattack'],
  ['blade-taker', 'on-the-blade'],
  ['second-intention', 'second-intention'],
] as const)('the %s plays more of the %s than any other style', (style, role) => {
  const count = (name: StyleName): number => {
    const mind = opponent('club', 1, name);
    return times(400, () => mind.choose(outlook)).filter(({ ids }) => roleOf(ids.at(-1)!) === role).length;
  };
  expect(STYLE_NAMES.toSorted((a, b) => count(b) - count(a))[0]).toBe(style);
});

test('Adaptive expects the commonest of the last twenty choices, and nothing that was never played', () => {
  const played = (id: string) => playSlices(openingAt(IN_MEASURE), [card(id), CARRY_ON]).exchange.finish().fenced;
  const [straight, feint, unplayedParry] = [played('AT02'), played('AT10'), played('parry')];
  const mind = opponent('adaptive');
  mind.review(unplayedParry, 'right');
  expect(mind.expects('measure')).toBeUndefined();
  times(30, () => mind.review(straight, 'right'));
  times(9, () => mind.review(feint, 'right'));
  expect(mind.expects('measure')).toBe('AT02');
  times(2, () => mind.review(feint, 'right'));
  expect(mind.expects('measure')).toBe('AT10');
  expect(opponent('adaptive').rememberFrom(mind).expects('measure')).toBe('AT10');
  expect(opponent('expert').rememberFrom(mind).expects('measure')).toBeUndefined();
});

test('in real time nothing that an opponent does depends on what they have had no time to see', () => {
  const [attackAt, soonest] = [30, Math.floor(LEVELS.expert.reaction[0] * 120)];
  const commands = (seed: number, attacks: boolean, until: number) => {
    const exchange = new Exchange(openingAt(2.5), true);
    const pilot = new Pilot(exchange, 'right', opponent('expert', seed, 'parry-riposter'));
    while (exchange.tick < until) {
      if (attacks && exchange.tick === attackAt) exchange.play('left', { moves: [{ id: 'FW04' }] });
      pilot.act();
      exchange.step();
    }
    return JSON.stringify(exchange.commands.filter(({ side }) => side === 'right'));
  };
  const differ = (until: number) =>
    [1, 2, 3, 4, 5, 6, 7, 8].filter((seed) => commands(seed, true, until) !== commands(seed, false, until));
  expect(differ(attackAt + soonest)).toEqual([]);
  expect(differ(attackAt + 90)).not.toEqual([]);
});
