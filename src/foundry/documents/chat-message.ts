import { followChat } from "../compat/chat-log.ts";

export class RiposteMessage<S extends ChatMessage.SubType = ChatMessage.SubType> extends foundry.documents
  .ChatMessage<S> {
  /** Fills a card's content for this user. The applications supply it. */
  static drawCard: (message: ChatMessage.Implementation, content: HTMLElement) => Promise<void>;

  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const element = await super.renderHTML(options);
    const content = element.querySelector<HTMLElement>(".message-content");
    if (!content || this.type !== "exchange" || !this.isContentVisible) return element;
    await RiposteMessage.drawCard(this, content);
    followChat();
    return element;
  }
}
