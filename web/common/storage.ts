/** Our part of the browser's storage, which may be blocked or full. Keys never change. */

const prefix = "gridprobe/";

function store(area: () => Storage) {
  const guarded = <Result>(use: (storage: Storage) => Result, fallback: Result): Result => {
    try {
      return use(area());
    } catch {
      return fallback;
    }
  };
  return {
    read: (key: string) => guarded((storage) => storage.getItem(prefix + key), null),
    /** Null removes the key. False if the value could not be kept. */
    write: (key: string, value: string | null) =>
      guarded((storage) => {
        if (value === null) storage.removeItem(prefix + key);
        else storage.setItem(prefix + key, value);
        return true;
      }, false),
    keysUnder: (folder: string) =>
      guarded((storage) => Object.keys(storage), [])
        .filter((key) => key.startsWith(`${prefix}${folder}/`))
        .map((key) => key.slice(prefix.length)),
  };
}

/** Shared by every tab, and kept between visits. */
export const shared = store(() => localStorage);
/** This tab's alone. It outlives a reload. */
export const thisTab = store(() => sessionStorage);
