/** @param {unknown} value */
export const isCount = (value) => Number.isSafeInteger(value) && Number(value) >= 0;

/**
 * A JSON value in `localStorage`. It is read afresh for every change, so that tabs add to each other's.
 * @template T
 * @param {string} name
 * @param {(value: any) => value is T} isWhole
 * @returns {{read: () => T | undefined, write: (value: T) => void}} `read` gives nothing if storage is empty, denied,
 *   damaged or from a newer version
 */
export function kept(name, isWhole) {
  const key = `connect-n/${name}`;
  /** @type {T | undefined} what storage would not take, kept for as long as the page is open */
  let unsaved;

  function stored() {
    try {
      const value = JSON.parse(localStorage.getItem(key) ?? "null");
      return isWhole(value) ? value : undefined;
    } catch {
      return undefined;
    }
  }

  /** @param {T} value */
  function write(value) {
    try {
      const unreadable = stored() ? null : localStorage.getItem(key);
      if (unreadable) localStorage.setItem(`connect-n/set-aside/${name}-${Date.now()}`, unreadable);
      localStorage.setItem(key, JSON.stringify(value));
      unsaved = undefined;
    } catch {
      unsaved = value;
    }
  }

  return { read: () => unsaved ?? stored(), write };
}
