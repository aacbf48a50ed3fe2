// The English words round the actions: who, how, with what outcome, and what joins them.
import { ARM, BLADE, ENGLISH_ACTIONS, HIS } from './english-actions.ts';
import { inflect } from './english-verbs.ts';
import {
  how,
  lands,
  link,
  number,
  outcome,
  particle,
  target,
  variant,
  who,
  whose,
  type Entry,
  type Language,
} from './terms.ts';

const LAMP = '(light|lights|lamp|lamps)';
const TOUCH = '(the|a|) (touch|point|hit|call)';
const PISTE = 'the (piste|strip)';
const TEMPO = '(tempo|period of fencing time|fencing time)';

const FENCERS: Entry[] = [
  [who('left'), '(my|) left, fotl, lhs, red, left (side|hand side)'],
  [who('right'), '(my|) right, fotr, rhs, green, right (side|hand side)'],
  [who('both'), 'both (fencers|of them|of us|sides|), (they|we) both, each (fencer|), the two (fencers|), we'],
  [who('both'), '(left and right|right and left|red and green|green and red) (both|)'],
  [who('neither'), 'neither (fencer|one|side|of them|), nobody, no one'],
  [who('other'), `${HIS} (opponent|partner|adversary), the other (fencer|one|guy|side|), other fencer`],
  [who('someone'), 'he, she, they, him, them, fencer, one fencer, someone, guy, foilist'],
  [who('it'), 'it'],
  [who('me'), 'i, me'],
  [whose('me'), 'my, mine'],
  [who('you'), 'you'],
  [whose('you'), 'your, yours'],
  [who('coach'), 'coach, teacher, instructor, master, maestro, trainer, leader'],
  [who('pupil'), 'pupil, student, learner, trainee, follower'],
  [who('attacker'), 'attacker, attacking fencer'],
  [who('defender'), 'defender, defending fencer'],
  [who('fencer 1'), '(fencer|player|partner) (1|one), first fencer'],
  [who('fencer 2'), '(fencer|player|partner) (2|two), second fencer'],
];

const OUTCOMES: Entry[] = [
  [lands('touch'), 'touch'],
  [lands('scores'), 'score~'],
  [lands('hit'), 'hit~ (the bib|the lame|), touch~, strike~'],
  [lands('good'), 'yes, good, valid, successful, succeed~'],
  [
    outcome('lands'),
    'land~, arrive~, connect~, register~, reach~, sticks, validly, on (the|) target, find~ (the|) target',
    '(get~|go~|come~) through, get~ (there|in), (on|to) (the|) (lame|bib|valid target|valid surface)',
  ],
  [outcome('off-target'), 'off (the|) target, off, (not|non) valid (target|surface|), invalid, ot'],
  [outcome('misses'), 'miss~ (the target|target|), whiff~, (land~|) flat, hit~ (the floor|the piste|air|nothing)'],
  [
    outcome('short'),
    '(fall~|come~ up|end~|land~|stop~|is left|) (too|just|a few inches|) short, too far (away|), fail~ to reach',
    'out of (distance|range|reach)',
  ],
  [outcome('wide'), '(go~|) wide, (slide~|slip~) (past|by), (point|tip|it) go~ past'],
  [outcome('wide'), 'passe, (go~|pass~) over (his|her|the) (head|shoulder)'],
  [outcome('fails'), 'fail~, no good, unsuccessful, unsuccessfully'],
  [outcome('unlit'), '(lock~|time~) out, (after|outside) (the|) lock out, too late for the box'],
  [
    outcome('found'),
    `(find~|meet~|get~|contact~|hit~|touch~) ${BLADE}, find~ it, (make~|) (blade|) contact, blades (meet|met|clash), found`,
  ],
  [
    outcome('unfound'),
    `miss~ ${BLADE}, (find~|meet~|get~) (nothing|air|no blade), no (blade|) contact, (${BLADE}|) not found, in vain, no blade`,
  ],
  [
    outcome('weak'),
    'insufficient, insufficiently, (too|) (weak|weakly), too (soft|light), not enough, incomplete, badly, bad, poor, poorly',
    `(only|just|barely|merely) touch~ ${BLADE}`,
  ],
];

