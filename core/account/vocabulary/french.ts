// The French of referees and of a maître d'armes's lesson. Accents make no difference, and l', d' and n' are read in full.
import { POSITIONS } from '../../phrase/terms.ts';
import {
  act,
  how,
  lands,
  link,
  number,
  outcome,
  particle,
  target,
  who,
  whose,
  type Entry,
  type Form,
  type Language,
} from './terms.ts';

const LE = '(le|la|son|sa|mon|ma|)';
const FER = `${LE} (fer|lame)`;
const PAS = '(pas|jamais)';
const LIGNE = '(en|) ligne (du|de)';
const PISTE = '(la|) piste';

/** "Pas" is a step only after its count. */
const STEPS = ['deux', 'trois|quelques|plusieurs', 'quatre', 'cinq', 'six', 'sept', 'huit', 'neuf', 'dix'].flatMap(
  (words, n): Entry[] => {
    const [count, so] = [n + 2, `(sur|) (${words}|${n + 2}) (petits|petites|grands|grandes|)`];
    return [
      [act('advance', { count }), `${so} (pas (en avant|)|marches), avanc~ de ${so} pas`],
      [act('attack', { feet: 'FW13', count }), `${so} marches fentes`],
      [act('retreat', { count }), `${so} (pas en arrière|retraites), (recul~|rompt|romps|rompez) de ${so} pas`],
    ];
  },
);

const FENCERS: Entry[] = [
  [who('left'), '(ma|) gauche, rouge'],
  [who('right'), '(ma|) droite, vert, verte'],
  [who('both'), 'les deux (tireurs|), tous (les|) deux, chacun, des deux côtés'],
  [who('neither'), 'personne, aucun des deux'],
  [who('other'), '(le|son|mon|ton|) (adversaire|partenaire), le autre, adverse'],
  [who('someone'), 'il, elle, tireur, tireuse, celui, celle'],
  [who('me'), 'je, moi'],
  [whose('me'), 'mon, ma'],
  [who('you'), 'tu, toi, vous'],
  [whose('you'), 'ton, ta, votre'],
  [who('coach'), 'maître (de armes|), mda, professeur, entraîneur, moniteur, meneur'],
  [who('pupil'), 'élève, suiveur'],
  [who('attacker'), 'attaquant'],
  [who('defender'), 'défenseur'],
  [who('fencer 1'), '(tireur|tireuse|partenaire) 1'],
  [who('fencer 2'), '(tireur|tireuse|partenaire) 2'],
];

