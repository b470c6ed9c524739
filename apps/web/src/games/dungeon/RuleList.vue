<script setup lang="ts">
import RuleTopics from '@/room/RuleTopics.vue'
import { useDungeonRulesText } from './locales/dungeon-rules'

const { t } = useDungeonRulesText()
const TOPICS = ['path', 'turn', 'intent', 'jobs', 'souls', 'party'] as const
</script>

<template>
  <RuleTopics :topics="TOPICS.map((topic) => ({ title: t(`${topic}.title`), text: t(`${topic}.text`) }))" />
</template>