const TIMES: Entry[] = [
  [
    how({ pace: 'immediate' }),
    'immediate, immediately, at once, (straight|right) away, instantly, instant, promptly, straight back',
  ],
  [
    how({ pace: 'delayed' }),
    'delay~, slow to, late with, eventually, belatedly, after (a|a long|a short|some) (pause|delay|moment|while|hesitation|time|tempo)',
  ],
  [how({ when: 'early' }), '(too|) (early|soon), prematurely'],
  [how({ when: 'late' }), '(too|) late (to stop it|to stop the attack|), out of (time|tempo), too slow'],
  [how({ when: 'in time' }), `in (time|tempo), (by|) (a|one) (full|whole|clear|) ${TEMPO} (early|earlier|)`],
  [how({ order: 'first' }), 'first, already, earlier, sooner, ahead, beforehand, in place, from the start'],
  [
    how({ order: 'second' }),
    `second, (a ${TEMPO}|a moment|a beat|) later, afterwards, afterward, behind, last, in (turn|reply|response)`,
  ],
  [
    how({ order: 'together' }),
    'simultaneous, simultaneously, together, (at|in|) (exactly|) (the|) (exact|) same (time|moment|instant|tempo)',
  ],
  [how({ again: true }), 'again, once more, a second time, renewed, new'],
  [how({ again: true, leads: true }), 'another, one more'],
  [how({ anyway: true }), 'anyway, still, regardless, nonetheless, nevertheless, all the same, despite (it|that)'],
  [how({ tried: true }), '(tr~|attempt~) (to|at|), attempted'],
  [how({ alone: true }), 'only, alone'],
  [how({ into: 'action' }), '(into|onto) (it|him|her|me|that|this), at that moment'],
];

const MANNERS: Entry[] = [
  [how({ path: 'direct' }), 'direct, directly, straight, simple, lateral'],
  [how({ path: 'indirect' }), 'indirect, indirectly'],
  [how({ path: 'compound' }), 'compound, composed'],
  [how({ path: 'circular' }), 'circular'],
  [how({ path: 'semicircular' }), 'semi (circular|circle), half circle'],
  [how({ path: 'opposition' }), 'opposition, opposing, along the blade, closing the line'],
  [
    how({ arm: 'bent', held: true }),
    `(hold~|keep~|) ${HIS} (arm|hand) (is|was|still|is still|) (held|kept|) (well|way|) back, hold~ back ${ARM}`,
    `${HIS} hand (withdrawn|retracted|by ${HIS} hip), (withdrawn|retracted|late) hand`,
  ],
  [
    how({ arm: 'bent' }),
    `${HIS} (arm|elbow|hand) (is|was|still|is still|) (bent|withdrawn|retracted|cocked|pulled back)`,
    '(bent|withdrawn) (arm|elbow), no extension, bent',
  ],
  [
    how({ arm: 'out' }),
    `(straight|extended|extending|outstretched) arm, ${HIS} arm (already|fully|stays|is|) (out|straight|extended|extending)`,
    '(point|) threatening (the target|target|), pointing at the target',
  ],
  [
    how({ arm: 'high' }),
    `${HIS} (point|tip|blade) (pointing|aimed|) (at|to|in) the (ceiling|sky|air|floor)`,
    `${HIS} (point|tip|blade) (held|kept|) (up|high|raised|off line|out of line|not threatening), (high|raised) (point|tip|blade)`,
  ],
  [
    how({ meets: 'forte' }),
    `(on|at|against|near|into|) ${HIS} (forte|strong of the blade|strong part|bell|bell guard|lower third) (of ${BLADE}|), (on|near) the (guard|strong)`,
  ],
  [
    how({ meets: 'foible' }),
    `(on|at|against|) ${HIS} (foible|faible|weak part|middle|upper third) (of ${BLADE}|), on the weak`,
  ],
  [how({ preparing: true }), 'incorrect, incorrectly, not correct, (badly|poorly|incorrectly|not correctly) executed'],
  [how({ onTheSpot: true }), 'on the spot, standing, stationary'],
  [variant('foot first'), '(foot|feet) first'],
  [variant('eyes open'), 'eyes open, open eyes'],
  [target('chest'), 'chest'],
  [target('flank'), 'flank, ribs, under the arm'],
  [target('belly'), 'belly, stomach'],
  [target('shoulder'), `(over ${HIS}|) (back|front|) shoulder`],
  [target('back'), 'back'],
  [target('leg'), 'leg, thigh, knee, foot, shin'],
  [target('mask'), 'mask, head'],
  [target('high'), 'high (line|), up high'],
  [target('low'), 'low (line|), down low, underneath'],
  [target('inside'), 'inside (line|)'],
  [target('outside'), 'outside (line|)'],
  [target('high inside'), '(high inside|inside high) (line|)'],
  [target('high outside'), '(high outside|outside high) (line|)'],
  [target('low inside'), '(low inside|inside low) (line|)'],
  [target('low outside'), '(low outside|outside low) (line|)'],
  [{ is: 'position', position: 'quarte' }, 'quart, carte, 4 th, fourth'],
  [{ is: 'position', position: 'sixte' }, '6 th, sixth'],
  ...['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'].map((word, n): Entry => [
    number(n + 1),
    word,
  ]),
  [number(1), 'single'],
  [number(2), 'a couple (of|)'],
  [number(3), 'several, a few'],
  [how({ count: 2 }), 'twice, both times'],
];

