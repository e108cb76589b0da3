import { language } from "../state/store";
import type { Phrase } from "./en";
import { sayIn } from "./phrases";

/** The page's own sentences. Those of the library are in `messages/`. */
export function say(phrase: Phrase, ...values: (string | number)[]): string {
  return sayIn(language.value, phrase).replace(/\{(\d)\}/g, (_, index: string) => String(values[Number(index)]));
}

/** A whole number of any length, with its thousands marked. */
export function figure(digits: string | number): string {
  return BigInt(digits).toLocaleString(language.value);
}

export function listed(items: (string | number)[]): string {
  return language.value === "ko" ? items.join(", ") : new Intl.ListFormat("en-GB").format(items.map(String));
}

export function dateAndTime(milliseconds: number): string {
  return new Date(milliseconds).toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" });
}
