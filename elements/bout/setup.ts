import { css, html, nothing, type TemplateResult } from 'lit';
import { BOUT_LENGTHS, LEVELS, msg, STYLE_NAMES, STYLES } from '../../core/index.ts';
import type { BoutLength, Hand, LevelName, Message } from '../../core/index.ts';
import { READING_CHOICES, UNCHECKED } from '../formats/readings.ts';
import { say, t, translated } from '../language/words.ts';
import { clashesIn } from '../storage/bindings.ts';
import { recordAgainst } from '../storage/bouts.ts';
import { bothKeys, legendCaveat, legendOf } from '../storage/keyboard.ts';
import { changeSettings, settings } from '../storage/settings.ts';
import { chips, selectField } from '../theme/fields.ts';
import { DEFAULT_CONFIG, lengthLabel, OPPONENT_LABELS, OPPONENTS, optionsOf } from './config.ts';
import type { BoutConfig, OpponentName } from './config.ts';
import { startFields } from './start-fields.ts';

const ABOUT: Readonly<Record<OpponentName, Message>> = {
  novice: msg('Tries anything, and bites on most feints.'),
  club: msg('Knows the counters, and bites on half your feints.'),
  expert: msg('Reads your attack, and sets traps.'),
  adaptive: msg('An expert who learns your habits.'),
  human: msg('Share this screen with a friend.'),
};

const MODES = {
  phrase: msg('Turn by turn. You both choose a card in secret, then watch them meet.'),
  tempo: msg('Real time, with keys, touch or a gamepad.'),
} as const;

/** The user's record against a level, or until there is one its reaction time. */
function figuresOf(level: LevelName): string {
  const { won, lost } = recordAgainst(level);
  const [least, most] = LEVELS[level].reaction;
  if (won || lost) return t('Won {won}, lost {lost}', { won, lost });
  return t('Reacts in {least}–{most} ms', { least: least * 1000, most: most * 1000 });
}

function opponentCard(name: OpponentName, chosen: boolean, choose: () => void): TemplateResult {
  return html`<button class="rival" aria-pressed=${chosen} @click=${choose}>
    <strong class="display">${OPPONENT_LABELS[name]}</strong>
    <span class="muted">${say(ABOUT[name])}</span>
    <small>${name === 'human' ? nothing : figuresOf(name)}</small>
  </button>`;
}

/** What must be known of the keys before a bout in real time. */
function aboutKeys(human: boolean): TemplateResult {
  const keys = bothKeys();
  const taken = human ? clashesIn(keys).map((command) => legendOf(keys.right[command])) : [];
  return html`${taken.length ? html`<p class="notice">${t('Both players have {taken}, and only Left’s will act. Change the keys in Settings.', { taken })}</p>` : nothing}
  ${legendCaveat() ? html`<p class="caveat muted">${legendCaveat()}</p>` : nothing}`;
}

/** A score that a bout of the new length would be over at goes with the old length. */
function withLength(config: BoutConfig, length: BoutLength): Partial<BoutConfig> {
  const isOver = Object.values(optionsOf(config).score).some((touches) => touches >= length);
  return isOver ? { length, score: DEFAULT_CONFIG.score } : { length };
}

