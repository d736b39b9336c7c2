// Plays a short game with Apollo Client. The screen reads only the normalised cache, and one
// subscription keeps that current, so nothing is fetched twice.
// With the server running: node docs/examples/apollo.mjs [HTTP URL] [WebSocket URL]
import { ApolloClient, ApolloLink, gql, HttpLink, InMemoryCache } from "@apollo/client";
import { GraphQLWsLink } from "@apollo/client/link/subscriptions";
import { createClient } from "graphql-ws";
import WebSocket from "ws";

const [uri = "http://127.0.0.1:4000/graphql", url = uri.replace("http", "ws")] =
  process.argv.slice(2);
const headers = {};

const socket = createClient({
  url,
  webSocketImpl: WebSocket,
  connectionParams: () => headers,
  keepAlive: 5 * 60 * 1000,
  shouldRetry: () => true,
  retryAttempts: Number.POSITIVE_INFINITY,
});
const client = new ApolloClient({
  link: ApolloLink.split(
    ({ operationType }) => operationType === "subscription",
    new GraphQLWsLink(socket),
    new HttpLink({ uri, headers, useGETForQueries: true }),
  ),
  cache: new InMemoryCache({
    typePolicies: {
      // A board's entries have no id, since a result holds past boards: each board replaces the last.
      Game: { fields: { board: { merge: false } } },
    },
  }),
});

async function mutate(mutation, variables) {
  const [payload] = Object.values((await client.mutate({ mutation, variables })).data);
  if (payload.userErrors?.length) throw new Error(payload.userErrors[0].message);
  return payload;
}

const SCREEN = gql`
  fragment Screen on Game {
    id step outcome { reason winners }
    board { territory owner }
    seats { id territoryCount }
    you { id seat pool phase }
  }`;

const { token } = await mutate(gql`mutation { register(input: { name: "Red" }) { token } }`);
headers.authorization = `Bearer ${token}`;

const { game } = await mutate(gql`
  mutation {
    createGame(input: { maxPlayers: 2, bots: ["greedy"], rules: { simultaneous: { maxRounds: 3 } } }) {
      game { ...Screen }
      userErrors { message }
    }
  }
  ${SCREEN}`);

const pushes = client
  .subscribe({
    query: gql`subscription ($id: ID!) { game(id: $id) { ...Screen } } ${SCREEN}`,
    variables: { id: game.id },
  })
  .subscribe();

let shown = 0;
const screen = client
  .watchFragment({ fragment: SCREEN, from: game })
  .subscribe(async ({ data }) => {
    const { step, seats, board, you, outcome } = data;
    if (step <= shown) return;
    shown = step;
    console.log(`Step ${step}: ${seats.map((seat) => seat.territoryCount).join(" to ")}`);

    if (outcome) {
      console.log(`${outcome.reason}: seat ${outcome.winners} wins`);
      for (const subscription of [screen, pushes]) subscription.unsubscribe();
      // graphql-ws leaves its socket open if the server completes a subscription just as we end it.
      await socket.dispose();
      return;
    }
    const { territory } = board.find(({ owner }) => owner === you.seat);
    await mutate(
      gql`mutation ($input: SubmitOrdersInput!) { submitOrders(input: $input) { userErrors { message } } }`,
      {
        input: { gameId: game.id, step, orders: [{ reinforce: { territory, armies: you.pool } }] },
      },
    );
  });
