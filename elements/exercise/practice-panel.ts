// What goes under the picture while an exercise is practised.
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { choiceFor, choicesOf, plural } from '../../core/index.ts';
import { answerOf, cueOf } from '../formats/exercise-wording.ts';
import { say, t } from '../language/words.ts';
import { icon } from '../theme/icons.ts';
import { opening, schedule } from './branches.ts';
import type { Practice } from './practice.ts';

export interface Practising {
  practice: Practice;
  /** It will not start from the beginning. */
  resumes: boolean;
  /** One question is played, and nothing else. */
  single: boolean;
  /** Seconds of rest that are left. */
  rest: number;
  start(all: boolean): void;
  answer(branch: number): void;
  next(): void;
}

function ready({ practice, resumes, single, start }: Practising): TemplateResult {
  const { exercise, repetitions, questions } = practice;
  const count = single ? 1 : questions.length;
  const brief = !count
    ? t('Each repetition is played in its turn, with the rests between sets.')
    : say(plural(count, 'It stops at the cue to ask what you do.', 'It stops at {count} cues to ask what you do.'));
  return html`${opening(exercise)} ${single ? nothing : schedule(exercise)}
    <p class="muted">${brief}</p>
    <div class="chips">
      <button class="button primary lead" @click=${() => start(!count)}>
        ${resumes ? t('Go on|with an exercise') : t('Start|an exercise')}
      </button>
      ${
        count && count < repetitions.length && !single && !resumes
          ? html`<button class="button" @click=${() => start(true)}>
              ${t('Play all {count} repetitions', { count: repetitions.length })}
            </button>`
          : nothing
      }
    </div>`;
}

function progress({ exercise, repetition, run, at, repetitions }: Practice): TemplateResult {
  const { sets } = exercise.schedule;
  const place = { number: at + 1, count: run.length };
  const asked = run.every((n) => repetitions[n]!.asks);
  return html`<p class="progress label">
    <span>${asked ? t('Question {number} of {count}', place) : t('Repetition {number} of {count}', place)}</span>
    ${sets > 1 ? html`<span>${t('Set {set} of {sets}', { set: repetition!.set + 1, sets })}</span>` : nothing}
  </p>`;
}

function choices({ practice, answer }: Practising): TemplateResult {
  const { exercise, phase, repetition } = practice;
  const given = phase === 'answered' ? practice.answers.at(-1) : undefined;
  const right = given && choiceFor(exercise, repetition!.branch);
  return html`<div class="options" role="group" aria-labelledby="question" part="choices">
    ${choicesOf(exercise).map((choice) => {
      const mark = choice === right ? 'right' : choice === given?.answered ? 'wrong' : undefined;
      return html`<button class="option ${mark ?? ''}" ?disabled=${phase !== 'asking'} @click=${() => answer(choice)}>
        <strong>${answerOf(exercise, exercise.branches[choice]!)}</strong>
        ${mark ? icon(mark === 'right' ? 'check' : 'close') : nothing}
      </button>`;
    })}
  </div>`;
}

function question(practising: Practising): TemplateResult {
  const { practice, next } = practising;
  const { exercise, phase, repetition, at, run } = practice;
  const cue = cueOf(exercise.branches[repetition!.branch]!);
  const heading = { playing: t('Watch for the cue'), asking: t('What do you do?') }[phase as 'playing'] ?? cue;
  return html`${progress(practice)}
    <p id="question" class="display ${phase === 'answered' ? '' : 'lead'}" tabindex="-1">${heading}</p>
    ${choices(practising)}
    <div class="after">
      ${
        phase === 'asking'
          ? keyed(
              at,
              html`<details>
                <summary>${t('The cue, in words')}</summary>
                ${cue}
              </details>`,
            )
          : nothing
      }
      ${
        phase === 'answered'
          ? html`<strong aria-hidden="true"
                >${practice.answers.at(-1)!.right ? t('Right.|an answer') : t('Not this time.')}</strong
              >
              <button class="button primary lead" @click=${next}>
                ${at + 1 < run.length ? t('Next') : t('Finish|an exercise')}
              </button>`
          : nothing
      }
    </div>`;
}

function told({ practice, next }: Practising): TemplateResult {
  const { exercise, repetition } = practice;
  const branch = exercise.branches[repetition!.branch]!;
  return html`${progress(practice)}
    ${
      branch.answer.length
        ? html`<p class="display">${cueOf(branch)}</p>
            <p>${answerOf(exercise, branch)}</p>`
        : opening(exercise)
    }
    <div class="after"><button class="button lead" @click=${next}>${t('Next')}</button></div>`;
}

const resting = ({ practice, rest, next }: Practising): TemplateResult =>
  html`${progress(practice)}
    <p class="display" role="timer">${t('Rest: {rest} s', { rest })}</p>
    <div class="after">
      <button class="button primary lead" @click=${next}>${t('Go on|with an exercise')}</button>
    </div>`;

function scoreOf({ score: { asked, right } }: Practice): string {
  return asked ? t('{right} of {asked} right', { right, asked }) : t('Done|an exercise');
}

const over = ({ practice, start }: Practising): TemplateResult =>
  html`<p class="display lead" tabindex="-1">${scoreOf(practice)}</p>
    ${practice.exercise.schedule.swap ? html`<p>${t('Now change roles.')}</p>` : nothing}
    <div class="chips">
      <button class="button" @click=${() => start(!practice.questions.length)}>
        ${icon('replay')}${t('Again|an exercise')}
      </button>
    </div>`;

export function practicePanel(practising: Practising): TemplateResult {
  const { phase, repetition } = practising.practice;
  if (phase === 'ready') return ready(practising);
  if (phase === 'resting') return resting(practising);
  if (phase === 'over') return over(practising);
  return repetition!.asks ? question(practising) : told(practising);
}

/** What a screen reader is told as the practice goes on. It cannot see the cue, so it is given it in words. */
export function spokenOf({ exercise, phase, repetition, answers }: Practice): string {
  const branch = exercise.branches[repetition?.branch ?? -1];
  if (!branch) return '';
  if (phase === 'asking') return t('{cue}: what do you do?', { cue: cueOf(branch) });
  if (phase !== 'answered') return '';
  return answers.at(-1)!.right
    ? t('Right.|an answer')
    : t('Not this time. The answer is: {answer}.', { answer: answerOf(exercise, branch) });
}
