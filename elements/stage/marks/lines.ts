// The four lines, as a window that the defender's guard divides: the one that is threatened, and the one he closes.
import { sizeOf } from '../../../core/body/rig.ts';
import { LINES, otherSide, type Line, type Position } from '../../../core/terms.ts';
import type { Moment } from '../moment.ts';
import { LIT_COLOURS } from '../palette.ts';
import { outsideOf } from '../sides.ts';
import type { Pen } from './pen.ts';

/** The height and width of each pane, in metres for 1.78 m. */
const PANE = { height: 0.34, width: 0.3 };
/** Panes are named only where each is at least this wide in the picture, as a share of its name. */
const ROOM_FOR_NAMES = 0.6;

const CLOSED_BY: Record<Position, Line> = {
  prime: 'high inside',
  seconde: 'low outside',
  tierce: 'high outside',
  quarte: 'high inside',
  quinte: 'low inside',
  sixte: 'high outside',
  septime: 'low inside',
  octave: 'low outside',
};
const THREATS = Object.fromEntries(LINES.map((line) => [line, `Threat: ${line}`])) as Record<Line, string>;
const CLOSURES = Object.fromEntries(LINES.map((line) => [line, `Closed: ${line}`])) as Record<Line, string>;

export function markLines(pen: Pen, { frame, footage, attacker, sides }: Moment): void {
  const { context, lens } = pen;
  const defender = sides.length > 1 ? otherSide(attacker) : attacker;
  const { hand, height } = footage.fencers[defender];
  const { blade, closes } = frame[defender];
  const guard = blade[0]!;
  const tall = PANE.height * sizeOf(height);
  const wide = PANE.width * sizeOf(height) * outsideOf(defender, hand);
  const threatened = sides.length > 1 ? frame[attacker].threatens : null;
  const closed = closes && CLOSED_BY[closes];

  lens.project(pen.at(guard[0], guard[1], guard[2] + wide));
  const edge = lens.x;
  lens.project(guard);
  const named = Math.abs(edge - lens.x) > ROOM_FOR_NAMES * pen.labelWidth(LINES[1]);

  for (const line of LINES) {
    const y = guard[1] + (line.startsWith('high') ? tall : -tall);
    const z = guard[2] + (line.endsWith('outside') ? wide : -wide);
    pen.from(guard);
    pen.to(pen.at(guard[0], y, guard[2]));
    pen.to(pen.at(guard[0], y, z));
    pen.to(pen.at(guard[0], guard[1], z));
    context.closePath();
    context.globalAlpha = line === threatened ? 0.42 : line === closed ? 0.3 : 0.06;
    pen.fill(line === threatened ? LIT_COLOURS[attacker] : line === closed ? LIT_COLOURS[defender] : pen.palette.ink);
    context.globalAlpha = 0.75;
    pen.stroke(pen.palette.plate, 2.5);
    pen.stroke(pen.palette.ink, 1);
    context.globalAlpha = 1;
    if (!named) continue;
    lens.project(pen.at(guard[0], y, guard[2]));
    const middle = lens.x;
    const level = lens.y;
    lens.project(pen.at(guard[0], y, z));
    const x = middle + Math.sign(lens.x - middle) * Math.max(Math.abs(lens.x - middle), pen.labelWidth(line) + 4) * 0.5;
    pen.label(line, x, (level + lens.y) / 2);
  }

  // From the side the window is edge on, so its state is also given in words.
  if (!lens.project(pen.at(guard[0], guard[1] - tall, guard[2]))) return;
  const first = lens.y + pen.labelHeight * (named ? 1.8 : 1);
  if (closed) pen.label(CLOSURES[closed], lens.x, first, LIT_COLOURS[defender]);
  if (threatened) pen.label(THREATS[threatened], lens.x, first + pen.labelHeight + 4, LIT_COLOURS[attacker]);
}
