import { type Answer, accept } from "../faults";
import { type AddedMap, mapFromFile } from "../games/add-map";
import { LIMITS } from "../limits";
import { findBuiltInMap } from "../maps/built-in";
import { cleanName } from "../maps/import/fields";
import { readInput } from "./files";

/** A built-in map by its id, or else a file. */
export async function readMap(
  source: string,
  name: string | null = null,
): Promise<Answer<AddedMap>> {
  const builtIn = findBuiltInMap(source);
  if (builtIn)
    return accept({ map: { ...builtIn, name: cleanName(name ?? builtIn.name) }, warnings: [] });
  return mapFromFile(await readInput(source, LIMITS.mapBytes), name);
}
