import { Parser } from "saxen";

/** Names have no prefixes, since each program picks its own. */
export interface Element {
  name: string;
  attributes: Partial<Record<string, string>>;
  children: Element[];
  text: string;
}

const unprefixed = (name: string): string => name.slice(name.indexOf(":") + 1);

function spelledOut(entity: string, digits: string): string {
  const code = Number(`0${digits}`);
  return code > 0xffff ? String.fromCodePoint(code) : entity;
}

/** The root element. It throws if the text is not XML. A document's own entities are never expanded. */
export function parseXml(xml: string): Element | undefined {
  const open: Element[] = [{ name: "", attributes: {}, children: [], text: "" }];
  const innermost = (): Element => open.at(-1) as Element;
  const parser = new Parser();
  parser.on("openTag", (name, written, decode) => {
    const attributes = Object.entries(written()).map(([key, value]) => [unprefixed(key), decode(value)]);
    const element = { name: unprefixed(name), attributes: Object.fromEntries(attributes), children: [], text: "" };
    innermost().children.push(element);
    open.push(element);
  });
  parser.on("closeTag", () => open.pop());
  parser.on("text", (text, decode) => {
    innermost().text += decode(text);
  });
  parser.on("cdata", (text) => {
    innermost().text += text;
  });
  // saxen cuts a character's number to 16 bits, which would change a name that has an emoji in it.
  parser.parse(xml.replace(/&#(x[\da-f]{5,}|\d{5,});/gi, spelledOut));
  return open[0]?.children[0];
}

/** Every element at a path of names below this one. */
export function within(element: Element | undefined, ...path: string[]): Element[] {
  let found = element === undefined ? [] : [element];
  for (const step of path) found = found.flatMap(({ children }) => children.filter(({ name }) => name === step));
  return found;
}
