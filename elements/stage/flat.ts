// The picture where there is no WebGL: the same frames through the same lens, as flat shapes painted back to front.
import { BLADE_LINKS, BONES, FOIL, LIMBS, sizeOf, type Limb } from '../../core/body/rig.ts';
import { RADII, TRUNK_SECTIONS } from '../../core/body/target.ts';
import { clamp, mix } from '../../core/math/scalar.ts';
import type { Vector } from '../../core/math/vector.ts';
import type { Pose } from '../../core/phrase/frame.ts';
import { otherSide, PISTE, SIDES, type Side } from '../../core/terms.ts';
import { blankEffort, measureEffort, type Effort } from './effort.ts';
import type { Lens } from './lens.ts';
import { Pen } from './marks/pen.ts';
import type { Moment } from './moment.ts';
import { BLADE_PIXELS, EFFORT_COLOURS, KIT, LIT_COLOURS, PALETTES, SIDE_COLOURS, ZONE_COLOURS } from './palette.ts';
import { facingOf, POINTS_OF } from './sides.ts';

const END = PISTE.length / 2;
const EDGE = PISTE.width / 2;
const CROSS_LINES = [0, PISTE.onGuardLine, -PISTE.onGuardLine, END, -END];
/** The floor is painted in lengths, so that what lies behind the eye can be left out. */
const LENGTH_METRES = 0.5;
const OUTLINE = { colour: '#39424f', pixels: 1 };
const SHOE_RADIUS = 0.036;
const HAND_RADIUS = 0.042;
const GHOST_OPACITY = 0.4;

const pen = new Pen();
const effort = blankEffort();
/** How the fencer who is being painted looks. */
const look = { size: 1, kit: '', lame: '', mask: '', colour: '', effort: null as Effort | null };

function paintFloor(from: number, to: number, near: number, far: number, colour: string): void {
  pen.context.beginPath();
  const lengths = Math.ceil((to - from) / LENGTH_METRES);
  for (let i = 0; i <= lengths; i++) pen.to(pen.at(mix(from, to, i / lengths), 0, near));
  for (let i = lengths; i >= 0; i--) pen.to(pen.at(mix(from, to, i / lengths), 0, far));
  pen.fill(colour);
}

function paintPiste({ lamps }: Moment): void {
  const { context, lens, palette } = pen;
  context.fillStyle = palette.floor;
  context.fillRect(0, 0, lens.width, lens.height);
  paintFloor(-END, END, EDGE, -EDGE, palette.warning);
  paintFloor(-PISTE.warningLine, PISTE.warningLine, EDGE, -EDGE, palette.piste);
  for (const x of CROSS_LINES) paintFloor(x - 0.025, x + 0.025, EDGE, -EDGE, palette.line);
  for (const side of SIDES) {
    if (!lamps[side]) continue;
    const colour = lamps[side] === 'valid' ? LIT_COLOURS[side] : LIT_COLOURS.offTarget;
    const from = side === 'left' ? -END : 0;
    paintFloor(from, from + END, EDGE + 0.07, EDGE + 0.02, colour);
    paintFloor(from, from + END, -EDGE - 0.07, -EDGE - 0.02, colour);
  }
}

/** Starts a path round two balls and what joins them. */
function taper(from: Vector, to: Vector, fromRadius: number, toRadius: number): void {
  const { context, lens } = pen;
  context.beginPath();
  if (!lens.project(from)) return;
  const { x, y, scale } = lens;
  if (!lens.project(to)) return;
  const across = Math.atan2(lens.y - y, lens.x - x) + Math.PI / 2;
  context.arc(x, y, fromRadius * look.size * scale, across, across + Math.PI);
  context.arc(lens.x, lens.y, toRadius * look.size * lens.scale, across + Math.PI, across);
  context.closePath();
}

const tinted = (work: number | undefined): string =>
  work === undefined ? look.kit : EFFORT_COLOURS[Math.round(work * (EFFORT_COLOURS.length - 1))]!;

/** Each limb is painted twice, first for its outline and then for its fill, so that no line crosses a joint. */
function shade(outline: boolean, colour: string): void {
  if (outline) pen.stroke(OUTLINE.colour, 2 * OUTLINE.pixels);
  else pen.fill(colour);
}

function paintLeg({ points }: Pose, limb: Limb): void {
  const { hip, knee, ankle, heel, toe } = POINTS_OF[limb];
  for (let pass = 0; pass < 2; pass++) {
    taper(points[hip], points[knee], RADII.thigh * 1.15, RADII.shin);
    shade(pass === 0, tinted(look.effort?.[limb].thigh));
    taper(points[knee], points[ankle], RADII.shin, SHOE_RADIUS);
    shade(pass === 0, tinted(look.effort?.[limb].shin));
    pen.from(points[ankle]);
    pen.to(points[heel]);
    pen.to(points[toe]);
    pen.context.closePath();
    const width = SHOE_RADIUS * look.size * pen.lens.scale;
    pen.stroke(pass === 0 ? OUTLINE.colour : look.colour, pass === 0 ? width + 2 * OUTLINE.pixels : width);
    if (pass > 0) pen.fill(look.colour);
  }
}

