import {
  ArrayField,
  BooleanField,
  HTMLField,
  NumberField,
  ObjectField,
  SchemaField,
  StringField,
} from "../data/fields.ts";
import { Roll } from "../dice.ts";
import { Document } from "./document.ts";
import { filed, number, optionalText, requiredName, text } from "./schema.ts";

export class JournalEntry extends Document {
  static override documentName = "JournalEntry";

  static override defineSchema() {
    return { ...super.defineSchema(), ...filed() };
  }
}

export class JournalEntryPage extends Document {
  static override documentName = "JournalEntryPage";

  static override defineSchema() {
    return {
      ...super.defineSchema(),
      name: requiredName(),
      type: new StringField({ required: true, choices: ["text"], initial: "text" }),
      title: new SchemaField({ show: new BooleanField({ initial: true }), level: number(1, { min: 1, max: 6 }) }),
      text: new SchemaField({ content: new HTMLField(), format: number(1, { choices: [1, 2] }) }),
      sort: number(0),
      ownership: new ObjectField({ initial: { default: -1 } }),
    };
  }
}

export class RollTable extends Document {
  static override documentName = "RollTable";

  static override defineSchema() {
    return {
      ...super.defineSchema(),
      ...filed(),
      img: optionalText("icons/svg/d20-grey.svg"),
      description: new HTMLField(),
      formula: text(),
      replacement: new BooleanField({ initial: true }),
      displayRoll: new BooleanField({ initial: true }),
    };
  }

  getResultsForRoll(total: number) {
    return this.results.filter(({ range: [low, high], drawn }) => !drawn && total >= low && total <= high);
  }
  async roll({ roll = new Roll(this.formula) } = {}) {
    const rolled = await new Roll(roll.formula).evaluate();
    return { roll: rolled, results: this.getResultsForRoll(rolled.total) };
  }
  async draw({ displayChat = true, ...options } = {}) {
    const drawn = await this.roll(options);
    const content = drawn.results.map((result) => `<p>${result.name} ${result.description}</p>`).join("");
    if (displayChat) await drawn.roll.toMessage({ flavor: this.name, content });
    return drawn;
  }
}

export class TableResult extends Document {
  static override documentName = "TableResult";

  static override defineSchema() {
    return {
      ...super.defineSchema(),
      type: new StringField({ required: true, choices: ["text", "document"], initial: "text" }),
      name: text(),
      img: optionalText(),
      description: new HTMLField(),
      documentUuid: optionalText(),
      weight: number(1, { integer: true, positive: true }),
      range: new ArrayField(new NumberField({ integer: true }), { min: 2, max: 2 }),
      drawn: new BooleanField(),
    };
  }
}
