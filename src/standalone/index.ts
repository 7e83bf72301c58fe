// The entry `falling-blocks/standalone`: single-file pages, and parts for a page around a game.
import "../element/index.ts";

export { download, saveAsHtml } from "./download.ts";
export { returnFocus } from "./focus.ts";
export { leaveReplayOnBack } from "./history.ts";
export { packRecording, unpackRecording } from "./pack.ts";
export { type Attributes, toStandaloneHtml } from "./html.ts";
export { mountSettings } from "../settings/panel.ts";
export { asStrictJson } from "../shared/json.ts";
