// Runs at build time. The exercises are plain markup, so they can be read while an edit has broken
// the page.
import { type Exercise, EXERCISES, markOf } from "./exercises.ts";
import { anchorOf } from "./words.ts";

const escaped = (text: string): string =>
  text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);

function card(exercise: Exercise, index: number): string {
  const { title, block, module, edits, fails, question, button } = exercise;
  const links = fails.map((name) => `<a href="#${anchorOf(name)}">${name}</a>`);
  return [
    '<li class="card">',
    `  <h3>${index + 1}. ${escaped(title)}</h3>`,
    ...edits.flatMap(([find, replace], edit) => [
      // The empty comment keeps a search for the mark from stopping here.
      `  <p>Search the file for <code>${markOf(exercise, edit).replace(" ", "<!----> ")}</code>, in ${module} of the ${block} block. On the next line, change</p>`,
      `  <pre><code>${escaped(find)}</code></pre>`,
      "  <p>to</p>",
      `  <pre><code>${escaped(replace)}</code></pre>`,
    ]),
    `  <p>What then fails: ${links.join(", ")}.</p>`,
    `  <p class="note">${escaped(question)}</p>`,
    ...(button ? [`  <button type="button" id="${button.id}">${button.name}</button>`] : []),
    "</li>",
  ].join("\n");
}

export const exerciseCards = (): string => EXERCISES.map(card).join("\n");
