import {
  type Move,
  type Plan,
  playMove,
  type Show,
  type ShowView,
  type ShowWords,
} from '@raadgever/engine/show';

/** A moment in which the clock stands still. */
export interface Hold {
  /** It lasts this long, and a `spell` for as long as the host speaks. */
  readonly ms: number;
  /** `spell`, `reveal` and `roll` keep an outcome back. Only `lead-in` lets the team go ahead. */
  readonly kind: 'spell' | 'reveal' | 'roll' | 'notice' | 'lead-in';
}

const REVEAL_MS_A_TILE = 240;
const NEXT: Move = { type: 'next' };
/** Long enough for fingers that were still typing to stop, before a button takes the place of their keys. */
const NOTICE: Hold = { kind: 'notice', ms: 1500 };

export function isProgram({ teams, turn }: Show | ShowView): boolean {
  return teams[turn].strength !== undefined;
}

export function waitsForNext({ stage }: Show | ShowView): boolean {
  return stage === 'finalists' || stage.endsWith('-over');
}

export function waitsForWord({ stage }: Show | ShowView): boolean {
  return stage === 'word' || stage === 'puzzle';
}

/** What to show while a move's outcome is kept back, if it is. */
export function suspenseOf(before: ShowView, move: Move, after: ShowView): [Hold, ShowView] | undefined {
  if (move.type === 'draw') return [{ kind: 'roll', ms: 1100 }, before];
  const { turns, rules } = after.board.game;
  if (move.type !== 'guess' || turns.length === before.board.game.turns.length) return undefined;
  const board = { ...before.board, game: { ...before.board.game, turns } };
  return [
    { kind: 'reveal', ms: (rules.length + 1) * REVEAL_MS_A_TILE },
    { ...before, board },
  ];
}

/** The time that the room gets to take in what `move` has brought, before the show can go on. */
export function breatherOf({ stage, board }: ShowView, move?: Move): Hold | undefined {
  if (stage === 'word' && board.takeover) return NOTICE;
  if (stage === 'puzzle' || (stage === 'word' && board.game.turns.length === 0 && !board.foul))
    return { kind: 'lead-in', ms: 1000 };
  if (!move || stage === 'word') return undefined;
  if (move.type === 'wait' || stage === 'end') return NOTICE;
  // These come straight from an Enter, with no tiles that turn in between.
  const isSudden =
    stage === 'finalists' || (move.type === 'guess' && (stage === 'puzzle-over' || board.foul));
  return isSudden ? { kind: 'notice', ms: 700 } : undefined;
}

/** The show goes on by itself between the words of a final, and for as long as the program has the floor. */
export function planInterlude(show: Show, words: ShowWords): Plan | undefined {
  if (show.final) return show.stage === 'word-over' ? { move: NEXT, afterMs: 2000 } : undefined;
  const staysWithProgram = isProgram(show) && isProgram(playMove(show, NEXT, words));
  return staysWithProgram ? { move: NEXT, afterMs: 2800 } : undefined;
}
