// The custom-elements manifest, from each element's JSDoc, with the paths that the package has.
import { readdir, readFile } from "node:fs/promises";
// @ts-expect-error -- The analyzer's own types leave out this file.
import { create, ts } from "@custom-elements-manifest/analyzer/index.js";
import type {
  ClassMember,
  CustomElement,
  CustomElementDeclaration,
  Module,
  Package,
} from "custom-elements-manifest/schema.js";
import { ELEMENT_FOLDERS, inRoot } from "./paths.ts";

export type ElementDeclaration = CustomElementDeclaration & CustomElement;

const isPublic = (member: ClassMember): boolean =>
  !member.static && !/^#|Callback$|EventListener$/.test(member.name);

/** Gives a property the type that its setter takes, which may be wider than what is read back. */
function withSetterType(member: ClassMember, source: string): ClassMember {
  const text = new RegExp(`^  set ${member.name}\\(\\w+: (.+)\\) \\{$`, "m").exec(source)?.[1];
  return text && member.kind === "field" ? { ...member, type: { text } } : member;
}

/** The elements that one source file declares. */
function elementsIn(source: string): ElementDeclaration[] {
  if (!source.includes("@tag ")) return [];
  const file = ts.createSourceFile("", source, ts.ScriptTarget.Latest, true, ts.ScriptKind.TS);
  const declarations: ElementDeclaration[] = create({ modules: [file] }).modules[0].declarations;
  return declarations
    .filter(({ tagName }) => tagName)
    .map((element) => ({
      ...element,
      superclass: { name: "HTMLElement", package: "global:" },
      members: (element.members ?? []).filter(isPublic).map((each) => withSetterType(each, source)),
    }));
}

async function moduleOf(folder: string): Promise<Module> {
  const path = `dist/lib/${folder}.js`;
  const files = (await readdir(inRoot("src", folder))).filter((file) => file.endsWith(".ts"));
  const sources = files.map((file) => readFile(inRoot("src", folder, file), "utf8"));
  const declarations = (await Promise.all(sources)).flatMap(elementsIn);
  const exports = declarations.flatMap(({ name, tagName = "" }) => {
    const declaration = { name, module: path };
    return [
      { kind: "js", name, declaration },
      { kind: "custom-element-definition", name: tagName, declaration },
    ] as const;
  });
  return { kind: "javascript-module", path, declarations, exports };
}

export async function manifest(): Promise<Package> {
  return { schemaVersion: "1.0.0", modules: await Promise.all(ELEMENT_FOLDERS.map(moduleOf)) };
}
