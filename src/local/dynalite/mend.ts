import stores from "dynalite/db/index.js";

const { create } = stores;

/**
 * dynalite ends a query by calling its iterator's `return`, if there is one, and LevelDB's have only
 * `close`. Each would stay open for good, and with it the memory and the files that it read from.
 */
export function closeIteratorsAfterQueries(): void {
  stores.create = (options) => {
    const store = create(options);
    const values = store.db.values.bind(store.db);
    store.db.values = (range) => {
      const iterator = values(range);
      return Object.assign(iterator, { return: () => iterator.close() });
    };
    return store;
  };
}
