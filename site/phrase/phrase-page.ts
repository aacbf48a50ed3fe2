import { css, html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { PhraseError } from '../../core/index.ts';
import { textToSave } from '../../elements/formats/account-text.ts';
import { linkForOthers, siteOf } from '../../elements/formats/site-address.ts';
import { linkProblem } from '../../elements/formats/address-notes.ts';
import { WordedElement } from '../../elements/language/worded-element.ts';
import { t, translated } from '../../elements/language/words.ts';
import { draft, LONGEST_DRAFT } from '../../elements/storage/draft.ts';
import { library, shownName } from '../../elements/storage/library.ts';
import { NOT_SAVED } from '../../elements/storage/notices.ts';
import { isStored } from '../../elements/storage/section.ts';
import { watch } from '../../elements/storage/watch.ts';
import { icon } from '../../elements/theme/icons.ts';
import { pageStyles } from '../parts/page-styles.ts';
import { hashOf, replaceAddress } from '../parts/router.ts';
import { sharedView } from '../parts/shared-view.ts';
import { exampleCards, exampleStyles } from './example-cards.ts';
import { ACCOUNTS, EXAMPLES } from './examples.ts';
import { entryAt, holds, saveText } from './saving.ts';

const hashFor = (text: string, from?: string): string => hashOf('/phrase', text ? { from, p: text } : { new: '1' });

const styles = css`
  .tools {
    display: flex;
    gap: 4px;
  }

  /* Its two labels take the same room, so a second tap lands on it too. */
  .save {
    width: 64px;
  }

  .save:lang(fr) {
    width: 92px;
  }

  .note {
    flex: 1 1 100%;
    flex-wrap: wrap;
    align-items: center;
    min-width: 0;
    font-size: 13px;
  }

  .note span {
    flex: 1 1 140px;
  }

  .note .question {
    flex-basis: 100%;
  }

  .note .button {
    background: var(--_line);
  }
`;

/** The editor, with the address and the stored draft kept up with its text. */
export class PhrasePage extends WordedElement {
  static override styles = [pageStyles, exampleStyles, styles];

  @property({ attribute: false }) text = '';
  /** The key of the Library phrase that the text was opened from or saved as. */
  @property({ attribute: false }) from = '';
  @property({ attribute: false }) query = new URLSearchParams();
  /** Where the clipboard is barred, as it is over plain http, the link is shown to be copied by hand. */
  @state() private copy: { link: string; barred: boolean } | null = null;
  /** What came of the last press on Save. */
  @state() private saving: 'done' | 'asked' | 'refused' | null = null;

  constructor() {
    super();
    watch(this, library.store);
  }

  /** Whether the Library has this text, if only in memory. */
  get #isHeld(): boolean {
    const entry = entryAt(this.from);
    return entry !== undefined && holds(entry, this.text);
  }

  protected override render(): TemplateResult {
    const { copy } = this;
    const warning = copy && linkProblem(siteOf());
    const copied = copy && !copy.barred;
    const saved = this.#isHeld && isStored(library, this.from);
    return html`<h1 class="spoken">${t('Tell a phrase, and see it fenced and called')}</h1>
      <piste-phrase
        editable
        autoplay
        .phrase=${this.text}
        ${sharedView(this.query)}
        @piste-edit=${this.#edit}
        @piste-ready=${() => this.requestUpdate()}
      >
        <div slot="tools" class="tools">
          <button class="button quiet small" aria-live="polite" @click=${this.#copy}>
            ${icon(copied ? 'check' : 'link')}${copied ? t('Copied') : t('Copy link|beside its icon')}
          </button>
          <button class="button small save ${saved ? '' : 'primary'}" @click=${() => this.#save()}>
            ${saved ? t('Saved|a phrase') : t('Save|a phrase')}
          </button>
        </div>
        ${copy?.barred ? html`<input slot="tools" class="input note" readonly aria-label=${t('Link')} .value=${copy.link} />` : nothing}
        ${warning ? html`<p slot="tools" class="note muted">${warning}</p>` : nothing} ${this.#renderSaving()}
      </piste-phrase>
      <h2 class="ruled label">${t('Settle an argument')}</h2>
      ${exampleCards(ACCOUNTS)}
      <h2 class="ruled label">${t('Or set it out in notation')}</h2>
      ${exampleCards(EXAMPLES)}`;
  }

  #renderSaving(): unknown {
    const { saving, from } = this;
    const entry = entryAt(from);
    const note = (content: TemplateResult) => html`<p slot="tools" class="notice note" role="alert">${content}</p>`;
    if (saving === 'refused')
      return note(html`<span>${t('Not saved: write a phrase that can be played first.')}</span>`);
    if (!saving || !entry) return nothing;
    if (saving === 'done' && !isStored(library, from)) return note(html`<span>${translated(NOT_SAVED)}</span>`);
    if (saving === 'done')
      return note(
        html`<span>${t('It is in your Library.')}</span>
          <a href=${hashOf('/library', { open: from })}>${t('Open it|a phrase')}</a>`,
      );
    return note(
      html`<span class="question">${t('Your Library has the earlier “{name}”.', { name: shownName(entry) })}</span>
        <button class="button small" @click=${() => this.#save(from)}>${t('Replace it|a phrase')}</button>
        <button class="button small" @click=${() => this.#save('')}>${t('Keep both|phrases')}</button>`,
    );
  }

  #edit({ detail }: CustomEvent<string>): void {
    this.text = detail;
    this.copy = this.saving = null;
    this.#keep();
  }

  #keep(): void {
    const { text, from } = this;
    replaceAddress(hashFor(text, from));
    const visit = Number(history.state);
    draft.update(() => ({ text: text.slice(0, LONGEST_DRAFT), from, visit, changed: Date.now() }));
  }

  /** With no `key` it asks first, where a saved phrase would be lost. An empty one saves a new phrase. */
  #save(key?: string): void {
    const isPlayable = this.text.trim() && this.#shareable() !== null;
    if (!isPlayable) this.saving = 'refused';
    else if (this.#isHeld) this.#storeAgain();
    else if (key === undefined && entryAt(this.from)) this.saving = 'asked';
    else this.#store(key);
    // The buttons of the question go with it.
    if (key !== undefined) this.renderRoot.querySelector<HTMLElement>('.save')!.focus();
  }

  /** There may be room now for what storage refused. */
  #storeAgain(): void {
    library.update((all) => all);
    this.saving = 'done';
    this.requestUpdate();
  }

  #store(key?: string): void {
    try {
      this.from = saveText(this.text, key);
      this.saving = 'done';
      this.#keep();
    } catch (error) {
      if (!(error instanceof PhraseError)) throw error;
      this.saving = 'refused';
    }
  }

  /** The text as it replays with no search, or null if it cannot be read. */
  #shareable(): string | null {
    try {
      return textToSave(this.text);
    } catch (error) {
      if (error instanceof PhraseError) return null;
      throw error;
    }
  }

  async #copy(): Promise<void> {
    const link = linkForOthers(hashFor(this.#shareable() ?? this.text));
    try {
      await navigator.clipboard.writeText(link);
      this.copy = { link, barred: false };
    } catch {
      this.copy = { link, barred: true };
      await this.updateComplete;
      this.renderRoot.querySelector('input')?.select();
    }
  }
}
