<script setup lang="ts">
import { CircleHelp, Play, SlidersHorizontal } from '@lucide/vue';
import {
  type HouseRules,
  makeHouseRules,
  type ShowSetup,
  type Side,
  STRENGTHS,
} from '@raadgever/engine/show';
import { computed, ref, useTemplateRef } from 'vue';
import { useI18n } from 'vue-i18n';
import AppButton from '@/ui/controls/AppButton.vue';
import AppSwitch from '@/ui/controls/AppSwitch.vue';
import SegmentedControl from '@/ui/controls/SegmentedControl.vue';
import { choose, LONGEST_NAME, showChoices } from '../documents';
import { isSameName } from '../evening';
import HowToSheet from '../HowToSheet.vue';
import { withClock, withRules } from './house-rules';
import HouseRulesSheet from './HouseRulesSheet.vue';
import ShowPoster from './ShowPoster.vue';

defineProps<{ busy: boolean }>();
const emit = defineEmits<{ start: [setup: Omit<ShowSetup, 'seed'>] }>();

const { t } = useI18n();
const choices = computed(() => showChoices.value);
const rules = computed(() => makeHouseRules(choices.value.rules));
const againstProgram = computed(() => choices.value.opponent === 'program');
const people = computed((): Side[] => (againstProgram.value ? [0] : [0, 1]));
const rulesOpen = ref(false);
const howOpen = ref(false);

const options = computed(() => ({
  opponent: (['program', 'team'] as const).map((value) => ({
    value,
    label: t(`show.setup.opponents.${value}`),
  })),
  strength: STRENGTHS.map((value) => ({ value, label: t(`show.strengths.${value}`) })),
  length: [5, 6, 7].map((value) => ({ value, label: String(value) })),
  clock: [
    ...new Set([
      8,
      15,
      30,
      rules.value.attemptSeconds ?? choices.value.restingClocks.attemptSeconds ?? null,
      null,
    ]),
  ]
    .sort((a, b) => (a ?? Infinity) - (b ?? Infinity))
    .map((value) => ({ value, label: value === null ? t('show.setup.off') : `${value} s` })),
}));

const teams = computed((): ShowSetup['teams'] => {
  const { names, strength } = choices.value;
  const team = (side: Side): { name: string } => ({
    name: names[side].trim() || t(`show.setup.standardName${side}`),
  });
  return [team(0), againstProgram.value ? { name: 'Raadgever', strength } : team(1)];
});
const sameNames = computed(() => isSameName(teams.value[0].name, teams.value[1].name));
const nameFields = useTemplateRef('nameFields');

function changeRules(changes: Partial<HouseRules>): void {
  choose(withRules(choices.value, changes));
}

function rename(side: Side, event: Event): void {
  const name = (event.target as HTMLInputElement).value.slice(0, LONGEST_NAME);
  const [first, second] = choices.value.names;
  choose({ names: side === 0 ? [name, second] : [first, name] });
}

function start(): void {
  if (sameNames.value) nameFields.value?.at(-1)?.focus();
  else emit('start', { teams: teams.value, rules: rules.value });
}
</script>

<template>
  <form class="setup" @submit.prevent="start">
    <ShowPoster />
    <AppButton :icon="CircleHelp" size="sm" @click="howOpen = true">{{ t('show.how.title') }}</AppButton>
    <div class="card stack">
      <SegmentedControl
        :model-value="choices.opponent"
        :label="t('show.setup.opponent')"
        :options="options.opponent"
        @update:model-value="choose({ opponent: $event })"
      />
      <template v-if="againstProgram">
        <SegmentedControl
          :model-value="choices.strength"
          :label="t('show.setup.strength')"
          :options="options.strength"
          hide-label
          @update:model-value="choose({ strength: $event })"
        />
        <p class="muted">{{ t(`show.setup.strengths.${choices.strength}`) }}</p>
      </template>
      <div class="names">
        <label v-for="side in people" :key="side">
          {{ againstProgram ? t('show.setup.ownName') : t('show.setup.name', { team: side + 1 }) }}
          <input
            ref="nameFields"
            :aria-invalid="sameNames"
            class="field"
            :value="choices.names[side]"
            :maxlength="LONGEST_NAME"
            :placeholder="t(`show.setup.standardName${side}`)"
            autocomplete="off"
            @input="rename(side, $event)"
          />
        </label>
      </div>
      <p v-if="sameNames" class="refusal" role="alert">{{ t('show.setup.sameNames') }}</p>
    </div>
    <div class="card stack">
      <SegmentedControl
        :model-value="rules.length"
        :label="t('show.rules.length')"
        :options="options.length"
        @update:model-value="changeRules({ length: $event })"
      />
      <SegmentedControl
        :model-value="rules.attemptSeconds"
        :label="t('show.setup.clock')"
        :options="options.clock"
        @update:model-value="choose(withClock(choices, $event))"
      />
      <AppSwitch
        v-if="rules.attemptSeconds !== null"
        :model-value="choices.calling[choices.opponent]"
        :label="t('show.setup.calling')"
        :hint="t('show.setup.callingHint')"
        @update:model-value="choose({ calling: { ...choices.calling, [choices.opponent]: $event } })"
      />
      <AppButton :icon="SlidersHorizontal" @click="rulesOpen = true">{{
        t('show.setup.houseRules')
      }}</AppButton>
    </div>
    <div class="start">
      <AppButton type="submit" variant="primary" size="lg" block :icon="Play" :disabled="busy">
        {{ t('show.setup.start') }}
      </AppButton>
    </div>
  </form>
  <HowToSheet v-model:open="howOpen" :rules="rules" />
  <HouseRulesSheet v-model:open="rulesOpen" :rules="rules" @change="changeRules" />
</template>

<style scoped>
.setup {
  display: flex;
  flex-direction: column;
  gap: var(--space-3);
}

.names {
  display: flex;
  gap: var(--space-3);
}

.names label {
  display: grid;
  flex: 1;
  gap: 0.375rem;
  font-weight: 700;
}

.refusal {
  color: var(--danger);
  font-size: var(--text-sm);
  font-weight: 700;
}

.start {
  position: sticky;
  bottom: 0;
  margin-block: calc(-1 * var(--space-3)) calc(-1 * var(--space-5));
  padding-block: var(--space-3);
  background: linear-gradient(transparent, var(--bg) var(--space-3));
}
</style>
