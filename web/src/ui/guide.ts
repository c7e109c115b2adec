import type { Language } from "../language/language.ts";

export const PROBLEM_URL = "https://school.programmers.co.kr/learn/courses/30/lessons/154538";

export const GUIDES: Record<Language, string> = { ko: "guide.html", en: "guide.en.html" };

/** Of the guide beside that page, or "" where there is none, as beside the offline file. */
export const guideBeside = (page: string, language: Language): string =>
  page && !IS_OFFLINE_FILE ? new URL(GUIDES[language], page).href : "";
