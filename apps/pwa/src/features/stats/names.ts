import { alphabetOf } from '@raadgever/engine';
import { t } from '@/locales';
import { describeGame, type GameChoice } from '@/services/game-choice';

/** Names all that makes a series, and no more: the mode does not, but a custom game's alphabet does. */
export function nameSeries(choice: GameChoice): string {
  const { preset, rules } = choice;
  const name = describeGame({ ...choice, rules: { ...rules, hard: false } });
  if (preset !== 'custom') return name;
  const ownTiles = alphabetOf(rules).tiles.filter((tile) => !/^[a-z]$/.test(tile));
  const traits = [
    t(`picker.languages.${rules.language}`),
    rules.firstTileGiven && t('stats.firstTileGiven'),
    ownTiles.length > 0 && t('stats.withTiles', { tiles: ownTiles.join(' ').toUpperCase() }),
  ];
  return [name, ...traits.filter(Boolean)].join(' · ');
}