const ACTIONS: Entry[] = [
  [
    act('advance'),
    'march~ (en avant|), (un|) pas en avant, un pas, (avanc~|march~) de un pas, (serr~|raccourcit|réduit) la (distance|mesure)',
  ],
  [act('advance', { onward: true }), 'avanc~, avançant, mène'],
  ...STEPS,
  [
    act('advance', { march: true }),
    'longue marche, (longue|) marche (de attaque|offensive), (met|mets|mettant) la pression, fait pression',
  ],
  [act('advance', { march: true, drives: 'back' }), 'pouss~, repouss~, pourchass~, (fait|fais) (reculer|rompre)'],
  [act('advance', { march: true, drives: 'to the end' }), 'accul~'],
  [act('attack', { march: true }), 'attaqu~ (en marchant|en marche|marchée|progressive)'],
  [act('opening', { variants: ['bounce'] }), 'sautill~, sautillement, sautillements, sursaut, sursauts'],
  [
    act('opening', { blade: 'BL03' }),
    `absence de fer, sans fer, (fer|lame|pointe) (absent|absente|basse), (refus~|cach~|retir~|sans donner) ${FER}, baiss~ ${LE} (fer|lame|pointe|main)`,
  ],
  [act('retreat'), '(cèd~|perd|perds|donn~) du terrain, (bat|bats) en retraite'],
  [
    act('retreat', { feet: 'FW25' }),
    `(gard~|tient|tiens|conserv~|reprend|reprends) (${LE}|ses) (distance|distances|mesure), (le|la|) (suit|suivez)`,
  ],
  [
    act('retreat', { feet: 'CT11' }),
    '(fait|fais|faire|faites|laiss~) tomber (le attaque|) dans le vide, (rompt|romps|rompre|rompez) la (mesure|distance), (sort|sors|sortez) de (la|) (mesure|distance)',
  ],
  [act('advance', { variants: ['bounce'] }), '(avanc~|march~) en sautillant'],
  [act('advance', { preparing: true }), `préparation, prépar~ (${LE} attaque|), prépa`],
  [act('advance', { feet: 'FW10' }), '(bonds|sauts) (en|) avant'],
  [act('retreat', { feet: 'FW11' }), '(bonds|sauts) (en|) arrière'],
  [
    act('recover', { feet: 'FW06' }),
    '(revient|reviens|revenir|revenez) en garde en avant, reprise de garde (en|) avant',
  ],
  [act('advance', { feet: 'FW07' }), 'fausse marche'],
  [act('retreat', { feet: 'FW08' }), 'fausse retraite'],
  [act('advance', { feet: 'FW16' }), '(passe|passes) avant, crois~ les (pieds|jambes)'],
  [
    act('retreat'),
    '(recul~|rompt|romps|rompre|rompez|rompant) (de un pas|), retraite, retraites, (un|) pas en arrière, march~ (en|) arrière',
  ],
  [
    act('recover'),
    '(retour|revient|reviens|revenir|revenez|revenant) en garde (en arrière|), (me remets|se remet|remettez vous|remise) en garde, se relèv~, relevez vous',
  ],
  [
    act('pause', { held: true }),
    'rest~ (fendu|fendue|fendus|en fente), (tient|tiens|tenez|tenir) (la fente|la position), tenez, tenir',
  ],
  [
    act('pause'),
    '(attend|attends|attendez) (le attaque|la parade), (se|) laiss~ toucher, me arrêt~, te arrêt~, arrêtez vous',
    '(marqu~ un|) temps de arrêt, (marqu~ une|) pause, hésit~, hésitation, attend, attends, se arrêt~, tard~, ne fait rien, ne (réagit|bouge|répond|part) pas, rest~ (immobile|en garde|ouvert|ouverte|découvert|découverte)',
    `laiss~ ${FER}`,
    `(tient|tiens|gard~) ${LE} parade`,
  ],
  [act('attack'), 'port~ (une|le|son) attaque, attaqu~, tir~, coup, repart, repars'],
  [act('attack', { path: 'direct' }), 'tir~ droit'],
  [act('attack', { target: 'low inside' }), 'attaqu~ en ligne basse intérieure'],
  [act('attack', { target: 'low outside' }), 'attaqu~ en ligne basse extérieure'],
  [act('attack', { blade: 'AT02' }), 'coup droit'],
  [act('attack', { blade: 'AT05' }), 'contre dégag~'],
  [act('attack', { blade: 'AT14' }), '(attaqu~|feint~|) dessus dessous'],
  [act('attack', { order: 'together' }), '(attaque|attaques|action|actions) (simultanée|simultanées), simultané'],
  [
    act('attack', { takesOver: true }),
    '(reprend|reprends) (le attaque|le initiative|la main), (prend|prends) le attaque',
  ],
  [act('attack', { into: 'preparation' }), 'attaqu~ (sur|dans) (la|) (préparation|prépa)'],
  [
    act('attack', { feet: 'FW04' }),
    'fente, fentes, se (fend|fendent|fendre|fendant), te fends, me fends, fendez vous, (vous|te|me) fendant, développ~',
  ],
  [
    act('attack', { feet: 'FW13' }),
    '(marche|marches|marchez|marchant) (fente|fentes|fendez (vous|)), attaqu~ en marche fente',
  ],
  [act('attack', { blade: 'AT03' }), 'dégag~, dégageant, dégagement'],
  [act('attack', { blade: 'AT04' }), 'coup~'],
  [act('attack', { blade: 'AT07' }), 'coup lancé, fouett~'],
  [act('attack', { blade: 'AT12' }), 'doublez, doubler'],
  [act('attack', { blade: 'AT10' }), 'une deux'],
  [act('feint'), 'feint~, feinte de (coup droit|dégagement), (fausse|feinte de) contre attaque'],
  [
    act('extension'),
    `(allong~|allongeant|tend|tends|tendez|tendant|sort) ${LE} bras, allong~, allongement (du bras|), menac~, menaçant`,
  ],
  [act('withdraw'), `(raccourcit|retir~|repli~|pli~|ramèn~|fléchit|retract~|arm~) ${LE} bras, retrait (du|de) bras`],
  [
    act('finish'),
    'continu~, termin~, finit, fini, finie, finis, finir, finissant, conclut, conclus, achèv~, poursuit, insist~, se enferr~',
  ],
  [act('final'), '(dernier|) (temps|mouvement) final, dernier (temps|mouvement), finale'],
  [act('counter'), 'contre attaqu~'],
  [act('counter', { blade: 'CT01' }), '(coup de|) arrêt, arrêt~'],
  [act('counter', { dodge: 'alone' }), 'esquiv~'],
  [act('counter', { blade: 'CT10' }), 'se baiss~'],
  [act('riposte'), 'ripost~'],
  [act('riposte', { returns: true }), 'contre ripost~'],
  [act('renewal', { blade: 'RR09' }), 'remis~, remet, remets'],
  [act('renewal', { blade: 'RR10' }), 'redoubl~'],
  [act('renewal', { blade: 'RR11' }), 'reprise de attaque'],
  [
    act('line', { again: true }),
    '(remet|remets|replac~) (la ligne|sa ligne|ma ligne|(la|sa|ma) pointe en ligne|en ligne)',
  ],
  [
    act('line'),
    '(pointe|) en ligne, ligne, (met|mets|plac~|tient|tiens) (sa|ma|la) pointe en ligne, se met en ligne, me mets en ligne',
  ],
  [act('derobe'), 'dérob~'],
  [act('deceive'), 'tromp~, trompement, évit~'],
  [act('parry'), 'par~, parade, parades, ferm~ la ligne'],
  ...POSITIONS.map((position): Entry => [act('parry', { position }), `(revient|reviens|revenez) en ${position}`]),
  [act('parry', { returns: true }), 'contre parade'],
  [act('parry', { path: 'circular' }), '(prend|prends|prenez) un contre'],

  [act('parry', { outcome: 'weak' }), 'mal par~'],
  [act('beat'), `(bat|bats|battre|battez|battu|battant) (${FER}|), battement, battements, attaqu~ au fer`],
  [act('beat', { returns: true }), 'contre battement, (répond|réponds|répondez) au battement'],
  [act('beat', { outcome: 'weak' }), `(frôl~|effleur~) (${FER}|)`],
  [act('take'), `(prend|prends|prendre|prenez|en prenant|pris|écart~|chass~) ${FER}, écart~`],
  [
    act('take', { blade: 'BL08' }),
    '(répond|réponds|répondez) à la pression, contre pression, (pouss~|press~) (le fer|la lame), presse, pressez',
  ],
  [act('take', { blade: 'BL09' }), `coul~ ${FER}`],
  [act('take', { blade: 'BL11' }), `li~ (${FER}|)`],
  [act('search'), `(cherch~|recherch~) ${FER}, recherche (de|du) fer, recherche`],
  [act('engage'), `(engag~|engageant) (${FER}|), (donn~|présent~) le fer`],
  [act('engage', { blade: 'BL02' }), 'chang~ (de|le) engagement, chang~ de ligne'],
  [act('opening', { blade: 'CT07' }), 'invit~, ouvre (la ligne (basse|haute|)|), ouverture'],
];

