// saxen ships no types. This declares the part that is used.
declare module "saxen" {
  type Decode = (text: string) => string;

  export class Parser {
    on(
      event: "openTag",
      handle: (name: string, attributes: () => Record<string, string>, decode: Decode) => void,
    ): void;
    on(event: "closeTag", handle: () => void): void;
    on(event: "text", handle: (text: string, decode: Decode) => void): void;
    on(event: "cdata", handle: (text: string) => void): void;
    /** With no handler for errors, it throws them. */
    parse(xml: string): void;
  }
}
