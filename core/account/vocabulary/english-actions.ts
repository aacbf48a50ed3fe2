// What English-speaking fencers call their actions. The notation's own names are understood as well.
import { POSITIONS } from '../../phrase/terms.ts';
import { act, type Entry } from './terms.ts';

/** Words that other spellings are built from. */
export const HIS = '(the|his|her|their|my|your|a|)';
export const BLADE = `${HIS} (blade|steel|weapon|foil)`;
export const ARM = `${HIS} (arm|hand|elbow|weapon arm|sword arm|point)`;
const LINE = `${HIS} (line|point in line|pil)`;
const FORWARD = '(forward|forwards|in)';
const BACK = '(back|backward|backwards|away)';
const REACH = '(distance|range|reach|measure|the way)';

/** In "retreats two steps" and "one back", the count is that of the one action. */
const STEPS = ['one', 'two', 'three', 'four', 'five', 'six'].flatMap((word, n): Entry[] => {
  const [traits, so] = [n ? { count: n + 1 } : {}, `(${word}|${n + 1})`];
  const steps = `(by|) ${n ? so : `(${so}|a)`} (step|steps)`;
  return [
    [act('advance', traits), `(advance~|(move~|go~|come~|step~) forward) ${steps}, ${so} (forward|forwards)`],
    [act('retreat', traits), `(retreat~|(move~|go~|step~) back) ${steps}, ${so} (back|backward|backwards)`],
  ];
});

const FOOTWORK: Entry[] = [
  ...STEPS,
  [
    act('advance'),
    `advance~ (forward|), adv, step~, step~ ${FORWARD}`,
    'forward (step|steps), close~ (in|distance|the distance), (step~ in|get~|come~) (too|) close',
  ],
  [
    act('advance', { onward: true }),
    `(move~|come~|go~|walk~|creep~|edge~) ${FORWARD}, walk~, leads (the (footwork|distance)|), approach~, gain~ ground`,
  ],
  [
    act('advance', { march: true }),
    `march~ (${FORWARD}|on|), (push~|press~|drive~) ${FORWARD}, (put~ (on|)|applies|apply|applying|keep~ up) (the|) pressure`,
  ],
  [
    act('advance', { march: true, drives: 'back' }),
    'chase~, push~, drive~, force~, pursue~, stalk~, herd~, (walk~|chase~|march~|push~|hunt~) (him|her|me|them) down (the (piste|strip)|)',
  ],
  [act('advance', { variants: ['bounce'] }), `bounce~ ${FORWARD}`],
  [act('retreat', { variants: ['bounce'] }), `bounce~ ${BACK}`],
  [
    act('opening', { variants: ['bounce'] }),
    `(bounce~|bob~) (around|about|up and down|back and forth|in and out|in place|on ${HIS} (toes|feet)|), bouncy, fast feet`,
  ],
  [
    act('advance', { preparing: true }),
    `preparation, preparations, prep, preps, prepare~ (${HIS} attack|an attack|), prepping`,
  ],
  [
    act('advance', { feet: 'FW16' }),
    `cross~ (over|step~|${HIS} feet|${HIS} legs|) (${FORWARD}|), cross~ advance~, crossover~ (forward|step|steps|)`,
    'forward (cross|crossover|cross step), run~ (forward|in|), (crossing|crossed) (steps|feet), feet crossing',
  ],
  [act('advance', { feet: 'FW10' }), `(jump~|hop~) (${FORWARD}|)`],
  [act('advance', { feet: 'FW07' }), '(half|fake|false) (step~|advance~) (forward|)'],
  [act('advance', { feet: 'FW09' }), 'double advance~'],
  [act('advance', { feet: 'FW22' }), 'gain~ (on the lunge|), steal~ (distance|)'],
  [act('advance', { feet: 'FW18' }), 'appel~, stamp~'],
  [
    act('retreat'),
    `retreat~, (step~|move~|go~|fall~|walk~|run~|lean~) ${BACK}, back~ (up|off|away), step~ out, backs, ret, backstep~`,
    '(give~|break~|yield~|cede~|concede~|lose~) (a step of|) ground, (step|steps) of ground, give~ way, backpedal~, back pedalling',
    `keep~ (going|moving|stepping) ${BACK}`,
  ],
  [act('retreat', { count: 2 }), 'double retreat~'],
  [act('retreat', { feet: 'FW08' }), '(half|fake|false) (retreat~|step~ back)'],
  [act('retreat', { feet: 'FW11' }), `(jump~|hop~|leap~) (${BACK}|out)`],
  [act('retreat', { feet: 'FW17' }), `cross~ (over|step~|) ${BACK}, crossover~ ${BACK}`],
  [
    act('retreat', { feet: 'FW25' }),
    `(keep~|hold~|match~|maintain~|follow~|recover~|regain~) ${HIS} (distance|measure), follow, follows, mirror~`,
  ],
  [
    act('retreat', { feet: 'CT11' }),
    '(pull~|open~|break~) (the|) distance, distance (pull|parry), parr~ (with|by) distance, (pull~|get~) away',
    `(step~|get~|move~|go~|retreat~|jump~|pull~|stay~) (back|) out of ${REACH}`,
  ],
  [
    act('recover'),
    `recover~ (${BACK}|) (to guard|to on guard|to en garde|), recovery, (return~|(go~|come~|get~|) back) (to|on|to on) guard`,
  ],
  [act('recover', { feet: 'FW06' }), 'recover~ (forward|forwards), forward recovery'],
  [act('pause', { held: true }), `(hold~|stay~|remain~) (in|) ${HIS} lunge, stay~ down, stay`],
  [
    act('pause'),
    `wait~ for ${HIS} (attack|lunge|parry|riposte)`,
    'let~ (it|the attack|the (first|second) (one|)) (hit|land|arrive)',
    'pause~, hesitate~, hesitation, wait~, stops, stopped, stopping, halts, halted, freeze~, stall~, dither~, gap',
    'ignore~ (it|the feint), (do~|) nothing, no (defence|defense|reaction|response|answer|reply|action), (do~ not|(doesn|didn|don) t) (react|respond|move|answer)',
    `(stand~|stay~) (still|there|put|open|on guard), (stand~|hold~) ${HIS} ground, leave~ ${BLADE} (there|in place), reset~, stands, stays, sit~ (there|on it)`,
    `(hold~|sit~ on) (${BLADE}|the parry|it), take~ (his|her|too much) time, (take~|wait~) too long`,
    'the (break|hold), (wait~|pause~|stop~) (for|) a (beat|moment|second|tempo), break~ (time|tempo), lose~ (a tempo|time)',
  ],
];

