import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { ENGINE_VERSION, plural, type PhraseResult } from '../../core/index.ts';
import { isCalledDifferently, savedHeadline } from '../../elements/formats/saved-call.ts';
import { siteOf } from '../../elements/formats/site-address.ts';
import { linkWarning } from '../../elements/parts/share/link-warning.ts';
import { WordedElement } from '../../elements/language/worded-element.ts';
import { say, t, translated } from '../../elements/language/words.ts';
import * as stored from '../../elements/storage/library.ts';
import { NOT_SAVED } from '../../elements/storage/notices.ts';
import { isStored } from '../../elements/storage/section.ts';
import { watchSettings } from '../../elements/storage/settings.ts';
import { watch } from '../../elements/storage/watch.ts';
import { followScroll } from '../../elements/theme/focus.ts';
import { icon } from '../../elements/theme/icons.ts';
import { dayOf } from '../parts/dates.ts';
import { pageStyles } from '../parts/page-styles.ts';
import { hashOf, replaceAddress } from '../parts/router.ts';
import { searchBox, searchOnSlash } from '../parts/search-box.ts';
import { originOf } from './origin.ts';
import { searchLibrary } from './search.ts';
import { linkTo, type Shared } from './sharing.ts';
import { libraryStyles } from './styles.ts';

/** Rows are drawn this many at a time, however many are saved. */
const PAGE = 24;

const deletion = (key: string, entry: stored.SavedPhrase): string =>
  isStored(stored.library, key)
    ? t('Deleted “{name}”.', { name: stored.shownName(entry) })
    : t('Deleted “{name}”, but only until you close this page.', { name: stored.shownName(entry) });

const changeOf = ({ engine, call }: Shared, result: PhraseResult): string =>
  t('When it was saved, engine {engine} called “{then}”. Engine {version} now calls “{now}”.', {
    engine: engine || t('unknown|an engine'),
    then: savedHeadline(call),
    version: ENGINE_VERSION,
    now: translated(result.call.headline.english),
  });

/** The Phrase Library: it names, searches, replays, shares and deletes saved phrases. */
export class LibraryPage extends WordedElement {
  static override styles = [pageStyles, libraryStyles];

  /** A phrase that came in a link, and is not in the library. */
  @property({ attribute: false }) shared: Shared | null = null;

  @property({ attribute: false }) query = '';
  /** The key of the saved phrase that is open. */
  @property({ attribute: false }) picked: string | null = null;

  @state() private rows = PAGE;
  @state() private deleted: [key: string, entry: stored.SavedPhrase] | null = null;
  /** The phrase on stage, as it is played today. */
  @state() private replayed: { text: string; result: PhraseResult } | null = null;
  /** Where the clipboard is barred, the link is shown to be copied by hand. */
  @state() private copy: 'done' | 'barred' | null = null;
  @state() private playerFailed = false;

