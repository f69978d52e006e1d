import { type Declaration, parse, tokenizer } from "acorn";
import { transform } from "sucrase";

const NAMESPACE = /(?<=^|[;{}])[ \t]*(export\s+)?namespace\s+([\w$]+)(?:\.([\w$.]+))?\s*(?=\{)/m;

/** TypeScript as JavaScript, with each statement on the line where it was written. */
export function stripTypes(source: string): string {
  return transform(withoutNamespaces(source), { transforms: ["typescript"], disableESTransforms: true }).code;
}

/** The offset of the brace that closes the one with which a text starts. */
function closingBrace(text: string): number {
  let depth = 0;
  for (const { type, start } of tokenizer(text, { ecmaVersion: "latest" })) {
    if (type.label.endsWith("{")) depth++;
    if (type.label === "}" && --depth === 0) return start;
  }
  return text.length;
}

/** Code that puts what is declared on the namespace's object. A variable stays one with its member. */
function membersFor(declaration: Declaration, owner: string): string[] {
  const ids =
    declaration.type === "VariableDeclaration" ? declaration.declarations.map(({ id }) => id) : [declaration.id];
  const names = ids.flatMap((id) => (id.type === "Identifier" ? [id.name] : []));
  const isVariable = declaration.type === "VariableDeclaration" && declaration.kind !== "const";
  return names.map((name) => {
    const access = isVariable ? `get: () => ${name}, set($) { ${name} = $; }` : `value: ${name}`;
    return `Object.defineProperty(${owner}, "${name}", { enumerable: true, configurable: true, ${access} });`;
  });
}

/** Sucrase takes a namespace for a type and drops it, values and all. So each is first written as an object. */
function withoutNamespaces(source: string): string {
  const found = NAMESPACE.exec(source);
  if (found === null) return source;
  const [heading, exported = "", name = "", inner] = found;
  const start = found.index + heading.length;
  const end = start + closingBrace(source.slice(start));
  const [before, after] = [source.slice(0, found.index), source.slice(end + 1)];
  // The lines above are kept, blank, so that a complaint about the body has the right one.
  const above = source.slice(0, start).replace(/[^\n]/g, "");
  const written = source.slice(start + 1, end);
  let body = stripTypes(above + (inner === undefined ? written : `export namespace ${inner} {${written}}`));
  const members: string[] = [];
  for (const statement of parse(body, { ecmaVersion: "latest", sourceType: "module" }).body.toReversed()) {
    if (statement.type !== "ExportNamedDeclaration" || !statement.declaration) continue;
    members.unshift(...membersFor(statement.declaration, "$namespace"));
    body = body.slice(0, statement.start) + body.slice(statement.declaration.start);
  }
  body = body.slice(above.length);
  // One that holds only types has no value, and may share its name with one that has.
  if (members.length === 0) return withoutNamespaces(before + body.replace(/[^\n]/g, "") + after);
  const pattern = name.replaceAll("$", "\\$");
  const isMerged = new RegExp(
    `\\b(class|function|enum) ${pattern}\\s*[{(<]|\\bclass ${pattern} (extends|implements) |\\bvar ${pattern} = \\{\\};`,
  ).test(before);
  const declared = isMerged ? "" : `${exported}var ${name} = {}`;
  return withoutNamespaces(`${before}${declared};(($namespace) => {${body};${members.join("")}})(${name});${after}`);
}
