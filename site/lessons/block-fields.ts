// The fields in which a block is edited.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { CATEGORIES, techniques, type Technique } from '../../content/index.ts';
import type { Block, BlockOf, View } from '../../content/lessons/lesson.ts';
import { BOUT_LENGTHS, BOUT_MODES, callCodeOf, msg, simulate, type Message, type Reading } from '../../core/index.ts';
import { DEFAULT_CONFIG, OPPONENT_LABELS, OPPONENTS } from '../../elements/bout/config.ts';
import { startFields } from '../../elements/bout/start-fields.ts';
import { ABOUT, PAPER_KINDS } from '../../elements/drill/kinds.ts';
import { MAX_ROUNDS, readDrillOptions } from '../../elements/drill/options.ts';
import { paperOf } from '../../elements/drill/paper.ts';
import { phraseOf } from '../../elements/formats/account-cache.ts';
import { unshownIn } from '../../elements/formats/account-text.ts';
import { labels } from '../../elements/formats/labels.ts';
import { MAX } from '../../elements/formats/lesson-json.ts';
import { overlayWords } from '../../elements/formats/view-names.ts';
import { CAMERAS, OVERLAYS } from '../../elements/formats/view-options.ts';
import { nameOf } from '../../elements/formats/wording.ts';
import { locale, t, translated } from '../../elements/language/words.ts';
import { askableNames, drillProblem, questionProblem } from '../../elements/lesson/drill-questions.ts';
import { configOf, questionsText } from '../../elements/lesson/outline.ts';
import { canAsk } from '../../elements/lesson/tasks.ts';
import { matchupsOf, techniqueNamed } from '../../elements/parts/catalogue/lookup.ts';
import { RELIABILITY_LABELS } from '../../elements/parts/catalogue/reliability.ts';
import { chips, numberField, selectField, type Choice } from '../../elements/theme/fields.ts';
import { icon } from '../../elements/theme/icons.ts';
import { exerciseFields } from './exercise-field.ts';

export interface Editing {
  /** `typed` names the field, where the change is one of a run of keystrokes. */
  change(change: Partial<Block>, typed?: string): void;
  refuse(said: Message): void;
  /** Copies the camera, overlays and moment from the block's player in the preview. */
  takeView(): void;
  /** The IDs of the lesson's techniques. */
  techniques(): readonly string[];
  reading: Reading;
  /** How many questions the block adds to the homework. */
  questions: number;
}

const choicesOf = (among: readonly Technique[]): Choice[] =>
  among.map(({ id, name, category }) => ({
    value: id,
    label: translated(name),
    group: translated(CATEGORIES[category]),
  }));

const COUNTERED = techniques.filter(({ counteredBy }) => counteredBy.length);
const MODES = labels({ phrase: msg('Phrase|a mode of a bout'), tempo: msg('Tempo|a mode of a bout') });

/** A lesson from a file may name a technique in any way, or name something that is not on the list. */
function menu(
  label: string,
  choices: readonly Choice[],
  given: string,
  choose: (value: string) => void,
): TemplateResult {
  const isListed = (name: string | undefined) => choices.some(({ value }) => value === name);
  const value = [given, techniqueNamed(given)?.id].find(isListed) ?? given;
  return selectField({
    label,
    choices: isListed(value) ? choices : [{ value, label: value }, ...choices],
    value,
    choose,
  });
}

const countersTo = (name: string): Choice[] => {
  const technique = techniqueNamed(name);
  return (technique ? matchupsOf(technique, 'counteredBy') : []).map(({ winner, counter }) => ({
    value: winner.id,
    label: `${nameOf(winner.id)} (${RELIABILITY_LABELS[counter.reliability].toLocaleLowerCase(locale())})`,
  }));
};

/** The call that a phrase gets today, so that a later engine can say if it calls it otherwise. */
export function savedCallOf(phrase: string): Pick<BlockOf<'phrase'>, 'engine' | 'called'> {
  try {
    const result = simulate(phraseOf(phrase));
    return { engine: result.engine, called: callCodeOf(result) };
  } catch {
    return { engine: '', called: '' };
  }
}

