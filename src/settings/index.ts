export { mountSettings } from "./panel.ts";
