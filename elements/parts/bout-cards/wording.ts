import { msg, type Card, type CardTiming, type Message, type Outlook, type Role } from '../../../core/index.ts';
import { labels } from '../../formats/labels.ts';
import { nameOf } from '../../formats/wording.ts';
import { rich, say, t } from '../../language/words.ts';

/** Those whose name in another language may be too long for a card or a key. */
const SHORT_NAMES = labels<string>({
  FW25: msg('Matching distance|short, for a card'),
  PA01: msg('Quarte|short, for a card'),
  PA02: msg('Sixte|short, for a card'),
  PA03: msg('Septime|short, for a card'),
  PA04: msg('Octave|short, for a card'),
  AT06: msg('Low-line attack|short, for a card'),
  AT18: msg('Marching attack|short, for a card'),
  BL06: msg('Beat attack|short, for a card'),
  CT04: msg('Attack on preparation|short, for a card'),
  CT06: msg('Second intention|short, for a card'),
  CT11: msg('Distance pull|short, for a card'),
});

export const shortNameOf = (id: string): string => SHORT_NAMES[id] ?? nameOf(id);

export const titleOf = ({ ids, closes }: Card, midway = false): string =>
  ids.map((id, n) => (n ? shortNameOf(id).toLowerCase() : shortNameOf(id))).join(' + ') ||
  (closes ? t('Close the distance') : midway ? t('Carry on') : t('Wait'));

/** Each kind of action: its name, and the habit of a fencer who keeps being hit in it. */
export const ROLE_WORDS: Readonly<Record<Role, { name: string; habit: string }>> = {
  attack: labels({ name: msg('Attack|a kind of action'), habit: msg('Your simple attacks were expected') }),
  compound: labels({
    name: msg('Feint attack|a kind of action'),
    habit: msg('You feinted at a fencer who was not drawn'),
  }),
  'on-the-blade': labels({
    name: msg('On the blade|a kind of action'),
    habit: msg('You went for a blade that was ready for you'),
  }),
  'second-intention': labels({ name: msg('Trap|a kind of action'), habit: msg('Your traps were not taken') }),
  parry: labels({ name: msg('Parry|a kind of action'), habit: msg('Your parry was late or was deceived') }),
  riposte: labels({ name: msg('Riposte|a kind of action'), habit: msg('Your riposte was slow or expected') }),
  renewal: labels({ name: msg('Renewal|a kind of action'), habit: msg('You renewed the attack instead of defending') }),
  counterattack: labels({
    name: msg('Counterattack|a kind of action'),
    habit: msg('You counterattacked without the time'),
  }),
  line: labels({ name: msg('Line|a kind of action'), habit: msg('Your line was late or was taken') }),
  'give-ground': labels({ name: msg('Distance|a kind of action'), habit: msg('You trusted to distance alone') }),
  step: labels({ name: msg('Footwork|a kind of action'), habit: msg('You were caught stepping in') }),
  preparation: labels({ name: msg('Preparation|a kind of action'), habit: msg('You were caught in your preparation') }),
};

export const TIMING_LABELS: Readonly<Record<CardTiming, Message>> = {
  early: msg('Early|a card’s timing'),
  'on time': msg('On time|a card’s timing'),
  late: msg('Late|a card’s timing'),
};

/** `timing` is the label, as it is to be shown. */
export const TIMING_LINES: Readonly<Record<CardTiming, (timing: unknown) => unknown[]>> = {
  early: (timing) => rich('{timing} goes first for priority, but a retreat beats it.', { timing }),
  'on time': (timing) => rich('{timing} goes at the card’s usual moment.', { timing }),
  late: (timing) => rich('{timing} waits a little, so a parry lets a feint go by.', { timing }),
};

const SITUATIONS: Readonly<Record<Outlook['situation'], Message>> = {
  far: msg('Out of distance.'),
  measure: msg('In measure.'),
  'facing-line': msg('The point is in line against you.'),
  parried: msg('You parried. The riposte is yours.'),
  'was-parried': msg('You are parried. A riposte is coming.'),
  'fell-short': msg('The attack failed. It is your turn.'),
  missed: msg('You missed. Expect an attack.'),
};

/** With less than this many metres behind, a fencer is past the warning line. */
const WARNED = 1.5;

export const promptOf = ({ situation, room }: Outlook): string =>
  [say(SITUATIONS[situation]), ...(room < WARNED ? [t('Your end line is near.')] : [])].join(' ');
