/** Members of the chat log that Foundry's types leave out. */
interface Log {
  rendered: boolean;
  isAtBottom: boolean;
  scrollBottom(): Promise<void>;
}

/** The log follows a new card, but not one that grows. */
export function followChat(): void {
  const log = ui.chat as Partial<Log> | undefined;
  if (log?.rendered && log.isAtBottom) setTimeout(() => void log.scrollBottom?.());
}
