/** The parts of a path in a package. */

export const nameOf = (path: string) => path.replace(/\/$/, "").replace(/.*\//, "");

/** With its last slash. */
export const folderOf = (path: string) => path.replace(/[^/]*$/, "");

/** A solution's name in lists: its path below the folder that holds them all. */
export const labelOf = (path: string) => path.replace(/^(?:submissions|solutions)\//, "");
