/** What the browser keeps of brought problems, in IndexedDB. Keys never change. */
import { createStore, delMany, get, promisifyRequest, set, setMany } from "idb-keyval";

import type { Locker } from "../runner/builder.ts";

export interface Label {
  version: 1;
  id: string;
  name: string;
  /** In milliseconds since 1970. */
  usedAt: number;
}

type StoredFile = [path: string, bytes: Uint8Array];

const store = createStore("gridprobe", "problems");
const under = (folder: string) => IDBKeyRange.bound(`${folder}/`, `${folder}0`, false, true);

function valuesUnder<Value>(folder: string): Promise<Value[]> {
  return store("readonly", (table) =>
    promisifyRequest(table.getAll(under(folder)) as IDBRequest<Value[]>),
  );
}

/** Storage may be blocked, and then holds nothing. */
async function orElse<Value>(read: () => Promise<Value>, nothing: Value): Promise<Value> {
  try {
    return await read();
  } catch {
    return nothing;
  }
}

/** Each write resolves to whether it was kept. */
const tryTo = (write: () => Promise<unknown>) => orElse(() => write().then(() => true), false);

export const shelf = {
  /** The last used first. */
  labels: async () =>
    (await orElse(() => valuesUnder<Label>("problem"), [])).sort((a, b) => b.usedAt - a.usedAt),
  files: (id: string) => orElse(() => valuesUnder<StoredFile>(`file/${id}`), []),

  /** Files are stored one by one, so two tabs that edit different ones lose nothing. */
  write: (label: Label, files: Iterable<StoredFile>) =>
    tryTo(() =>
      setMany(
        [
          [`problem/${label.id}`, label],
          ...Array.from(files, (file): [string, unknown] => [`file/${label.id}/${file[0]}`, file]),
        ],
        store,
      ),
    ),
  removeFile: (id: string, path: string) =>
    tryTo(() => delMany([`file/${id}/${path}`, `binary/${id}/${path}`], store)),
  remove: (id: string) =>
    tryTo(() =>
      store("readwrite", (table) => {
        for (const key of [`problem/${id}`, under(`file/${id}`), under(`binary/${id}`)])
          table.delete(key);
        return promisifyRequest(table.transaction);
      }),
    ),

  locker: (id: string, path: string): Locker => ({
    read: () => orElse(() => get(`binary/${id}/${path}`, store), undefined),
    write: (compiled) => tryTo(() => set(`binary/${id}/${path}`, compiled, store)),
  }),

  testlib: () => orElse(() => get<string>("testlib.h", store), undefined),
  keepTestlib: (text: string) => tryTo(() => set("testlib.h", text, store)),
};
