<script setup lang="ts">
import { backgroundClassOf } from '@/browser/background-class'
import { backPicture } from '@/components/decks/face/face-pictures'

const picture = backPicture()
</script>

<template>
  <div class="card-shape" :class="backgroundClassOf(picture)" aria-hidden="true" />
</template>