const THRUSTS: Entry[] = [
  [act('attack'), `attack~, initiate~, take~ the initiative, thrust~, go~ for it, go, goes`],
  [act('attack', { takesOver: true }), 'take~ over (the attack|), take~ (back|) the attack, attack~ back'],
  [
    act('attack', { order: 'together' }),
    'simultaneous (attack|attacks|action|actions), simul, simultane, two attacks (at once|together|)',
  ],
  [
    act('attack', { into: 'preparation' }),
    'attack~ (in|on|into) (the|) (prep|preparation), aip, aop, prep attack, attack~ in tempo',
  ],
  [act('attack', { feet: 'FW04' }), 'lunge~'],
  [act('attack', { feet: 'FW13' }), '(advance|adv|step|step forward) lunge~'],
  [act('attack', { feet: 'FW12' }), 'balestra~, ballestra~, (balestra|ballestra|jump) lunge~'],
  [act('attack', { feet: 'FW15' }), 'fleche~ (past|), flesh~'],
  [act('attack', { feet: 'FW19' }), 'half lunge~'],
  [act('attack', { blade: 'AT03' }), 'disengage~, disengagement, degage, (go~|drop~|dip~) under, change~ (line|lines)'],
  [act('attack', { blade: 'AT04' }), 'cut~ over, cutover~, coupe~'],
  [act('attack', { blade: 'AT05' }), 'counter disengage~'],
  [act('attack', { blade: 'AT07' }), 'flick~'],
  [act('attack', { blade: 'AT08' }), 'angulate~'],
  [act('attack', { blade: 'AT10' }), 'one two~, 1 2, double disengage'],
  [act('attack', { blade: 'AT11' }), 'one two three, 1 2 3'],
  [act('attack', { blade: 'AT12' }), 'doubles'],
  [act('attack', { target: 'low' }), 'drop~ (to the|into the|) low (line|)'],
  [act('attack', { blade: 'AT17' }), '(false|fake) (attack|lunge), fake~ (an attack|a lunge)'],
  [act('attack', { march: true }), '(marching|march) attack~'],
  [
    act('feint'),
    'feint~, fake~, feint~ of (a|) disengage, (false|fake~ (a|)|feint~ (of|a)) (counter (attack|)|stop hit)',
  ],
  [
    act('extension'),
    `(extend~|straighten~) (${ARM}|), extension (of ${ARM}|), (put~|stick~|throw~) (out ${ARM}|(${ARM}|it) out)`,
  ],
  [
    act('withdraw'),
    `(pull~|draw~|bring~|take~|cock~|pump~) (${ARM} back|back ${ARM}), (withdraw~|retract~|bend~|pump~|cock~|pull~) ${ARM}`,
    `withdraw~, withdrawal (of ${ARM}|), arm (goes|comes|pulled|drawn) back, wind~ up, pump~, draw~ back`,
    `(drop~|break~|lose~|lift~|lower~|remove~|abandon~) ${LINE}, (drop~|lift~) ${HIS} point, take~ ${LINE} away`,
  ],
  [
    act('finish'),
    'finish~ (it off|), conclude~, continue~, continuation, complete~, restart~, keep~ (going|coming|on|attacking|lunging|pushing|pressing) (forward|), resume~',
    `(carr~|go~|press~|push~) on, follow~ through, persist~, insist~, (run~|walk~) (onto|on to|into) (it|${HIS} (point|tip))`,
  ],
  [act('final'), '(final|last) (movement|action|motion|move|tempo|thrust|disengage), final, finale'],
  [
    act('counter'),
    'counter~, counter attack~, ca, (hit~|stab~|poke~|jab~|extend~) into (it|him|her), counter (hit|thrust), stab~, poke~',
  ],
  [act('counter', { blade: 'CT01' }), 'stop, stop (hit~|thrust~|cut~), arrest'],
  [act('counter', { blade: 'CT02' }), 'time (hit~|thrust~)'],
  [act('counter', { blade: 'CT10' }), 'duck~, squat~'],
  [act('counter', { blade: 'CT08' }), 'side step~'],
  [act('counter', { dodge: 'alone' }), 'dodge~, (twist~|turn~) away, twist~, esquive, squirm~, evasion'],
  [act('riposte'), 'riposte~, ripost~, repost~, reposte~'],
  [act('riposte', { pace: 'delayed' }), `(hold~|withhold~) (back|) ${HIS} riposte (back|) (too long|)`],
  [act('riposte', { returns: true }), 'counter riposte~'],
  [act('attack', { unnamed: true }), '(hit~|come~|strike~) back, answer~, repl~, respond~'],
  [act('renewal'), `renew~, renewal, (go~|tr~|jab~|stab~) again, jab~, replacement, replace~ ${HIS} point`],
  [act('renewal', { blade: 'RR09' }), 'remise~'],
  [act('renewal', { blade: 'RR10' }), 'redouble~, redoublement'],
  [act('renewal', { blade: 'RR11' }), 'reprise~'],
];

