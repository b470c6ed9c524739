<script setup lang="ts">
import { backPicture } from '@/components/decks/face/face-pictures'

const picture = backPicture()
</script>

<template>
  <div class="card-shape" :style="{ backgroundImage: picture }" aria-hidden="true" />
</template>
