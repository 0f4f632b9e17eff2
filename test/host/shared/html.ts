// The HTML that survives sanitising (T24), after CONST.ALLOWED_HTML_TAGS and ALLOWED_HTML_ATTRIBUTES.
const words = (text: string): string[] => text.trim().split(/\s+/);

export const ALLOWED_TAGS = words(`
  header main section article aside nav footer div address h1 h2 h3 h4 h5 h6 hr br p blockquote summary details span
  code pre a label abbr cite mark q ruby rp rt small time var kbd samp dfn sub sup strong em b i u s del ins ol ul li
  dl dd dt menu table thead tbody tfoot tr th td col colgroup form input select option button datalist fieldset legend
  meter optgroup progress textarea output figure figcaption caption img file-picker prose-mirror`);

export const ALLOWED_ATTRIBUTES: Record<string, string[]> = {
  "*": words("class data-* id title style draggable aria-* tabindex dir hidden inert role lang autofocus spellcheck"),
  a: words("href name target rel"),
  button: words("disabled name type value"),
  col: ["span"],
  colgroup: ["span"],
  details: ["open"],
  fieldset: ["disabled"],
  "file-picker": words("disabled name value placeholder readonly required type"),
  form: ["name"],
  img: words("height src width alt"),
  input: words("checked disabled name value placeholder type alt list max min readonly size step required"),
  label: ["for"],
  li: ["value"],
  meter: words("value min max low high optimum"),
  ol: words("reversed start type"),
  optgroup: words("disabled label"),
  option: words("disabled selected label value"),
  output: words("for form name"),
  progress: words("max value"),
  "prose-mirror": words("disabled name value placeholder readonly required toggled open"),
  select: words("name disabled multiple size required"),
  td: words("colspan headers rowspan"),
  textarea: words("rows cols disabled name readonly wrap required"),
  th: words("abbr colspan headers rowspan scope"),
  time: ["datetime"],
};
