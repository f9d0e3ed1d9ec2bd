/** The form that makes a figure of a run. The playground checks and keeps what is typed. */
import type { Command } from "../page/core.ts";
import { button, element } from "../common/dom.ts";
import type { Choices, Publication } from "./publication.ts";
import { say } from "./texts.ts";

interface Form {
  figure: Publication;
  /** Runs a command for `field`, and says beside it if the command is refused. */
  submit: (field: HTMLElement, ...command: Command) => void;
  changed: () => void;
  /** Makes the dialog anew, for a choice that changes what else there is to choose. */
  reopen: () => void;
}

function row(label: string, ...controls: (Node | string)[]): HTMLElement {
  const name = element("span", { ariaHidden: "true" }, label);
  return element("div", { className: "setting" }, name, element("div", {}, ...controls));
}

function checkbox(label: string, checked: boolean, onChange: (box: HTMLInputElement) => void) {
  const box = element("input", { type: "checkbox", checked, onchange: () => onChange(box) });
  return element("label", {}, box, label);
}

function caption({ figure, submit, changed }: Form): HTMLElement {
  const field = element("input", {
    ariaLabel: say("caption"),
    placeholder: say("caption.example"),
    value: figure.shell.status.caption,
    oninput: () => submit(field, "caption", field.value),
  });
  const leave = ({ checked }: HTMLInputElement) => {
    figure.hostSetsCaption = checked;
    changed();
  };
  return row(say("caption"), field, checkbox(say("caption.host"), figure.hostSetsCaption, leave));
}

function subject({ figure: { shell }, reopen }: Form): HTMLElement {
  const { view, hasInsight } = shell.status;
  const views: (typeof view)[] = ["player", "truth", "plain"];
  if (hasInsight) views.push("idea");
  const options = [...views, "challenge"].map((name) => new Option(say(`subject.${name}`), name));
  const list = element("select", { ariaLabel: say("subject") }, ...options);
  list.value = view;
  list.onchange = () => {
    const chosen = views[list.selectedIndex];
    if (chosen) shell.perform("view", chosen);
    else shell.perform("by-hand");
    reopen();
  };
  return row(say("subject"), list);
}

function challenge({ figure, submit }: Form): HTMLElement {
  const { budget, limit, offersHints } = figure.shell.status;
  const field = element("input", {
    ...{ type: "number", inputMode: "numeric", min: "0", ariaLabel: say("budget") },
    placeholder: budget === null ? String(limit) : "",
    value: String(budget ?? ""),
    oninput: () => submit(field, "budget", field.value),
  });
  const offer = (box: HTMLInputElement) => submit(box, "offer-hints", box.checked);
  return row(say("budget"), field, checkbox(say("hints"), offersHints, offer));
}

function strip({ figure, submit }: Form): HTMLElement {
  const field = element("input", {
    ariaLabel: say("strip"),
    placeholder: say("strip.example"),
    value: figure.shell.status.strip,
    oninput: () => submit(field, "strip", field.value),
  });
  return row(say("strip"), field);
}

/** A built-in solver can follow a reader's grid. A program's source has to travel in the link. */
function extras({ figure: { shell }, submit, reopen }: Form): HTMLElement[] {
  const { showsSource, editable, origin, solver } = shell.status;
  const isRecorded = ["program", "hand", "log"].includes(solver);
  const show = (box: HTMLInputElement) => {
    submit(box, "shows-source", box.checked);
    if (!isRecorded || !box.checked || shell.status.sourceIncluded) return;
    shell.perform("include-source", true);
    reopen();
  };
  const allow = (box: HTMLInputElement) => submit(box, "editable", box.checked);
  const boxes = [
    ...(!isRecorded || origin !== null ? [checkbox(say("extras.source"), showsSource, show)] : []),
    ...(isRecorded ? [] : [checkbox(say("extras.edit"), editable, allow)]),
  ];
  return boxes.length > 0 ? [row(say("extras"), ...boxes)] : [];
}

