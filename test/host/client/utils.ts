import * as objects from "../shared/objects.ts";
import { fromUuid, fromUuidSync } from "./data/uuid.ts";
import { cleanHTML } from "./dom.ts";
import { boot } from "./state.ts";
import { checkOptions } from "./strict.ts";

const { deepClone, escapeHTML, expandObject, flattenObject, getProperty, isPlain, randomID, setProperty } = objects;

/** Changes `original` itself unless `inplace` is false. */
function mergeObject(original, other = {}, options: any = {}) {
  checkOptions("mergeObject", options, "inplace insertKeys insertValues overwrite");
  const { inplace = true, insertKeys = true, insertValues = true, overwrite = true } = options;
  const merge = (target, changes, insert: boolean) => {
    for (const [key, value] of Object.entries(changes)) {
      if (isPlain(value) && isPlain(target[key])) merge(target[key], value, insertValues);
      else if (Object.hasOwn(target, key) ? overwrite : insert) target[key] = value;
    }
    return target;
  };
  return merge(inplace ? original : deepClone(original), expandObject(other), insertKeys);
}

function debounce(callback: Function, delay: number) {
  let timer: ReturnType<typeof setTimeout>;
  return function (this: unknown, ...args) {
    clearTimeout(timer);
    timer = setTimeout(() => callback.apply(this, args), delay);
  };
}

function saveDataToFile(data: string, type: string, download: string): void {
  Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(new Blob([data], { type })),
    download,
  }).click();
}

export const utils = {
  cleanHTML,
  debounce,
  deepClone,
  escapeHTML,
  expandObject,
  flattenObject,
  fromUuid,
  fromUuidSync,
  getProperty,
  getRoute: (path: string) => `${boot.base}/${path.replace(/^\//, "")}`,
  hasProperty: (object, path: string) => getProperty(object, path) !== undefined,
  mergeObject,
  randomID,
  saveDataToFile,
  setProperty,
};

/** Nothing is heard: the file is only fetched, so that a wrong path shows and a test can see the request. */
export const AudioHelper = {
  async play(data, _push = false): Promise<void> {
    checkOptions("AudioHelper.play", data, "src volume loop autoplay channel");
    await fetch(data.src);
  },
};