const GRAMMAR: Entry[] = [
  [link('and'), 'and, plus'],
  [link('but'), 'but, though, although, however, yet, even though'],
  [link('then'), 'then, and then, next, followed by, after (that|which), so, finally, whereupon, meanwhile'],
  [link('answered'), '(is|was|gets|) (met|answered) (by|with), meets, (to|) (draw~|provoke~|elicit~)'],
  [link('as'), 'as, just as, at the same (time|moment) as'],
  [link('when'), 'when, by the time'],
  [link('into'), 'while, whilst, into, onto, during, against, vs, versus, despite, through, in the middle of, mid'],
  [link('into'), '(half|mid|part) way through'],
  [link('before'), 'before, ahead of, prior to, until'],
  [
    link('after'),
    'after, because, following, once, having, as soon as, in (response|reply|answer) to, off (the|a|his|her)',
  ],
  [
    particle('not'),
    'not, never, cannot, (doesn|didn|don|isn|wasn|can|won|hasn|hadn|couldn) t, (fail~|forget~|unable) to',
  ],
  [particle('nor'), 'nor'],
  [particle('no'), 'no, nope'],
  [particle('without'), 'without, instead of, rather than'],
  [particle('be'), 'is, are, was, were, am, be, been, being, get~'],
  [
    particle('does'),
    'do~, make~, have~, execute~, perform~, deliver~, throw~, use~, play~, put~, keep~, maintain~, show~, develop~',
    'give~, come~, go~ (for|), react~, present~, establish~, offer~, let~',
  ],
  [particle('forward'), 'forward'],
  [particle('holds'), 'hold~'],
  [particle('the'), 'the, that, this, original, initial'],
  [particle('his'), 'his, her, their, its'],
  [particle('relative'), 'who, which'],
  [particle('by'), 'by, from, of, for'],
  [particle('on'), 'on, upon'],
  [particle('in'), 'in'],
  [particle('to'), 'to, toward, towards, at'],
  [particle('with'), 'with, w, using, via'],
  [particle('takes'), 'take~'],
  [particle('too'), 'also, too, as well, likewise, do~ the same, so do~'],
  [particle('arm'), 'arm, arms, hand, wrist, sleeve, glove'],
  [particle('armFirst'), '(arm|hand) first'],
  [particle('point'), 'point, tip'],
  [
    particle('lamp'),
    `${LAMP} (is|are|) (on|up|lit|), ${LAMP} (go~|come~) (on|off), lit (up|), turn~ on (a|the|) ${LAMP}`,
  ],
  [{ is: 'lamps', remark: { count: 2 } }, 'double (touch|hit|light|lights)'],
  [particle('white'), 'white, whites, yellow'],
  [particle('coloured'), 'coloured, colored, colour, color'],
  [
    particle('award'),
    `(get~|win~|take~|award~|give~) (the|a) (touch|point|hit|call) (to|), (award~|give~|call~) (it|) (to|for), (touch|point) (is|goes|) (to|for)`,
    'win~, (have~|get~|keep~|take~|) (the|) (priority|right of way)',
  ],
  [particle('against'), '(touch|point|hit) against'],
  [
    particle('nothing'),
    'nothing done, abstain~, no call, no (hit|touch|point) (is|) (awarded|given), (touch|hit|touches|hits|both|) (is|are|) annulled',
  ],
  [
    particle('unshown'),
    '(off|over|leave~|left) the (side|piste|strip|end|back) (line|), (end|back|side|rear) (line|limit), (end|side) of the (piste|strip), (with|) both feet, corps a corps, body contact, bump~, collide~, collision',
    'after (time|the halt), time (expires|runs out), (yellow|red|black) card',
  ],
  [particle('rightAfter'), 'right after'],
  [particle('passes'), 'passes'],
  [
    particle('passing'),
    '(in|) passing, (run~|go~|come~|flies|flying|pass~) (past|by), on the (pass|way past|way by|run by)',
  ],
  [particle('turns'), '(turn~|spin~|spun|pivot~|wheel~) (round|around|)'],
  [particle('along'), `(down|along|up) ${PISTE}, (down|for|) (half|) the (whole|full|) length of ${PISTE}`],
  [
    particle('toTheEnd'),
    `(to|into|onto) ${HIS} (own|) (end|far end|back) of ${PISTE}`,
    `(to|into|onto) ${HIS} (own|) ((end|back|rear|warning) line|warning (area|zone)|last two (metres|meters))`,
  ],
  [particle('starts'), 'start~, begin~, launch~, beginning, under way, in progress'],
  [particle('ends'), 'end~, is (over|done|complete)'],
  [particle('times'), 'x, times'],
];

