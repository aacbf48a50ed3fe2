// Draws a contact sheet: the same moments of a phrase from several cameras, under its actions, events and call.
import { formatIn, SIDES, simulate, TICKS_PER_SECOND, type PhraseEvent, type PhraseResult } from '../../core/index.ts';
import { decimal } from '../../elements/formats/units.ts';
import type { CameraName } from '../../elements/formats/view-options.ts';
import { callInWords, nameOf } from '../../elements/formats/wording.ts';
import { language, t, translated } from '../../elements/language/words.ts';
import { articleOf } from '../../elements/playback/call-panel.ts';
import { lampInWords } from '../../elements/playback/hud.ts';
import { Stage } from '../../elements/stage/index.ts';
import { columnTicksOf } from './column-ticks.ts';
import { eventInWords } from './event-words.ts';
import type { SheetRequest } from './request.ts';

const WIDTH = 1600;
const MARGIN = 12;
const LINE = 18;
const GUTTER = 3;
const LANE = 18;
const CAPTION = 2 * LINE + 6;
const INK = {
  ground: '#0a0d13',
  text: '#edf1f7',
  muted: '#a4adbb',
  left: '#ff7b86',
  right: '#2fdc8c',
  mark: '#ffcf4d',
};
const LAYERS = ['whole', 'feet', 'blade'] as const;

/** A cell's height, as a share of its width. */
const shapeOf = (camera: CameraName): number => (camera === 'top' ? 0.32 : camera === 'blades' ? 0.5 : 0.58);

type Pen = CanvasRenderingContext2D;
type Span = [text: string, ink: string];

const spanOf = (event: PhraseEvent): Span => [`${event.tick} ${eventInWords(event)}`, INK[event.side ?? 'text']];

/** Writes spans from left to right, wrapping within `width` for at most `lines`. Returns the height used. */
function write(pen: Pen, spans: Span[], x: number, y: number, width: number, lines = 1, font = '13px'): number {
  pen.font = `${font} system-ui, 'Liberation Sans', sans-serif`;
  let across = 0;
  let line = 0;
  for (const [text, ink] of spans.filter(([words]) => words)) {
    const size = pen.measureText(text).width;
    if (across > 0 && across + size > width) {
      if (line + 1 === lines) break;
      line++;
      across = 0;
    }
    pen.fillStyle = ink;
    pen.fillText(text, x + across, y + line * LINE + 13, width - across);
    across += size + 14;
  }
  return (line + 1) * LINE;
}

function drawHeading(pen: Pen, request: SheetRequest, result: PhraseResult): number {
  const { call, ticks, hash, omitted, events } = result;
  const text = formatIn(language(), request.phrase).trim().replaceAll('\n', '; ');
  const lamps = SIDES.map((side): Span => [lampInWords(side, call.lamps[side]), INK[side]]);
  const paragraphs: Span[][] = [
    [
      [text === request.title ? '' : text, INK.text],
      [t('{ticks} ticks', { ticks }), INK.muted],
      [hash, INK.muted],
      ...lamps,
    ],
    [
      [language() === 'fr' ? '' : call.french, INK[call.touch ?? 'mark']],
      [callInWords(call), INK.text],
      [t('rule {number}, {article}', { number: call.rule, article: articleOf(call) }), INK.muted],
    ],
    omitted.map(({ side, id, reason }) => [
      t('{move} was not played: {reason}', { move: nameOf(id), reason: translated(reason) }),
      INK[side],
    ]),
    events.filter(({ type }) => type !== 'footfall').map(spanOf),
  ];
  const width = WIDTH - 2 * MARGIN;
  let y = MARGIN + write(pen, [[request.title, INK.text]], MARGIN, MARGIN, width, 1, 'bold 18px') + 6;
  for (const spans of paragraphs) if (spans.length) y += write(pen, spans, MARGIN, y, width, 4);
  return y + 6;
}

