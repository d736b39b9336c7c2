import { useEffect, useMemo, useState } from "react";
import type { TypedDocument } from "../../client";
import { useApi } from "./api";

export type Variables = Readonly<Record<string, unknown>>;

export interface Query<Data> {
  /** Undefined until the first answer. A refresh that fails leaves it as it was. */
  readonly data?: Data;
  readonly error?: unknown;
  reload(): void;
}

/** Null `variables` ask nothing. With `refreshSeconds` it asks again, while the tab is on show. */
export function useQuery<Data, Given extends Variables>(
  query: TypedDocument<Data, Given>,
  variables: NoInfer<Given> | null,
  refreshSeconds?: number,
): Query<Data> {
  const { client } = useApi();
  // Callers make their variables anew at each render, so those are compared by what they hold.
  const json = JSON.stringify(variables);
  const question = useMemo(() => ({ client, query, variables }), [client, query, json]);
  const [answer, setAnswer] = useState<{ question: object; data?: Data; error?: unknown }>();
  const [reloads, setReloads] = useState(0);

  useEffect(() => {
    const { client, query, variables } = question;
    if (variables === null) return;
    const abort = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;

    const ask = async (): Promise<void> => {
      try {
        const data = await client.request(query, variables, { signal: abort.signal });
        setAnswer({ question, data });
      } catch (error) {
        if (abort.signal.aborted) return;
        setAnswer((last) => ({ ...(last?.question === question && last), question, error }));
      }
      if (!abort.signal.aborted) wait();
    };
    function wait(): void {
      if (refreshSeconds)
        timer = setTimeout(() => (document.hidden ? wait() : ask()), refreshSeconds * 1000);
    }

    ask();
    return () => {
      abort.abort();
      clearTimeout(timer);
    };
  }, [question, refreshSeconds, reloads]);

  const { data, error } = answer?.question === question ? answer : {};
  return { data, error, reload: () => setReloads((count) => count + 1) };
}
