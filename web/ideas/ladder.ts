/** One hint on a problem's idea, as tools/site/hints.ts makes it from the problem's hints.yaml. */
export interface Rung {
  /** By language. */
  html: Record<string, string>;
  /** The attributes of a `<grid-probe>`. */
  figure: Record<string, string> | null;
}
