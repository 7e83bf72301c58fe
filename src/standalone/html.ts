import * as v from "valibot";
import { attributeFor } from "../element/config/attributes.ts";
import { readConfig } from "../element/config/config.ts";
import { FallingBlocks } from "../element/index.ts";
import type { CleanSetup } from "../engine/setup.ts";
import { parseOrThrow, fields } from "../shared/validation.ts";
import { type CleanRecording, cleanRecording, type Recording } from "../machine/recording.ts";
import css from "./page.css";
import { pageScript } from "./script.ts";

/** Attributes of the element by name, such as `{ "allow-undo": true }`. Null and false leave one out. */
export type Attributes = Readonly<Record<string, string | number | boolean | null | undefined>>;

/** What a page holds beside its script. */
export interface Contents {
  readonly attributes: Readonly<Record<string, string>>;
  readonly recording?: CleanRecording;
}

/** The browser itself then holds the page to making no request. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:";

const valueSchema = v.nullish(
  v.union([v.string(), v.number(), v.boolean()], "text, a number, true, false or null"),
);

function attributesOf(setup: CleanSetup, extra: Attributes): Contents["attributes"] {
  const names = FallingBlocks.observedAttributes;
  parseOrThrow(
    fields(Object.fromEntries(names.map((name) => [name, valueSchema]))),
    extra,
    "attributes",
  );
  const fromSetup = Object.entries(setup).map(([field, value]) => [
    attributeFor(field),
    [value].flat().join("/"),
  ]);
  const all: Attributes = { ...Object.fromEntries(fromSetup), ...extra };
  const present = names.filter((name) => all[name] != null && all[name] !== false);
  const attributes = Object.fromEntries(
    present.map((name) => [name, all[name] === true ? "" : String(all[name])]),
  );
  const { errors } = readConfig({ getAttribute: (name) => attributes[name] ?? null }, {});
  if (errors.length > 0) throw new Error(errors.join(" "));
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
 * The whole game as one page, which opens paused at the end of the recording. Without one, it opens a new game.
 * The recording's setup becomes the element's attributes, so Reset starts the same challenge; `attributes` go on top.
 * Throws for a bad recording, or for an attribute that the element would refuse.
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
  // The body's end tag is left out. This text is in the page's script too, and some servers add their own code at the first one.
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>Falling blocks</title>
<link rel="icon" href="data:,">
<style>${css}</style>
</head>
<body>
<main><noscript>This game needs JavaScript.</noscript></main>
<script type="application/json" id="contents">${contents}</script>
<script>${pageScript}</script>
`;
}
