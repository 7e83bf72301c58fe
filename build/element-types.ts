// Writes each element's attributes, properties and events as one type, from the manifest.
// The typings for React, Vue and Svelte in src/frameworks are made of that type.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import type { ClassField, ClassMember, Package } from "custom-elements-manifest/schema.js";
import type { ElementDeclaration } from "./manifest.ts";
import { inRoot } from "./paths.ts";

const BUILT_IN = ["Partial", "Readonly", "Record", "Event", "CustomEvent"];
const TYPE_NAME = /(?<!["\w])[A-Z]\w+/g;

/** A type as an element's source writes it, made to work in another file if it can be. */
function imported(text: string | undefined, folder: string): string | undefined {
  const entry = readFileSync(inRoot("src", folder, "index.ts"), "utf8");
  const own = text?.match(TYPE_NAME)?.filter((name) => !BUILT_IN.includes(name)) ?? [];
  if (!own.every((name) => new RegExp(`\\b${name}\\b`).test(entry))) return undefined;
  return text?.replace(TYPE_NAME, (name) => (own.includes(name) ? `${folder}.${name}` : name));
}

function line(name: string, type: string, description = ""): string {
  return `      /** ${description.replaceAll("\n", " ")} */\n      "${name}": ${type};\n`;
}

const isSettable = (member: ClassMember): member is ClassField =>
  member.kind === "field" && !("readonly" in member && member.readonly);

function typeOf(element: ElementDeclaration, folder: string): string {
  const props = new Map<string, string>();
  for (const { name, description } of element.attributes ?? []) {
    props.set(name, line(name, "string | number | boolean", description));
  }
  for (const { name, type, description } of element.members?.filter(isSettable) ?? []) {
    const value = imported(type?.text, folder) ?? `${folder}.${element.name}["${name}"]`;
    const attribute = element.attributes?.find(({ fieldName }) => fieldName === name);
    for (const spelling of [name, attribute?.name ?? name]) {
      props.set(spelling, line(spelling, value, description));
    }
  }
  const events = (element.events ?? []).map(({ name, type, description }) =>
    line(name, imported(type?.text, folder) ?? "Event", description),
  );
  return `  "${element.tagName}": {
    props: {\n${[...props.values()].join("")}    };
    events: {\n${events.join("")}    };
  };\n`;
}

/** The text of elements.d.ts. */
export function elementTypes({ modules }: Package): string {
  const entries = modules.map(({ path, declarations = [] }) => ({
    folder: basename(path, ".js"),
    elements: declarations.filter((each): each is ElementDeclaration => "tagName" in each),
  }));
  const imports = entries.map(
    ({ folder }) => `import type * as ${folder} from "../${folder}/index.js";\n`,
  );
  const types = entries.flatMap(({ folder, elements }) =>
    elements.map((element) => typeOf(element, folder)),
  );
  return `${imports.join("")}\nexport interface Elements {\n${types.join("")}}\n`;
}
