<script setup lang="ts">
import { Bot, Palette, Shuffle, Swords, Tv } from '@lucide/vue';
import { makeChallenge } from '@raadgever/engine/play';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { describeGame, gameChoice } from '@/services/game-choice';
import { installed } from '@/services/install';
import AppSwitch from '@/ui/controls/AppSwitch.vue';
import ChallengeField from '@/ui/controls/ChallengeField.vue';
import LinkCard from '@/ui/controls/LinkCard.vue';
import DamagedNotice from '../DamagedNotice.vue';
import { practiceOptions, savedGames } from '../documents';
import { canGiveFirstGuess } from '../open-game';
import { hasBoards, isUnderWay } from '../rounds';
import { choiceOf, gameIn, practiceSlot } from '../saved-games';
import DailyCard from './DailyCard.vue';

const { t } = useI18n();
const practising = computed(() => isUnderWay(gameIn(practiceSlot(gameChoice.value))));
const openChallenge = computed(() =>
  savedGames.value.findLast((game) => game.kind === 'challenge' && isUnderWay(game)),
);
const firstGuessGiven = computed({
  get: () => practiceOptions.value.firstGuessGiven,
  set: (given) => practiceOptions.update(() => ({ firstGuessGiven: given })),
});
</script>

<template>
  <div class="page">
    <DamagedNotice />
    <DailyCard />
    <div class="stack">
      <LinkCard
        v-if="openChallenge && !hasBoards(openChallenge.round)"
        :to="`/play/challenge/${makeChallenge(openChallenge.round)}`"
        :icon="Swords"
        :title="t('play.challenge.resume')"
        :text="describeGame(choiceOf(openChallenge))"
      />
      <div class="card practice">
        <LinkCard
          to="/play/practice"
          :icon="Shuffle"
          :title="t('play.practice.title')"
          :text="t(practising ? 'play.practice.resume' : 'play.practice.about')"
        />
        <AppSwitch
          v-if="canGiveFirstGuess(gameChoice)"
          v-model="firstGuessGiven"
          class="option"
          :label="t('play.practice.firstGuessGiven')"
        />
      </div>
      <LinkCard to="/show" :icon="Tv" :title="t('play.hub.show')" :text="t('play.hub.showAbout')" />
      <LinkCard
        to="/play/challenge"
        :icon="Swords"
        :title="t('play.hub.challenge')"
        :text="t('play.hub.challengeAbout')"
      />
      <ChallengeField v-if="installed" />
      <LinkCard to="/play/watch" :icon="Bot" :title="t('play.hub.watch')" :text="t('play.hub.watchAbout')" />
      <LinkCard
        to="/exercise"
        :icon="Palette"
        :title="t('play.hub.exercise')"
        :text="t('play.hub.exerciseAbout')"
      />
    </div>
  </div>
</template>

<style scoped>
.practice {
  padding: 0;
}

.practice > .card {
  border: 0;
  box-shadow: none;
}

.practice > .option {
  margin-inline: var(--space-3);
  padding-block: var(--space-1);
  border-top: 1px solid var(--border);
  font-size: var(--text-sm);
}
</style>
