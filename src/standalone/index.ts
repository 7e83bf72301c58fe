export { download, saveAsHtml } from "./download.ts";
export { type Attributes, toStandaloneHtml } from "./html.ts";
export { mountSettings } from "../settings/panel.ts";
