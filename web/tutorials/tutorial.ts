/** Gives a tutorial the playground's theme and its offline copy, and marks the query that each figure is showing. */
import { keepOffline } from "../common/offline.ts";
import { Preferences } from "../common/preferences.ts";

const system = matchMedia("(prefers-color-scheme: dark)");

function applyTheme(): void {
  const chosen = new Preferences().get("theme");
  document.documentElement.dataset.theme = chosen ?? (system.matches ? "dark" : "light");
}

applyTheme();
system.addEventListener("change", applyTheme);

function offerRelease(update: () => void): void {
  const offer = document.querySelector<HTMLButtonElement>("#update");
  if (offer) Object.assign(offer, { hidden: false, onclick: update });
}

void keepOffline("../../", offerRelease, () => location.reload());

for (const figure of document.querySelectorAll("grid-probe")) {
  const links = document.querySelectorAll<HTMLElement>(`a[href="#${figure.id}"][data-step]`);
  for (const type of ["ready", "step"] as const) {
    figure.addEventListener(type, ({ detail }) => {
      for (const link of links) {
        link.ariaCurrent = Number(link.dataset.step) === detail.step ? "step" : null;
      }
    });
  }
}
