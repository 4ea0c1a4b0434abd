<script setup lang="ts">
import { checkGuess, splitWord } from '@raadgever/engine';
import { dailySeries } from '@raadgever/engine/play';
import { computed, ref, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import { useRoute, useRouter } from 'vue-router';
import { showError } from '@/services/errors';
import { gameChoice } from '@/services/game-choice';
import AppButton from '@/ui/controls/AppButton.vue';
import { cellsOfTyping, lookOf } from '@/ui/game/cells';
import GameKeyboard from '@/ui/game/GameKeyboard.vue';
import TileRow from '@/ui/game/TileRow.vue';
import { useTyping } from '@/ui/game/use-typing';
import OpenerRating from './OpenerRating.vue';

const { t } = useI18n();
const [route, router] = [useRoute(), useRouter()];
const rules = computed(() => gameChoice.value.rules);
const look = computed(() => lookOf(gameChoice.value));
const shake = ref(0);
const check = (word: string): string => checkGuess({ rules: rules.value, turns: [] }, word);

/** The word is in the address, so that back returns to the keyboard and a reload keeps the rating. */
const rated = computed(() => {
  try {
    return typeof route.query.word === 'string' ? check(route.query.word) : undefined;
  } catch {
    // A word of another game: the player types a new one.
    return undefined;
  }
});

const typing = useTyping({
  rules: () => rules.value,
  enabled: () => rated.value === undefined,
  onEnter(word) {
    try {
      void router.push({ query: { word: check(word) } });
    } catch (error) {
      shake.value++;
      showError(error);
    }
  },
});
watch([rated, () => dailySeries(rules.value)], typing.clear, { flush: 'sync' });

const cells = computed(() =>
  cellsOfTyping(rated.value ? splitWord(rated.value, rules.value) : typing.tiles.value, rules.value.length),
);
</script>

<template>
  <div class="page opener" :class="{ typing: !rated }">
    <div class="stack word">
      <template v-if="!rated">
        <h2>{{ t('coach.opener.ask') }}</h2>
        <p class="muted">{{ t(rules.firstTileGiven ? 'coach.opener.hintGiven' : 'coach.opener.hint') }}</p>
      </template>
      <p v-if="gameChoice.boards" class="muted">{{ t('coach.boards.oneOnly') }}</p>
      <TileRow :cells="cells" :look="look" :shake="shake" />
      <AppButton v-if="!rated" variant="primary" @click="typing.press('Enter')">{{
        t('coach.opener.rate')
      }}</AppButton>
    </div>
    <template v-if="rated">
      <OpenerRating :key="JSON.stringify([rated, gameChoice])" :word="rated" :choice="gameChoice" />
      <AppButton variant="primary" to="/coach/opener">{{ t('coach.opener.again') }}</AppButton>
    </template>
    <GameKeyboard
      v-else
      hide-enter
      :spelling="rules"
      :look="look"
      :can-split="typing.canSplit.value"
      @press="typing.press"
    />
  </div>
</template>

<style scoped>
.opener {
  gap: var(--space-3);
}

.word {
  align-items: center;
  justify-content: center;
  text-align: center;
}

.typing {
  flex: 1;
  padding-bottom: var(--space-2);
}

.typing .word {
  flex: 1;
}
</style>
