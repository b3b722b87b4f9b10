// The games in the browser's own storage.
import { type DBSchema, type IDBPDatabase, openDB } from "idb";

import type { Changes, Files } from "./files";
import type { Label } from "./project";

interface Schema extends DBSchema {
  labels: { key: string; value: Label };
  files: { key: [id: string, path: string]; value: Uint8Array };
}

const STORES = ["labels", "files"] as const;

/** An array sorts after any text. */
const filesOf = (id: string) => IDBKeyRange.bound([id], [id, []]);

export class Database {
  private connection: Promise<IDBPDatabase<Schema>> | undefined;

  async list(): Promise<Label[]> {
    return (await this.connect()).getAll("labels");
  }

  /** A game that has been deleted has no files. */
  async read(id: string): Promise<Files> {
    const { store } = (await this.connect()).transaction("files");
    const [keys, all] = await Promise.all([
      store.getAllKeys(filesOf(id)),
      store.getAll(filesOf(id)),
    ]);
    return new Map(keys.map(([, path], index) => [path, all[index] ?? new Uint8Array()]));
  }

  /**
   * Gives what the changes replaced, or nothing if the game was not there. No request waits for
   * another's answer, so the browser can finish alone if the page closes or crashes.
   */
  async write(label: Label, changes: Changes): Promise<Changes | undefined> {
    const transaction = (await this.connect()).transaction(STORES, "readwrite");
    const [labels, files] = [transaction.objectStore("labels"), transaction.objectStore("files")];
    const paths = [...changes.keys()];
    const requests = Promise.all([
      labels.count(label.id),
      Promise.all(paths.map((path) => files.get([label.id, path]))),
      transaction.done,
      labels.put(label),
      ...[...changes].map(([path, bytes]) =>
        bytes ? files.put(bytes, [label.id, path]) : files.delete([label.id, path]),
      ),
    ]);
    transaction.commit();
    const [count, replaced] = await requests;
    return count > 0 ? new Map(paths.map((path, index) => [path, replaced[index]])) : undefined;
  }

  async remove(id: string): Promise<void> {
    const transaction = (await this.connect()).transaction(STORES, "readwrite");
    await Promise.all([
      transaction.objectStore("labels").delete(id),
      transaction.objectStore("files").delete(filesOf(id)),
      transaction.done,
    ]);
  }

  private connect(): Promise<IDBPDatabase<Schema>> {
    return (this.connection ??= openDB<Schema>("weecade-studio", 1, {
      upgrade(database) {
        database.createObjectStore("labels", { keyPath: "id" });
        database.createObjectStore("files");
      },
      // As when the user clears the site's data.
      terminated: () => (this.connection = undefined),
    }));
  }
}
