import type { Language } from "../library/calls";
import { ENGLISH, type Phrase } from "./en";
import { KOREAN } from "./ko";

export function sayIn(language: Language, phrase: Phrase): string {
  return (language === "ko" ? KOREAN : ENGLISH)[phrase];
}
