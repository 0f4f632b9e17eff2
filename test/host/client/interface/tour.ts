import { html } from "../dom.ts";
import { game } from "../state.ts";
import { background, checkOptions, record, strictClass } from "../strict.ts";

export class Tour {
  stepIndex = -1;
  targetElement: Element | null = null;
  #box?: HTMLElement;

  constructor(public config) {
    checkOptions(
      "A tour",
      config,
      "namespace id title description steps display canBeResumed restricted localization suggestedNextTours",
    );
    for (const step of config.steps)
      checkOptions("A tour's step", step, "id title content selector tooltipDirection restricted");
  }
  static async fromJSON(path: string) {
    return new this(await (await fetch(path)).json());
  }
  get title(): string {
    return game.i18n.localize(this.config.title);
  }
  get steps() {
    return this.config.steps.filter((step) => !step.restricted || game.user.isGM);
  }
  get currentStep() {
    return this.steps[this.stepIndex] ?? null;
  }
  get hasNext(): boolean {
    return this.stepIndex < this.steps.length - 1;
  }
  async start() {
    return this.progress(0);
  }
  async next() {
    return this.progress(this.stepIndex + 1);
  }
  async complete() {
    return this.progress(this.steps.length);
  }
  exit(): void {
    this.#box?.remove();
  }
  async _preStep() {}
  async _postStep() {}

  async progress(index: number) {
    if (this.currentStep) await this._postStep();
    this.#box?.remove();
    this.stepIndex = index;
    if (!this.currentStep) return;
    await this._preStep();
    const { id, selector, title, content } = this.currentStep;
    this.targetElement = selector ? document.querySelector(selector) : null;
    if (selector && !this.targetElement) record(`The tour step "${id}" finds nothing at "${selector}".`);
    const box = html(`<aside class="tour themed theme-dark"><h3 class="step-title">${game.i18n.localize(title)}</h3>
      <p class="content">${game.i18n.localize(content)}</p><button type="button" data-action="next">${this.hasNext ? "Next" : "Done"}</button></aside>`);
    box.lastElementChild.addEventListener("click", () => background(this.next()));
    this.#box = document.body.appendChild(box);
  }
}

strictClass(Tour);
