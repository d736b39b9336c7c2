import type { ReactNode } from "react";
import { LIMITS } from "../../limits";
import { useQuery } from "../api/use-query";
import { BotsDocument } from "../generated/operations";
import { type Choices, SelectField } from "../ui/fields";

/** For each seat but the host's: a bot's key, or null for a person. */
export type Opponents = readonly (string | null)[];

const SEAT_COUNTS: Choices<number> = Array.from({ length: LIMITS.seats - 1 }, (_, index) => [
  index + 2,
  String(index + 2),
]);

export function useBotChoices(): Choices<string> {
  return useQuery(BotsDocument, {}).data?.bots.map(({ key, name }) => [key, `${name} (bot)`]) ?? [];
}

export function OpponentFields(props: {
  opponents: Opponents;
  onChange(opponents: Opponents): void;
}): ReactNode {
  const { opponents, onChange } = props;
  const choices: Choices<string | null> = [[null, "A person"], ...useBotChoices()];
  const resize = (seats: number): void =>
    onChange(
      Array.from(
        { length: seats - 1 },
        (_, index) => opponents[Math.min(index, opponents.length - 1)] ?? null,
      ),
    );
  return (
    <div className="fields">
      <SelectField
        label="Seats"
        choices={SEAT_COUNTS}
        value={opponents.length + 1}
        onChange={resize}
      />
      {opponents.map((opponent, index) => (
        <SelectField
          key={index}
          label={`Player ${index + 2}`}
          choices={choices}
          value={opponent}
          onChange={(next) => onChange(opponents.with(index, next))}
        />
      ))}
    </div>
  );
}