export function setup(
  config: BoutConfig,
  change: (config: Partial<BoutConfig>) => void,
  start: () => void,
): TemplateResult {
  const { opponent, opponentStyle, length, mode, reading } = config;
  const human = opponent === 'human';
  const hand = (label: string, name: 'hand' | 'opponentHand') =>
    selectField<Hand>({
      label,
      choices: [
        { value: 'right', label: t('Right-handed') },
        { value: 'left', label: t('Left-handed') },
      ],
      value: settings()[name],
      choose: (value) => changeSettings({ [name]: value }),
    });
  return html`<section class="setup" part="setup" aria-label=${t('Set up a bout')}>
    <div class="rivals" role="group" aria-label=${t('Opponent')}>
      ${OPPONENTS.map((name) => opponentCard(name, name === opponent, () => change({ opponent: name })))}
    </div>
    <div class="config">
      <div class="field">
        <span class="label">${t('Mode')}</span>
        ${chips<BoutConfig['mode']>({
          label: t('Mode'),
          choices: [
            { value: 'phrase', label: t('Phrase|the mode') },
            { value: 'tempo', label: t('Tempo|the mode') },
          ],
          pressed: [mode],
          choose: (value) => change({ mode: value }),
        })}
      </div>
      <div class="field">
        <span class="label">${t('Length|of a bout')}</span>
        ${chips({
          label: t('Length|of a bout'),
          choices: BOUT_LENGTHS.map((touches) => ({ value: String(touches), label: lengthLabel(touches) })),
          pressed: [String(length)],
          choose: (value) => change(withLength(config, Number(value) as BoutLength)),
        })}
      </div>
      <div class="field">
        <span class="label">${t('Calls|how a bout is called')}</span>
        ${chips({ label: t('Calls|how a bout is called'), choices: READING_CHOICES, pressed: [reading], choose: (value) => change({ reading: value }) })}
      </div>
      ${
        human
          ? nothing
          : selectField<BoutConfig['opponentStyle']>({
              label: t('Opponent’s style'),
              choices: [
                { value: 'any', label: t('Surprise me') },
                ...STYLE_NAMES.map((value) => ({ value, label: translated(STYLES[value].label) })),
              ],
              value: opponentStyle,
              choose: (value) => change({ opponentStyle: value }),
            })
      }
      ${hand(human ? t('Left fencer') : t('You'), 'hand')}
      ${hand(human ? t('Right fencer') : t('Opponent'), 'opponentHand')}
    </div>
    ${startFields(config, change)} ${mode === 'tempo' ? aboutKeys(human) : nothing}
    <footer>
      <p class="muted">
        ${say(MODES[mode])}
        ${human || opponentStyle === 'any' ? nothing : translated(STYLES[opponentStyle].description)}
        ${reading === 'practice' ? translated(UNCHECKED) : nothing}
      </p>
      <button class="button primary big" data-focus @click=${start}>${t('En garde')}</button>
    </footer>
  </section>`;
}

export const setupStyles = css`
  .setup {
    display: grid;
    gap: 16px;
    padding: 16px;
  }

  .rivals {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(128px, 1fr));
    gap: 8px;
  }

  .rival {
    display: flex;
    flex-direction: column;
    gap: 4px;
    padding: 10px 12px;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_raised);
    font-size: 12px;
    line-height: 1.35;
    text-align: start;
  }

  @container (width < 460px) {
    .rival:last-child {
      grid-column: 1 / -1;
    }

    .config label.field:nth-last-child(3) {
      flex-basis: 100%;
    }
  }

  .rival:hover {
    border-color: var(--_edge);
  }

  .rival .display {
    font-size: 17px;
  }

  .rival small {
    margin-top: auto;
    color: var(--_muted);
    font: 10px/1.6 var(--_mono);
  }

  @container (width < 340px) {
    .rival {
      padding-inline: 8px;
    }

    .rival small {
      font-family: inherit;
    }
  }

  .rival[aria-pressed='true'] {
    border-color: var(--_accent);
    background: color-mix(in srgb, var(--_accent) 10%, var(--_surface));
    box-shadow: inset 0 -3px var(--_accent);
  }

  .rival[aria-pressed='true'] .display {
    color: var(--_accent);
  }

  .config {
    display: flex;
    flex-wrap: wrap;
    gap: 12px 20px;
  }

  .config label.field {
    flex: 1 1 120px;
  }

  .caveat {
    font-size: 12px;
  }

  @media (pointer: coarse) {
    .caveat {
      display: none;
    }
  }

  .setup footer {
    display: flex;
    flex-wrap: wrap;
    gap: 12px 24px;
    align-items: center;
  }

  .setup footer p {
    flex: 99 1 260px;
  }

  .setup footer .button {
    flex: 1 0 180px;
  }
`;
