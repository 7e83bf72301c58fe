import { createInspector } from "@statelyai/inspect";
import type { FallingBlocks } from "../element/index.ts";
import { type Snapshot, stateOf } from "../machine/state.ts";
import { openViewer } from "./viewer.ts";

export interface StatelyOptions {
  /** The viewer's address. Stately's hosted one by default. */
  readonly url?: string | URL;
  /** The frame to show it in. By default a new one follows the game: a pop-up would hide the game's tab, and so stop the game. */
  readonly iframe?: HTMLIFrameElement;
}

const HOSTED_VIEWER = "https://stately.ai/inspect";

/** The context packs each row into numbers, so the game's `state` goes along to give the board as text. */
function shown(snapshot: Snapshot): object {
  const { status, value, context } = snapshot;
  return { status, value, context: { state: stateOf(snapshot), ...context } };
}

function frameAfter(game: Element): HTMLIFrameElement {
  const frame = Object.assign(game.ownerDocument.createElement("iframe"), {
    title: "Stately's inspector",
    width: "100%",
    height: "600",
  });
  game.after(frame);
  return frame;
}

/** Sends a game's chart, events and snapshots to Stately's inspector, through resets and loads. Returns a function that disconnects. */
export function connectToStately(
  game: FallingBlocks,
  { url = HOSTED_VIEWER, iframe }: StatelyOptions = {},
): () => void {
  if (!game?.actor || !game.isConnected)
    throw new TypeError("connectToStately needs a <falling-blocks> that is defined and in a page.");
  const address = new URL(url, game.baseURI);
  if (!/^https?:$/.test(address.protocol))
    throw new TypeError(`url is "${url}", but must be an http or https address.`);

  const frame = iframe ?? frameAfter(game);
  const viewer = openViewer(frame, address, follow);
  const inspector = createInspector(viewer, {
    serialize: (event) => ({ ...event, rootId: event.sessionId }),
    serializationDepthLimit: 100,
  });
  let subscription: { unsubscribe(): void } | undefined;

  /** Introduces the game's actor, and passes on what it does. */
  function follow(): void {
    const { actor } = game;
    subscription?.unsubscribe();
    inspector.actor(actor, shown(actor.getSnapshot()));
    inspector.snapshot(actor, shown(actor.getSnapshot()), { event: { type: "xstate.init" } });
    subscription = actor.system.inspect((inspected) => {
      if (inspected.actorRef !== actor) return;
      if (inspected.type === "@xstate.event") inspector.event(actor, inspected.event);
      if (inspected.type === "@xstate.snapshot")
        inspector.snapshot(actor, shown(inspected.snapshot as Snapshot), inspected);
    });
  }

  game.addEventListener("game-start", follow);
  return () => {
    game.removeEventListener("game-start", follow);
    subscription?.unsubscribe();
    viewer.close();
    if (!iframe) frame.remove();
  };
}