function steps({ figure, submit }: Form): HTMLElement {
  const { lastStep, steps: chosen } = figure.shell.status;
  const end = (label: string, index: 0 | 1, usual: number) =>
    element("input", {
      ...{ type: "number", inputMode: "numeric", min: "0", max: String(lastStep) },
      ariaLabel: say(label),
      placeholder: String(usual),
      value: chosen ? String(figure.range[index]) : "",
      oninput: ({ target }) => {
        from.ariaInvalid = to.ariaInvalid = null;
        const range = { first: Number(from.value), last: to.value ? Number(to.value) : lastStep };
        submit(target as HTMLElement, "steps", from.value || to.value ? range : null);
      },
    });
  const from = end("steps.from", 0, 0);
  const to = end("steps.to", 1, lastStep);
  return row(say("steps"), from, "–", to);
}

function highlights({ figure, submit }: Form, pick: () => void): HTMLElement {
  const count = figure.shell.status.highlights;
  const choose = button(say("highlights.pick"), pick);
  const clear = button(say("highlights.clear", count), () => {
    submit(clear, "clear-highlights");
    choose.focus();
    clear.remove();
  });
  choose.disabled = figure.shell.status.inHand;
  return row(say("highlights"), choose, ...(count > 0 ? [clear] : []));
}

function region({ figure: { choices, zoomedTo }, changed }: Form): HTMLElement {
  if (!zoomedTo) {
    return row(say("region"), element("span", { className: "muted" }, say("region.how")));
  }
  const keep = ({ checked }: HTMLInputElement) => {
    choices.zoom = checked ? zoomedTo : null;
    changed();
  };
  return row(say("region"), checkbox(say("region.keep"), choices.zoom !== null, keep));
}

function presentation({ figure: { choices }, changed }: Form): HTMLElement {
  const themes = ["system", "light", "dark"].map((name) => new Option(say(`theme.${name}`), name));
  const theme = element("select", { ariaLabel: say("theme") }, ...themes);
  theme.value = choices.theme;
  theme.onchange = () => {
    choices.theme = theme.value as Choices["theme"];
    changed();
  };
  const autoplay = checkbox(say("autoplay"), choices.autoplay, ({ checked }) => {
    choices.autoplay = checked;
    changed();
  });
  return row(say("theme"), theme, autoplay);
}

function source({ figure, submit }: Form): HTMLElement {
  const include = (box: HTMLInputElement) => {
    submit(box, "include-source", box.checked);
    box.checked = figure.shell.status.sourceIncluded;
  };
  const { sourceIncluded } = figure.shell.status;
  return row(say("source"), checkbox(say("source.include"), sourceIncluded, include));
}

/** `pickHighlights` leaves the dialog for the board. */
export function settings(
  figure: Publication,
  {
    changed,
    reopen,
    pickHighlights,
  }: Pick<Form, "changed" | "reopen"> & { pickHighlights: () => void },
): HTMLFieldSetElement {
  const { shell } = figure;
  const error = element("p", { className: "error", role: "alert" });
  const submit: Form["submit"] = (field, ...command) => {
    const refusal = shell.execute(...command);
    error.textContent = refusal;
    field.ariaInvalid = refusal === null ? null : "true";
    changed();
  };
  const { inHand, highlights: highlighted, origin, valid, view } = shell.status;
  const hasRun = !inHand && view !== "plain" && view !== "idea";
  const form = { figure, submit, changed, reopen };
  return element(
    "fieldset",
    { ariaLabel: say("figure") },
    element("h3", {}, say("figure")),
    ...(inHand ? [challenge(form)] : valid ? [subject(form)] : []),
    caption(form),
    ...(hasRun ? [steps(form), strip(form), ...extras(form)] : []),
    ...(inHand && highlighted === 0 ? [] : [highlights(form, pickHighlights)]),
    region(form),
    presentation(form),
    ...(origin !== null ? [source(form)] : []),
    error,
  );
}