const OUTCOMES: Entry[] = [
  [lands('touch'), 'touche'],
  [lands('scores'), 'marqu~ (le point|)'],
  [lands('hit'), '(me|te|) touch~'],
  [lands('good'), 'oui, valable, valables, bon, bonne'],
  [outcome('lands'), 'valablement, port~, arriv~'],
  [outcome('off-target'), '(surface|) non (valable|valables), pas valable, hors (cible|surface)'],
  [outcome('misses'), 'manqu~, rat~, dans le vide, tomb~ dans le vide, à plat, plaqu~'],
  [outcome('short'), '(trop|) (court|courte)'],
  [outcome('wide'), '(pass~|) à côté, pass~ au dessus'],
  [outcome('fails'), 'non, échou~, sans succès, sans y parvenir'],
  [outcome('found'), `(trouv~|rencontr~) ${FER}, (le|la) trouv~, trouv~`],
  [outcome('unfound'), `(fer|) non trouv~, (manqu~|rat~) ${FER}, ne trouv~ ${PAS} ${FER}`],
  [outcome('weak'), 'insuffisant, insuffisante, insuffisamment, mal, trop faible, mauvaise'],
];

const MANNERS: Entry[] = [
  [
    how({ pace: 'immediate' }),
    'immédiat, immédiate, immédiatement, aussitôt, tout de suite, du tac au tac, sans attendre',
  ],
  [how({ pace: 'delayed' }), 'retard~, tardive, non immédiate, à temps perdu, après un temps (de arrêt|)'],
  [how({ when: 'early' }), '(trop|) tôt'],
  [how({ when: 'late' }), '(trop|) tard, en retard, hors (du|) temps'],
  [how({ when: 'in time' }), 'dans le temps, à temps, (avec|) un temps (de escrime|) de avance'],
  [how({ order: 'first' }), '(en|le|la|) (premier|première), déjà, de abord, (est|) (parti|partie) (avant|en premier)'],
  [how({ order: 'together' }), 'en même temps, ensemble, simultanément, simultanée, simultanées'],
  [how({ again: true }), '(de|à) nouveau, encore'],
  [how({ anyway: true }), 'quand même, tout de même, malgré tout'],
  [how({ tried: true }), '(tent~|essai~|essay~|tentative) (de|)'],
  [how({ alone: true }), 'seul, seule, seulement'],
  // Each of these is a line, and also says that an action is made into the other fencer's.
  [how({ into: 'action', target: 'high' }), 'dessus'],
  [how({ into: 'action', target: 'high inside' }), 'dedans'],
  [how({ path: 'direct' }), 'directe, directement, (tout|) droit'],
  [how({ path: 'indirect' }), 'indirecte'],
  [how({ path: 'compound' }), 'composé, composée'],
  [how({ path: 'circular' }), 'circulaire'],
  [how({ path: 'semicircular' }), 'demi (circulaire|cercle)'],
  [how({ arm: 'bent', held: true }), `${LE} (bras court|(bras|main) (en (arrière|retrait)|retenu|retenue|reculée))`],
  [how({ arm: 'bent' }), `${LE} bras (plié|raccourci|fléchi|replié)`],
  [how({ arm: 'out' }), `${LE} bras (tendu|allongé)`],
  [how({ arm: 'high' }), `${LE} pointe (au plafond|en le air|haute)`],
  [how({ meets: 'forte' }), `(sur|dans) ${LE} fort (de la lame|)`],
  [how({ meets: 'foible' }), `sur ${LE} faible (de la lame|)`],
  [how({ preparing: true }), 'incorrecte, mal exécutée'],
  [how({ onTheSpot: true }), 'sur place, de pied ferme'],
  [target('chest'), 'poitrine'],
  [target('flank'), 'flanc, sous le bras'],
  [target('belly'), 'ventre'],
  [target('shoulder'), 'épaule'],
  [target('back'), 'dos'],
  [target('leg'), 'jambe, cuisse, genou, pied'],
  [target('mask'), 'masque, tête'],
  [target('high'), `(en|) ligne haute, (en|) haut, ${LIGNE} dessus`],
  [target('low'), `(en|) ligne basse, (en|) bas, (${LIGNE}|) dessous`],
  [target('inside'), '(en|) ligne intérieure'],
  [target('outside'), '(en|) ligne extérieure'],
  [target('high inside'), `(en|) ligne haute intérieure, ${LIGNE} dedans`],
  [target('high outside'), '(en|) ligne haute extérieure'],
  [target('low inside'), '(en|) ligne basse intérieure'],
  [target('low outside'), `(en|) ligne basse extérieure, (${LIGNE}|) dehors`],
  [{ is: 'position', position: 'quarte' }, 'quatre'],
  [number(2), 'deux'],
  [number(3), 'trois, plusieurs'],
  [number(1), '(un|une) (seul|seule)'],
];

