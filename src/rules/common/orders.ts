import type { Question } from "../../engine/questions.ts";

/** `usual` asks a player only what matters, and a monster nothing. */
export const ORDERS = ["usual", "ask", "auto", "never"] as const;
export type Order = (typeof ORDERS)[number];

/** Whether a question goes to a person, given the fighter's standing order for it. */
export function mustAsk(question: Question, order: Order, attended: boolean): boolean {
  if (question.kind === "dice")
    return Boolean(question.personal) && (order === "ask" || (order === "usual" && attended));
  if (question.ruling || order === "ask") return true;
  return order === "usual" && attended && question.matters;
}

/** The answer to a choice that nobody is asked. */
export function orderedChoice(question: Extract<Question, { kind: "choice" }>, order: Order): string | null {
  return order === "never" ? null : question.advice;
}
