// Why a file was refused, in words that any language can have. valibot's and the browser's own are English.
import type * as v from 'valibot';
import { english, msg, type Message } from '../../core/index.ts';

/** A schema takes only text for its complaints, so each is found again by its English. */
const COMPLAINTS = new Map<string, Message>();

/** For a schema whose own kind and requirement do not say what is wrong. */
export function complaint(said: Message): string {
  COMPLAINTS.set(english(said), said);
  return english(said);
}

export const like = (example: string): string => complaint(msg('it should be like "{example}"', { example }));

export const STRAY = msg('there is no such field');

const [OBJECT, LIST] = [msg('it should be an object'), msg('it should be a list')];
const [NUMBER, WHOLE] = [msg('it should be a number'), msg('it should be a whole number')];

/** By the issue's type. */
const WANTED: Readonly<Record<string, Message>> = {
  string: msg('it should be text'),
  boolean: msg('it should be true or false'),
  number: NUMBER,
  finite: NUMBER,
  integer: WHOLE,
  safe_integer: WHOLE,
  array: LIST,
  strict_tuple: LIST,
  object: OBJECT,
  strict_object: OBJECT,
  record: OBJECT,
  non_empty: msg('it is empty'),
};

const MOST_QUOTED = 60;
const brief = (text: string): string => (text.length > MOST_QUOTED ? `${text.slice(0, MOST_QUOTED)}…` : text);

/** What is wrong with one value. Figures are given as the file has them, in any language. */
export function causeOf(issue: v.BaseIssue<unknown>): Message {
  const { type, message, input, expected, path } = issue;
  const [given, limit] = [brief(issue.received), String(issue.requirement)];
  const own = COMPLAINTS.get(message);
  if (own) return own;
  if (expected === 'never') return STRAY;
  if (input === undefined && path) return msg('it is missing');
  switch (type) {
    case 'min_value':
      return msg('it is {given}, and the least is {limit}', { given, limit });
    case 'max_value':
      return msg('it is {given}, and the most is {limit}', { given, limit });
    case 'max_length':
      return typeof input === 'string'
        ? msg('it is longer than {most} characters', { most: Number(limit) })
        : msg('there are more than {most}', { most: Number(limit) });
    case 'length':
      return msg('there should be {limit}, and there are {given}', { given, limit });
    case 'literal':
    case 'picklist':
    case 'variant':
      return msg('it is {given}, and should be {choices}', {
        given,
        choices: { or: expected!.replace(/^\(|\)$/g, '').split(' | ') },
      });
    default:
      return WANTED[type] ?? msg('it cannot be {given}', { given });
  }
}

/** The same, after the fields that lead to it. */
export function placedCauseOf(issue: v.BaseIssue<unknown>): Message {
  const field = issue.path?.map(({ key }) => brief(String(key))).join('.');
  return field ? msg('at "{field}", {cause}', { field, cause: causeOf(issue) }) : causeOf(issue);
}

/** Where `JSON.parse` stopped. Browsers give a position, a line, the text round the fault, or nothing. */
export function jsonCauseOf(error: unknown, json: string): Message {
  const { message } = error as Error;
  const [, near] = /"(.+)"\.* is not valid JSON$/s.exec(message) ?? [];
  if (near) return msg('the fault is near “{text}”', { text: brief(near.replace(/\s+/g, ' ').trim()) });
  const [, at] = /\bposition (\d+)/.exec(message) ?? [];
  const line = at ? String(json.slice(0, Number(at)).split('\n').length) : /\bline (\d+)/.exec(message)?.[1];
  return line ? msg('the fault is on line {line}', { line }) : msg('its end may be missing');
}
