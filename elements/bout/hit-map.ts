import { html, svg, type TemplateResult } from 'lit';
import { LAME_HEM, msg, TRUNK_SECTIONS, type Hand, type Landing, type Message, type Region } from '../../core/index.ts';
import { t } from '../language/words.ts';

/** The drawing is in centimetres, with the pelvis at the origin and y down. */
const at = (across: number, up: number): string => `${(across * 100).toFixed(1)},${(-up * 100).toFixed(1)}`;
const ABOVE_HIPS = TRUNK_SECTIONS.filter(([height]) => height >= LAME_HEM.hips - 0.01);
const LAME = [
  at(0, LAME_HEM.groin),
  ...ABOVE_HIPS.map(([height, wide]) => at(wide, height)),
  ...ABOVE_HIPS.toReversed().map(([height, wide]) => at(-wide, height)),
].join(' ');
export const REGIONS: Readonly<Record<Region, Message>> = {
  chest: msg('chest|where a hit landed'),
  flank: msg('flank|where a hit landed'),
  belly: msg('belly|where a hit landed'),
  shoulder: msg('shoulder|where a hit landed'),
  back: msg('back|where a hit landed'),
  arm: msg('arm|where a hit landed'),
  leg: msg('leg|where a hit landed'),
  mask: msg('mask|where a hit landed'),
};
const within = (value: number, least: number, most: number): number => Math.min(Math.max(value, least), most);

/** A fencer from the front, with the hits that were taken. A disc is valid, a ring is on the back, a cross is off target. */
export function hitMap(title: string, hand: Hand, landings: readonly Landing[]): TemplateResult {
  // Facing us, a right-hander has the weapon arm on our left.
  const weapon = hand === 'right' ? -1 : 1;
  const mark = ({ across, up, valid, region }: Landing) => {
    const place = `translate(${at(within(across * weapon, -0.32, 0.32), within(up, -0.26, 0.8))})`;
    return valid
      ? svg`<circle class=${region === 'back' ? 'behind' : 'valid'} r="2.4" transform=${place} />`
      : svg`<path class="off" d="M-2-2l4 4m0-4l-4 4" transform=${place} />`;
  };
  const regions = landings.map(({ region }) => REGIONS[region]);
  const label = regions.length ? t('{title}: {regions}', { title, regions }) : t('{title}: none', { title });
  return html`<figure class="map drawing">
    <svg viewBox="-36 -86 72 116" role="img" aria-label=${label}>
      <path class="limb" d="M-20-47l-7 24l1 20M20-47l7 24l-1 20" />
      <path class="limb leg" d="M-8-4l-4 28M8-4l4 28" />
      <ellipse class="head" cy="-70" rx="10.5" ry="13" />
      <polygon class="lame" points=${LAME} />
      ${landings.map(mark)}
    </svg>
    <figcaption class="label">${title}</figcaption>
  </figure>`;
}
