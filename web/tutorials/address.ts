const pages = Object.keys(import.meta.glob("./*.html"));

/** Where a problem's tutorial is, relative to the playground. One that has none gets the index. */
export function tutorialUrl(problem: string, language: string): string {
  const ending = language === "en" ? ".html" : `.${language}.html`;
  const names = [`${problem}${ending}`, `${problem}.html`, `index${ending}`];
  return `./web/tutorials/${names.find((name) => pages.includes(`./${name}`)) ?? "index.html"}`;
}