function paintArm({ points, blade }: Pose, limb: Limb): void {
  const { shoulder, elbow, wrist } = POINTS_OF[limb];
  for (let pass = 0; pass < 2; pass++) {
    taper(points[shoulder], points[elbow], RADII.upperArm * 1.1, RADII.forearm);
    shade(pass === 0, tinted(look.effort?.[limb].upperArm));
    taper(points[elbow], points[wrist], RADII.forearm, RADII.forearm * 0.8);
    shade(pass === 0, tinted(look.effort?.[limb].forearm));
  }
  if (limb === 'rear') return;
  const guard = blade[0]!;
  const hand = points[wrist];
  const fist = pen.at(mix(hand[0], guard[0], 0.6), mix(hand[1], guard[1], 0.6), mix(hand[2], guard[2], 0.6));
  taper(hand, fist, HAND_RADIUS * 0.8, (HAND_RADIUS + FOIL.guardRadius) / 2);
  shade(true, look.colour);
  shade(false, look.colour);
}

function paintTrunk({ points: p }: Pose, side: Side): void {
  const { context, lens } = pen;
  const shoulders = Math.atan2(p.frontShoulder[2] - p.rearShoulder[2], p.frontShoulder[0] - p.rearShoulder[0]);
  const turn = shoulders - Math.atan2(lens.right[2], lens.right[0]);
  for (let pass = 0; pass < 2; pass++) {
    context.beginPath();
    for (let i = 0; i < 8 * (TRUNK_SECTIONS.length - 1); i++) {
      const below = TRUNK_SECTIONS[i >> 3]!;
      const above = TRUNK_SECTIONS[(i >> 3) + 1]!;
      const t = (i % 8) / 8;
      const up = mix(below[0], above[0], t) / BONES.neck;
      const wide = mix(below[1], above[1], t);
      const deep = mix(below[2], above[2], t);
      const middle = pen.at(
        mix(p.pelvis[0], p.neck[0], up),
        mix(p.pelvis[1], p.neck[1], up),
        mix(p.pelvis[2], p.neck[2], up),
      );
      if (!lens.project(middle)) continue;
      const across = Math.hypot(wide * Math.cos(turn), deep * Math.sin(turn)) * look.size * lens.scale;
      const down = Math.hypot(wide * Math.sin(turn), deep * Math.cos(turn)) * look.size * lens.scale;
      context.moveTo(lens.x + across, lens.y);
      context.ellipse(lens.x, lens.y, across, down * clamp(-lens.forward[1], 0.2), 0, 0, 2 * Math.PI);
    }
    shade(pass === 0, look.lame);
  }
  taper(p.head, p.neck, RADII.mask * 0.95, RADII.mask * 0.7);
  shade(true, look.kit);
  shade(false, look.kit);
  const ahead = p.head[0] + facingOf(side) * RADII.mask * 0.25;
  taper(p.head, pen.at(ahead, p.head[1] - RADII.mask * 0.3, p.head[2]), RADII.mask * 0.85, RADII.mask * 0.8);
  shade(false, look.mask);
}

function paintBody(pose: Pose, side: Side): void {
  const { lens } = pen;
  lens.project(pose.points.frontShoulder);
  const front = lens.depth;
  lens.project(pose.points.rearShoulder);
  const nearer = front < lens.depth ? 0 : 1;
  paintArm(pose, LIMBS[1 - nearer]!);
  paintLeg(pose, LIMBS[1 - nearer]!);
  paintLeg(pose, LIMBS[nearer]!);
  paintTrunk(pose, side);
  paintArm(pose, LIMBS[nearer]!);
}

function paintBlade({ blade }: Pose, colour: string, zoned: boolean): void {
  const width = zoned ? BLADE_PIXELS.zoned : BLADE_PIXELS.least;
  const links = BLADE_LINKS / ZONE_COLOURS.length;
  pen.context.beginPath();
  for (const point of blade) pen.to(point);
  pen.stroke(KIT.bladeEdge, width + 2 * BLADE_PIXELS.edge);
  for (let zone = 0; zone < ZONE_COLOURS.length; zone++) {
    pen.context.beginPath();
    for (let link = zone * links; link <= (zone + 1) * links; link++) pen.to(blade[link]!);
    pen.stroke(zoned ? ZONE_COLOURS[zone]! : colour, width);
  }
}

function paintFencer({ footage, frame, tick, settings: { overlays, hidden } }: Moment, side: Side): void {
  if (side === hidden) return;
  const target = overlays.has('target');
  look.size = sizeOf(footage.fencers[side].height);
  look.kit = target ? KIT.offTarget : KIT.white;
  look.lame = target ? KIT.valid : KIT.lame;
  look.mask = KIT.mesh;
  look.colour = SIDE_COLOURS[side];
  look.effort = overlays.has('effort') ? measureEffort(footage, side, tick, effort) : null;
  paintBody(frame[side], side);
}

export function drawFlat(context: CanvasRenderingContext2D, moment: Moment, lens: Lens): void {
  const { frame, settings, ghostPose } = moment;
  pen.take(context, lens, PALETTES[settings.theme]);
  paintPiste(moment);
  if (settings.ghost && ghostPose) {
    look.size = sizeOf(settings.ghost.result.fencers[settings.ghost.side].height);
    look.kit = look.lame = look.mask = look.colour = KIT.ghost;
    look.effort = null;
    context.globalAlpha = GHOST_OPACITY;
    paintBody(ghostPose, settings.ghost.side);
    paintBlade(ghostPose, KIT.ghost, false);
    context.globalAlpha = 1;
  }
  lens.project(frame.left.points.pelvis);
  const left = lens.depth;
  lens.project(frame.right.points.pelvis);
  const farther = left > lens.depth ? 'left' : 'right';
  paintFencer(moment, farther);
  paintFencer(moment, otherSide(farther));
  for (const side of moment.sides) paintBlade(frame[side], KIT.steel, settings.overlays.has('zones'));
}
