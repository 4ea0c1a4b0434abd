import { choose } from '../packages/engine/src/boards/choose.js';
import { BOARD_COUNTS, boardsRules } from '../packages/engine/src/boards/game.js';
import { openersEntry } from '../packages/engine/src/boards/openers.js';
import { finish } from '../packages/engine/src/kernel/finish.js';
import { parseGame } from '../packages/engine/src/model/position.js';
import type { Rules } from '../packages/engine/src/model/types.js';
import { type Node, nodeOf } from '../packages/engine/src/strategies/node.js';
import type { WordIndex } from '../packages/engine/src/words/word-index.js';

const METHOD = { strategy: 'best', effort: 1, aim: 'balanced', vocabulary: 'familiar' } as const;

/** A book's lines for several boards: what the live search would find, on a list that has no book yet. */
export function boardOpeners(words: WordIndex, rules: Rules, top: number): string[] {
  return BOARD_COUNTS.map((boards) => {
    const node = nodeOf(words, parseGame({ rules: boardsRules(rules, boards), turns: [] }));
    const joint = Array<Node>(boards).fill(node);
    return openersEntry(words, joint, METHOD, finish(finish(choose(words, joint, METHOD)).best(top)));
  });
}
