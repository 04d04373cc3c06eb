// The page's view of openapi.yaml. A route is written "GET ~/rounds/{}/secret": ~ is the session, {} a parameter.
import type { ComponentChildren } from "preact";
import type { paths } from "./generated/api";

type Blanked<P> = P extends `${infer Head}{${string}}${infer Tail}` ? `${Head}{}${Blanked<Tail>}` : P;
type Unprefixed<P> = P extends `/api/v1${infer Rest}` ? Rest : P;
type Short<P> = P extends `/sessions/{}${infer Rest}` ? `~${Rest}` : Extract<P, string>;
type Method = "get" | "post" | "put" | "patch" | "delete";

type Entry = {
  [P in keyof paths]: {
    [M in Method]: paths[P][M] extends { responses: unknown }
      ? { route: `${Uppercase<M>} ${Short<Blanked<Unprefixed<P>>>}`; operation: paths[P][M] }
      : never;
  }[Method];
}[keyof paths];
type Operations = { [E in Entry as E["route"]]: E["operation"] };

type Json<T> = T extends { content: { "application/json": infer Content } } ? Content : never;
type Success<R> = R extends { responses: infer All } ? All[Extract<keyof All, 200 | 201>] : never;
type Slots<R> = R extends `${string}{}${infer Tail}` ? [string | number, ...Slots<Tail>] : [];
type Item<List> = List extends readonly (infer One)[] ? One : never;

declare global {
  type Children = ComponentChildren;

  namespace Api {
    type Route = keyof Operations;
    type Result<R extends Route> = Json<Success<Operations[R]>>;
    type Body<R extends Route> = Operations[R] extends { requestBody?: infer B } ? Json<B> : never;
    type Query<R extends Route> = Operations[R] extends { parameters: { query?: infer Q } } ? Q : never;
    type Options<R extends Route> = (Slots<R> extends [] ? { at?: never } : { at: Slots<R> }) & {
      query?: Query<R>;
      /** A file is sent as it is, for the server to check. */
      body?: Body<R> | Blob;
    };
    type ListRoute = {
      [R in Route]: [Result<R>] extends [never] ? never : Result<R> extends { items: unknown[] } ? R : never;
    }[Route];
    type Listed<R extends Route> = Result<R> extends { items: infer List } ? Item<List> : never;

    type Session = Admission["session"];
    type Admission = Result<"POST /joins">;
    type NewSession = Body<"POST /sessions">;
    type Player = Item<Session["players"]>;
    type Action = Item<Session["actions"]>;
    type Scores = Session["scores"];
    type Standing = Item<Scores["standings"]>;
    type Breakdown = Result<"GET ~/scores">["breakdown"];
    type Game = Result<"GET /games/{}">;
    type Deck = Result<"GET /decks/{}">;
    type Card = Item<Deck["cards"]>;
    type Attribute = Item<Deck["attributes"]>;
    type Chapter = NonNullable<Session["chapter"]>;
    type Team = Item<Chapter["teams"]>;
    type TeamId = Team["id"];
    type Answer = Listed<"GET ~/chapters/{}/guesses">;
    type Verdict = NonNullable<Answer["verdict"]>;
    type Round = NonNullable<Session["round"]>;
    type Play = Item<Round["cards"]>;
    type Guess = Item<Round["guesses"]>;
    type Feedback = NonNullable<Guess["feedback"]>;
    type Difficulty = NonNullable<Body<"POST ~/rounds">["difficulty"]>;
    type Challenge = Result<"GET /challenges/{}">;
    type ChallengeResults = Result<"GET /challenges/{}/results">;
    type ChallengeResult = Item<ChallengeResults["items"]>;
    type RoundChallenge = NonNullable<Round["challenge"]>;
    type Recap = Result<"GET ~/rounds/{}/recap">;

    /** What the page may add to the body of one of the Session's actions. */
    type Extra = Partial<
      Body<"POST ~/chapters"> &
        Body<"PUT ~/chapters/{}/locks/{}"> &
        Body<"POST ~/rounds"> &
        Body<"POST ~/rounds/{}/cards"> &
        Body<"POST ~/rounds/{}/guesses">
    >;
  }
}