function drawTracks(pen: Pen, result: PhraseResult, columnTicks: number[], top: number): number {
  const xOf = (tick: number) => MARGIN + ((WIDTH - 2 * MARGIN - 24) * tick) / Math.max(1, result.ticks);
  let y = top + LINE;
  for (const side of SIDES) {
    for (const layer of LAYERS) {
      const lane = result.actions.filter((action) => action.side === side && action.layer === layer);
      for (const { id, start, end } of lane) {
        const width = Math.max(2, xOf(end) - xOf(start) - 1);
        pen.fillStyle = `${INK[side]}44`;
        pen.fillRect(xOf(start), y, width, LANE - 1);
        write(pen, [[`${id} ${nameOf(id)} ${start}–${end}`, INK.text]], xOf(start) + 4, y, width - 4, 1, '12px');
      }
      if (lane.length) y += LANE;
    }
  }
  for (const { type, tick, side } of result.events) {
    if (type !== 'hit' && type !== 'blade-contact') continue;
    pen.fillStyle = type === 'hit' ? INK[side] : INK.text;
    pen.fillRect(xOf(tick) - 2, top + LINE, 4, y - top - LINE + 5);
  }
  for (const tick of columnTicks) {
    write(pen, [[String(tick), INK.mark]], xOf(tick) + 3, top, 40, 1, '11px');
    pen.fillRect(xOf(tick), top + 3, 1, LINE - 3);
  }
  return y + 10;
}

function drawCaption(pen: Pen, result: PhraseResult, since: number, tick: number, x: number, y: number, width: number) {
  const playing = result.actions
    .filter(({ start, end }) => start <= tick && tick < end)
    .map(({ id, side }): Span => [id, INK[side]]);
  const when = t('tick {tick} · {seconds} s', { tick, seconds: decimal(tick / TICKS_PER_SECOND, 2) });
  write(pen, [[when, INK.mark], ...playing], x + 6, y + 3, width - 12, 1, 'bold 13px');
  const seen = result.events.filter((event) => event.type !== 'footfall' && event.tick > since && event.tick <= tick);
  write(pen, seen.reverse().map(spanOf), x + 6, y + 3 + LINE, width - 12);
}

/** Draws the sheet on a canvas, which it sizes, and returns the phrase's result. */
export function drawSheet(canvas: HTMLCanvasElement, request: SheetRequest): PhraseResult {
  const result = simulate(request.phrase);
  const columnTicks = columnTicksOf(result, request.columns, request);
  const pitch = Math.floor((WIDTH + GUTTER) / request.across);
  const rows = request.cameras.map((camera) => ({ camera, height: Math.round(pitch * shapeOf(camera)) }));
  const band = rows.reduce((sum, { height }) => sum + height + GUTTER, CAPTION);
  const pen = canvas.getContext('2d')!;
  const drawTop = () => drawTracks(pen, result, columnTicks, drawHeading(pen, request, result));

  // The heading wraps, so it is drawn once to be measured.
  const top = drawTop();
  canvas.width = WIDTH;
  canvas.height = top + band * Math.ceil(columnTicks.length / request.across);
  pen.fillStyle = INK.ground;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  drawTop();

  const columns = columnTicks.map((tick, index) => ({
    tick,
    since: columnTicks[index - 1] ?? tick - 1,
    x: (index % request.across) * pitch,
    y: top + Math.floor(index / request.across) * band,
  }));
  for (const { since, tick, x, y } of columns) drawCaption(pen, result, since, tick, x, y, pitch);

  const cell = document.createElement('canvas');
  const stage = new Stage(cell);
  stage.adaptive = false;
  stage.overlays = request.overlays;
  stage.show(result);
  let down = CAPTION;
  for (const { camera, height } of rows) {
    stage.camera = camera;
    stage.resize(pitch - GUTTER, height, 1);
    for (const { tick, x, y } of columns) {
      stage.draw(tick);
      pen.drawImage(cell, x, y + down);
    }
    down += height + GUTTER;
  }
  stage.dispose();
  return result;
}
