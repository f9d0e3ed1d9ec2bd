/** Drafts in local storage, one for each problem and language. The keys never change. */
import type { Language } from "./host.ts";

const starters = import.meta.glob<string>("../../src/problems/*/starter.{cpp,py}", {
  query: "?raw",
  import: "default",
  eager: true,
});

function read(key: string): string | null {
  try {
    return localStorage.getItem(`gridprobe/${key}`);
  } catch {
    return null;
  }
}

/** False if storage is blocked or full. */
function write(key: string, value: string): boolean {
  try {
    localStorage.setItem(`gridprobe/${key}`, value);
    return true;
  } catch {
    return false;
  }
}

export function starterCode(problem: string, language: Language): string {
  const file = language === "cpp" ? "starter.cpp" : "starter.py";
  return starters[`../../src/problems/${problem.replaceAll("-", "_")}/${file}`] ?? "";
}

export function loadDraft(problem: string, language: Language): string {
  return read(`draft/${problem}/${language}`) ?? starterCode(problem, language);
}

export function saveDraft(problem: string, language: Language, source: string): boolean {
  return write(`draft/${problem}/${language}`, source);
}

export function loadLanguage(): Language {
  return read("draft-language") === "python" ? "python" : "cpp";
}

export function saveLanguage(language: Language): void {
  write("draft-language", language);
}
