import { css, html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { messageOf } from '../../core/index.ts';
import { ABOUT, PAPER_KINDS } from '../../elements/drill/kinds.ts';
import { leftOutNotice, readDrillOptions, type DrillOptions } from '../../elements/drill/options.ts';
import { WordedElement } from '../../elements/language/worded-element.ts';
import { READING_CHOICES } from '../../elements/formats/readings.ts';
import { say, t } from '../../elements/language/words.ts';
import { settings } from '../../elements/storage/settings.ts';
import { linkForOthers, siteOf } from '../../elements/formats/site-address.ts';
import { linkWarning } from '../../elements/parts/share/link-warning.ts';
import { controls } from '../../elements/theme/controls.ts';
import { selectField } from '../../elements/theme/fields.ts';
import { icon } from '../../elements/theme/icons.ts';
import { tokens } from '../../elements/theme/tokens.ts';
import { hashOf } from '../parts/router.ts';

const styles = css`
  :host {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
  }

  .fields,
  .link {
    display: flex;
    flex-wrap: wrap;
    gap: 10px 8px;
  }

  .field {
    flex: 1 1 100px;
  }

  .field.techniques,
  .link .input {
    flex: 8 1 300px;
  }

  .link .input {
    background: none;
    color: var(--_muted);
    font: 12px var(--_mono);
  }
`;

/** Writes the link that gives a whole class the same questions. */
export class ClassLink extends WordedElement {
  static override styles = [tokens, controls, styles];

  @state() private asked = {
    kind: 'identify',
    techniques: '',
    rounds: '10',
    reading: settings().reading,
    seed: Math.random().toString(36).slice(2, 7),
  };
  @state() private copied = false;

  protected override render(): TemplateResult {
    return html`<p class="muted">${t('Everyone who opens the link gets the same questions, in the same order.')}</p>
      <div class="fields">
        ${selectField({
          label: t('Drill'),
          choices: PAPER_KINDS.map((value) => ({ value, label: ABOUT[value].title })),
          value: this.asked.kind,
          choose: (kind) => this.#change({ kind }),
        })}
        ${this.asked.kind === 'identify' ? nothing : selectField({ label: t('Calls|how a bout is called'), choices: READING_CHOICES, value: this.asked.reading, choose: (reading) => this.#change({ reading }) })}
        ${this.#renderField('rounds', t('Rounds|of a drill'))} ${this.#renderField('seed', t('Seed'))}
        ${this.#renderField('techniques', t('Techniques'), t('All, or a list: one-two, doublé, counter-sixte'))}
      </div>
      ${this.#renderLink()}`;
  }

  #renderField(name: 'rounds' | 'seed' | 'techniques', label: string, placeholder = ''): TemplateResult {
    return html`<label class="field ${name}">
      <span class="label">${label}</span>
      <input
        class="input"
        placeholder=${placeholder}
        .value=${this.asked[name]}
        @input=${({ target }: Event) => this.#change({ [name]: (target as HTMLInputElement).value })}
      />
    </label>`;
  }

  #renderLink(): TemplateResult {
    const notice = (text: string) => html`<p class="notice" role="status">${icon('warning')}${text}</p>`;
    let options: DrillOptions;
    try {
      options = readDrillOptions(this.asked);
    } catch (error) {
      return notice(say(messageOf(error)));
    }
    const { kind, only, leftOut, rounds, seed } = options;
    if (!seed) return notice(t('Give a seed: any word will do. Without one, each person gets other questions.'));
    const reading = kind === 'identify' ? undefined : this.asked.reading;
    const hash = hashOf('/drills', { kind, techniques: only?.join(','), rounds: String(rounds), seed, reading });
    const link = linkForOthers(hash);
    return html`<div class="link">
        <input class="input" readonly aria-label=${t('Link to the drill')} .value=${link} />
        <button class="button" aria-live="polite" @click=${() => this.#copy(link)}>
          ${icon(this.copied ? 'check' : 'link')}${this.copied ? t('Copied') : t('Copy link')}
        </button>
        <a class="button" href=${hash}>${t('Open')}</a>
      </div>
      ${linkWarning(siteOf(), 'muted')} ${leftOut.length ? notice(leftOutNotice(leftOut)) : nothing}`;
  }

  #change(change: Partial<ClassLink['asked']>): void {
    this.asked = { ...this.asked, ...change };
    this.copied = false;
  }

  async #copy(link: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      this.copied = true;
    } catch {
      // The clipboard is barred over plain http, so the link is left selected, to be copied by hand.
      this.renderRoot.querySelector<HTMLInputElement>('[readonly]')!.select();
    }
  }
}
