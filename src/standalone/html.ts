import * as v from "valibot";
import { FallingBlocks } from "../element/index.ts";
import type { CleanSetup } from "../engine/setup.ts";
import { cleanRecording } from "../machine/clean-recording.ts";
import type { CleanRecording, Recording } from "../machine/recording.ts";
import { fields, parseOrThrow } from "../shared/validation.ts";
import { pageScript } from "./script.ts";

/** Attributes by name, such as `{ "allow-undo": true }`. Null and false leave one out. */
export type Attributes = Readonly<Record<string, string | number | boolean | null | undefined>>;

/** What a page holds beside its script. */
export interface Contents {
  readonly attributes: Readonly<Record<string, string>>;
  readonly recording?: CleanRecording;
}

export const ATTRIBUTE_NAMES: readonly string[] = FallingBlocks.observedAttributes;

/** The attribute that a name stands for: `storage-key`, `storageKey` and `storagekey` are one. */
export function attributeCalled(name: string): string {
  const letters = (text: string): string => text.toLowerCase().replace(/[\s_-]/g, "");
  return ATTRIBUTE_NAMES.find((each) => letters(each) === letters(name)) ?? name;
}

/** With this policy, the browser itself keeps the page from making any request. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:";

const valueSchema = v.nullish(
  v.union([v.string(), v.number(), v.boolean()], "text, a number, true, false or null"),
);

/** Throws a `Refusal` unless these are attributes of the element, each with a simple value. */
export function checkAttributes(attributes: Attributes): void {
  const schema = fields(Object.fromEntries(ATTRIBUTE_NAMES.map((name) => [name, valueSchema])));
  parseOrThrow(schema, attributes, "attributes");
}

/** A setup as attributes, with `extra` on top. Throws for one that the element refuses. */
export function attributesOf(setup: CleanSetup, extra: Attributes): Contents["attributes"] {
  checkAttributes(extra);
  const fromSetup = Object.entries(setup).map(([field, value]) => [
    attributeCalled(field),
    [value].flat().join("/"),
  ]);
  const all: Attributes = { ...Object.fromEntries(fromSetup), ...extra };
  const present = ATTRIBUTE_NAMES.filter((name) => all[name] != null && all[name] !== false);
  const attributes = Object.fromEntries(
    present.map((name) => [name, all[name] === true ? "" : String(all[name])]),
  );
  FallingBlocks.check(attributes);
  return attributes;
}

/** JSON that is plain ASCII and has no `<`, so that no text in it can end its script element. */
function embedded(contents: Contents): string {
  return JSON.stringify(contents).replace(
    /[<\u007f-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/**
 * The whole game as one page, which opens paused at the end of the recording, or with a new game.
 * The recording's setup becomes the element's attributes, so Reset starts the same challenge, and
 * `attributes` go on top. Throws for a bad recording, or an attribute that the element refuses.
 */
export function toStandaloneHtml(
  recording?: Recording | string,
  attributes: Attributes = {},
): string {
  const clean = recording === undefined ? undefined : cleanRecording(recording);
  const contents = embedded({
    attributes: attributesOf(clean?.setup ?? {}, attributes),
    recording: clean,
  });
  // The message follows the script, which hides it, so that it never shows for a moment.
  // The body's end tag is left out: this text is in the page's script too, and some servers add
  // their own code at the first one.
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>Falling blocks</title>
<link rel="icon" href="data:,">
</head>
<body>
<main></main>
<script type="application/json" id="contents">${contents}</script>
<script>${pageScript}</script>
<p id="no-script">This game's script didn't run. It needs JavaScript, and a frame's sandbox or the
server's Content-Security-Policy may be blocking it. If the site is yours, the browser's console
names the cause. Otherwise, download this file and open it.</p>
`;
}
