<script setup lang="ts">
import { Maximize, Minimize } from '@lucide/vue';
import { useFullscreen } from '@vueuse/core';
import { useI18n } from 'vue-i18n';
import IconButton from '@/ui/controls/IconButton.vue';

const { t } = useI18n();
const { isSupported, isFullscreen, toggle } = useFullscreen(undefined, { autoExit: true });
</script>

<template>
  <IconButton
    v-if="isSupported"
    :icon="isFullscreen ? Minimize : Maximize"
    :label="t(isFullscreen ? 'show.screen.leaveFull' : 'show.screen.full')"
    @click="toggle"
  />
</template>
