import { type Code, type Meaning, Names } from "../../expr/scope.ts";
import { fold } from "../../results/spelling.ts";

/** One word of some metrics' names, such as `Red` in `win.Red`. */
class Branch {
  read: (() => Code) | undefined;
  readonly branches: Map<string, Branch> = new Map();

  meaning(): Meaning {
    const members = new Names();
    for (const [word, branch] of this.branches) members.add(word, () => branch.meaning());
    return { value: this.read?.(), members };
  }
}

/** Some names, and then the first words of metrics where those hide none of them. */
class NamesAtEnd extends Names {
  private readonly roots: ReadonlyMap<string, [word: string, branch: Branch]>;

  constructor(others: Names, roots: NamesAtEnd["roots"]) {
    super(others);
    this.roots = roots;
  }

  override find(name: string, at: number): Meaning | undefined {
    return super.has(name) ? super.find(name, at) : this.roots.get(fold(name))?.[1].meaning();
  }

  override has(name: string): boolean {
    return super.has(name) || this.roots.has(fold(name));
  }

  override all(): string[] {
    const words = [...this.roots.values()].flatMap(([word]) => (super.has(word) ? [] : [word]));
    return [...words, ...super.all()];
  }
}

/** The metrics that an expression can read. Each of a scenario's own can read all before it, so these are added to as it goes. */
export class MetricNames {
  size = 0;
  private readonly folded = new Set<string>();
  private readonly top = new Branch();
  /** By their folded form. Of two that differ only in letter case, the first is kept. */
  private readonly roots = new Map<string, [word: string, branch: Branch]>();

  add(name: string, read: () => Code): void {
    let branch = this.top;
    for (const word of name.split(".")) {
      const next = branch.branches.get(word) ?? new Branch();
      branch.branches.set(word, next);
      // A bare `draw` is the winner of a drawn battle.
      if (branch === this.top && word !== "draw" && !this.roots.has(fold(word)))
        this.roots.set(fold(word), [word, next]);
      branch = next;
    }
    branch.read = read;
    this.folded.add(fold(name));
    this.size++;
  }

  has(name: string): boolean {
    return this.folded.has(fold(name));
  }

  beside(others: Names): Names {
    return new NamesAtEnd(others, this.roots);
  }
}