const GRAMMAR: Entry[] = [
  [link('and'), 'et, en prenant'],
  [link('but'), 'mais'],
  [link('then'), 'puis, ensuite, et puis, alors, donc, (suivi|suivie) de'],
  [link('as'), 'au moment où, en même temps que'],
  [link('when'), 'quand, lorsque'],
  [link('into'), '(pendant|tandis|alors) que, pendant, lors de, malgré'],
  [link('before'), 'avant (de|que|)'],
  [link('after'), 'après (que|avoir|), dès que'],
  [particle('ne'), 'ne'],
  [particle('nor'), 'ni'],
  [particle('not'), `${PAS} (de|), aucun, aucune`],
  [particle('without'), 'sans, au lieu de'],
  [particle('be'), 'est, es, sont, été, était, suis, se fait'],
  [particle('the'), 'le, la, les, cette'],
  [particle('his'), 'son, sa, ses'],
  [particle('by'), 'de, du, par, pour'],
  [particle('on'), 'sur'],
  [particle('in'), 'dans, en'],
  [particle('too'), 'aussi, également'],
  [particle('to'), 'au, aux, vers'],
  [particle('with'), 'avec'],
  [particle('arm'), 'bras, main'],
  [particle('point'), 'pointe'],
  [particle('lamp'), '(lampe|lampes|lumière|lumières) (allumée|allumées|se allum~|), (se|) allum~'],
  [{ is: 'lamps', remark: { count: 2 } }, 'coup double, double touche'],
  [particle('white'), 'blanc, blanche, blanches'],
  [particle('award'), '(touche|point) (pour|accordée à|accordé à), (a la|) priorité, gagn~'],
  [particle('nothing'), 'rien de fait, (on|) remet en garde, rien'],
  [particle('relative'), 'qui'],
  [link('answered'), 'provoqu~'],
  [particle('unshown'), 'sort de (la|) piste, sortie, dépass~, dépassement, bouscul~, carton'],
  [particle('passing'), 'au passage, en passant, (pendant|lors de) son passage, (le|la|) (dépasse|passe devant)'],
  [particle('turns'), '(se|me|te) (retourn~|tourn~), pivot~'],
  [particle('along'), `(sur|) (toute|la moitié de) ${PISTE}, (sur toute la longueur|le long) de ${PISTE}`],
  [
    particle('toTheEnd'),
    `(jusque|) (en|au) (bout|fond) de ${PISTE}, (jusque|) (à|dans) (sa ligne (arrière|de fond)|ses deux mètres), (jusque|) aux deux mètres`,
  ],
  [particle('starts'), 'part, pars, partent, commenc~, démarr~, lanc~, déclench~, début, départ'],
  [particle('ends'), 'fin'],
  [particle('times'), 'fois'],
  [
    particle('filler'),
    'un, une, des, se, y, que, si, bien, très, juste, fait, fais, faites, faire, font, ont, ai, tireurs',
    'exécut~, effectu~, donn~, prend, prends, prenez, tient, gard~, rest~, rapide, rapides, vite',
    'lent, lente, lents, lentes, petit, petite, petits, petites, grand, grande, grands, grandes, ligne ouverte',
    'à son tour, accélér~, accélération, long, longue, lentement, doucement, rapidement, progressivement, irréguliers',
    'corps, buste, cuirasse, vient, de près, en restant fendu, fer, lame, halte, (le|) arbitre (dit|annonce|), à qui (la touche|le point), qui a (la touche|raison|la priorité)',
  ],
];

/** Of a verb in -er. The bare form serves as a noun, a verb and, once its accent is gone, a participle. */
const ENDINGS: [string, Form][] = [
  ['e', 'plain'],
  ['es', 'plain'],
  ['er', 'plain'],
  ['ez', 'plain'],
  ['ent', 'finite'],
  ['ant', 'finite'],
  ['ait', 'finite'],
  ['ée', 'past'],
  ['ées', 'past'],
];

export const FRENCH: Language = {
  entries: [...FENCERS, ...ACTIONS, ...OUTCOMES, ...MANNERS, ...GRAMMAR],
  spelt:
    'gauche, droite, attaqu~, parade, ripost~, remise, dégag~, dégagement, battement, dérob~, préparation, valable, touche',
  inflect: (stem) => ENDINGS.map(([ending, form]) => [stem + ending, form]),
};

/** The words that lose their last letter before a vowel, by what is left of them. */
export const ELISIONS: Readonly<Record<string, string>> = {
  l: 'le',
  d: 'de',
  n: 'ne',
  s: 'se',
  j: 'je',
  m: 'me',
  t: 'te',
  qu: 'que',
  lorsqu: 'lorsque',
  jusqu: 'jusque',
};
