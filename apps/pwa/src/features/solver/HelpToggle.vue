<script setup lang="ts">
import { Eye, EyeOff } from '@lucide/vue';
import { useI18n } from 'vue-i18n';
import { showToast } from '@/services/toast';
import IconButton from '@/ui/controls/IconButton.vue';
import { cluesOnly, help } from './state/preferences';

const { t } = useI18n();

function toggle(): void {
  help.value = cluesOnly.value ? 'word' : 'clues';
  showToast(t(`solver.notices.help.${help.value}`));
}
</script>

<template>
  <IconButton
    :class="{ on: cluesOnly }"
    :icon="cluesOnly ? EyeOff : Eye"
    :label="t('solver.welcome.clues')"
    :aria-pressed="cluesOnly"
    @click="toggle"
  />
</template>

<style scoped>
.icon-button.on {
  color: var(--accent);
}
</style>
