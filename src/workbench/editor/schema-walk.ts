// Reads the library's JSON Schema for what may be written at a path.
import type { JsonSchema } from "../../scenario/schema.ts";
import type { Term } from "./readable.ts";
import type { Step } from "./spot.ts";

interface Form {
  $ref?: string;
  anyOf?: Form[];
  allOf?: Form[];
  properties?: Record<string, Form>;
  additionalProperties?: Form | boolean;
  items?: Form;
  type?: string | string[];
  enum?: unknown[];
  const?: unknown;
  description?: string;
  default?: unknown;
  minimum?: number;
  maximum?: number;
}

/** The keys with which a map names a sheet. They are rare, and would stand among the user's own names. */
const OF_SHEETS = ["from", "sheet", "columns"];
const UNBOUNDED = 1e9;

/** Every form that a value may take at one path. */
export class Forms {
  /** Whether the last key on the way here is one of the language's, and not a name of the user's. */
  readonly isDeclared: boolean;
  private readonly all: Form[];
  private readonly schema: JsonSchema;

  constructor(schema: JsonSchema, forms: readonly Form[] = [schema], isDeclared = false) {
    const definitions = schema.definitions as Record<string, Form>;
    const spread = (form: Form): Form[] => {
      const named = definitions[form.$ref?.split("/").at(-1) ?? ""];
      return [form, ...[...(form.anyOf ?? []), ...(form.allOf ?? []), ...(named ? [named] : [])].flatMap(spread)];
    };
    this.schema = schema;
    this.all = [...new Set(forms.flatMap(spread))];
    this.isDeclared = isDeclared;
  }

  at(path: readonly Step[]): Forms {
    return path.reduce<Forms>((forms, step) => forms.inside(step), this);
  }

  keys(): Term[] {
    const names = this.all.flatMap(({ properties = {} }) => {
      const keys = Object.keys(properties);
      return keys.includes("sheet") ? keys.filter((key) => !OF_SHEETS.includes(key)) : keys;
    });
    return [...new Set(names)].map((name) => ({ name, about: this.inside(name).about() }));
  }

  /** The words that it may be. */
  words(): string[] {
    const words = this.all.flatMap((form) => form.enum ?? (form.const === undefined ? [] : [form.const]));
    return [...new Set(words.flatMap((word) => (word === null ? [] : [String(word)])))];
  }

  /** Whether it can only be a map or a list, which starts on a line of its own. */
  isBlock(): boolean {
    const types = this.all.flatMap(({ type }) => type ?? []);
    return this.words().length === 0 && types.length > 0 && types.every((type) => /object|array|null/.test(type));
  }

  about(): string | undefined {
    const description = this.all.find((form) => form.description)?.description;
    const usual = this.all.find((form) => form.default !== undefined)?.default;
    const { minimum = -UNBOUNDED, maximum = UNBOUNDED } = this.all.find((form) => form.minimum !== undefined) ?? {};
    const shown = typeof usual === "boolean" ? (usual ? "yes" : "no") : typeof usual === "object" ? undefined : usual;
    const isBounded = minimum > -UNBOUNDED && maximum < UNBOUNDED && this.words().length === 0;
    const sentences = [
      description,
      isBounded && `From ${minimum} to ${maximum}.`,
      shown !== undefined && `By default: ${shown}.`,
    ];
    return sentences.filter(Boolean).join(" ") || undefined;
  }

  private inside(step: Step): Forms {
    const { all, schema } = this;
    if (step === null)
      return new Forms(
        schema,
        all.flatMap(({ items }) => items ?? []),
        this.isDeclared,
      );
    const declared = all.flatMap(({ properties = {} }) =>
      Object.entries(properties).flatMap(([key, form]) => (key.toLowerCase() === step.toLowerCase() ? [form] : [])),
    );
    if (declared.length > 0) return new Forms(schema, declared, true);
    return new Forms(
      schema,
      all.flatMap(({ additionalProperties: other }) => (typeof other === "object" ? [other] : [])),
    );
  }
}
