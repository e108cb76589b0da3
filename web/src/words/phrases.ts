import type { Language } from "../library/calls";
import { ENGLISH, type Phrase } from "./en";
import { KOREAN } from "./ko";

export function sayIn(language: Language, phrase: Phrase): string {
  return (language === "ko" ? KOREAN : ENGLISH)[phrase];
}

/** These phrases in every language. */
export function sayInEach(...phrases: Phrase[]): string[] {
  return phrases.flatMap((phrase) => [ENGLISH[phrase], KOREAN[phrase]]);
}
