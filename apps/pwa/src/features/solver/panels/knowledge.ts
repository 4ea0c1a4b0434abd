import { type Tables, TILES } from '@raadgever/engine';

export interface CountGroup {
  readonly tiles: string[];
  readonly least: number;
  readonly most: number;
}

export function tilesOfGame(ij: boolean): readonly string[] {
  return ij ? TILES : TILES.filter((tile) => tile !== 'ij');
}

/** For each position, the tiles that may still stand there. */
export function openTiles({ allowed }: Tables, ij: boolean): string[][] {
  return allowed.map((mask) => tilesOfGame(ij).filter((_, tile) => mask & (1 << tile)));
}

/** Tiles with the same least and most, from those that must occur to those that cannot. */
export function groupCounts(tables: Tables, ij: boolean): CountGroup[] {
  const groups = new Map<string, CountGroup>();
  tilesOfGame(ij).forEach((tile, number) => {
    const [least, most] = [tables.least[number] ?? 0, tables.most[number] ?? 0];
    const group = groups.get(`${least} ${most}`) ?? { tiles: [], least, most };
    group.tiles.push(tile);
    groups.set(`${least} ${most}`, group);
  });
  return [...groups.values()].sort((a, b) => b.least - a.least || b.most - a.most);
}
