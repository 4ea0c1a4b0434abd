import { makeShareText, PRESETS } from '@raadgever/engine';
import { boardsGameOf, type Challenge, gameOf, makeBoardsShareText } from '@raadgever/engine/play';
import { t } from '@/locales';
import { shareText } from '@/services/share';
import { squareStyle } from '@/services/squares';
import { challengeLink } from './challenge-link';
import type { SavedGame } from './documents';
import { hasBoards } from './rounds';

/** It starts with the app's name, since our daily word is not that of the game it is modelled on. */
function titleOf({ preset, round, daily, kind }: SavedGame): string {
  const { length } = round.rules;
  const usual = preset !== 'custom' && PRESETS[preset].rules.length === length;
  const game = t(`games.${preset}`) + (usual ? '' : ` (${t('picker.letters', { count: length })})`);
  const boards = hasBoards(round) ? ` ×${round.secrets.length}` : '';
  return `Raadgever ${game}${boards} ${daily?.number ?? t(`play.share.${kind}`)}`;
}

export function shareResult(game: SavedGame): Promise<void> {
  const { round } = game;
  const options = {
    title: titleOf(game),
    ...squareStyle(),
  };
  const squares = hasBoards(round)
    ? makeBoardsShareText(boardsGameOf(round), options)
    : makeShareText(gameOf(round), options);
  const notes = [
    game.helped && t('play.share.helped'),
    game.kind === 'challenge' && !hasBoards(round) && challengeLink(round),
  ];
  return shareText([squares, ...notes.filter(Boolean)].join('\n\n'));
}

export function shareChallenge(challenge: Challenge): Promise<void> {
  return shareText(
    `${t('play.share.invitation', { count: challenge.rules.length })}\n${challengeLink(challenge)}`,
  );
}
