import { text } from "../../engine/text.ts";
import type { Address } from "../data/record.ts";
import { notify, say } from "../words.ts";
import { claim, Deposed, isReferee, mayReferee } from "./election.ts";
import { referee } from "./queue.ts";
import type { Reply } from "./refusal.ts";
import { readEnvelope, type Request } from "./requests.ts";

const CHANNEL = "system.riposte";
const RETRY_MS = 2000;
/** A request is given up after this many tries in a row that no referee heard. */
const TRIES = 8;
const REMEMBERED = 200;

type Message =
  | { type: "request"; id: string; envelope: unknown; unheard: boolean }
  | { type: "heard"; id: string }
  | { type: "reply"; id: string; reply: Reply };

const waiting = new Map<string, (message: Message) => void>();
/** What this tab has made of recent requests, so that a repeat gets the same reply. */
const replies = new Map<string, Promise<Reply>>();

function refused(key: string, args?: Record<string, string>): Reply {
  return { ok: false, reasons: [text(key, args)] };
}

/** The socket skips the sender, so this tab hears its own messages directly. */
function post(message: Message): void {
  game.socket.emit(CHANNEL, message);
  void receive(message, game.user.id);
}

async function serve(
  { id, envelope: data, unheard }: Message & { type: "request" },
  user: User.Implementation,
): Promise<void> {
  if (unheard && mayReferee()) await claim();
  if (!isReferee()) return;
  post({ type: "heard", id });
  const envelope = readEnvelope(data);
  const key = `${user.id} ${id}`;
  if (!replies.has(key)) {
    const malformed = typeof envelope === "string";
    replies.set(
      key,
      malformed ? Promise.resolve(refused("refuse.malformed", { path: envelope })) : referee(envelope, user),
    );
    if (replies.size > REMEMBERED) replies.delete(replies.keys().next().value!);
  }
  try {
    post({ type: "reply", id, reply: await replies.get(key)! });
  } catch (error) {
    // The sender tries again, and the new referee answers.
    replies.delete(key);
    if (!(error instanceof Deposed)) throw error;
  }
}

function isMessage(data: unknown): data is Message {
  return (
    typeof data === "object" &&
    data !== null &&
    "type" in data &&
    "id" in data &&
    typeof data.id === "string" &&
    data.id.length < 100
  );
}

/** Who sent a message is taken from Foundry, and never from the message. */
async function receive(data: unknown, senderId: unknown): Promise<void> {
  if (!isMessage(data)) return;
  const sender = typeof senderId === "string" ? game.users.get(senderId) : undefined;
  if (data.type !== "request") return sender?.isGM ? waiting.get(data.id)?.(data) : undefined;
  if (sender) return serve(data, sender);
  if (!isReferee()) return;
  notify("error", say("refuse.noSender"));
  post({ type: "reply", id: data.id, reply: refused("refuse.noSender") });
}

export function listen(): void {
  game.socket.on(CHANNEL, (data: unknown, senderId: unknown) => void receive(data, senderId));
}

/** Sends a request to the referee, again and again until it is answered. A repeat does nothing. */
export function send(address: Address, request: Request): Promise<Reply> {
  const id = foundry.utils.randomID();
  // What the socket would make of it, so that the GM's own requests are no different.
  const envelope: unknown = JSON.parse(JSON.stringify({ id, address, request }));
  const checked = readEnvelope(envelope);
  if (typeof checked === "string") return Promise.resolve(refused("refuse.malformed", { path: checked }));
  if (!game.users.activeGM) return Promise.resolve(refused("refuse.noGM"));

  return new Promise((resolve) => {
    let unheard = 0;
    const finish = (reply: Reply): void => {
      clearInterval(timer);
      waiting.delete(id);
      resolve(reply);
    };
    const attempt = (): void => {
      if (unheard >= TRIES) return finish(refused("refuse.unanswered"));
      post({ type: "request", id, envelope, unheard: unheard++ > 0 });
    };
    const timer = setInterval(attempt, RETRY_MS);
    waiting.set(id, (message) => (message.type === "reply" ? finish(message.reply) : void (unheard = 0)));
    attempt();
  });
}
