import { css, html, nothing, type TemplateResult } from 'lit';
import {
  AMOUNTS_TO,
  debriefOf,
  moveOf,
  msg,
  otherSide,
  plural,
  SIDES,
  STYLES,
  TECHNIQUE_MOVES,
  type CallAction,
  type Habit,
  type Message,
  type Reading,
  type Side,
  type TagAction,
} from '../../core/index.ts';
import { labels } from '../formats/labels.ts';
import { READING_LABELS, UNCHECKED } from '../formats/readings.ts';
import { ACTION_LABELS } from '../formats/review-wording.ts';
import { nameOf, SIDE_LABELS } from '../formats/wording.ts';
import { say, t, translated } from '../language/words.ts';
import { ROLE_WORDS } from '../parts/bout-cards/wording.ts';
import { linkTo, type Navigation } from '../parts/catalogue/links.ts';
import { vars } from '../theme/vars.ts';
import { callList } from './calls.ts';
import { labelOf } from './config.ts';
import type { Game } from './game.ts';
import { hitMap } from './hit-map.ts';
import { startOf } from './start-fields.ts';

export interface DebriefActions {
  /** How a technique's lesson is reached. */
  navigation: Navigation;
  again(): void;
  leave(): void;
}

/** The referee's names for actions that a tag does not offer. */
const OTHER_ACTIONS: Readonly<Partial<Record<CallAction, string>>> = labels({
  'stop-hit': msg('Stop hit|in a debrief'),
  'time-hit': msg('Time hit|in a debrief'),
  'delayed-riposte': msg('Delayed riposte|in a debrief'),
  'counter-time': msg('Counter-time|in a debrief'),
  redoublement: msg('Redoublement|in a debrief'),
  reprise: msg('Reprise|in a debrief'),
  'off-end': msg('End line|in a debrief'),
  'off-side': msg('Side line|in a debrief'),
});

/** What beat a habit may have done so by one reading alone. */
const DISPUTED: Readonly<Record<Reading, (touches: number) => Message>> = {
  book: (touches) =>
    plural(
      touches,
      'One touch was given only by the book: in competition the call goes otherwise.',
      '{count} touches were given only by the book: in competition the calls go otherwise.',
    ),
  practice: (touches) =>
    plural(
      touches,
      'One touch was given only as in competition: by the book the call goes otherwise.',
      '{count} touches were given only as in competition: by the book the calls go otherwise.',
    ),
};

function costOf({ id, beatenBy, touches }: Habit): Message {
  if (!beatenBy) return plural(touches, 'It cost a touch.', 'It cost {count} touches.');
  const theirs = nameOf(beatenBy);
  if (!id)
    return plural(
      touches,
      'It cost a touch, against “{theirs}”.',
      'It cost {count} touches, most often against “{theirs}”.',
      { theirs },
    );
  return plural(
    touches,
    'It cost a touch, in your “{yours}” against “{theirs}”.',
    'It cost {count} touches, most often in your “{yours}” against “{theirs}”.',
    { yours: nameOf(id), theirs },
  );
}

/** The bare parry has no lesson of its own. */
const taught = (id: string): string => (TECHNIQUE_MOVES.includes(moveOf(id)) ? id : (AMOUNTS_TO[id] ?? id));

function habitOf(game: Game, side: Side, { navigation }: DebriefActions): TemplateResult {
  const { habit } = debriefOf(game.bout.phrases, side);
  const heading =
    game.players.length > 1
      ? t('{side}: the habit that cost most', { side: SIDE_LABELS[side] })
      : t('The habit that cost most');
  if (!habit)
    return html`<div class="habit">
      <h3 class="label">${heading}</h3>
      <p>${t('Not one touch against.')}</p>
    </div>`;
  const { role, id, beatenBy, disputed } = habit;
  const lessons = [...new Set([id, beatenBy])].filter((technique) => technique !== null);
  return html`<div class="habit">
    <h3 class="label">${heading}</h3>
    <p class="display">${role === 'still' ? t('You stood still and gave no answer') : ROLE_WORDS[role].habit}.</p>
    <p class="muted">${say(costOf(habit))}</p>
    ${disputed ? html`<p class="muted">${say(DISPUTED[game.config.reading](disputed))}</p>` : nothing}
    <p class="lessons">
      ${lessons.map((technique) => linkTo(navigation, { view: 'learn', technique: taught(technique) }, 'lesson', t('Learn: {name}', { name: nameOf(technique) })))}
    </p>
  </div>`;
}

/** Two players who were beaten by the same action share its cure. */
function curesOf({ bout, players }: Game, { navigation }: DebriefActions): unknown {
  const actions = new Set(players.flatMap((side) => debriefOf(bout.phrases, side).habit?.beatenBy ?? []).map(taught));
  const cure = (action: string) => html`<piste-cure .action=${action} .linker=${navigation.linker}></piste-cure>`;
  return actions.size ? html`<div class="cures">${[...actions].map(cure)}</div>` : nothing;
}

