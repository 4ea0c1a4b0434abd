<script setup lang="ts">
import { LOSS_IN_GUESSES } from '@raadgever/engine';
import { computed, type WritableComputedRef } from 'vue';
import { useI18n } from 'vue-i18n';
import { gameChoice } from '@/services/game-choice';
import { AIMS, changeSettings, type Settings, settings } from '@/services/settings';
import AppSwitch from '@/ui/controls/AppSwitch.vue';
import GameChip from '@/ui/controls/GameChip.vue';
import SegmentedControl from '@/ui/controls/SegmentedControl.vue';
import { cellsOfTurn, lookOf } from '@/ui/game/cells';
import TileRow from '@/ui/game/TileRow.vue';
import SettingsSection from './SettingsSection.vue';

// Each language goes by its own name, for a player who cannot read the current one.
const LANGUAGES = [
  { value: 'nl', label: 'Nederlands' },
  { value: 'en', label: 'English' },
] as const;
const VOCABULARIES = ['familiar', 'all'] as const;
const THEMES = ['system', 'light', 'dark'] as const;
const KEYBOARDS = [
  { value: 'qwerty', label: 'QWERTY' },
  { value: 'azerty', label: 'AZERTY' },
] as const;

const { t } = useI18n();

function setting<Name extends keyof Settings>(name: Name): WritableComputedRef<Settings[Name]> {
  return computed({ get: () => settings.value[name], set: (value) => changeSettings({ [name]: value }) });
}

const [language, theme, keyboard] = [setting('language'), setting('theme'), setting('keyboard')];
const [highContrast, symbols, sound] = [setting('highContrast'), setting('symbols'), setting('sound')];
const [aim, vocabulary] = [setting('aim'), setting('vocabulary')];
const sample = computed(() =>
  cellsOfTurn({ guess: t('settings.sampleWord'), result: '!?..!' }, { ij: false, length: 5 }),
);
</script>

<template>
  <SettingsSection :title="t('settings.playing')">
    <div class="row game">
      <span>{{ t('picker.game') }}</span>
      <GameChip />
    </div>
    <SegmentedControl v-model="keyboard" :label="t('settings.keyboard')" :options="KEYBOARDS" />
    <p class="muted">{{ t('settings.keyboardHint') }}</p>
    <AppSwitch v-model="sound" :label="t('settings.sound')" :hint="t('settings.soundHint')" />
  </SettingsSection>
  <SettingsSection :title="t('settings.advice')">
    <SegmentedControl
      v-model="aim"
      :label="t('settings.aim')"
      :options="AIMS.map((value) => ({ value, label: t(`settings.aims.${value}`) }))"
    />
    <p class="muted">{{ t(`settings.aimHints.${aim}`, { guesses: LOSS_IN_GUESSES }) }}</p>
    <SegmentedControl
      v-model="vocabulary"
      :label="t('settings.vocabulary')"
      :options="VOCABULARIES.map((value) => ({ value, label: t(`settings.vocabularies.${value}`) }))"
    />
    <p class="muted">{{ t(`settings.vocabularyHints.${vocabulary}`) }}</p>
  </SettingsSection>
  <SettingsSection :title="t('settings.display')">
    <SegmentedControl v-model="language" :label="t('settings.language')" :options="LANGUAGES" />
    <SegmentedControl
      v-model="theme"
      :label="t('settings.theme')"
      :options="THEMES.map((value) => ({ value, label: t(`settings.themes.${value}`) }))"
    />
    <AppSwitch
      v-model="highContrast"
      :label="t('settings.highContrast')"
      :hint="t('settings.highContrastHint')"
    />
    <AppSwitch v-model="symbols" :label="t('settings.symbols')" :hint="t('settings.symbolsHint')" />
    <TileRow class="sample" :cells="sample" :look="lookOf(gameChoice)" :label="t('settings.sample')" />
  </SettingsSection>
</template>

<style scoped>
.game {
  flex-wrap: nowrap;
  justify-content: space-between;
  font-weight: 700;
}

.sample {
  --tile-max: 2.75rem;
}
</style>