const warning = (text: string): TemplateResult => html`<p class="notice">${icon('warning')}${text}</p>`;

/** What the pupils will be marked against, which the coach should see before they do. */
function answerTo(block: BlockOf<'question'>, reading: Reading): unknown {
  const problem = questionProblem(block, reading);
  if (problem) return isPhrase(block.phrase) ? warning(problem) : nothing;
  const [question] = paperOf(readDrillOptions({ kind: 'call', phrases: [block.phrase], seed: 1, reading }));
  return html`${unshownIn(block.phrase).map(warning)}
  ${
    question!.marked
      ? html`<p class="hint">
          <span class="muted">${t('Pupils watch it and call it. The right answer:')}</span> ${question!.solution}
        </p>`
      : warning(t('Referees would differ on this phrase, so it is asked but not marked.'))
  }`;
}

/** The field itself names a mistake in the text. */
const isPhrase = (text: string): boolean => Boolean(savedCallOf(text).engine);

function subjectFields(block: Block, editing: Editing): unknown {
  const { change, refuse, reading } = editing;
  const phraseField = (text: string, changeTo: (phrase: string) => Partial<Block>) =>
    html`<piste-phrase-field
      .phrase=${text}
      .reading=${reading}
      @edit=${({ detail: phrase }: CustomEvent<string>) =>
        phrase.length > MAX.phrase
          ? refuse(
              msg('A phrase in a lesson has at most {most} characters, so this one was not saved.', {
                most: MAX.phrase,
              }),
            )
          : change(changeTo(phrase), 'phrase')}
    ></piste-phrase-field>`;
  switch (block.type) {
    case 'text':
      return nothing;
    case 'technique':
      return menu(t('Technique'), choicesOf(techniques), block.technique, (technique) =>
        change({ technique, moment: '' }),
      );
    case 'counter':
      return html` ${menu(t('Against|a technique'), choicesOf(COUNTERED), block.technique, (technique) =>
        change({ technique, counter: countersTo(technique)[0]?.value ?? block.counter, moment: '' }),
      )}
      ${menu(t('Counter|a block of a lesson'), countersTo(block.technique), block.counter, (counter) => change({ counter, moment: '' }))}`;
    case 'phrase':
      return phraseField(block.phrase, (phrase) => ({ phrase, ...savedCallOf(phrase) }));
    case 'question':
      return html`${phraseField(block.phrase, (phrase) => ({ phrase }))}${answerTo(block, reading)}`;
    case 'exercise':
      return exerciseFields(block, editing);
    case 'drill': {
      const kinds = PAPER_KINDS.map((value) => ({ value, label: ABOUT[value].title }));
      const problem = drillProblem(block, editing.techniques());
      const names = askableNames(block.kind, editing.techniques());
      const choose = (rounds = block.rounds) => change({ rounds: Math.round(rounds) });
      return html`<div class="row">
          ${menu(t('Drill'), kinds, block.kind, (kind) => change({ kind }))}
          ${numberField({ label: t('Rounds'), value: block.rounds, least: 1, most: MAX_ROUNDS, choose })}
        </div>
        ${problem ? warning(problem) : html`<p class="hint muted">${t('Of this lesson’s techniques, it asks about: {names}.', { names })}</p>`}`;
    }
    case 'bout': {
      const opponents = OPPONENTS.map((value) => ({ value, label: OPPONENT_LABELS[value] }));
      const modes = BOUT_MODES.map((value) => ({ value, label: MODES[value] }));
      const lengths = BOUT_LENGTHS.map((touches) => ({ value: String(touches), label: String(touches) }));
      // A score that a shorter bout cannot start from goes back to none.
      const start = (asked: Partial<BlockOf<'bout'>>) => {
        const { length, score, place } = configOf({ ...block, ...asked });
        const unusual = (value: string, usual: string) => (value === usual ? undefined : value);
        change({ length, score: unusual(score, DEFAULT_CONFIG.score), place: unusual(place, DEFAULT_CONFIG.place) });
      };
      return html`<div class="row bout">
          ${menu(t('Opponent'), opponents, block.opponent, (opponent) => change({ opponent }))}
          ${menu(t('Mode'), modes, block.mode, (mode) => change({ mode }))}
          ${menu(t('Touches'), lengths, String(block.length), (length) => start({ length: Number(length) }))}
        </div>
        ${startFields(configOf(block), start)}`;
    }
  }
}

