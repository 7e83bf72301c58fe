// Runs at build time. A bundler would drop the comments, so each source file is rewritten on its
// own.
import { posix } from "node:path";
import blankTypes from "ts-blank-space";
import ts from "typescript";

/**
 * The same text in the same layout, less its types. They come back as blanks, and each stretch of
 * those is cut out.
 */
function withoutTypes(typescript: string): string {
  const blanked = blankTypes(typescript);
  const marked = blanked.replace(/ /g, (space, at: number) =>
    typescript[at] === space ? space : "\0",
  );
  // A word such as `readonly` goes with the space after it; an `as` goes with the space before it.
  return marked.replace(/^( *)\0[\0 ]*(?=[\w#])/gm, "$1").replace(/ ?\0(?:[\0\s]*\0)?/g, "");
}

/** The page's name for what module `from` imports: `engine/board` or `xstate`. */
function moduleName(specifier: string, from: string): string {
  if (!specifier.startsWith(".")) return specifier;
  return posix.join(posix.dirname(from), specifier).replace(/\.ts$/, "");
}

/** One top-level statement with no `import` or `export` in it, and what it exported. */
type Part = { readonly text: string; readonly exported: readonly string[] };
type Import = ts.ImportDeclaration | ts.ExportDeclaration;

function rewritten(statement: ts.Statement, from: string): Part {
  const text = statement.getText().replace(/^export /, "");
  if (ts.isInterfaceDeclaration(statement) || ts.isTypeAliasDeclaration(statement)) {
    // A type's comments say what the data means, so it stays for the reader.
    return { text: text.replace(/^/gm, "// ").replaceAll("readonly ", ""), exported: [] };
  }
  if (ts.isImportDeclaration(statement) || ts.isExportDeclaration(statement))
    return rewrittenImport(statement, from);
  const declarations = ts.isVariableStatement(statement)
    ? [...statement.declarationList.declarations]
    : [statement];
  const names = declarations.map(
    (declaration) => ts.getNameOfDeclaration(declaration as ts.Declaration)?.getText() ?? "",
  );
  return { text, exported: text === statement.getText() ? [] : names };
}

function rewrittenImport(statement: Import, from: string): Part {
  const isImport = ts.isImportDeclaration(statement);
  const bindings = (isImport ? statement.importClause!.namedBindings : statement.exportClause)!;
  const source = `use("${moduleName((statement.moduleSpecifier as ts.StringLiteral).text, from)}")`;
  if (!("elements" in bindings))
    return { text: `const ${bindings.name.text} = ${source};`, exported: [] };
  const values = [...bindings.elements].filter(
    (element) => !ts.isTypeOnlyImportOrExportDeclaration(element),
  );
  const pairs = values.map(({ name, propertyName = name }) => [propertyName.text, name.text]);
  if (!isImport)
    return { text: "", exported: pairs.map(([key, name]) => `${name}: ${source}.${key}`) };
  const names = pairs.map(([key, name]) => (key === name ? name : `${key}: ${name}`));
  const text = names.length > 0 ? `const { ${names.join(", ")} } = ${source};` : "";
  return { text, exported: [] };
}

/** A TypeScript module as commented JavaScript that calls the page's `define` and `use`. */
export function readable(name: string, typescript: string): string {
  const file = ts.createSourceFile(`${name}.ts`, typescript, ts.ScriptTarget.Latest, true);
  const parts = file.statements.map((statement) => {
    const { text, exported } = rewritten(statement, name);
    const lead = typescript.slice(statement.pos, statement.getStart());
    return { text: text ? lead + text : lead.trimEnd(), exported };
  });
  const code = parts.map(({ text }) => text).join("");
  const body = withoutTypes(code.trim());
  const names = parts.flatMap((part) => part.exported);
  const exported = names.join(", ").replace(/(.{100,}?,) /g, "$1\n  ");
  return `define("${name}", () => {\n${body}\n\nreturn { ${exported} };\n});`;
}
