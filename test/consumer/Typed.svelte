<!-- What a Svelte user writes. test/pages/frameworks.test.ts expects an error on each line that says so. -->
<script lang="ts">
  import type {} from "falling-blocks/svelte";
</script>

<falling-blocks id="game" level="3" start-paused keys={{ hold: "V" }}></falling-blocks>
<falling-blocks online-clear={({ detail }) => detail.count.toFixed()}></falling-blocks>
<falling-blocks-diagram board="XXXX..XXXX" rows={4}></falling-blocks-diagram>
<falling-blocks-inspector for="game"></falling-blocks-inspector>
<falling-blocks-coach for="game"></falling-blocks-coach>
<falling-blocks-autoplay for="game"></falling-blocks-autoplay>
<falling-blocks rules="classic"></falling-blocks> <!-- wrong -->
<falling-blocks onlevel-up={({ detail }) => detail.count}></falling-blocks> <!-- wrong -->
<falling-blocks-diagram rows="many"></falling-blocks-diagram> <!-- wrong -->
