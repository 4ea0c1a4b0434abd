<script setup lang="ts">
import { ArrowLeft } from '@lucide/vue';
import { useI18n } from 'vue-i18n';
import { useRoute, useRouter } from 'vue-router';
import GameChip from '@/ui/controls/GameChip.vue';
import IconButton from '@/ui/controls/IconButton.vue';
import logo from './logo.svg';

const { t } = useI18n();
const route = useRoute();
const router = useRouter();

function goBack(): void {
  if (history.state?.back) router.back();
  else void router.replace(route.meta.back ?? '/');
}
</script>

<template>
  <header :class="{ 'with-game': route.meta.gameChoice }">
    <IconButton
      v-if="route.meta.back"
      class="back"
      :icon="ArrowLeft"
      :label="t('common.back')"
      @click="goBack"
    />
    <img v-else :src="logo" alt="" width="28" height="28" />
    <h1>{{ route.meta.title ? t(route.meta.title) : 'Raadgever' }}</h1>
    <GameChip v-if="route.meta.gameChoice" class="chip" />
    <div id="header-actions" />
  </header>
</template>

<style scoped>
header {
  position: relative;
  display: flex;
  grid-area: header;
  align-items: center;
  gap: var(--space-2);
  height: var(--header-height);
  padding-inline: clamp(var(--space-3), 4vw, var(--space-4)) var(--space-1);
}

.back {
  margin-inline: calc(-1 * var(--space-2)) calc(-1 * var(--space-1));
}

h1 {
  overflow: hidden;
  font-size: var(--text-lg);
  font-weight: 900;
  line-height: 1.5;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.chip {
  flex: 1;
  container: chip-space / inline-size;
}

#header-actions {
  /* Icons do not grow with large text, so their buttons leave that room to the game's name. */
  --touch: 44px;

  display: flex;
  flex: none;
  align-items: center;
  margin-left: auto;
}

/* A narrow header has room for the game or the title. The title goes, unless the screen has no tab that names it. */
@media (max-width: 559px) {
  .with-game img + h1 {
    position: absolute;
    width: 1px;
    clip-path: inset(50%);
  }

  .with-game .back + h1 {
    flex: none;
    max-width: 40%;
    font-size: var(--text-md);
  }
}
</style>
