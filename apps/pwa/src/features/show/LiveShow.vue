<script setup lang="ts">
import { Pause } from '@lucide/vue';
import { useI18n } from 'vue-i18n';
import { useHoldUpdates } from '@/services/update';
import HeaderActions from '@/ui/controls/HeaderActions.vue';
import IconButton from '@/ui/controls/IconButton.vue';
import { useControls } from './director/use-controls';
import { type Production, useDirector } from './director/use-director';
import { useHost } from './host/use-host';
import { useTransmitter } from './screen/link';
import StudioSet from './studio/StudioSet.vue';

const production = defineProps<Production>();
const emit = defineEmits<{ leave: []; rematch: [] }>();

const { t } = useI18n();
const director = useDirector(production);
const { view, paused, clockMs } = director;
const [scene, controls] = useControls(director, {
  leave: () => emit('leave'),
  rematch: () => emit('rematch'),
});
useHost(director, production.voice);
useTransmitter(scene, clockMs, { press: controls.press, keepTime: director.keepTime });
useHoldUpdates(() => !paused.value && view.value.stage !== 'end');
</script>

<template>
  <HeaderActions>
    <IconButton
      :icon="Pause"
      :label="t('show.pause')"
      :disabled="paused || view.stage === 'end'"
      @click="paused = true"
    />
  </HeaderActions>
  <StudioSet :scene="scene" :clock-ms="clockMs" :controls="controls" />
</template>
