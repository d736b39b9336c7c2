import { exampleIn, MANUAL, stackFrom, synthesise } from "./template";

test("the manual's context synthesises, with all of its -c options on top", () => {
  const flags = [...MANUAL.matchAll(/ -c ([\w.]+)=(\S+)/g)].map(([, ...pair]) => pair);
  const stack = stackFrom({ ...JSON.parse(exampleIn("json")), ...Object.fromEntries(flags) });

  expect(stack.stackName).toBe("Hegemon-test");
  expect(synthesise(stack).optionsOf("FunctionsApiFunction")).toEqual({
    quotas: { openGames: 20, spectatorsPerGame: null, gamesPerDay: null },
    signupCodeHash: expect.any(String),
    oidc: { issuer: "https://id.example.com", audience: "hegemon" },
  });
});