function heldAs({ angle, moment }: View): string {
  const seconds = Number(moment) || moment;
  if (!moment) return angle && t('It opens turned by hand.');
  return angle
    ? t('It opens turned by hand and paused at {seconds} s.', { seconds })
    : t('It opens paused at {seconds} s.', { seconds });
}

function viewFields(view: View, hasGhost: boolean, { change, takeView }: Editing): TemplateResult {
  const cameras = CAMERAS.map(({ name, label }) => ({ value: name, label }));
  const on = overlayWords(view.overlays);
  const held = heldAs(view);
  return html`<div class="row">
      ${menu(t('Camera'), cameras, view.camera || 'referee', (camera) => change({ camera, angle: '' }))}
      <button class="button" title=${t('Turn, zoom and pause the preview, then press this')} @click=${takeView}>
        ${icon('camera')}${t('From preview')}
      </button>
    </div>
    ${
      held
        ? html`<p class="hint muted">
            ${held}
            <button class="button quiet" @click=${() => change({ angle: '', moment: '' })}>${t('Clear|a view')}</button>
          </p>`
        : nothing
    }
    ${chips({
      label: t('Overlays'),
      choices: OVERLAYS.filter(({ name }) => name !== 'ghost' || hasGhost).map(({ name, label }) => ({
        value: name,
        label,
      })),
      pressed: on,
      choose: (name) =>
        change({ overlays: (on.includes(name) ? on.filter((other) => other !== name) : [...on, name]).join(' ') }),
    })}`;
}

function homeworkField(isHomework: boolean, { change, questions }: Editing): TemplateResult {
  return html`<label class="tick">
    <input
      type="checkbox"
      .checked=${live(isHomework)}
      @change=${() => change({ homework: isHomework ? false : undefined })}
    />
    <span>${t('Pupils hand in their answers')}</span>
    ${isHomework ? html`<span class="hint muted">${questionsText(questions)}</span>` : nothing}
  </label>`;
}

export function blockFields(block: Block, editing: Editing): TemplateResult {
  const typed = (field: 'heading' | 'text') => (event: Event) =>
    editing.change({ [field]: (event.target as HTMLInputElement).value }, field);
  const isText = block.type === 'text';
  return html`${subjectFields(block, editing)}
    <div class="row heading">
      <label class="field">
        <span class="label">${t('Heading')}</span>
        <input class="input" maxlength=${MAX.title} .value=${live(block.heading)} @input=${typed('heading')} />
      </label>
      ${numberField({
        label: t('Minutes'),
        value: block.minutes,
        least: 0,
        most: MAX.minutes,
        choose: (minutes = 0) => editing.change({ minutes: Math.ceil(minutes) || undefined }),
      })}
    </div>
    <label class="field">
      <span class="label">${isText ? t('Text') : t('Your notes')}</span>
      <textarea
        class="input"
        rows="4"
        maxlength=${MAX.text}
        placeholder=${isText ? t('A blank line starts a paragraph, and a dash starts an item of a list.') : t('What should they look for?')}
        .value=${live(block.text)}
        @input=${typed('text')}
      ></textarea>
    </label>
    ${'camera' in block ? viewFields(block, block.type === 'phrase', editing) : nothing}
    ${canAsk(block) ? homeworkField(block.homework !== false, editing) : nothing}`;
}
