<script setup lang="ts">
import VillageSquare from '@/components/dungeon/village/VillageSquare.vue'
</script>

<template>
  <VillageSquare />
</template>
