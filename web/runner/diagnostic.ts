/** Something to say about a place in the user's source. */
export interface Diagnostic {
  severity: "error" | "warning";
  /** 1-based; 0 when it is about no line, as a linker's error is. */
  line: number;
  message: string;
}
