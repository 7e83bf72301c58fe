// A machine of one's own: the `machine` property, and all that its chart may show, say and emit.
import type { EventObject } from "xstate";
import type { Core, Feature, Hooks } from "../../element/feature.ts";
import type { Additions, ExtraFigure } from "../../element/scene.ts";
import { sentences } from "../../element/speech/phrases.ts";
import { numberText } from "../../element/view/numbers.ts";
import { logicOf } from "../../machine/own/logic.ts";
import type { Snapshot } from "../../machine/state.ts";
import { liveLogic } from "../../machine/step-cache.ts";
import { activeStates, describeChartChange } from "./states.ts";
import css from "./styles.css";

function figuresOf({ context }: Snapshot): ExtraFigure[] {
  return Object.entries(context.figures ?? {}).map(([label, value]) => ({
    name: "own",
    label,
    text: (lang) => (Number.isInteger(value) ? numberText(Number(value), lang) : `${value}`),
  }));
}

function attach(core: Core): Hooks {
  /** What a game emits while it is being opened. It waits until `game-start` has been queued. */
  let emittedEarly: EventObject[] | null = null;

  const fire = (event: EventObject): void => core.emit("chart-event", () => ({ ...event }));

  function onEmit(event: EventObject): void {
    if (emittedEarly) return void emittedEarly.push(event);
    fire(event);
    // Queued events go out after a redraw.
    core.redraw();
  }

  function additions(shown: Snapshot): Additions {
    if (!core.config.logic) return {};
    const { banner, figures } = shown.context;
    const states = [...activeStates(shown.value), ...shown.tags];
    return {
      figures: figuresOf(shown),
      states,
      redrawOn: [states.join(), banner],
      announceOn: JSON.stringify([states, banner, figures]),
    };
  }

  return {
    driverOptions() {
      emittedEarly = [];
      // Without a machine of one's own, a long recording loads through the cache of our steps.
      return { onEmit, logic: core.config.logic ?? liveLogic };
    },
    changed() {
      emittedEarly?.forEach(fire);
      emittedEarly = null;
    },
    additions,
    card(card, { scene }) {
      const { banner } = scene.shown.context;
      return banner ? { ...card, lines: { banner, ...card.lines } } : card;
    },
    announce: (text, announcement) =>
      core.config.logic ? sentences(describeChartChange(announcement), text) : text,
  };
}

export const ownMachine: Feature = { css, logicOf, attach };
