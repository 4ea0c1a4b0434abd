import { allows, alphabetOf, type Spelling, type Tables } from '@raadgever/engine';

/** A tile that is in the word, and of which there is more to say than where it stands. */
export interface HeldTile {
  readonly tile: string;
  readonly least: number;
  /** No more copies than `least` can occur. */
  readonly exact: boolean;
  /** Where a copy that is not placed yet may stand. Empty once all are placed. */
  readonly places: readonly number[];
}

export interface Knowledge {
  /** For each position, its tile if that is certain. */
  readonly placed: readonly (string | undefined)[];
  readonly held: readonly HeldTile[];
  /** In the order of the alphabet, as are the next two. */
  readonly present: readonly string[];
  readonly absent: readonly string[];
  readonly untried: readonly string[];
}

/** The three tables as a player thinks of them. Tables that contradict themselves give nothing. */
export function knowledgeOf(tables: Tables, spelling: Spelling): Knowledge | undefined {
  if (tables.allowed.includes(0)) return undefined;
  const { tiles } = alphabetOf(spelling);
  const open = tables.allowed.map((_, position) => tiles.filter((_, tile) => allows(tables, position, tile)));
  const placed = open.map((options) => (options.length === 1 ? options[0] : undefined));
  const facts = tiles.map((tile, number) => {
    const [least, most] = [tables.least[number]!, tables.most[number]!];
    const unplaced = least - placed.filter((other) => other === tile).length;
    const places = [...open.keys()].filter((at) => unplaced > 0 && !placed[at] && open[at]!.includes(tile));
    return { tile, least, exact: least === most, places };
  });
  const unseen = facts.filter(({ least }) => least === 0);
  return {
    placed,
    held: facts.filter(({ least, exact, places }) => least > 0 && (exact || places.length > 0)),
    present: facts.filter(({ least }) => least > 0).map(({ tile }) => tile),
    absent: unseen.filter(({ exact }) => exact).map(({ tile }) => tile),
    untried: unseen.filter(({ exact }) => !exact).map(({ tile }) => tile),
  };
}