  constructor() {
    super();
    watch(this, stored.library.store);
    watchSettings(this);
    searchOnSlash(this);
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('picked')) this.copy = null;
    if (this.picked || this.shared) void this.#loadPlayer();
    // A shared phrase keeps its own address until one from the library takes its place.
    if (this.hasUpdated && (changed.has('picked') || changed.has('query')) && (this.picked || !this.shared))
      replaceAddress(hashOf('/library', { q: this.query, open: this.picked ?? undefined }));
  }

  protected override render(): TemplateResult {
    const all = stored.library.get();
    const found = searchLibrary(all, this.query);
    const entry = this.picked && Object.hasOwn(all, this.picked) ? all[this.picked] : this.picked ? null : this.shared;
    const empty = !this.query && !found.length;
    return html`<div class="library" ?data-open=${Boolean(entry)}>
      <section class="saved-list">
        <header>
          <h1 class="display">${t('Phrase Library')}</h1>
          <span class="label" role="status">${say(plural(found.length, '{count} phrase', '{count} phrases'))}</span>
        </header>
        ${empty ? nothing : searchBox({ label: t('Search the library'), hint: t('Search by name, call or technique'), value: this.query, change: (query) => this.#search(query) })}
        ${
          this.deleted
            ? html`<p class="notice" role="status">
                <span>${deletion(...this.deleted)}</span
                ><button class="button" @click=${this.#undo}>${t('Undo')}</button>
              </p>`
            : nothing
        }
        ${
          empty
            ? html`<div class="vacant">
                <p class="muted">
                  ${t('Nothing is saved yet. Press Save in the editor, or after any phrase of a bout.')}
                </p>
                <p class="chips">
                  <a class="button primary" href=${hashOf('/fence')}>${t('Fence a bout')}</a>
                  <a class="button" href=${hashOf('/phrase')}>${t('Write a phrase')}</a>
                </p>
              </div>`
            : html`<ul>
                ${found.slice(0, this.rows).map(([key, saved]) => this.#row(key, saved))}
              </ul>`
        }
        ${empty || found.length ? nothing : html`<p class="vacant muted">${t('No phrase matches “{text}”.', { text: this.query.slice(0, 60) })}</p>`}
        ${found.length > this.rows ? html`<button class="button" @click=${() => (this.rows += PAGE)}>${t('Show more')}</button>` : nothing}
        <piste-export-reminder></piste-export-reminder>
      </section>
      ${entry ? this.#open(entry) : nothing}
    </div>`;
  }

  /** The list does not wait for it. */
  async #loadPlayer(): Promise<void> {
    await import('../../elements/phrase/register.ts').catch(() => (this.playerFailed = true));
  }

  #row(key: string, entry: stored.SavedPhrase): TemplateResult {
    const { name, call, touch, reading, saved } = entry;
    const facts = [
      originOf(entry),
      // One with no name goes by its call already.
      reading === 'practice' ? t('By the book: {call}', { call: savedHeadline(call) }) : name && savedHeadline(call),
      isStored(stored.library, key) ? dayOf(saved) : t('Not saved|a phrase'),
    ];
    const pick = async () => {
      this.picked = key;
      await this.#loadPlayer();
      await this.updateComplete;
      this.renderRoot.querySelector('.open header')?.scrollIntoView({ block: 'nearest' });
      followScroll(this.renderRoot.querySelector('piste-phrase'));
    };
    return html`<li>
      <button class="row" data-match data-side=${touch ?? nothing} aria-current=${key === this.picked} @click=${pick}>
        <strong>${stored.shownName(entry)}</strong><span class="muted">${facts.filter(Boolean).join(' · ')}</span>
      </button>
    </li>`;
  }

  #open(entry: Shared): TemplateResult {
    const { picked, copy } = this;
    const result = this.replayed?.text === entry.text ? this.replayed.result : null;
    const differs = result && isCalledDifferently(entry.call, result);
    const rename = ({ target }: Event) => {
      const input = target as HTMLInputElement;
      if (!picked) return;
      stored.renamePhrase(picked, input.value);
      // A blank name is not taken. `live` would also undo a name half typed, whenever the player reported.
      input.value = stored.library.get()[picked]?.name || savedHeadline(entry.call);
    };
    const keep = async () => {
      // The player has loaded it already, and the list does not wait for it.
      const { textToSave } = await import('../../elements/formats/account-text.ts');
      if (result) this.picked ??= stored.savePhrase(entry.name, textToSave(entry.text), result, entry.reading);
    };
    return html`<section class="open" aria-label=${t('The phrase')}>
      <header>
        <input
          class="input name"
          aria-label=${t('Name')}
          maxlength=${stored.LONGEST_NAME}
          ?readonly=${!picked}
          .value=${entry.name || (picked ? savedHeadline(entry.call) : t('A shared phrase'))}
          @change=${rename}
        />
        <div class="chips">
          <button class="button" aria-live="polite" @click=${() => this.#copy(entry)}>
            ${icon(copy === 'done' ? 'check' : 'link')}${copy === 'done' ? t('Copied') : t('Copy link|beside its icon')}
          </button>
          <a
            class="button"
            href=${hashOf('/phrase', { from: picked ?? undefined, reading: entry.reading, p: entry.text })}
            >${t('Edit')}</a
          >
          ${
            picked
              ? html`<button class="button" @click=${() => this.#delete(picked)}>${t('Delete')}</button>`
              : html`<button class="button primary" ?disabled=${!result} @click=${keep}>${t('Save|a phrase')}</button>`
          }
        </div>
      </header>
      ${picked && !isStored(stored.library, picked) ? html`<p class="notice" role="alert">${icon('warning')}${translated(NOT_SAVED)}</p>` : nothing}
      ${copy === 'barred' ? html`<input class="input link" readonly aria-label=${t('Link')} .value=${linkTo(entry)} />` : nothing}
      ${copy ? linkWarning(siteOf(), 'muted') : nothing}
      ${differs ? html`<p class="notice" role="status">${icon('warning')}${changeOf(entry, result)}</p>` : nothing}
      ${this.playerFailed ? html`<p class="notice" role="alert">${t('The player did not load. Check the connection, and reload the page.')}</p>` : nothing}
      ${keyed(
        entry.text,
        html`<piste-phrase
          autoplay
          .phrase=${entry.text}
          .reading=${entry.reading ?? null}
          @piste-ready=${({ detail }: CustomEvent<PhraseResult>) => (this.replayed = { text: entry.text, result: detail })}
        ></piste-phrase>`,
      )}
    </section>`;
  }

  #search(query: string): void {
    this.query = query;
    this.rows = PAGE;
  }

  #delete(key: string): void {
    const entry = stored.library.get()[key];
    stored.deletePhrase(key);
    this.deleted = entry ? [key, entry] : null;
    void this.updateComplete.then(() => this.renderRoot.querySelector<HTMLElement>('.notice .button')?.focus());
  }

  #undo(): void {
    if (!this.deleted) return;
    stored.restorePhrase(...this.deleted);
    [this.picked, this.deleted] = [this.deleted[0], null];
  }

  async #copy(entry: Shared): Promise<void> {
    try {
      await navigator.clipboard.writeText(linkTo(entry));
      this.copy = 'done';
    } catch {
      this.copy = 'barred';
      await this.updateComplete;
      this.renderRoot.querySelector<HTMLInputElement>('input.link')?.select();
    }
  }
}
