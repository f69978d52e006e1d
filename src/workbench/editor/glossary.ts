import type { RulesResult } from "../../results/results.ts";
import { fold } from "../../results/spelling.ts";

/** What `broadside rules` says of each name, by the heading of its section. */
export class Glossary {
  private readonly sections = new Map<string, Map<string, string>>();
  private readonly reference: RulesResult;

  constructor(reference: RulesResult) {
    this.reference = reference;
    for (const { heading, rows } of reference.sections) {
      const meanings = new Map<string, string>();
      for (const row of rows) {
        // A row may be for several names, and show how one is used: "friends, enemies", "self.has(tag)".
        const names = (row[0] ?? "").replace(/\([^)]*\)|\.<[^>]*>/g, "").split(", ");
        for (const name of names) if (!meanings.has(fold(name))) meanings.set(fold(name), row.at(-1) ?? "");
      }
      this.sections.set(heading, meanings);
    }
  }

  /** From the first of these sections that has the name. */
  meaning(name: string, ...headings: string[]): string | undefined {
    return headings.map((heading) => this.sections.get(heading)?.get(fold(name))).find(Boolean);
  }

  /** The first column of a section. */
  names(heading: string): string[] {
    return this.rows(heading).flatMap(([name]) => name || []);
  }

  rows(heading: string): string[][] {
    return this.reference.sections.find((section) => section.heading === heading)?.rows ?? [];
  }
}
