<template>
  <div class="card-back aspect-63/88 w-full select-none" aria-hidden="true" />
</template>

<style scoped>
/* One cached picture, since a table shows dozens of backs. */
.card-back {
  background: url('../decks/face/card-back.svg') center / 100% 100% no-repeat;
  -webkit-touch-callout: none;
}
</style>