const BLADE_WORK: Entry[] = [
  [
    act('line', { again: true }),
    `(replace~|restore~|re establish~|return~ to) ${LINE}, replace~ it, ${LINE} (is|) (replaced|restored)`,
    `put~ ((${LINE}|it|${HIS} point) back|back ${LINE}) (in line|out|up|)`,
  ],
  [
    act('line'),
    `line, pil, point in line, in line, (put~|stick~|set~|throw~|hold~) (out|up) ${LINE}, (establish~|set~|give~) ${LINE}`,
    `(put~|stick~|hold~) ${LINE} (out|up), (go~|come~) into line, (put~|place~|bring~) ${ARM} (up|out|) (in|into) line`,
  ],
  [act('derobe'), 'derobe~, derobement'],
  [
    act('deceive'),
    'deceive~, (evade~|avoid~) (the hit|the touch|being hit|), elude~, slip~, (go~|get~|disengage~|) (round|around), deception',
  ],
  [act('parry'), 'parr~, block~, cover~, defend~, (close|closes|closed) (the line|out), bite~, caught, catch~ it'],
  ...POSITIONS.map((position): Entry => [act('parry', { position }), `((go~|come~) back|return~) to ${position}`]),
  [act('parry', { returns: true }), 'counter parr~'],
  [act('parry', { path: 'circular' }), 'circle~, counter of, take~ a (counter|counter parry)'],
  [act('parry', { blade: 'PA16' }), 'beat parr~'],
  [act('parry', { blade: 'PA17' }), '(cede~|yield~) (into a ceding parry|), (a|) (ceding|yielding) parry'],
  [act('parry', { outcome: 'unfound' }), 'parr~ (air|nothing)'],
  [act('parry', { outcome: 'weak' }), 'mal (pare|paree|parry|parried|parre)'],
  [act('beat'), `(beat~|tap~|knock~|smack~) (${BLADE}|it|) (aside|away|), attack~ (on ${BLADE}|au fer)`],
  [
    act('beat', { returns: true }),
    `(counter|return|answering) beat~, (answer~|return~) the beat, beat~ (${BLADE}|his|hers|it|) back`,
  ],
  [act('beat', { outcome: 'weak' }), `(graze~|brush~) (${BLADE}|contact|), mere contact`],
  [
    act('take'),
    `(take~|pick~ up|catch~|grab~|deflect~|sweep~|clear~|control~) ${BLADE}, taking of the blade, blade take`,
    `(prise|pris) de fer, pdf, (take~|sweep~) it, deflect~, (take~|clear~|sweep~) (out|) ${LINE}`,
  ],
  [
    act('take', { blade: 'BL08' }),
    `press~ (${BLADE}|) (back|), pressure, (answer~|return~) the pressure, (push~|press~) (on|against|) ${BLADE}`,
  ],
  // "Presses in" alone is a march.
  ...POSITIONS.map((position, n): Entry => [
    act('take', { blade: 'BL08', position }),
    `press~ in (${position}|${n + 1})`,
  ]),
  [act('take', { blade: 'BL09' }), `glide~ (along|down|) (${BLADE}|)`],
  [act('take', { blade: 'BL11' }), `bind~ (${BLADE}|)`],
  [act('take', { blade: 'BL13' }), `envelop~ (${BLADE}|)`],
  [
    act('search'),
    `(search~|look~|hunt~|fish~|go~|sweep~|feel~|reach~) for (${BLADE}|${LINE}), (go~|) (search~|look~) for it, go~ looking for ${BLADE}, search~`,
    `(seek~|(tr~|attempt~) to find) ${BLADE}, blade search, attempt (on|at) ${BLADE}, swipe~ (at it|at ${BLADE}|), sweep~`,
  ],
  [act('engage'), `engage~ (${BLADE}|blades|), engagement, blades engaged, (give~|present~|offer~) (the|) blade`],
  [act('engage', { blade: 'BL02' }), 'change~ (of|the|) engagement'],
  // A line is opened by standing in the guard across from it.
  [act('opening', { position: 'quarte' }), 'open~ (6|six|sixte|the outside (line|))'],
  [
    act('opening', { blade: 'CT07' }),
    'invite~, invitation, open~ (the line|a line|up|the target|the guard), opens, opening',
    'open~ (4|four|quarte|7|septime|8|octave|the (inside|low|high) (line|))',
  ],
  [
    act('opening', { blade: 'BL03' }),
    `absence (of blade|), (lower~|drop~|release~|remove~) ${BLADE}, (lower~|drop~) ${HIS} (hand|guard), let~ go (of ${BLADE}|), blade (absent|down|low)`,
    `${BLADE} (held|kept) back, absent (blade|), (in|) absence, (low|lowered|dropped|hidden) blade, (hide~|hid|refuse~|denies|denying) ${BLADE}`,
    `(hold~|keep~|) ${BLADE} (held|kept|) (absent|down|low|lowered|dropped|hidden|away|out of (reach|the way))`,
    `give~ no blade, (without|not) (giving|offering|presenting) ${BLADE}, (hold~|keep~|) ${HIS} (point|tip) (down|lowered)`,
  ],
  [act('opening'), '(on|en) (guard|garde), guard, (start~|) (on|at|from|off) the (on guard|en garde) (line|lines)'],
];

export const ENGLISH_ACTIONS: readonly Entry[] = [...FOOTWORK, ...THRUSTS, ...BLADE_WORK];
