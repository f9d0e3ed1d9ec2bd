/** Where a problem's tutorial is, relative to the playground. */
export function tutorialUrl(problem: string, language: string): string {
  return `./web/tutorials/${problem}${language === "en" ? "" : `.${language}`}.html`;
}
