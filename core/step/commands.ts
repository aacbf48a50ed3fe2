// The actions that start on the coming tick: those that were commanded, and the parts of composite techniques.
import { thrustOf } from '../sense/intent.ts';
import type { Side } from '../phrase/terms.ts';
import { UNASKED } from './action-log.ts';
import { guardsLine } from './closed-line.ts';
import { Composite } from './composite.ts';
import type { Fencer } from './fencer.ts';
import { listedAs } from './listing.ts';
import { isDue, onTime } from './on-time.ts';
import type { ResolvedAction } from './resolve.ts';
import { Task } from './task.ts';

interface Command {
  fencer: Fencer;
  resolved: ResolvedAction;
  /** Which of the fencer's written actions it is. */
  index: number | null;
  /** It is a part of the composite technique under way, and so does not end that. */
  part: boolean;
}

function remember({ memory, foe }: Fencer, { cue, thrust }: ResolvedAction): void {
  memory.answer(foe.memory);
  if (cue === 'extension' || cue === 'launch') memory.answeredThreat = (thrust && thrustOf(foe)?.threat) ?? null;
}

function list({ fencer, resolved, index }: Command): void {
  const { log, now } = fencer;
  const { moves, parts, thrust } = resolved;
  // The finish of a march is listed when it comes.
  for (const move of resolved.feet?.march ? moves.slice(0, 1) : moves)
    log.note(fencer, listedAs(fencer, move), index, move.layer, now, parts.length > 0);
  if (thrust && !moves.some((move) => move.blade)) log.note(fencer, UNASKED.thrust, index, 'blade', now);
}

function start(command: Command): void {
  const { fencer, resolved, index } = command;
  const { blade, parts } = resolved;
  if (!command.part) fencer.composite = null;
  remember(fencer, resolved);
  if (blade.length) fencer.footwork.stopShadowing();
  list(command);
  // Footwork alone leaves the hand to finish what it has begun.
  const finishes = fencer.hasMoreToDo && !blade.length && !parts.length;
  if (resolved.feet) fencer.task?.stopFeet();
  const task = new Task(fencer, resolved, index);
  if (!finishes) fencer.task = task;
  fencer.memory.cue = resolved.cue;
  if (!parts.length) return;

  const composite = (fencer.composite = new Composite(fencer, resolved, index));
  // With no blade work of its own it starts with its first part, unless that is skipped.
  const first = blade.length ? null : composite.next();
  if (!first || !composite.untouched) return;
  composite.shift();
  start({ fencer, resolved: first, index, part: true });
}

export class CommandQueue {
  private commands: Command[] = [];

  add(fencer: Fencer, resolved: ResolvedAction, index: number | null): void {
    this.commands.push({ fencer, resolved, index, part: false });
  }

  has(side: Side): boolean {
    return this.commands.some(({ fencer }) => fencer.side === side);
  }

  /** Negative where the right fencer goes first by what each is about to do. It tells apart two who stand alike. */
  compare(): number {
    const key = (side: Side): string =>
      JSON.stringify(this.commands.find(({ fencer }) => fencer.side === side)?.resolved.action ?? '');
    return this.commands.length && key('left') < key('right') ? -1 : 0;
  }

  /** Starts all that is due, for each fencer in this order. */
  run(both: readonly Fencer[]): void {
    for (const fencer of both) this.cuePart(fencer);
    for (const fencer of both) this.closeLine(fencer);
    const { commands } = this;
    if (!commands.length) return;
    this.commands = [];
    for (const fencer of both) for (const command of commands) if (command.fencer === fencer) start(command);
  }

  private closeLine(fencer: Fencer): void {
    const resolved = this.has(fencer.side) ? null : guardsLine(fencer);
    if (resolved) this.commands.push({ fencer, resolved, index: null, part: true });
  }

  private cuePart(fencer: Fencer): void {
    const { composite } = fencer;
    const resolved = composite?.next();
    if (!composite || !resolved || this.has(fencer.side) || !isDue(fencer, onTime(fencer, resolved))) return;
    composite.shift();
    this.commands.push({ fencer, resolved, index: composite.index, part: true });
  }
}
