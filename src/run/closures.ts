// JavaScript gives a function's source, but only V8's inspector gives the variables that it has captured and the
// line that it is on. The session stays within this thread, and opens no port.
import { type Debugger, type Runtime, Session } from "node:inspector";
import { SourceMap, type SourceMapping } from "node:module";
import { types } from "node:util";
import type { SourceLine } from "../engine/faults.ts";
import { type Closures, type Site, sourceBefore } from "../wasm/translator.ts";

interface Scope {
  description: string;
  object: object;
}

/** What passes between this module and the inspector. */
interface Mailbox {
  callee?: object;
  scopes?: Scope[];
}

type Script = Pick<Debugger.ScriptParsedEventDataType, "url" | "sourceMapURL">;

const MAILBOX = "broadside inspector mailbox";
/** The inspector keeps what it has shown until that is released, which takes as long as any other question. */
const INSPECTIONS_IN_GROUP = 16;

class Inspector {
  private inspected = 0;
  private readonly session = new Session();
  private readonly mailbox: Mailbox = {};
  private readonly mailboxId: string | undefined;

  constructor() {
    this.session.connect();
    Reflect.set(globalThis, MAILBOX, this.mailbox);
    this.mailboxId = this.ask<Runtime.EvaluateReturnType>("evaluate", {
      expression: `this["${MAILBOX}"]`,
    }).result.objectId;
    Reflect.deleteProperty(globalThis, MAILBOX);
  }

  /** Copies of a function's scopes, innermost first, and where it is. */
  inspect(callee: object): { scopes: Scope[]; location: Debugger.Location } {
    this.mailbox.callee = callee;
    const { objectId } = this.onMailbox("function () { return this.callee; }").result;
    const { internalProperties } = this.ask<Runtime.GetPropertiesReturnType>("getProperties", {
      objectId,
      ownProperties: true,
    });
    const internal = (name: string) => internalProperties?.find((property) => property.name === name)?.value;
    this.onMailbox("function (scopes) { this.scopes = scopes; }", internal("[[Scopes]]")?.objectId);
    if (++this.inspected % INSPECTIONS_IN_GROUP === 0) this.ask("releaseObjectGroup", { objectGroup: MAILBOX });
    return { scopes: Array.from(this.mailbox.scopes ?? []), location: internal("[[FunctionLocation]]")?.value };
  }

  /** The debugger lists every script as it is switched on. */
  scripts(): Map<string, Script> {
    const scripts = new Map<string, Script>();
    this.session.on("Debugger.scriptParsed", ({ params }) => scripts.set(params.scriptId, params));
    this.session.post("Debugger.enable");
    this.session.post("Debugger.disable");
    this.session.removeAllListeners();
    return scripts;
  }

  private onMailbox(functionDeclaration: string, objectId?: string): Runtime.CallFunctionOnReturnType {
    const given = objectId === undefined ? [] : [{ objectId }];
    return this.ask("callFunctionOn", {
      objectId: this.mailboxId,
      objectGroup: MAILBOX,
      functionDeclaration,
      arguments: given,
    });
  }

  /** A session with its own thread answers at once. */
  private ask<Answer>(method: string, parameters: object): Answer {
    let answer: Answer | Error = new Error("The inspector gave no answer.");
    this.session.post(`Runtime.${method}`, parameters, (error, result) => {
      answer = error ?? (result as Answer);
    });
    if (answer instanceof Error) throw answer;
    return answer;
  }
}

let inspector: Inspector | undefined;

/** A loader of TypeScript may move code about, and leave a map of where it was. Lines and columns count from 0. */
function originalLine(sourceMapURL: string | undefined, line: number, column: number): number {
  const encoded = /^data:application\/json;.*base64,(.*)$/.exec(sourceMapURL ?? "")?.[1];
  if (encoded === undefined) return line;
  const map = new SourceMap(JSON.parse(Buffer.from(encoded, "base64").toString()));
  return (map.findEntry(line, column) as Partial<SourceMapping>).originalLine ?? line;
}

/** Gives a way to find where a site is. Generated code has an empty name for its file. */
export function lineFinder(): (site: Site) => SourceLine {
  const connected = inspector ?? new Inspector();
  const scripts = connected.scripts();
  const locations = new Map<object, Debugger.Location>();
  return (site) => {
    const location = locations.get(site.callee) ?? connected.inspect(site.callee).location;
    locations.set(site.callee, location);
    const { url = "", sourceMapURL } = scripts.get(location.scriptId) ?? {};
    const lines = sourceBefore(site).split(/\r\n|[\n\r\u2028\u2029]/);
    const column = (lines.length > 1 ? 0 : (location.columnNumber ?? 0)) + (lines.at(-1) as string).length;
    return { file: url, line: 1 + originalLine(sourceMapURL, location.lineNumber + lines.length - 1, column) };
  };
}

export class InspectedClosures implements Closures {
  readonly isProxy: Closures["isProxy"] = types.isProxy;
  private readonly scopes = new Map<object, object[]>();
  /** Each scope that has been asked about, with a function that sees it and how far out it is. */
  private readonly used = new Map<object, [callee: object, depth: number]>();
  /** The copies that have been made since the last `refresh`. */
  private fresh = new WeakSet<object>();
  /** The functions of a module share one copy of its scope. */
  private readonly modules = new Map<string, object>();

  scopeOf(callee: object, name: string): object | undefined {
    const scopes = this.scopes.get(callee) ?? this.read(callee);
    this.scopes.set(callee, scopes);
    const depth = scopes.findIndex((scope) => Object.hasOwn(scope, name));
    const scope = scopes[depth];
    if (scope === undefined || scope === globalThis) return scope;
    this.used.set(scope, [callee, depth]);
    if (!this.fresh.has(scope)) this.reread(scope, callee, depth);
    return scope;
  }

  refresh(): void {
    this.fresh = new WeakSet();
    for (const [scope, [callee, depth]] of this.used) this.reread(scope, callee, depth);
  }

  private reread(scope: object, callee: object, depth: number): void {
    this.fresh.add(Object.assign(scope, inspector?.inspect(callee).scopes[depth]?.object));
  }

  private read(callee: object): object[] {
    inspector ??= new Inspector();
    const { scopes, location } = inspector.inspect(callee);
    const script = location?.scriptId;
    const copies = scopes.map(({ description, object }) => {
      if (description === "Global") return globalThis;
      if (description !== "Module") return object;
      this.modules.set(script, Object.assign(this.modules.get(script) ?? object, object));
      return this.modules.get(script) as object;
    });
    for (const copy of copies) this.fresh.add(copy);
    return copies;
  }
}
