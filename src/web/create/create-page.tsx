import { type ReactNode, useState } from "react";
import type { CreateGameInput, RulesInput } from "../../../schema/generated/inputs";
import { MapPicker } from "../catalog/map-picker";
import { MapPreview } from "../catalog/map-preview";
import { hrefOf } from "../route";
import { CheckField, type Choices, SelectField, TextField } from "../ui/fields";
import { Form } from "../ui/form";
import { duration } from "../words";
import { OpponentFields, type Opponents } from "./opponents";
import { RulesFields } from "./rules-fields";
import { useCreateGame } from "./use-create-game";

const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];
const TURN_TIMES: Choices<number> = [
  MINUTE,
  2 * MINUTE,
  5 * MINUTE,
  15 * MINUTE,
  HOUR,
  8 * HOUR,
  DAY,
  3 * DAY,
  14 * DAY,
].map((seconds) => [seconds, duration(seconds)]);

export function CreatePage({ firstMapId }: { firstMapId: string }): ReactNode {
  const [mutation, create] = useCreateGame();
  const [name, setName] = useState("");
  const [mapId, setMapId] = useState(firstMapId);
  const [rules, setRules] = useState<RulesInput>({ simultaneous: {} });
  const [opponents, setOpponents] = useState<Opponents>([null, "greedy", "greedy"]);
  const [turnSeconds, setTurnSeconds] = useState(DAY);
  const [isPrivate, setPrivate] = useState(false);
  const [join, setJoin] = useState(true);

  const input: CreateGameInput = {
    name: name || null,
    mapId,
    rules,
    maxPlayers: opponents.length + 1,
    bots: opponents.filter((bot) => bot !== null),
    turnSeconds,
    visibility: isPrivate ? "PRIVATE" : "PUBLIC",
    join,
  };

  return (
    <Form className="page" mutation={mutation} action="Create game" onSubmit={() => create(input)}>
      <h1>New game</h1>
      <div className="columns">
        <div className="stack">
          <section className="card stack">
            <h2>Players</h2>
            <div className="fields">
              <TextField
                label="Name of the game"
                placeholder="optional"
                value={name}
                onChange={setName}
              />
              <SelectField
                label="Time for a turn"
                choices={TURN_TIMES}
                value={turnSeconds}
                onChange={setTurnSeconds}
              />
            </div>
            <OpponentFields opponents={opponents} onChange={setOpponents} />
            <div className="fields">
              <CheckField
                label="Private"
                hint="Only for those with the link."
                value={isPrivate}
                onChange={setPrivate}
              />
              <CheckField
                label="I play too"
                hint="Or only host and watch."
                value={join}
                onChange={setJoin}
              />
            </div>
          </section>
          <section className="card stack">
            <div className="row spread">
              <h2>Map</h2>
              <a href={hrefOf({ page: "maps", mapId })}>Import or generate one</a>
            </div>
            <MapPicker mapId={mapId} onChange={setMapId} />
            <MapPreview mapId={mapId} />
          </section>
        </div>
        <RulesFields rules={rules} onChange={setRules} />
      </div>
    </Form>
  );
}
