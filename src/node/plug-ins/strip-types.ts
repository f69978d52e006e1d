import { type Declaration, parse, tokenizer } from "acorn";
import { transform } from "sucrase";

const NAMESPACE = /^[ \t]*(export\s+)?namespace\s+([\w$]+)\s*(?=\{)/m;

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

/** The members of the namespace's object. A variable stays one with its member. */
function membersFor(declaration: Declaration): string[] {
  if (declaration.type !== "VariableDeclaration") return [declaration.id.name];
  const names = declaration.declarations.flatMap(({ id }) => (id.type === "Identifier" ? [id.name] : []));
  if (declaration.kind === "const") return names;
  return names.map((name) => `get ${name}() { return ${name}; }, set ${name}($) { ${name} = $; }`);
}

/** Sucrase takes a namespace for a type and drops it, values and all. So each is first written as an object. */
function withoutNamespaces(source: string): string {
  const found = NAMESPACE.exec(source);
  if (found === null) return source;
  const [heading, exported = "", name] = found;
  const start = found.index + heading.length;
  const end = start + closingBrace(source.slice(start));
  // The lines above are kept, blank, so that a complaint about the body has the right one.
  const above = source.slice(0, start).replace(/[^\n]/g, "");
  let body = stripTypes(above + source.slice(start + 1, end));
  const members: string[] = [];
  for (const statement of parse(body, { ecmaVersion: "latest", sourceType: "module" }).body.toReversed()) {
    if (statement.type !== "ExportNamedDeclaration" || !statement.declaration) continue;
    members.unshift(...membersFor(statement.declaration));
    body = body.slice(0, statement.start) + body.slice(statement.declaration.start);
  }
  body = body.slice(above.length);
  // One that holds only types may share its name with a class or a function.
  const value =
    members.length === 0
      ? body.replace(/[^\n]/g, "")
      : `${exported}const ${name} = (() => {${body}; return { ${members} }; })();`;
  return withoutNamespaces(source.slice(0, found.index) + value + source.slice(end + 1));
}