/** None of these can change who did what, or when. A word that could is left out, so that it is refused. */
const FILLER: Entry = [
  particle('filler'),
  'a, an, aside, detached, open line, just, now, there, here, if, own, up, out, all, some, any, very, well, really, quite',
  'away, out of the way, on the way in, real, ever, either, between (the|) feints, manage~ to, decide~ to, merely, (off|from) the (line|lines) (at allez|), at close quarters',
  'quick, quickly, fast, slow, slowly, hard, sharp, sharply, strong, firm, firmly, clean, cleanly, clear, clearly, nice',
  'big, small, little, long, deep, full, fully, slight, slightly, a bit, a fraction, a little, a split second, barely',
  'accelerate~, acceleration, (speed~|sped) up, (gather~|pick~ up|build~|gain~) (speed|pace), faster (and faster|)',
  '(accelerate~|speed~ up) (on|in|over) the (last|final) (two|three|few|) (step|steps)',
  'uneven, irregular, patient, patiently, gradually, steady, relentless, relentlessly, aggressive, aggressively, explosive',
  'correct, correctly, proper, properly, successfully, simply, exactly, obviously, definitely, actually, completely',
  'at the last (moment|instant), suddenly, freely, gently, smoothly, calmly, steadily, continuous, continuously, all along, easily, lightly, solid, perfect, momentary, brief, briefly',
  'normal, regular, ordinary, classic, basic, plain, usual, as (usual|expected), on purpose, deliberate, deliberately',
  'action, actions, movement, phrase, fencers, side, blade, blades, target, distance, position, offensive',
  'body, torso, jacket, box, halt, allez, fence, ready, drill, exercise, in pairs, with (priority|right of way)',
  `(the|) (referee|ref|director|president) (say~|call~|see~|), call~, say~`,
  `(whose|who s|who gets|who has|who wins|what s|what is) (${TOUCH}|it|priority|right of way) (is it|is that|), who scores`,
  'on the (machine|apparatus), the whole time, throughout, all the way, at all, anything',
  `for (a moment|ages|a while), of course, ok, okay, looks like, i think, in one (${TEMPO}|movement|motion)`,
  '(at|in|from|) (lunge|lunging|riposte|extension|step lunge|advance lunge|fencing) (distance|measure)',
  'ready to (parry|lunge|attack|retreat|go)',
  '(in|to) (any|either|the same|the open|an open) line, (with|in) (small|little|short|long|big|slow|quick) steps',
];

export const ENGLISH: Language = {
  entries: [...FENCERS, ...ENGLISH_ACTIONS, ...OUTCOMES, ...TIMES, ...MANNERS, ...GRAMMAR, FILLER],
  spelt:
    'left, right, attack~, lunge~, parr~, riposte~, remise~, reprise~, redouble~, counter~, counterattack~, disengage~, advance~, retreat~, feint~, engage~, engagement, derobe~, fleche~, flick~, preparation, compound, immediate, immediately, simultaneous, target, lights, lamps, shoulder',
  inflect,
};
