import type { FightEvent } from "../engine/events.ts";
import type { DiceQuestion } from "../engine/questions.ts";

/** The hooks that Riposte calls, and what each is given. They are public: see docs/api.md. */
export interface Announcements {
  /** On the referee, before it rolls. */
  "riposte.roll": DiceQuestion & { round: number; exchange: string; step: number; key: string };
  /** On the referee, once an exchange is on record. */
  "riposte.exchange": {
    combat: Combat.Implementation | null;
    id: number;
    round: number;
    who?: string;
    events: FightEvent[];
  };
  /** On every client, when a fight's record has changed. */
  "riposte.update": { combat: Combat.Implementation | null };
}

export function announce<K extends keyof Announcements>(name: K, news: Announcements[K]): void {
  // The compiler cannot pair a hook with its argument while the name is still open.
  (Hooks.callAll as (name: string, news: unknown) => boolean)(name, news);
}
