<!-- What a Vue user writes. test/pages/frameworks.test.ts checks it with vue-tsc. -->
<script setup lang="ts">
import type {} from "falling-blocks/vue";
</script>

<template>
  <falling-blocks id="game" level="3" start-paused :keys="{ hold: 'V' }" />
  <falling-blocks @line-clear="$event.detail.count.toFixed()" />
  <falling-blocks-diagram board="XXXX..XXXX" :rows="4" />
  <falling-blocks-inspector for="game" />
  <falling-blocks-coach for="game" />
  <falling-blocks-autoplay for="game" />
  <!-- @vue-expect-error: there is no such rule set. -->
  <falling-blocks rules="classic" />
  <!-- @vue-expect-error: this event has no such field. -->
  <falling-blocks @level-up="$event.detail.count" />
  <!-- @vue-expect-error: rows are a number. -->
  <falling-blocks-diagram rows="many" />
</template>
