import { html, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { demoFor, HEIGHT_METRES, playKept, TEMPO_SECONDS } from '../../core/index.ts';
import { READING_CHOICES, UNCHECKED } from '../formats/readings.ts';
import { decimal, lengthIn } from '../formats/units.ts';
import { capitalised, inWords } from '../formats/wording.ts';
import { LANGUAGES } from '../language/catalogue.ts';
import { WordedElement } from '../language/worded-element.ts';
import { locale, t, translated } from '../language/words.ts';
import type { Showing } from '../parts/clip-player/clip-player.ts';
import { HAND_CHOICES } from '../parts/phrase-menus/choices.ts';
import { playerStyles } from '../playback/styles.ts';
import { casting, changeSettings, settings, watchSettings, type Settings } from '../storage/settings.ts';
import { controls } from '../theme/controls.ts';
import { tokens } from '../theme/tokens.ts';
import { choiceRow, sliderRow } from './rows.ts';
import { settingsStyles } from './styles.ts';

/** It shows both fencers on guard, a lunge, a parry and a lamp. */
const PREVIEW = { demoScenario: 'left: quarte, riposte; right: lunge, remise' };
const RULER = new Set(['measure'] as const);

const choices = <Value extends string>(labels: Record<Value, string>) =>
  (Object.keys(labels) as Value[]).map((value) => ({ value, label: labels[value] }));

const AUTOMATIC = 'automatic';

/** Each by its own name, so that it can be found by one who cannot read the page. */
const languageChoices = () => [
  { value: AUTOMATIC, label: t('Automatic') },
  ...LANGUAGES.map((value) => ({
    value,
    label: capitalised(new Intl.DisplayNames(value, { type: 'language' }).of(value)!),
  })),
];

const setting = <Name extends keyof Settings>(name: Name, label: string, note?: string) => ({
  label,
  note,
  value: settings()[name],
  choose: (value: Settings[Name]) => changeSettings({ [name]: value }),
});

/**
 * The user's settings, with export, import and reset. A change reaches every element at once, in other tabs too.
 *
 * @fires piste-ready - The settings are on show.
 */
export class PisteSettings extends WordedElement {
  static override styles = [tokens, controls, playerStyles, settingsStyles];

  /** `dark` or `light`. */
  @property() theme = 'dark';

  #preview: { key: string; showing: Showing } | undefined;

  constructor() {
    super();
    watchSettings(this);
  }

  protected override firstUpdated(): void {
    this.dispatchEvent(new CustomEvent('piste-ready', { detail: settings(), bubbles: true, composed: true }));
  }

  protected override render(): TemplateResult {
    const { units, tempo, volume, colourBlindLamps, pageKeys } = settings();
    const figures = choices({ man: t('Man'), woman: t('Woman') });
    const height = (name: 'height' | 'opponentHeight', label: string) =>
      sliderRow(setting(name, label), { ...HEIGHT_METRES, reading: lengthIn(units, settings()[name]) });
    return html`<piste-storage-notice></piste-storage-notice>
      <div class="layout">
        <div class="preview">
          <piste-clip-player
            theme=${this.theme?.toLowerCase() === 'light' ? 'light' : 'dark'}
            .showing=${this.#showing}
          ></piste-clip-player>
          <p class="muted">
            ${t('You are on the left. These settings reach demos, drills and bouts at once. A written phrase keeps its own hands, heights and tempo.')}
          </p>
        </div>
        <div class="groups">
          <section aria-labelledby="words">
            <h2 class="label" id="words">${t('Words|a group of settings')}</h2>
            ${choiceRow({ label: t('Language'), note: t('On the Piste site, automatic follows your browser. The French is model-written, and no maître d’armes has checked it.'), value: settings().language ?? AUTOMATIC, choose: (chosen) => changeSettings({ language: chosen === AUTOMATIC ? null : chosen }) }, languageChoices())}
          </section>
          <section aria-labelledby="fencers">
            <h2 class="label" id="fencers">${t('Fencers')}</h2>
            ${choiceRow(setting('hand', t('Your hand')), HAND_CHOICES)} ${height('height', t('Your height'))}
            ${choiceRow(setting('figure', t('Your build'), t('Only the picture changes. The target is the same.')), figures)}
            ${choiceRow(setting('opponentHand', t('Opponent’s hand')), HAND_CHOICES)}
            ${height('opponentHeight', t('Opponent’s height'))}
            ${choiceRow(setting('opponentFigure', t('Opponent’s build')), figures)}
            ${choiceRow(setting('grip', t('Grip')), choices({ pistol: t('Pistol'), french: t('French|a grip') }))}
            ${choiceRow(setting('rearArm', t('Rear arm')), choices({ relaxed: t('Relaxed|the rear arm'), classical: t('Classical|the rear arm') }))}
            ${sliderRow(setting('tempo', t('Tempo'), t('The time of one simple action. Longer is slower.')), {
              ...TEMPO_SECONDS,
              reading: t('{seconds} s', { seconds: decimal(tempo, 2) }),
            })}
          </section>
          <section aria-labelledby="referee">
            <h2 class="label" id="referee">${t('Referee')}</h2>
            ${choiceRow(
              setting(
                'reading',
                t('Calls|how a bout is called'),
                t('This decides bouts and drills. Where the two differ, you see both.'),
              ),
              READING_CHOICES,
            )}
            <p class="muted">
              ${t('The book asks whose arm started first. In competition, referees ask who had the initiative.')}
              ${translated(UNCHECKED)}
            </p>
          </section>
          <section aria-labelledby="senses">
            <h2 class="label" id="senses">${t('Sight and sound')}</h2>
            ${choiceRow(setting('units', t('Units')), choices({ m: t('Metres'), ft: t('Feet|the unit') }))}
            ${choiceRow(
              setting('motion', t('Motion'), t('Reduced has no shake or cuts, and nothing starts by itself.')),
              choices({ system: t('System'), reduced: t('Reduced|motion'), full: t('Full|motion') }),
            )}
            ${choiceRow(
              {
                label: t('Lamps'),
                note: t('A lit lamp always has a shape: a disc if valid, a cross if off target.'),
                value: colourBlindLamps ? 'safe' : 'usual',
                choose: (lamps) => changeSettings({ colourBlindLamps: lamps === 'safe' }),
              },
              choices({ usual: t('Red, green'), safe: t('Colour-blind') }),
            )}
            ${sliderRow(setting('volume', t('Volume')), {
              least: 0,
              most: 1,
              reading: volume ? volume.toLocaleString(locale(), { style: 'percent' }) : t('Off|the volume'),
            })}
          </section>
          <section aria-labelledby="keys">
            <h2 class="label" id="keys">${t('Keys')}</h2>
            ${choiceRow(
              {
                label: t('Page shortcuts'),
                note: t('On the site, / searches, ? lists the keys, and the player in sight answers its own.'),
                value: pageKeys ? 'on' : 'off',
                choose: (keys) => changeSettings({ pageKeys: keys === 'on' }),
              },
              choices({ on: t('On|a setting'), off: t('Off|a setting') }),
            )}
            <p class="muted">${t('Choose a key of Tempo Mode to change it. Keys go by their place.')}</p>
            <piste-key-bindings></piste-key-bindings>
          </section>
          <section aria-labelledby="progress">
            <h2 class="label" id="progress">${t('Your progress')}</h2>
            <p class="muted">
              ${t('It is kept in this browser, at this address, and nowhere else. Export it to keep it safe or to take it elsewhere. An import adds to what is here.')}
            </p>
            <piste-transfer></piste-transfer>
          </section>
        </div>
      </div>`;
  }

  get #showing(): Showing {
    const key = JSON.stringify([casting(), this.language]);
    if (this.#preview?.key !== key) {
      const result = playKept(demoFor(PREVIEW, casting()));
      const clips = [{ result, description: inWords(result) }];
      const showing = { scene: 'preview', clips, opens: 'at-call', overlays: RULER, below: 'transport' } as const;
      this.#preview = { key, showing: { ...showing, hide: ['moves', 'call'] } };
    }
    return this.#preview.showing;
  }
}
