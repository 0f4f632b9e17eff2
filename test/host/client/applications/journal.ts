import { escapeHTML } from "../../shared/objects.ts";
import { record } from "../strict.ts";
import { drawn } from "./application.ts";
import { DocumentSheetV2 } from "./sheets.ts";
import { enrichHTML } from "./text.ts";

const slug = (heading: Element): string =>
  heading.id ||
  heading.textContent
    .trim()
    .toLowerCase()
    .replaceAll(/[\s-]+/g, "-")
    .replaceAll(/["']/g, "")
    .slice(0, 64);

/** Shows one page at a time. `render({pageId, anchor})` opens a page at a heading. */
export class JournalEntrySheet extends drawn(DocumentSheetV2) {
  static DEFAULT_OPTIONS = {
    classes: ["journal-sheet", "journal-entry"],
    viewPermission: 2,
    window: { resizable: true },
    position: { width: 900, height: 700 },
    actions: {
      goToPage(this: any, _event, { dataset }) {
        return this.render({ pageId: dataset.pageId });
      },
    },
  };
  pageId = null;

  get title(): string {
    return this.document.name;
  }
  async _renderHTML(_context, { pageId }) {
    const pages = this.document.pages.contents.sort((a, b) => a.sort - b.sort);
    if (pageId && !this.document.pages.has(pageId)) record(`The journal "${this.title}" has no page ${pageId}.`);
    const page = this.document.pages.get(pageId ?? this.pageId) ?? pages[0];
    this.pageId = page?.id ?? null;
    const links = pages.map(
      ({ id, name }) =>
        `<li class="page${id === page.id ? " active" : ""}"><a data-action="goToPage" data-page-id="${id}">${escapeHTML(name)}</a></li>`,
    );
    const body = page
      ? `<article class="journal-entry-page text" data-page-id="${page.id}">
        ${page.title.show ? `<header class="journal-page-header"><h1>${escapeHTML(page.name)}</h1></header>` : ""}
        <section class="journal-page-content">${await enrichHTML(page.text.content)}</section></article>`
      : "";
    return `<aside class="journal-sidebar"><nav class="toc"><ol>${links.join("")}</ol></nav></aside>
      <section class="journal-entry-content">${body}</section>`;
  }
  async _onRender(_context, { anchor }) {
    if (!anchor) return;
    const headings = this.element.querySelectorAll(".journal-page-content :is(h1, h2, h3, h4, h5, h6)");
    const heading = [...headings].find((each) => slug(each) === anchor);
    if (heading) heading.scrollIntoView();
    else record(`The page ${this.pageId} of "${this.title}" has no heading "${anchor}".`);
  }
}

export class RollTableSheet extends drawn(DocumentSheetV2) {
  static DEFAULT_OPTIONS = {
    classes: ["roll-table-sheet"],
    position: { width: 560 },
    actions: {
      drawResult(this: any) {
        return this.document.draw();
      },
    },
  };

  async _renderHTML() {
    const rows = this.document.results.contents
      .sort((a, b) => a.range[0] - b.range[0])
      .map(({ range, name, description }) => {
        return `<tr><td>${[...new Set(range)].join("–")}</td><td><b>${escapeHTML(name)}</b> ${description}</td></tr>`;
      });
    return `<div class="scrollable">${this.document.description}<table>${rows.join("")}</table></div>
      <button type="button" data-action="drawResult">Draw Result</button>`;
  }
  async _onRender() {}
}
