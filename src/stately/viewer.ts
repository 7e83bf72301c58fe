/** The two messages with which Stately's viewer and a page greet and leave each other. */
const CONNECTED = "@statelyai.connected";
const DISCONNECTED = "@statelyai.disconnected";

export interface Viewer {
  load(): void;
  /** Does nothing until the viewer has said that it listens. */
  send(message: object): void;
  close(): void;
}

/**
 * Loads a viewer into a frame, and calls back each time that it says it listens.
 * This stands in for the package's own browser adapter, which posts to any origin, answers any
 * window and never stops listening.
 */
export function openViewer(frame: HTMLIFrameElement, url: URL, onConnect: () => void): Viewer {
  const page = frame.ownerDocument.defaultView!;
  let isConnected = false;

  function hear({ source, origin, data }: MessageEvent): void {
    if (source !== frame.contentWindow || origin !== url.origin || data?.type !== CONNECTED) return;
    isConnected = true;
    onConnect();
  }

  function send(message: object): void {
    if (isConnected) frame.contentWindow?.postMessage(message, url.origin);
  }

  function load(): void {
    isConnected = false;
    frame.src = url.href;
  }

  page.addEventListener("message", hear);
  load();
  return {
    load,
    send,
    close() {
      send({ type: DISCONNECTED });
      isConnected = false;
      page.removeEventListener("message", hear);
    },
  };
}
