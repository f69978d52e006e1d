import type { Reply, Task } from "../../results/tasks.ts";
import type { ToWorker } from "./messages.ts";

/** A task lasts some tenths of a second. One that nobody wants is waited for this long, to keep its worker warm. */
const MILLISECONDS_OF_GRACE = 1000;

/** A call. The tasks of one in the background wait for those of any other. */
export interface Owner {
  isInBackground: boolean;
}

interface Order {
  task: Task;
  owner: Owner;
  answer(reply: Reply): void;
}

interface Hand {
  worker: Worker;
  order?: Order;
}

/** The workers that fight, shared by every call. They start as they are needed. */
export class Crew {
  readonly size: number;
  private readonly startWorker: () => Worker;
  private readonly hands = new Set<Hand>();
  private waiting: Order[] = [];

  constructor(size: number, startWorker: () => Worker) {
    this.size = size;
    this.startWorker = startWorker;
  }

  add(order: Order): void {
    this.waiting.push(order);
    this.handOut();
  }

  /** Whether it has tasks waiting, and none under way. */
  isKeptWaiting(owner: Owner): boolean {
    const isOwn = (order?: Order): boolean => order?.owner === owner;
    return this.waiting.some(isOwn) && ![...this.hands].some(({ order }) => isOwn(order));
  }

  /** Forgets an owner's tasks. A worker that is lost in one is replaced. */
  dismiss(owner: Owner): void {
    this.waiting = this.waiting.filter((order) => order.owner !== owner);
    for (const hand of this.hands) {
      const { order } = hand;
      if (order?.owner === owner) setTimeout(() => hand.order === order && this.retire(hand), MILLISECONDS_OF_GRACE);
    }
  }

  private retire(hand: Hand): void {
    hand.worker.terminate();
    this.hands.delete(hand);
    this.handOut();
  }

  private hire(): Hand {
    const hand: Hand = { worker: this.startWorker() };
    hand.worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      const { order } = hand;
      hand.order = undefined;
      this.handOut();
      order?.answer(data);
    };
    hand.worker.onerror = ({ message }) => {
      hand.order?.answer({ failure: `A worker died: ${message ?? "the browser gave no reason"}` });
      this.retire(hand);
    };
    this.hands.add(hand);
    return hand;
  }

  private handOut(): void {
    while (this.waiting.length > 0) {
      const idle = [...this.hands].find(({ order }) => order === undefined);
      if (idle === undefined && this.hands.size >= this.size) return;
      const hand = idle ?? this.hire();
      const first = this.waiting.findIndex(({ owner }) => !owner.isInBackground);
      const [order] = this.waiting.splice(Math.max(0, first), 1) as [Order];
      hand.order = order;
      hand.worker.postMessage({ kind: "fight", task: order.task } satisfies ToWorker);
    }
  }
}