export function debrief(game: Game, afterwards: DebriefActions): TemplateResult {
  const { bout, style } = game;
  const names = { left: labelOf(game.config, 'left'), right: labelOf(game.config, 'right') };
  const { touches, landings } = debriefOf(bout.phrases, 'left');
  const most = Math.max(1, ...touches.flatMap(({ left, right }) => [left, right]));
  const bar = (side: Side, count: number) =>
    html`<td class="drawing" data-side=${side} ?data-none=${!count}>
      <span ${vars({ share: count / most })}>${count}</span>
    </td>`;
  const map = (side: Side) =>
    html`<div data-side=${otherSide(side)}>
      ${hitMap(
        t('On {name}|the hits taken', { name: names[side] }),
        bout.fencers[side].hand,
        landings.filter((hit) => hit.side !== side),
      )}
    </div>`;
  return html`<section class="debrief" part="debrief" aria-label=${t('The bout')}>
    <div class="habits">
      ${game.players.map((side) => habitOf(game, side, afterwards))}
      ${style ? html`<p class="muted"><strong>${t('Your opponent’s style: {style}.', { style: translated(STYLES[style].label) })}</strong> ${translated(STYLES[style].description)}</p>` : nothing}
      <div class="chips">
        <button class="button primary big" data-focus @click=${afterwards.again}>${t('Fence again')}</button>
        <button class="button big" @click=${afterwards.leave}>${t('Change the bout')}</button>
      </div>
    </div>
    <div>
      <h3 class="label">${t('Touches by action')} · ${READING_LABELS[bout.reading]}</h3>
      <table aria-label=${t('Touches by action')}>
        <tr class="muted">
          <th scope="col">${names.left}</th>
          <th scope="col"><span class="spoken">${t('Action|of a tag')}</span></th>
          <th scope="col">${names.right}</th>
        </tr>
        ${touches.map(
          ({ action, left, right }) =>
            html`<tr>
              ${bar('left', left)}
              <th scope="row">${OTHER_ACTIONS[action] ?? ACTION_LABELS[action as TagAction]}</th>
              ${bar('right', right)}
            </tr>`,
        )}
      </table>
      ${startOf(game.config) ? html`<p class="muted from">${startOf(game.config)}</p>` : nothing}
    </div>
    <div>
      <h3 class="label">${t('Where the hits landed')}</h3>
      <div class="maps">${SIDES.map(map)}</div>
    </div>
    ${curesOf(game, afterwards)}
    ${bout.reading === 'practice' || bout.phrases.some(({ disputed }) => disputed) ? html`<p class="muted unchecked">${translated(UNCHECKED)}</p>` : nothing}
    ${callList(game)}
  </section>`;
}

export const debriefStyles = css`
  .debrief {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(clamp(28%, 270px, 100%), 1fr));
    gap: 24px 40px;
    padding: 20px 16px;
  }

  .debrief > .unchecked {
    grid-column: 1 / -1;
    font-size: 12px;
  }

  .cures {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: repeat(auto-fit, minmax(min(320px, 100%), 1fr));
    gap: 12px;
  }

  .debrief .calls {
    grid-column: 1 / -1;
    margin: 0 -16px -20px;
  }

  .habits,
  .habit {
    display: grid;
    gap: 6px;
    align-content: start;
  }

  .habits {
    gap: 14px;
  }

  .habits .chips,
  .lessons {
    display: flex;
    flex-wrap: wrap;
    gap: 8px 12px;
  }

  .lesson {
    color: var(--_accent);
    text-decoration: underline;
    text-underline-offset: 3px;
  }

  .habits .chips .button {
    flex: 1 0 auto;
    padding: 0 10px;
    font-size: 14px;
  }

  .debrief table {
    width: 100%;
    margin-top: 6px;
    border-spacing: 0 6px;
    table-layout: fixed;
    font-size: 12px;
  }

  .debrief .from {
    font-size: 12px;
    text-align: center;
  }

  .debrief th {
    font-weight: 600;
    text-align: center;
  }

  .debrief th:first-child {
    text-align: end;
  }

  .debrief th:last-child {
    text-align: start;
  }

  .debrief td span {
    display: block;
    width: calc(18px + var(--share) * (100% - 18px));
    padding: 2px 6px;
    border-radius: 3px;
    background: var(--_side);
    color: var(--_ground);
    font-weight: 800;
  }

  .debrief td:first-child span {
    margin-left: auto;
    text-align: end;
  }

  .debrief td[data-none] span {
    background: none;
    color: var(--_muted);
  }

  .maps {
    display: flex;
    gap: 20px;
    justify-content: center;
    margin-top: 8px;
    text-align: center;
  }

  .map svg {
    width: 120px;
  }

  .map .limb {
    fill: none;
    stroke: var(--_line);
    stroke-width: 9;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .map .leg {
    stroke-width: 14;
  }

  .map .head {
    fill: var(--_line);
  }

  .map .lame {
    fill: var(--_edge);
  }

  .map .valid {
    fill: var(--_side);
    stroke: var(--_ground);
    stroke-width: 0.6;
  }

  .map :is(.behind, .off) {
    fill: none;
    stroke: var(--_side);
    stroke-width: 1.2;
  }

  .map .off {
    stroke: var(--_text);
  }
`;
