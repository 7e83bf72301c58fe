import { createInspector } from "@statelyai/inspect";
import * as v from "valibot";
import type { FallingBlocks, FallingBlocksEventMap } from "../element/index.ts";
import { type Snapshot, stateOf } from "../machine/state.ts";
import { html } from "../shared/dom.ts";
import { fields, parseOrThrow } from "../shared/validation.ts";
import { openViewer } from "./viewer.ts";

export interface StatelyOptions {
  /** The viewer's address. Stately's hosted one by default. */
  readonly url?: string | URL;
  /** By default a new frame follows the game. A pop-up would hide the game, and so stop it. */
  readonly iframe?: HTMLIFrameElement;
}

const HOSTED_VIEWER = "https://stately.ai/inspect";
const anything = v.optional(v.unknown());

/** The context packs each row into numbers, so `state` goes along to give the board as text. */
function shown(snapshot: Snapshot): object {
  const { status, value, context } = snapshot;
  return { status, value, context: { state: stateOf(snapshot), ...context } };
}

/**
 * Sends a game's chart, events and snapshots to Stately's inspector, through resets and loads.
 * Returns a function that disconnects.
 */
export function connectToStately(game: FallingBlocks, options: StatelyOptions = {}): () => void {
  const { url = HOSTED_VIEWER, iframe } = options;
  parseOrThrow(fields({ url: anything, iframe: anything }), options, "options");
  if (!game?.actor || !game.isConnected)
    throw new TypeError("connectToStately needs a <falling-blocks> that is defined and in a page.");
  const address = new URL(url, game.baseURI);
  if (!/^https?:$/.test(address.protocol))
    throw new TypeError(`url is "${url}", but must be an http or https address.`);

  const frame =
    iframe ?? html("iframe", { title: "Stately's inspector", width: "100%", height: 600 });
  if (!iframe) game.after(frame);
  const viewer = openViewer(frame, address, introduce);
  // A reset, a load or an undo brings a new actor, but a viewer stays with the first that it met.
  // So it is told of one actor, with this id, for as long as the game is connected.
  const { sessionId } = game.actor;
  const inspector = createInspector(viewer, {
    serialize: (event) => ({ ...event, sessionId, rootId: sessionId }),
    serializationDepthLimit: 100,
  });
  let subscription: { unsubscribe(): void } | undefined;
  let chart = game.actor.logic;

  function introduce(): void {
    chart = game.actor.logic;
    inspector.actor(game.actor, shown(game.actor.getSnapshot()));
    follow({ type: "xstate.init" });
  }

  function restart({ detail: { reason } }: FallingBlocksEventMap["game-start"]): void {
    // It stays with the first chart too, so for another machine it has to start afresh.
    if (game.actor.logic !== chart) return viewer.load();
    const event = { type: "game-start", reason };
    inspector.event(sessionId, event);
    follow(event);
  }

  /** Sends the snapshot that an event has led to, and from then on all that the actor does. */
  function follow(event: { readonly type: string }): void {
    const { actor } = game;
    subscription?.unsubscribe();
    inspector.snapshot(sessionId, shown(actor.getSnapshot()), { event });
    subscription = actor.system.inspect((inspected) => {
      if (inspected.actorRef !== actor) return;
      if (inspected.type === "@xstate.event") inspector.event(sessionId, inspected.event);
      if (inspected.type === "@xstate.snapshot")
        inspector.snapshot(sessionId, shown(actor.getSnapshot()), inspected);
    });
  }

  game.addEventListener("game-start", restart);
  return () => {
    game.removeEventListener("game-start", restart);
    subscription?.unsubscribe();
    viewer.close();
    if (!iframe) frame.remove();
  };
}
