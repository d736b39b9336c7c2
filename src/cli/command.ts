import { type ParseArgsConfig, parseArgs } from "node:util";
import { quote } from "../faults";
import { toError } from "../runtime";

/** The command line is wrong. The message is one line, and says how to put it right. */
export class UsageError extends Error {}

/** Runs a subcommand on the words that follow its name, and answers with the exit code. */
export type Run = (args: string[]) => Promise<number>;

/** What `readArgs` makes of a group of flags. */
export type FlagValues<Flags extends ParseArgsConfig["options"]> = ReturnType<
  typeof parseArgs<{ options: Flags }>
>["values"];

export function readArgs<Config extends ParseArgsConfig>(
  config: Config,
): ReturnType<typeof parseArgs<Config>> {
  try {
    return parseArgs(config);
  } catch (error) {
    throw new UsageError(toError(error).message.replaceAll("\n", " "));
  }
}

export function readInteger(flag: string, text: string, least: number, most: number): number {
  const value = /^\d+$/.test(text) ? Number(text) : Number.NaN;
  if (value >= least && value <= most) return value;
  throw new UsageError(`--${flag} is ${quote(text)}; use a whole number from ${least} to ${most}.`);
}
