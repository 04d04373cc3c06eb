// A backup is the SQLite file, followed by the page's records as JSON. SQLite reads only as many pages as its header
// counts, so the server restores the file as it is. Making one needs no Python, and so works when the engine does not.

export const SQLITE = "SQLite format 3\0";

/** @param {import("./store.js").Store} store */
export async function backupOf(store) {
  const { blocks, records } = await store.read({ database: true, records: true });
  return new Blob([...blocks, JSON.stringify(records)], { type: "application/octet-stream" });
}

/** @param {ArrayBuffer} file
 * @returns {{database: Uint8Array, records: Record<string, string>}}
 * @throws {DOMException} Named "ServersBackup" or "NoBackup". */
export function partsOf(file) {
  const text = (/** @type {ArrayBuffer} */ bytes) => new TextDecoder().decode(bytes);
  if (file.byteLength < 100 || text(file.slice(0, SQLITE.length)) !== SQLITE)
    throw new DOMException("", "NoBackup");
  const header = new DataView(file);
  const size = header.getUint16(16) * header.getUint32(28);
  if (size === file.byteLength) throw new DOMException("", "ServersBackup");
  try {
    return { database: new Uint8Array(file, 0, size), records: JSON.parse(text(file.slice(size))) };
  } catch {
    throw new DOMException("", "NoBackup");
  }
}
