# Generated: python -m tableside.document > openapi.yaml
openapi: 3.1.0
info:
  description: |
    A scorekeeper and referee beside the physical cards of *Unsolved: Hunt for the Truth* and *SOLVER*. It is unofficial.

    ## First steps
    1. `createSession` answers with a `token`. Send it as `Authorization: Bearer TOKEN`.
    2. A move answers with the Session (only Unsolved's answers reply with the answer). Its `prompt` says what happens next, and its `actions` are ready-made
       requests, so a client needs no game rules.
    3. Others call `joinSession` with the `join_code`, then `moveSeat`. An overlay needs only the `watch_key` and `streamSession`.

    ## Who may do what
    | Caller | May |
    |---|---|
    | Watch key, or a device with no seat | Read the Session, stream, log, chapters, rounds, displays and scores. A device may claim a `claimable` seat. |
    | Device with a seat | Also make the table's moves, read and write its own seats' secrets, and export. |
    | Host | Also change the players, move seats, drop devices, renew the codes and delete. With no seat it makes the table's moves, but reads no secret. |
    | A group's `member_key` | Read its group, add members, decks and games to it, and get a device's token for one of its games. |
    | A group's `key` | Also rename, merge, remove, renew and delete. |
    | Owner key | List the server's sessions and decks, read what a watch key reads, renew the codes, delete, and get a host token. It also does what a group's `key` does. |

    The secrets are a SOLVER rule until it is revealed, a team's answers until the last lock, and its notes and clues until the chapter is scored.

    ## Glossary
    | Word | Meaning |
    |---|---|
    | Session | One group playing one game. It is the same for every viewer and holds no secret. Sentences for the table call it a game. |
    | Device | One phone or client, with its own token. The **host** is the device that manages the others. |
    | Seat | A player's place, which one device may claim. A side's secrets open to its claimants, or to the first device if it has none, and never to the host or the owner as such. |
    | Move | A write that changes the game. It is on disk before it is answered, and undo takes it back. |
    | Revision | Rises with every write. Devices, seats, codes, hosting, rules, notes, clues and unlocked answers raise it too, but are not moves. |
    | Round | **Unsolved:** one deal within a chapter. **SOLVER:** one secret rule, which its rulebook calls a game. |
    | Guess | **Unsolved:** a team's answer to one of five questions, with a *verdict*. **SOLVER:** a try at the rule, with *feedback*. |
    | Action | An entry of the Session's `actions`: a ready-made request. In SOLVER also what follows a card: guess, draw or swap. |
    | Lead | Unsolved: the player who deals the round and has the last word on the display. |
    | Master, Investigator | SOLVER: the player who knows the rule, and those who look for it. |
    | Chapter, display | Unsolved: a third of the case, and its up to 12 face-up cards. |
    | Track | SOLVER: `main` holds the cards that fit the rule, and `error` the others. |
    | Referee | SOLVER: who judges. `master` is a person, `assisted` is the app by the Master's written rule, and `computer` is the app by its own. |
    | Ruling | A 409 that names its `rule`. `U` and `S` rules are the rulebooks'; `H` rules are house rules. `getGame` lists them. |

    ## Conventions
    - JSON, snake_case, UTC times and opaque ids. Tolerate new fields and enum values.
    - `lead`, `master`, `turn`, `solver`, `player` and `seats` hold player ids, and `host` and `device` hold device ids.
    - Names and labels hold at most 200 characters, and other text 10,000. The referee reads a rule or a guess of up to 2,000.
      A body holds at most 1 MB (an import 16 MB), nested at most 32 deep.
    - A session holds at most 1,000 SOLVER rounds, 20,000 writes, 12 MB and 200 devices. In a minute, an address may by default send 1,200 requests
      without a token and 10 wrong join codes.
    - A list is `{"items": [...], "next": cursor or null}`. Pass `next` as `cursor` until it is null.
    - Errors are `application/problem+json`. Show `detail`, and branch on `code`. A refused write changes nothing.
      An operation's *Refusals* list every 409 that it can get, and the other codes that are particular to it. Those for a bad request,
      token, right or id, or a busy server, are common to all. Each status explains its codes.
    - After a 429, a 503 or a lost connection, send the write again with the same `Idempotency-Key`. It counts once.
    - In a body, an unknown field gets 422, and null in an optional field counts as leaving it out. Where the field's type allows null, a
      correction clears it. An empty query parameter counts as leaving it out.
    - Send `Based-On-Revision` with a move, and two people who tap the same move land it once.
    - `Accept-Language`, or `?lang=` on any route, picks the language of every sentence and label, and `Content-Language` names it. The default
      is English. Codes, ids, values and the names in formulas never change with it, and ETags do. A typed rule may be in that language or in English.
    - Any origin may call the API (CORS). No cookies are used.
    - A documented name or behaviour changes only with an upgrade step in the changelog. Sentences (`detail`, `label`, `text`) may be reworded.
    - The examples are real calls, with long lists cut short.

    ## The stream
    `streamSession` answers with server-sent events:

    ```
    retry: 1000
    event: session
    id: 12
    data: {"id": "…", "revision": 12, …}
    ```

    - `id` is the revision, and `data` is the whole Session on one line. The first event comes at once, and another follows each change.
      A slow reader may skip revisions, but always gets the latest.
    - With `?log=true`, each new item of the log comes as `event: log` before the Session that includes it, with its revision as `id`.
      No item is skipped. To go on after a reconnect, send the last `id` as `Last-Event-ID`, as `EventSource` does by itself.
    - A comment line, which starts with `:`, arrives every 15 seconds.
    - The server ends a stream after at most 90 seconds, at shutdown, when the device is dropped or the watch key renewed, and when the
      session is deleted. Reconnect: a 401 or 404 then says that it is over.
    - Trust the first event of a new stream even if its revision is lower than yours, which happens after a backup is restored.
    - `EventSource` cannot send headers, so it needs the watch key as `?key=`.
    - With `Stream-Mode: snapshot` the stream ends after its first event. Poll `getSession` with `If-None-Match`.

    An `EventSource` reconnects after a dropped connection, but gives up for good at any error status, such as a proxy's 502 while
    the server restarts. It does not say which status it got, so ask, and open another unless the session is over:

    ```js
    // `address` is the session's, such as https://games.example.org/api/v1/sessions/ID.
    function follow(address, watchKey, show) {
      const source = new EventSource(`${address}/stream?key=${watchKey}`);
      source.addEventListener("session", (event) => show(JSON.parse(event.data)));
      source.addEventListener("error", async () => {
        if (source.readyState !== EventSource.CLOSED) return;
        const answer = await fetch(`${address}?key=${watchKey}`).catch(() => null);
        if (![401, 404].includes(answer?.status)) setTimeout(follow, 2000, address, watchKey, show);
      });
    }
    ```
  title: Tableside
  version: 1.0.0
servers:
- {url: /, description: Your own server.}
tags:
- {name: sessions, description: 'A session is one group playing one game, over any number of evenings.'}
- {name: devices, description: Each phone is a device with its own token. A seat is a player's place.}
- {name: unsolved, description: 'Unsolved: a round is one deal, and a guess is one answer.'}
- {name: solver, description: 'SOLVER: a round is one secret rule, and a guess is a try at it.'}
- {name: challenges, description: 'SOLVER: one hidden rule for many tables, and a puzzle for each day.'}
- {name: rules, description: SOLVER's automatic referee. These routes keep no session state.}
- {name: records, description: 'Scores, and files to keep.'}
- {name: groups, description: 'The same people, week after week. A group''s key opens no secret.'}
- {name: seasons, description: A group's games and its standings.}
- {name: decks, description: The games and their cards. These routes keep no session state.}
- {name: service, description: The server itself.}
paths:
  /api/v1/sessions:
    post:
      operationId: createSession
      summary: Create a session
      description: |-
        The calling device becomes its host, and starts with every seat. A `group` needs that group's key. Needs no token, unless the server is private: then it needs the owner key or a group's key.

        Refusals: `deck_not_found`, `group_not_found`, `member_not_found`, `limit_reached`, `name_taken`, `too_few_players`, `too_many_players`, `wrong_team`, `empty_team`.
      tags: [sessions]
      security:
      - {}
      - ownerKey: []
      - groupKey: []
      parameters:
      - {$ref: '#/components/parameters/RandomIdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewSession'}
            example: {game: solver, title: Friday night, players: [{name: Ana}, {name: Ben}]}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Hosted'}
              example: {session: {id: 898a0c0fc9bc9570714c2c20, game: solver, mode: casual, title: Friday night, deck: null,
                  house_rules: {opening_card_counts: true, guess_cost: no_draw, points: balanced, laps: 1, equivalence: always,
                    aids: true}, created_at: '2026-03-06T19:30:00Z', origin: a7dd3f846a73, group: null, rematch: null, in_play: false,
                  revision: 1, host: 06553dcceeb1, hosting_taken: false, players: [{id: a7dd3f846a73, name: Ana, team: null,
                      member: null, active: true, device: 06553dcceeb1, device_name: Phone 1, leaving_confirm: null, claimed: false,
                      claimable: true}, {id: c05b23391e86, name: Ben, team: null, member: null, active: true, device: 06553dcceeb1,
                      device_name: Phone 1, leaving_confirm: null, claimed: false, claimable: true}], sides: [], seat_requests: [],
                  declined_requests: [], prompt: {code: start_round, text: Deal 8 cards to each Investigator. Ana is due to
                      be Master.}, actions: [{kind: start_round, operation: startRound, method: POST, path: /api/v1/sessions/898a0c0fc9bc9570714c2c20/rounds,
                      body: {referee: master, master: a7dd3f846a73}, label: Start round 1, enabled: true, reason: null, rule: null,
                      confirm: null, confirm_label: null, confirm_seats: null, seats: null, inputs: []}], undo: null, redo: null,
                  undo_right: null, redo_right: null, announcements: [], scores: {standings: [{id: a7dd3f846a73, name: Ana,
                        points: 0, rank: 1}, {id: c05b23391e86, name: Ben, points: 0, rank: 1}], winners: [], final: false,
                    unit: wins, counted: 0, unofficial: false}, withdrawn: [], chapter: null, round: null, next_round: {master: a7dd3f846a73,
                    masters: [a7dd3f846a73, c05b23391e86], prompts: [{master: a7dd3f846a73, text: Deal 8 cards to each Investigator.
                          Ana is due to be Master.}, {master: c05b23391e86, text: Deal 8 cards to each Investigator. Ben is
                          due to be Master.}, {master: null, text: Deal 8 cards to each Investigator. The computer can be
                          your Master.}], referee: master, difficulty: medium, can_deal: false, dealt: false}, unfinished_rounds: [],
                  late_reveal: null, warnings: []}, token: cd99718b97000ed59b397938f11b1bfaef8fc0f940437aa1, device: 06553dcceeb1,
                device_name: Phone 1, join_code: R2GSPX, watch_key: 542a3d52f737eaa88ecc85a1cdf4216d}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
    get:
      operationId: listSessions
      summary: List this server's sessions
      description: Newest first, and at most 50 a page. Needs the owner key.
      tags: [sessions]
      security:
      - ownerKey: []
      parameters:
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema: {type: string, pattern: '^[0-9]{1,9}$'}
        required: false
      - in: query
        name: limit
        description: The most items wanted. A page may hold fewer.
        schema: {type: integer, default: 200, minimum: 1, maximum: 1000}
        required: false
      - in: query
        name: q
        description: Words to find in the title or the players' names. A page may be empty and yet have a `next`.
        schema: {type: string, maxLength: 200}
        required: false
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '200':
          description: OK
          headers:
            ETag:
              description: Changes with what is listed.
              schema: {type: string}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SessionList'}
              example: {items: [{id: 327fb3f30b2b0aa41aa8dd45, game: solver, mode: casual, title: null, players: [Ana, Ben],
                    status: Deal 8 cards to each Investigator. Ana is due to be Master., finished: false, winners: [], created_at: '2026-03-06T19:30:00Z',
                    updated_at: '2026-03-06T19:30:00Z', played_at: '2026-03-06T19:30:00Z', readable: true, origin: d15cfe8c9f95,
                    group: null, rematch: null, deck: null, house_rules: {opening_card_counts: true, guess_cost: no_draw,
                      points: balanced, laps: 1, equivalence: always, aids: true}, seats: [{player: d15cfe8c9f95, name: Ana,
                        member: null, team: null}, {player: 0edc472e6bdc, name: Ben, member: null, team: null}], number: 1,
                    in_play: false, scores: {standings: [{id: d15cfe8c9f95, name: Ana, points: 0, rank: 1}, {id: 0edc472e6bdc,
                          name: Ben, points: 0, rank: 1}], winners: [], final: false, unit: wins, counted: 0, unofficial: false}},
                  {id: 263d09124e15b55d3ade4504, game: solver, mode: casual, title: null, players: [Ana, Ben, Cal], status: Deal
                      8 cards to each Investigator. Ana is due to be Master., finished: false, winners: [], created_at: '2026-03-06T19:30:00Z',
                    updated_at: '2026-03-06T19:30:00Z', played_at: '2026-03-06T19:30:00Z', readable: true, origin: d15cfe8c9f95,
                    group: null, rematch: null, deck: null, house_rules: {opening_card_counts: true, guess_cost: no_draw,
                      points: balanced, laps: 1, equivalence: always, aids: true}, seats: [{player: d15cfe8c9f95, name: Ana,
                        member: null, team: null}, {player: 0edc472e6bdc, name: Ben, member: null, team: null}, {player: 639ef0a52ab6,
                        name: Cal, member: null, team: null}], number: 1, in_play: false, scores: {standings: [{id: d15cfe8c9f95,
                          name: Ana, points: 0, rank: 1}, {id: 0edc472e6bdc, name: Ben, points: 0, rank: 1}, {id: 639ef0a52ab6,
                          name: Cal, points: 0, rank: 1}], winners: [], final: false, unit: wins, counted: 0, unofficial: false}}],
                next: '7'}
        '304':
          description: Unchanged.
          headers:
            ETag:
              description: Changes with what is listed.
              schema: {type: string}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '422': {$ref: '#/components/responses/Error422'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
  /api/v1/sessions/{session_id}:
    get:
      operationId: getSession
      summary: Read a session
      description: It is the same for every viewer, and holds no secret. Needs a token of this session, its watch key or the
        owner key.
      tags: [sessions]
      security:
      - deviceToken: []
      - watchKey: []
      - watchKeyInQuery: []
      - ownerKey: []
      parameters:
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '200':
          description: OK
          headers:
            ETag:
              description: Changes with the revision.
              schema: {type: string}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Session'}
              example: {id: b99e830648a61e029a8a5b02, game: solver, mode: casual, title: null, deck: standard-52, house_rules: {
                  opening_card_counts: true, guess_cost: no_draw, points: balanced, laps: 1, equivalence: always, aids: true},
                created_at: '2026-03-06T19:30:00Z', origin: 581a22b20472, group: null, rematch: null, in_play: true, revision: 2,
                host: 597164c48a00, hosting_taken: false, players: [{id: 581a22b20472, name: Ana, team: null, member: null,
                    active: true, device: 597164c48a00, device_name: Phone 1, leaving_confirm: 'Without Ana, round 1 is void.',
                    claimed: false, claimable: true}], sides: [], seat_requests: [], declined_requests: [], prompt: {code: open,
                  text: Turn up the opening card and name it.}, actions: [{kind: play_card, operation: playCard, method: POST,
                    path: /api/v1/sessions/b99e830648a61e029a8a5b02/rounds/1/cards, body: {card: AC}, label: Name the card,
                    enabled: true, reason: null, rule: null, confirm: null, confirm_label: null, confirm_seats: null, seats: null,
                    inputs: [card]}, {kind: concede, operation: updateRound, method: PATCH, path: /api/v1/sessions/b99e830648a61e029a8a5b02/rounds/1,
                    body: {concede: true}, label: Give up, enabled: true, reason: null, rule: null, confirm: 'This ends the
                      round for everyone, and nobody wins.', confirm_label: Give up, confirm_seats: null, seats: null, inputs: []},
                  {kind: void, operation: updateRound, method: PATCH, path: /api/v1/sessions/b99e830648a61e029a8a5b02/rounds/1,
                    body: {void: true}, label: Void the round, enabled: true, reason: null, rule: null, confirm: 'This ends
                      the round for everyone, and it does not count.', confirm_label: Void the round, confirm_seats: null,
                    seats: null, inputs: []}], undo: 'Round 1 began, with the computer as Master.', redo: null, undo_right: {
                  host: false, seats: null}, redo_right: null, announcements: [], scores: {standings: [{id: 581a22b20472,
                      name: Ana, points: 0, rank: 1}], winners: [], final: false, unit: wins, counted: 0, unofficial: false},
                withdrawn: [], chapter: null, round: {id: 4a146cf098e1, number: 1, phase: opening, master: null, turn: null,
                  plays_after_draw: null, referee: computer, difficulty: null, deck: standard-52, labels: [], challenge: {
                    code: B5KWJKR, date: null, finished: false, solved: false, cards: 0, guesses: 0, hints: 0, sealed: true},
                  dealt: false, hand: null, pile: null, pile_empty: false, peeked: false, hints: [], hints_left: 3, hints_seen: 0,
                  counted: 0, limit: 25, has_rule: true, rule_seen: false, cards: [], investigators: [{player: 581a22b20472,
                      hand: 8, swapped: false, active: true}], guesses: [], outcome: null, can_reveal: false, reveal_prompt: null,
                  reveal_seats: null, judge_seats: [], takes_points: false, awaits_points: false}, next_round: null, unfinished_rounds: [],
                late_reveal: null, warnings: []}
        '304':
          description: Unchanged.
          headers:
            ETag:
              description: Changes with the revision.
              schema: {type: string}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
    parameters:
    - in: path
      name: session_id
      required: true
      schema: {type: string, minLength: 1}
      description: The Session's `id`.
    patch:
      operationId: updateSession
      summary: Change the title, or the deck
      description: |-
        Changing the deck is a move, made between rounds, and earlier rounds keep theirs. Undo leaves the title. Needs a seat at this table, or the host.

        Refusals: `deck_not_found`, `wrong_phase`, `wrong_game`, `limit_reached`, `stale_revision`.
      tags: [sessions]
      security:
      - deviceToken: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
      - {$ref: '#/components/parameters/BasedOnRevision'}
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/SessionChange'}
            example: {title: Practice, deck: standard-52}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Session'}
              example: {id: 1631d67fa0d8a5b4dff05a81, game: solver, mode: casual, title: Practice, deck: standard-52, house_rules: {
                  opening_card_counts: true, guess_cost: no_draw, points: balanced, laps: 1, equivalence: always, aids: true},
                created_at: '2026-03-06T19:30:00Z', origin: fc91baef9bf7, group: null, rematch: null, in_play: false, revision: 2,
                host: f7a910b63480, hosting_taken: false, players: [{id: fc91baef9bf7, name: Ana, team: null, member: null,
                    active: true, device: f7a910b63480, device_name: Phone 1, leaving_confirm: null, claimed: false, claimable: true}],
                sides: [], seat_requests: [], declined_requests: [], prompt: {code: start_round, text: Deal 8 cards to each
                    Investigator. The computer can be your Master.}, actions: [{kind: start_round, operation: startRound,
                    method: POST, path: /api/v1/sessions/1631d67fa0d8a5b4dff05a81/rounds, body: {referee: master, master: fc91baef9bf7},
                    label: Start round 1, enabled: false, reason: SOLVER needs a Master and at least one Investigator., rule: H16,
                    confirm: null, confirm_label: null, confirm_seats: null, seats: null, inputs: []}, {kind: start_round,
                    operation: startRound, method: POST, path: /api/v1/sessions/1631d67fa0d8a5b4dff05a81/rounds, body: {referee: assisted,
                      master: fc91baef9bf7}, label: 'Start round 1, judged by the app', enabled: false, reason: SOLVER needs
                      a Master and at least one Investigator., rule: H16, confirm: null, confirm_label: null, confirm_seats: null,
                    seats: null, inputs: []}, {kind: start_round, operation: startRound, method: POST, path: /api/v1/sessions/1631d67fa0d8a5b4dff05a81/rounds,
                    body: {referee: computer}, label: Start round 1 against the computer, enabled: true, reason: null, rule: null,
                    confirm: null, confirm_label: null, confirm_seats: null, seats: null, inputs: []}], undo: The deck is
                  now “Playing cards”., redo: null, undo_right: {host: false, seats: null}, redo_right: null, announcements: [
                  {revision: 2, type: deck_changed, text: The deck is now “Playing cards”.}], scores: {standings: [{id: fc91baef9bf7,
                      name: Ana, points: 0, rank: 1}], winners: [], final: false, unit: wins, counted: 0, unofficial: false},
                withdrawn: [], chapter: null, round: null, next_round: {master: fc91baef9bf7, masters: [fc91baef9bf7], prompts: [
                    {master: fc91baef9bf7, text: Deal 8 cards to each Investigator. Add a player to start a round.}, {master: null,
                      text: Deal 8 cards to each Investigator. The computer can be your Master.}], referee: computer, difficulty: medium,
                  can_deal: true, dealt: false}, unfinished_rounds: [], late_reveal: null, warnings: []}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
    delete:
      operationId: deleteSession
      summary: Delete a session for good
      description: A group's game can also be deleted with the organiser's key. Its host can delete it only from the device
        that brought it into the group. Only the host or the server's owner can do that.
      tags: [sessions]
      security:
      - deviceToken: []
      - ownerKey: []
      - groupKey: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
      responses:
        '204': {description: No Content}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
  /api/v1/sessions/{session_id}/stream:
    get:
      operationId: streamSession
      summary: Follow a session as it changes
      description: |-
        Sends the Session at once, and again on each change. With `log`, the new log items come before it. Needs a token of this session, its watch key or the owner key.

        Refusals: `too_many_streams`.
      tags: [sessions]
      security:
      - deviceToken: []
      - watchKey: []
      - watchKeyInQuery: []
      - ownerKey: []
      parameters:
      - in: query
        name: log
        description: 'Also send each new log item, as `event: log`.'
        schema: {type: boolean}
        required: false
      - in: query
        name: since
        description: 'With `log`: start after this revision, unless `Last-Event-ID` is sent.'
        schema: {type: integer, minimum: 0, maximum: 2147483647}
        required: false
      - {$ref: '#/components/parameters/LastEventId'}
      responses:
        '200':
          description: Server-sent events. The introduction gives the contract.
          headers:
            Stream-Mode:
              description: '`snapshot`: one event and no more, so poll `getSession`.'
              schema:
                type: string
                enum: [live, snapshot]
          content:
            text/event-stream:
              schema:
                anyOf:
                - {type: string}
                - {$ref: '#/components/schemas/SessionEvent'}
                - {$ref: '#/components/schemas/LogEvent'}
              example: |+
                retry: 1000
                event: session
                id: 1
                data: {"id":"263d09124e15b55d3ade4504","game":"solver","mode":"casual","title":null,"deck":null,"house_rules":{"opening_card_counts":true,"guess_cost":"no_draw","points":"balanced","laps":1,"equivalence":"always","aids":true},"created_at":"2026-03-06T19:30:00Z","origin":"d15cfe8c9f95","group":null,"rematch":null,"in_play":false,"revision":1,"host":"1faea7a25d2d","hosting_taken":false,"players":[{"id":"d15cfe8c9f95","name":"Ana","team":null,"member":null,"active":true,"device":"1faea7a25d2d","device_name":"Phone 1","leaving_confirm":null,"claimed":false,"claimable":true},{"id":"0edc472e6bdc","name":"Ben","team":null,"member":null,"active":true,"device":"1faea7a25d2d","device_name":"Phone 1","leaving_confirm":null,"claimed":false,"claimable":true}],"sides":[],"seat_requests":[],"declined_requests":[],"prompt":{"code":"start_round","text":"Deal 8 cards to each Investigator. Ana is due to be Master."},"actions":[{"kind":"start_round","operation":"startRound","method":"POST","path":"/api/v1/sessions/263d09124e15b55d3ade4504/rounds","body":{"referee":"master","master":"d15cfe8c9f95"},"label":"Start round 1","enabled":true,"reason":null,"rule":null,"confirm":null,"confirm_label":null,"confirm_seats":null,"seats":null,"inputs":[]}],"undo":null,"redo":null,"undo_right":null,"redo_right":null,"announcements":[],"scores":{"standings":[{"id":"d15cfe8c9f95","name":"Ana","points":0,"rank":1},{"id":"0edc472e6bdc","name":"Ben","points":0,"rank":1}],"winners":[],"final":false,"unit":"wins","counted":0,"unofficial":false},"withdrawn":[],"chapter":null,"round":null,"next_round":{"master":"d15cfe8c9f95","masters":["d15cfe8c9f95","0edc472e6bdc"],"prompts":[{"master":"d15cfe8c9f95","text":"Deal 8 cards to each Investigator. Ana is due to be Master."},{"master":"0edc472e6bdc","text":"Deal 8 cards to each Investigator. Ben is due to be Master."},{"master":null,"text":"Deal 8 cards to each Investigator. The computer can be your Master."}],"referee":"master","difficulty":"medium","can_deal":false,"dealt":false},"unfinished_rounds":[],"late_reveal":null,"warnings":[]}

        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
    parameters:
    - in: path
      name: session_id
      required: true
      schema: {type: string, minLength: 1}
      description: The Session's `id`.
  /api/v1/sessions/{session_id}/log:
    get:
      operationId: getLog
      summary: Read what has happened
      description: Oldest first. Writes of notes and unlocked answers raise the revision, but are not listed. Needs a token
        of this session, its watch key or the owner key.
      tags: [sessions]
      security:
      - deviceToken: []
      - watchKey: []
      - watchKeyInQuery: []
      - ownerKey: []
      parameters:
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema: {type: string, pattern: '^[0-9]{1,9}$'}
        required: false
      - in: query
        name: limit
        description: The most items wanted. A page may hold fewer.
        schema: {type: integer, default: 200, minimum: 1, maximum: 1000}
        required: false
      - in: query
        name: since
        description: Only what came after this revision.
        schema: {type: integer, minimum: 0, maximum: 2147483647}
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Log'}
              example: {next: null, items: [{revision: 1, at: '2026-03-06T19:30:00Z', type: session_created, text: The game
                      was set up., data: {}, undone: false}, {revision: 2, at: '2026-03-06T19:30:00Z', type: chapter_started,
                    text: 'Chapter 1 began, with Ana to lead.', data: {chapter: 1, lead: a06619706df0, score_only: false,
                      skipped: []}, undone: false}, {revision: 3, at: '2026-03-06T19:30:00Z', type: round_ended, text: 'Round
                      1: 2 cards went on display.', data: {chapter: 1, round: 1, lead: a06619706df0, displayed: 2, cards: []},
                    undone: false}]}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '422': {$ref: '#/components/responses/Error422'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
    parameters:
    - in: path
      name: session_id
      required: true
      schema: {type: string, minLength: 1}
      description: The Session's `id`.
  /api/v1/sessions/{session_id}/undo:
    post:
      operationId: undo
      summary: Take back the last move
      description: |-
        It needs the right that the move needed. Needs a seat at this table, or the host.

        Refusals: `nothing_to_undo`, `opens_a_secret`, `stale_revision`, `limit_reached`.
      tags: [sessions]
      security:
      - deviceToken: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
      - {$ref: '#/components/parameters/BasedOnRevision'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Session'}
              example: {id: d892da5e5c7d438a96bb9207, game: solver, mode: competitive, title: null, deck: standard-52, house_rules: {
                  opening_card_counts: true, guess_cost: no_draw, points: balanced, laps: 1, equivalence: always, aids: false},
                created_at: '2026-03-06T19:30:00Z', origin: d84b9dc6abac, group: null, rematch: null, in_play: true, revision: 11,
                host: d7b9fae1fab3, hosting_taken: false, players: [{id: d84b9dc6abac, name: Ana, team: null, member: null,
                    active: true, device: d7b9fae1fab3, device_name: Phone 1, leaving_confirm: 'Without Ana, round 1 is void.',
                    claimed: false, claimable: false}, {id: 50b0fbbcec5f, name: Ben, team: null, member: null, active: true,
                    device: d7b9fae1fab3, device_name: Phone 1, leaving_confirm: 'Without Ben, round 1 is void.', claimed: false,
                    claimable: true}], sides: [], seat_requests: [], declined_requests: [], prompt: {code: act, text: 'Ben:
                    guess, draw or swap.'}, actions: [{kind: draw, operation: takeAction, method: POST, path: /api/v1/sessions/d892da5e5c7d438a96bb9207/rounds/1/actions,
                    body: {type: draw}, label: Draw, enabled: true, reason: null, rule: null, confirm: null, confirm_label: null,
                    confirm_seats: null, seats: null, inputs: []}, {kind: swap, operation: takeAction, method: POST, path: /api/v1/sessions/d892da5e5c7d438a96bb9207/rounds/1/actions,
                    body: {type: swap}, label: Swap hand, enabled: true, reason: null, rule: null, confirm: null, confirm_label: null,
                    confirm_seats: null, seats: null, inputs: []}, {kind: ask_referee, operation: makeGuess, method: POST,
                    path: /api/v1/sessions/d892da5e5c7d438a96bb9207/rounds/1/guesses, body: {text: any card}, label: Guess
                      the rule, enabled: true, reason: null, rule: null, confirm: null, confirm_label: null, confirm_seats: null,
                    seats: null, inputs: [text]}], undo: 'Card 3, from Ben, went to the main track.', redo: Ben drew a card.,
                undo_right: {host: false, seats: null}, redo_right: {host: false, seats: null}, announcements: [{revision: 6,
                    type: card_corrected, text: 'Round 1: Card 2 was corrected.'}, {revision: 8, type: guess_corrected, text: 'Round
                      1: Ben''s guess after card 2 was corrected to 1.'}, {revision: 11, type: undo, text: 'Took back: Ben
                      drew a card.'}], scores: {standings: [{id: d84b9dc6abac, name: Ana, points: 0, rank: 1}, {id: 50b0fbbcec5f,
                      name: Ben, points: 0, rank: 1}], winners: [], final: false, unit: points, counted: 0, unofficial: true},
                withdrawn: [], chapter: null, round: {id: 685d2578210b, number: 1, phase: acting, master: d84b9dc6abac, turn: 50b0fbbcec5f,
                  plays_after_draw: 50b0fbbcec5f, referee: assisted, difficulty: null, deck: standard-52, labels: [], challenge: null,
                  dealt: false, hand: null, pile: null, pile_empty: false, peeked: false, hints: [], hints_left: 0, hints_seen: 0,
                  counted: 3, limit: 25, has_rule: true, rule_seen: false, cards: [{position: 1, number: 1, track: main, card: 7H,
                      label: null, player: null, corrected: false, counts: true}, {position: 2, number: 2, track: error, card: 4C,
                      label: null, player: 50b0fbbcec5f, corrected: true, counts: true}, {position: 3, number: 3, track: main,
                      card: QD, label: null, player: 50b0fbbcec5f, corrected: false, counts: true}], investigators: [{player: 50b0fbbcec5f,
                      hand: 6, swapped: false, active: true}], guesses: [{id: d6c8fb4e10b4, player: 50b0fbbcec5f, after_card: 2,
                      after_number: 2, text: the suit is hearts, formula: {rule: {value: {attribute: suit}, in: [hearts]}},
                      feedback: one, waiting: false}], outcome: null, can_reveal: false, reveal_prompt: null, reveal_seats: [
                    d84b9dc6abac], judge_seats: [d84b9dc6abac], takes_points: false, awaits_points: false}, next_round: null,
                unfinished_rounds: [], late_reveal: null, warnings: []}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
    parameters:
    - in: path
      name: session_id
      required: true
      schema: {type: string, minLength: 1}
      description: The Session's `id`.
  /api/v1/sessions/{session_id}/redo:
    post:
      operationId: redo
      summary: Bring back the last undone move
      description: |-
        It needs the right that the move needed. Needs a seat at this table, or the host.

        Refusals: `nothing_to_redo`, `opens_a_secret`, `stale_revision`, `limit_reached`.
      tags: [sessions]
      security:
      - deviceToken: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
      - {$ref: '#/components/parameters/BasedOnRevision'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Session'}
              example: {id: d892da5e5c7d438a96bb9207, game: solver, mode: competitive, title: null, deck: standard-52, house_rules: {
                  opening_card_counts: true, guess_cost: no_draw, points: balanced, laps: 1, equivalence: always, aids: false},
                created_at: '2026-03-06T19:30:00Z', origin: d84b9dc6abac, group: null, rematch: null, in_play: true, revision: 12,
                host: d7b9fae1fab3, hosting_taken: false, players: [{id: d84b9dc6abac, name: Ana, team: null, member: null,
                    active: true, device: d7b9fae1fab3, device_name: Phone 1, leaving_confirm: 'Without Ana, round 1 is void.',
                    claimed: false, claimable: false}, {id: 50b0fbbcec5f, name: Ben, team: null, member: null, active: true,
                    device: d7b9fae1fab3, device_name: Phone 1, leaving_confirm: 'Without Ben, round 1 is void.', claimed: false,
                    claimable: true}], sides: [], seat_requests: [], declined_requests: [], prompt: {code: play, text: 'Ben:
                    play card 4 of 25.'}, actions: [{kind: play_card, operation: playCard, method: POST, path: /api/v1/sessions/d892da5e5c7d438a96bb9207/rounds/1/cards,
                    body: {card: AC}, label: Name the card, enabled: true, reason: null, rule: null, confirm: null, confirm_label: null,
                    confirm_seats: null, seats: null, inputs: [card]}, {kind: concede, operation: updateRound, method: PATCH,
                    path: /api/v1/sessions/d892da5e5c7d438a96bb9207/rounds/1, body: {concede: true}, label: Give up, enabled: true,
                    reason: null, rule: null, confirm: This ends the round and shows everyone the rule., confirm_label: Give
                      up, confirm_seats: null, seats: null, inputs: []}, {kind: void, operation: updateRound, method: PATCH,
                    path: /api/v1/sessions/d892da5e5c7d438a96bb9207/rounds/1, body: {void: true}, label: Void the round, enabled: true,
                    reason: null, rule: null, confirm: 'This ends the round for everyone, and it does not count.', confirm_label: Void
                      the round, confirm_seats: null, seats: null, inputs: []}], undo: Ben drew a card., redo: null, undo_right: {
                  host: false, seats: null}, redo_right: null, announcements: [{revision: 8, type: guess_corrected, text: 'Round
                      1: Ben''s guess after card 2 was corrected to 1.'}, {revision: 11, type: undo, text: 'Took back: Ben
                      drew a card.'}, {revision: 12, type: redo, text: 'Brought back: Ben drew a card.'}], scores: {standings: [
                    {id: d84b9dc6abac, name: Ana, points: 0, rank: 1}, {id: 50b0fbbcec5f, name: Ben, points: 0, rank: 1}],
                  winners: [], final: false, unit: points, counted: 0, unofficial: true}, withdrawn: [], chapter: null, round: {
                  id: 685d2578210b, number: 1, phase: playing, master: d84b9dc6abac, turn: 50b0fbbcec5f, plays_after_draw: null,
                  referee: assisted, difficulty: null, deck: standard-52, labels: [], challenge: null, dealt: false, hand: null,
                  pile: null, pile_empty: false, peeked: false, hints: [], hints_left: 0, hints_seen: 0, counted: 3, limit: 25,
                  has_rule: true, rule_seen: false, cards: [{position: 1, number: 1, track: main, card: 7H, label: null, player: null,
                      corrected: false, counts: true}, {position: 2, number: 2, track: error, card: 4C, label: null, player: 50b0fbbcec5f,
                      corrected: true, counts: true}, {position: 3, number: 3, track: main, card: QD, label: null, player: 50b0fbbcec5f,
                      corrected: false, counts: true}], investigators: [{player: 50b0fbbcec5f, hand: 7, swapped: false, active: true}],
                  guesses: [{id: d6c8fb4e10b4, player: 50b0fbbcec5f, after_card: 2, after_number: 2, text: the suit is hearts,
                      formula: {rule: {value: {attribute: suit}, in: [hearts]}}, feedback: one, waiting: false}], outcome: null,
                  can_reveal: false, reveal_prompt: null, reveal_seats: [d84b9dc6abac], judge_seats: [d84b9dc6abac], takes_points: false,
                  awaits_points: false}, next_round: null, unfinished_rounds: [], late_reveal: null, warnings: []}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
    parameters:
    - in: path
      name: session_id
      required: true
      schema: {type: string, minLength: 1}
      description: The Session's `id`.
  /api/v1/sessions/{session_id}/players:
    post:
      operationId: addPlayer
      summary: Add a player
      description: |-
        They take the last seat, which no device has claimed yet. Only the host can do that.

        Refusals: `name_taken`, `too_many_players`, `wrong_team`, `match_over`, `stale_revision`, `limit_reached`.
      tags: [sessions]
      security:
      - deviceToken: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
      - {$ref: '#/components/parameters/BasedOnRevision'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewPlayer'}
            example: {name: Cai}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Session'}
              example: {id: 263d09124e15b55d3ade4504, game: solver, mode: casual, title: null, deck: null, house_rules: {
                  opening_card_counts: true, guess_cost: no_draw, points: balanced, laps: 1, equivalence: always, aids: true},
                created_at: '2026-03-06T19:30:00Z', origin: d15cfe8c9f95, group: null, rematch: null, in_play: false, revision: 2,
                host: 1faea7a25d2d, hosting_taken: false, players: [{id: d15cfe8c9f95, name: Ana, team: null, member: null,
                    active: true, device: 1faea7a25d2d, device_name: Phone 1, leaving_confirm: null, claimed: false, claimable: true},
                  {id: 0edc472e6bdc, name: Ben, team: null, member: null, active: true, device: 1faea7a25d2d, device_name: Phone
                      1, leaving_confirm: null, claimed: false, claimable: true}, {id: 639ef0a52ab6, name: Cai, team: null,
                    member: null, active: true, device: 1faea7a25d2d, device_name: Phone 1, leaving_confirm: null, claimed: false,
                    claimable: true}], sides: [], seat_requests: [], declined_requests: [], prompt: {code: start_round, text: Deal
                    8 cards to each Investigator. Ana is due to be Master.}, actions: [{kind: start_round, operation: startRound,
                    method: POST, path: /api/v1/sessions/263d09124e15b55d3ade4504/rounds, body: {referee: master, master: d15cfe8c9f95},
                    label: Start round 1, enabled: true, reason: null, rule: null, confirm: null, confirm_label: null, confirm_seats: null,
                    seats: null, inputs: []}], undo: Cai joined., redo: null, undo_right: {host: true, seats: null}, redo_right: null,
                announcements: [{revision: 2, type: player_joined, text: Cai joined.}], scores: {standings: [{id: d15cfe8c9f95,
                      name: Ana, points: 0, rank: 1}, {id: 0edc472e6bdc, name: Ben, points: 0, rank: 1}, {id: 639ef0a52ab6,
                      name: Cai, points: 0, rank: 1}], winners: [], final: false, unit: wins, counted: 0, unofficial: false},
                withdrawn: [], chapter: null, round: null, next_round: {master: d15cfe8c9f95, masters: [d15cfe8c9f95, 0edc472e6bdc,
                    639ef0a52ab6], prompts: [{master: d15cfe8c9f95, text: Deal 8 cards to each Investigator. Ana is due to
                        be Master.}, {master: 0edc472e6bdc, text: Deal 8 cards to each Investigator. Ben is due to be Master.},
                    {master: 639ef0a52ab6, text: Deal 8 cards to each Investigator. Cai is due to be Master.}], referee: master,
                  difficulty: medium, can_deal: false, dealt: false}, unfinished_rounds: [], late_reveal: null, warnings: []}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
    parameters:
    - in: path
      name: session_id
      required: true
      schema: {type: string, minLength: 1}
      description: The Session's `id`.
  /api/v1/sessions/{session_id}/players/{player_id}:
    patch:
      operationId: updatePlayer
      summary: Rename a player, change their team, or let them leave or come back
      description: |-
        Only the host can do that.

        Refusals: `name_taken`, `too_many_players`, `wrong_team`, `opens_a_secret`, `empty_team`, `match_over`, `stale_revision`, `limit_reached`.
      tags: [sessions]
      security:
      - deviceToken: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
      - {$ref: '#/components/parameters/BasedOnRevision'}
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/PlayerChange'}
            example: {name: Cal}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Session'}
              example: {id: 263d09124e15b55d3ade4504, game: solver, mode: casual, title: null, deck: null, house_rules: {
                  opening_card_counts: true, guess_cost: no_draw, points: balanced, laps: 1, equivalence: always, aids: true},
                created_at: '2026-03-06T19:30:00Z', origin: d15cfe8c9f95, group: null, rematch: null, in_play: false, revision: 3,
                host: 1faea7a25d2d, hosting_taken: false, players: [{id: d15cfe8c9f95, name: Ana, team: null, member: null,
                    active: true, device: 1faea7a25d2d, device_name: Phone 1, leaving_confirm: null, claimed: false, claimable: true},
                  {id: 0edc472e6bdc, name: Ben, team: null, member: null, active: true, device: 1faea7a25d2d, device_name: Phone
                      1, leaving_confirm: null, claimed: false, claimable: true}, {id: 639ef0a52ab6, name: Cal, team: null,
                    member: null, active: true, device: 1faea7a25d2d, device_name: Phone 1, leaving_confirm: null, claimed: false,
                    claimable: true}], sides: [], seat_requests: [], declined_requests: [], prompt: {code: start_round, text: Deal
                    8 cards to each Investigator. Ana is due to be Master.}, actions: [{kind: start_round, operation: startRound,
                    method: POST, path: /api/v1/sessions/263d09124e15b55d3ade4504/rounds, body: {referee: master, master: d15cfe8c9f95},
                    label: Start round 1, enabled: true, reason: null, rule: null, confirm: null, confirm_label: null, confirm_seats: null,
                    seats: null, inputs: []}], undo: Cai is now called Cal., redo: null, undo_right: {host: true, seats: null},
                redo_right: null, announcements: [{revision: 2, type: player_joined, text: Cai joined.}, {revision: 3, type: player_changed,
                    text: Cai is now called Cal.}], scores: {standings: [{id: d15cfe8c9f95, name: Ana, points: 0, rank: 1},
                    {id: 0edc472e6bdc, name: Ben, points: 0, rank: 1}, {id: 639ef0a52ab6, name: Cal, points: 0, rank: 1}],
                  winners: [], final: false, unit: wins, counted: 0, unofficial: false}, withdrawn: [], chapter: null, round: null,
                next_round: {master: d15cfe8c9f95, masters: [d15cfe8c9f95, 0edc472e6bdc, 639ef0a52ab6], prompts: [{master: d15cfe8c9f95,
                      text: Deal 8 cards to each Investigator. Ana is due to be Master.}, {master: 0edc472e6bdc, text: Deal
                        8 cards to each Investigator. Ben is due to be Master.}, {master: 639ef0a52ab6, text: Deal 8 cards
                        to each Investigator. Cal is due to be Master.}], referee: master, difficulty: medium, can_deal: false,
                  dealt: false}, unfinished_rounds: [], late_reveal: null, warnings: []}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
    parameters:
    - in: path
      name: session_id
      required: true
      schema: {type: string, minLength: 1}
      description: The Session's `id`.
    - in: path
      name: player_id
      required: true
      schema: {type: string, minLength: 1}
      description: An `id` from the Session's `players`.
  /api/v1/sessions/{session_id}/seat-order:
    put:
      operationId: reorderSeats
      summary: Put the players in another order, between rounds or chapters
      description: |-
        Only the host can do that.

        Refusals: `wrong_phase`, `stale_revision`, `limit_reached`.
      tags: [sessions]
      security:
      - deviceToken: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
      - {$ref: '#/components/parameters/BasedOnRevision'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/SeatOrder'}
            example: {players: [fa2c705a8975, 1834f3d8ea93]}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Session'}
              example: {id: 37b363f4dce2a7dc3ef091bd, game: solver, mode: competitive, title: null, deck: null, house_rules: {
                  opening_card_counts: true, guess_cost: no_draw, points: balanced, laps: 1, equivalence: always, aids: false},
                created_at: '2026-03-06T19:30:00Z', origin: 1834f3d8ea93, group: null, rematch: null, in_play: false, revision: 10,
                host: 22f90458d4f3, hosting_taken: false, players: [{id: fa2c705a8975, name: Ben, team: null, member: null,
                    active: true, device: 22f90458d4f3, device_name: Phone 1, leaving_confirm: 'Ben is the last to be Master,
                      so without them the match ends.', claimed: false, claimable: true}, {id: 1834f3d8ea93, name: Ana, team: null,
                    member: null, active: true, device: 22f90458d4f3, device_name: Phone 1, leaving_confirm: null, claimed: false,
                    claimable: true}], sides: [], seat_requests: [], declined_requests: [], prompt: {code: round_over, text: 'Ben
                    solved round 1 after 4 cards. Ana: tell everyone the rule. Ben is due to be Master.'}, actions: [{kind: start_round,
                    operation: startRound, method: POST, path: /api/v1/sessions/37b363f4dce2a7dc3ef091bd/rounds, body: {referee: master,
                      master: fa2c705a8975}, label: Start round 2, enabled: true, reason: null, rule: null, confirm: null,
                    confirm_label: null, confirm_seats: null, seats: null, inputs: []}], undo: 'The players now sit in this
                  order: Ben and Ana.', redo: null, undo_right: {host: true, seats: null}, redo_right: null, announcements: [
                  {revision: 10, type: seats_reordered, text: 'The players now sit in this order: Ben and Ana.'}], scores: {
                  standings: [{id: fa2c705a8975, name: Ben, points: 22, rank: 1}, {id: 1834f3d8ea93, name: Ana, points: 4,
                      rank: 2}], winners: [fa2c705a8975], final: false, unit: points, counted: 1, unofficial: true}, withdrawn: [],
                chapter: null, round: {id: 1832338323cf, number: 1, phase: over, master: 1834f3d8ea93, turn: null, plays_after_draw: null,
                  referee: master, difficulty: null, deck: null, labels: [], challenge: null, dealt: false, hand: null, pile: null,
                  pile_empty: false, peeked: false, hints: [], hints_left: 0, hints_seen: 0, counted: 4, limit: 25, has_rule: false,
                  rule_seen: false, cards: [{position: 1, number: 1, track: main, card: null, label: null, player: null, corrected: false,
                      counts: true}, {position: 2, number: 2, track: main, card: null, label: null, player: fa2c705a8975,
                      corrected: false, counts: true}, {position: 3, number: 3, track: main, card: null, label: null, player: fa2c705a8975,
                      corrected: false, counts: true}], investigators: [{player: fa2c705a8975, hand: 7, swapped: false, active: true}],
                  guesses: [{id: 8f7d1621c884, player: fa2c705a8975, after_card: 4, after_number: 4, text: null, formula: null,
                      feedback: solver, waiting: false}], outcome: {result: solved, solver: fa2c705a8975, winners: [fa2c705a8975,
                      1834f3d8ea93], cards: 4, points: [{player: fa2c705a8975, points: 22}, {player: 1834f3d8ea93, points: 4}],
                    rule_was_shown: false, hints: 0, rule: null, formula: null}, can_reveal: false, reveal_prompt: 'Ana: tell
                    everyone the rule.', reveal_seats: [1834f3d8ea93], judge_seats: null, takes_points: false, awaits_points: false},
                next_round: {master: fa2c705a8975, masters: [fa2c705a8975], prompts: [{master: fa2c705a8975, text: 'Ana: tell
                        everyone the rule. Ben is due to be Master.'}, {master: null, text: 'Ana: tell everyone the rule.
                        The computer can be your Master.'}], referee: master, difficulty: medium, can_deal: false, dealt: false},
                unfinished_rounds: [], late_reveal: null, warnings: []}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
    parameters:
    - in: path
      name: session_id
      required: true
      schema: {type: string, minLength: 1}
      description: The Session's `id`.
  /api/v1/sessions/{session_id}/rematch:
    post:
      operationId: rematch
      summary: Start the same table again, or follow it there
      description: |-
        The new session has the same settings, group, devices, seats, host and watch key. Starting it needs a seat or the host. Once the Session has `rematch`, each device gets its own token for that one. Needs a device that has joined this session.

        Refusals: `too_few_players`, `limit_reached`.
      tags: [sessions]
      security:
      - deviceToken: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Rematch'}
            example: {}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Hosted'}
              example: {session: {id: 698003c7b58f90ae9a34146d, game: solver, mode: competitive, title: null, deck: null,
                  house_rules: {opening_card_counts: true, guess_cost: no_draw, points: balanced, laps: 1, equivalence: always,
                    aids: false}, created_at: '2026-03-06T19:30:00Z', origin: 963ced8d2833, group: 0d560394c264d806aca59c2b,
                  rematch: null, in_play: false, revision: 1, host: 22f90458d4f3, hosting_taken: false, players: [{id: 963ced8d2833,
                      name: Ben, team: null, member: 31811333248a, active: true, device: 22f90458d4f3, device_name: Phone
                        1, leaving_confirm: null, claimed: false, claimable: true}, {id: f442e6f03581, name: Ana, team: null,
                      member: a24a2ad9b2fb, active: true, device: 22f90458d4f3, device_name: Phone 1, leaving_confirm: null,
                      claimed: false, claimable: true}], sides: [], seat_requests: [], declined_requests: [], prompt: {code: start_round,
                    text: Deal 8 cards to each Investigator. Ben is due to be Master.}, actions: [{kind: start_round, operation: startRound,
                      method: POST, path: /api/v1/sessions/698003c7b58f90ae9a34146d/rounds, body: {referee: master, master: 963ced8d2833},
                      label: Start round 1, enabled: true, reason: null, rule: null, confirm: null, confirm_label: null, confirm_seats: null,
                      seats: null, inputs: []}], undo: null, redo: null, undo_right: null, redo_right: null, announcements: [],
                  scores: {standings: [{id: 963ced8d2833, name: Ben, points: 0, rank: 1}, {id: f442e6f03581, name: Ana, points: 0,
                        rank: 1}], winners: [], final: false, unit: points, counted: 0, unofficial: true}, withdrawn: [],
                  chapter: null, round: null, next_round: {master: 963ced8d2833, masters: [963ced8d2833, f442e6f03581], prompts: [
                      {master: 963ced8d2833, text: Deal 8 cards to each Investigator. Ben is due to be Master.}, {master: f442e6f03581,
                        text: Deal 8 cards to each Investigator. Ana is due to be Master.}, {master: null, text: Deal 8 cards
                          to each Investigator. The computer can be your Master.}], referee: master, difficulty: medium, can_deal: false,
                    dealt: false}, unfinished_rounds: [], late_reveal: null, warnings: []}, token: 57cd20f3ba185e0e0b7d297b4cfcb8de6c575f5dfa79eb91,
                device: 22f90458d4f3, device_name: Phone 1, join_code: HKZFHF, watch_key: c77b39621ba19dc8870461db595d0bd2}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
    parameters:
    - in: path
      name: session_id
      required: true
      schema: {type: string, minLength: 1}
      description: The Session's `id`.
  /api/v1/joins:
    post:
      operationId: joinSession
      summary: Join a session by its code
      description: |-
        The new device has no seat until it claims one. After a rematch, the code leads to the new session. Wrong codes are rate-limited. Needs no token.

        Refusals: `unknown_code`, `not_allowed`, `limit_reached`.
      tags: [devices]
      security: []
      parameters:
      - {$ref: '#/components/parameters/RandomIdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Join'}
            example: {code: 4XNXZB}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Joined'}
              example: {session: {id: 263d09124e15b55d3ade4504, game: solver, mode: casual, title: null, deck: null, house_rules: {
                    opening_card_counts: true, guess_cost: no_draw, points: balanced, laps: 1, equivalence: always, aids: true},
                  created_at: '2026-03-06T19:30:00Z', origin: d15cfe8c9f95, group: null, rematch: null, in_play: false, revision: 4,
                  host: 1faea7a25d2d, hosting_taken: false, players: [{id: d15cfe8c9f95, name: Ana, team: null, member: null,
                      active: true, device: 1faea7a25d2d, device_name: Phone 1, leaving_confirm: null, claimed: false, claimable: true},
                    {id: 0edc472e6bdc, name: Ben, team: null, member: null, active: true, device: 1faea7a25d2d, device_name: Phone
                        1, leaving_confirm: null, claimed: false, claimable: true}, {id: 639ef0a52ab6, name: Cal, team: null,
                      member: null, active: true, device: 1faea7a25d2d, device_name: Phone 1, leaving_confirm: null, claimed: false,
                      claimable: true}], sides: [], seat_requests: [], declined_requests: [], prompt: {code: start_round,
                    text: Deal 8 cards to each Investigator. Ana is due to be Master.}, actions: [{kind: start_round, operation: startRound,
                      method: POST, path: /api/v1/sessions/263d09124e15b55d3ade4504/rounds, body: {referee: master, master: d15cfe8c9f95},
                      label: Start round 1, enabled: true, reason: null, rule: null, confirm: null, confirm_label: null, confirm_seats: null,
                      seats: null, inputs: []}], undo: Cai is now called Cal., redo: null, undo_right: {host: true, seats: null},
                  redo_right: null, announcements: [{revision: 2, type: player_joined, text: Cai joined.}, {revision: 3, type: player_changed,
                      text: Cai is now called Cal.}], scores: {standings: [{id: d15cfe8c9f95, name: Ana, points: 0, rank: 1},
                      {id: 0edc472e6bdc, name: Ben, points: 0, rank: 1}, {id: 639ef0a52ab6, name: Cal, points: 0, rank: 1}],
                    winners: [], final: false, unit: wins, counted: 0, unofficial: false}, withdrawn: [], chapter: null, round: null,
                  next_round: {master: d15cfe8c9f95, masters: [d15cfe8c9f95, 0edc472e6bdc, 639ef0a52ab6], prompts: [{master: d15cfe8c9f95,
                        text: Deal 8 cards to each Investigator. Ana is due to be Master.}, {master: 0edc472e6bdc, text: Deal
                          8 cards to each Investigator. Ben is due to be Master.}, {master: 639ef0a52ab6, text: Deal 8 cards
                          to each Investigator. Cal is due to be Master.}], referee: master, difficulty: medium, can_deal: false,
                    dealt: false}, unfinished_rounds: [], late_reveal: null, warnings: []}, token: efe0634b7a536774a444dfb323b56e525e351a7fab0e4979,
                device: 3f993b1d0c06, device_name: Phone 2}
        '400': {$ref: '#/components/responses/Error400'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
  /api/v1/watches:
    post:
      operationId: watchSession
      summary: Get a session's watch key by its TV code
      description: |-
        No device joins. Wrong codes count toward the same limit as wrong join codes. Needs no token.

        Refusals: `unknown_code`.
      tags: [devices]
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Watch'}
            example: {code: CGDHX8}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Watching'}
              example: {session: 263d09124e15b55d3ade4504, watch_key: d63d4f08c0967cd7eed18df1012b51ac}
        '400': {$ref: '#/components/responses/Error400'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
  /api/v1/sessions/{session_id}/players/{player_id}/device:
    put:
      operationId: moveSeat
      summary: Claim a seat, or move one
      description: |-
        Any device may claim a seat that is `claimable`. One of a request's `approvers` may give the seat to the device that asked. Every other transfer is the host's. If a secret opens, the table is told which. Needs a device that has joined this session.

        Refusals: `opens_a_secret`, `limit_reached`.
      tags: [devices]
      security:
      - deviceToken: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/SeatChange'}
            example: {}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Session'}
              example: {id: 263d09124e15b55d3ade4504, game: solver, mode: casual, title: null, deck: null, house_rules: {
                  opening_card_counts: true, guess_cost: no_draw, points: balanced, laps: 1, equivalence: always, aids: true},
                created_at: '2026-03-06T19:30:00Z', origin: d15cfe8c9f95, group: null, rematch: null, in_play: false, revision: 9,
                host: 1faea7a25d2d, hosting_taken: false, players: [{id: d15cfe8c9f95, name: Ana, team: null, member: null,
                    active: true, device: 1faea7a25d2d, device_name: Phone 1, leaving_confirm: null, claimed: false, claimable: true},
                  {id: 0edc472e6bdc, name: Ben, team: null, member: null, active: true, device: 3f993b1d0c06, device_name: Phone
                      2, leaving_confirm: null, claimed: true, claimable: false}, {id: 639ef0a52ab6, name: Cal, team: null,
                    member: null, active: true, device: 1faea7a25d2d, device_name: Phone 1, leaving_confirm: null, claimed: false,
                    claimable: true}], sides: [], seat_requests: [], declined_requests: [], prompt: {code: start_round, text: Deal
                    8 cards to each Investigator. Ana is due to be Master.}, actions: [{kind: start_round, operation: startRound,
                    method: POST, path: /api/v1/sessions/263d09124e15b55d3ade4504/rounds, body: {referee: master, master: d15cfe8c9f95},
                    label: Start round 1, enabled: true, reason: null, rule: null, confirm: null, confirm_label: null, confirm_seats: null,
                    seats: null, inputs: []}], undo: Cai is now called Cal., redo: null, undo_right: {host: true, seats: null},
                redo_right: null, announcements: [{revision: 5, type: seat_moved, text: Ben's seat moved to Phone 2.}, {revision: 8,
                    type: seat_moved, text: Ben's seat moved to Phone 1 (with Ana and Cal).}, {revision: 9, type: seat_moved,
                    text: Ben's seat moved to Phone 2.}], scores: {standings: [{id: d15cfe8c9f95, name: Ana, points: 0, rank: 1},
                    {id: 0edc472e6bdc, name: Ben, points: 0, rank: 1}, {id: 639ef0a52ab6, name: Cal, points: 0, rank: 1}],
                  winners: [], final: false, unit: wins, counted: 0, unofficial: false}, withdrawn: [], chapter: null, round: null,
                next_round: {master: d15cfe8c9f95, masters: [d15cfe8c9f95, 0edc472e6bdc, 639ef0a52ab6], prompts: [{master: d15cfe8c9f95,
                      text: Deal 8 cards to each Investigator. Ana is due to be Master.}, {master: 0edc472e6bdc, text: Deal
                        8 cards to each Investigator. Ben is due to be Master.}, {master: 639ef0a52ab6, text: Deal 8 cards
                        to each Investigator. Cal is due to be Master.}], referee: master, difficulty: medium, can_deal: false,
                  dealt: false}, unfinished_rounds: [], late_reveal: null, warnings: []}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
    parameters:
    - in: path
      name: session_id
      required: true
      schema: {type: string, minLength: 1}
      description: The Session's `id`.
    - in: path
      name: player_id
      required: true
      schema: {type: string, minLength: 1}
      description: An `id` from the Session's `players`.
    delete:
      operationId: giveSeatBack
      summary: Give back a seat that this device holds
      description: |-
        A side that is left with no claim goes back to the first device. If that would open a secret, its seats fall vacant. Needs a device that has joined this session.

        Refusals: `limit_reached`.
      tags: [devices]
      security:
      - deviceToken: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Session'}
              example: {id: 263d09124e15b55d3ade4504, game: solver, mode: casual, title: null, deck: null, house_rules: {
                  opening_card_counts: true, guess_cost: no_draw, points: balanced, laps: 1, equivalence: always, aids: true},
                created_at: '2026-03-06T19:30:00Z', origin: d15cfe8c9f95, group: null, rematch: null, in_play: false, revision: 8,
                host: 1faea7a25d2d, hosting_taken: false, players: [{id: d15cfe8c9f95, name: Ana, team: null, member: null,
                    active: true, device: 1faea7a25d2d, device_name: Phone 1, leaving_confirm: null, claimed: false, claimable: true},
                  {id: 0edc472e6bdc, name: Ben, team: null, member: null, active: true, device: 1faea7a25d2d, device_name: Phone
                      1, leaving_confirm: null, claimed: false, claimable: true}, {id: 639ef0a52ab6, name: Cal, team: null,
                    member: null, active: true, device: 1faea7a25d2d, device_name: Phone 1, leaving_confirm: null, claimed: false,
                    claimable: true}], sides: [], seat_requests: [], declined_requests: [{player: d15cfe8c9f95, device: 3f993b1d0c06}],
                prompt: {code: start_round, text: Deal 8 cards to each Investigator. Ana is due to be Master.}, actions: [
                  {kind: start_round, operation: startRound, method: POST, path: /api/v1/sessions/263d09124e15b55d3ade4504/rounds,
                    body: {referee: master, master: d15cfe8c9f95}, label: Start round 1, enabled: true, reason: null, rule: null,
                    confirm: null, confirm_label: null, confirm_seats: null, seats: null, inputs: []}], undo: Cai is now called
                  Cal., redo: null, undo_right: {host: true, seats: null}, redo_right: null, announcements: [{revision: 3,
                    type: player_changed, text: Cai is now called Cal.}, {revision: 5, type: seat_moved, text: Ben's seat
                      moved to Phone 2.}, {revision: 8, type: seat_moved, text: Ben's seat moved to Phone 1 (with Ana and
                      Cal).}], scores: {standings: [{id: d15cfe8c9f95, name: Ana, points: 0, rank: 1}, {id: 0edc472e6bdc,
                      name: Ben, points: 0, rank: 1}, {id: 639ef0a52ab6, name: Cal, points: 0, rank: 1}], winners: [], final: false,
                  unit: wins, counted: 0, unofficial: false}, withdrawn: [], chapter: null, round: null, next_round: {master: d15cfe8c9f95,
                  masters: [d15cfe8c9f95, 0edc472e6bdc, 639ef0a52ab6], prompts: [{master: d15cfe8c9f95, text: Deal 8 cards
                        to each Investigator. Ana is due to be Master.}, {master: 0edc472e6bdc, text: Deal 8 cards to each
                        Investigator. Ben is due to be Master.}, {master: 639ef0a52ab6, text: Deal 8 cards to each Investigator.
                        Cal is due to be Master.}], referee: master, difficulty: medium, can_deal: false, dealt: false}, unfinished_rounds: [],
                late_reveal: null, warnings: []}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
  /api/v1/sessions/{session_id}/seat-requests:
    post:
      operationId: askForSeat
      summary: Ask for a seat that cannot be claimed
      description: |-
        One of the request's `approvers` agrees with `moveSeat`. Needs a device that has joined this session.

        Refusals: `limit_reached`.
      tags: [devices]
      security:
      - deviceToken: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewSeatRequest'}
            example: {player: d15cfe8c9f95}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Session'}
              example: {id: 263d09124e15b55d3ade4504, game: solver, mode: casual, title: null, deck: null, house_rules: {
                  opening_card_counts: true, guess_cost: no_draw, points: balanced, laps: 1, equivalence: always, aids: true},
                created_at: '2026-03-06T19:30:00Z', origin: d15cfe8c9f95, group: null, rematch: null, in_play: false, revision: 6,
                host: 1faea7a25d2d, hosting_taken: false, players: [{id: d15cfe8c9f95, name: Ana, team: null, member: null,
                    active: true, device: 1faea7a25d2d, device_name: Phone 1, leaving_confirm: null, claimed: false, claimable: true},
                  {id: 0edc472e6bdc, name: Ben, team: null, member: null, active: true, device: 3f993b1d0c06, device_name: Phone
                      2, leaving_confirm: null, claimed: true, claimable: false}, {id: 639ef0a52ab6, name: Cal, team: null,
                    member: null, active: true, device: 1faea7a25d2d, device_name: Phone 1, leaving_confirm: null, claimed: false,
                    claimable: true}], sides: [], seat_requests: [{player: d15cfe8c9f95, device: 3f993b1d0c06, device_name: Phone
                      2, text: Phone 2 (with Ben) asks for Ana's seat., opens_a_secret: false, approvers: [1faea7a25d2d]}],
                declined_requests: [], prompt: {code: start_round, text: Deal 8 cards to each Investigator. Ana is due to
                    be Master.}, actions: [{kind: start_round, operation: startRound, method: POST, path: /api/v1/sessions/263d09124e15b55d3ade4504/rounds,
                    body: {referee: master, master: d15cfe8c9f95}, label: Start round 1, enabled: true, reason: null, rule: null,
                    confirm: null, confirm_label: null, confirm_seats: null, seats: null, inputs: []}], undo: Cai is now called
                  Cal., redo: null, undo_right: {host: true, seats: null}, redo_right: null, announcements: [{revision: 2,
                    type: player_joined, text: Cai joined.}, {revision: 3, type: player_changed, text: Cai is now called Cal.},
                  {revision: 5, type: seat_moved, text: Ben's seat moved to Phone 2.}], scores: {standings: [{id: d15cfe8c9f95,
                      name: Ana, points: 0, rank: 1}, {id: 0edc472e6bdc, name: Ben, points: 0, rank: 1}, {id: 639ef0a52ab6,
                      name: Cal, points: 0, rank: 1}], winners: [], final: false, unit: wins, counted: 0, unofficial: false},
                withdrawn: [], chapter: null, round: null, next_round: {master: d15cfe8c9f95, masters: [d15cfe8c9f95, 0edc472e6bdc,
                    639ef0a52ab6], prompts: [{master: d15cfe8c9f95, text: Deal 8 cards to each Investigator. Ana is due to
                        be Master.}, {master: 0edc472e6bdc, text: Deal 8 cards to each Investigator. Ben is due to be Master.},
                    {master: 639ef0a52ab6, text: Deal 8 cards to each Investigator. Cal is due to be Master.}], referee: master,
                  difficulty: medium, can_deal: false, dealt: false}, unfinished_rounds: [], late_reveal: null, warnings: []}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
    parameters:
    - in: path
      name: session_id
      required: true
      schema: {type: string, minLength: 1}
      description: The Session's `id`.
  /api/v1/sessions/{session_id}/seat-requests/{device_id}:
    delete:
      operationId: endSeatRequest
      summary: Take back a request for a seat, or decline it
      description: |-
        Needs a device that has joined this session.

        Refusals: `limit_reached`.
      tags: [devices]
      security:
      - deviceToken: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Session'}
              example: {id: 263d09124e15b55d3ade4504, game: solver, mode: casual, title: null, deck: null, house_rules: {
                  opening_card_counts: true, guess_cost: no_draw, points: balanced, laps: 1, equivalence: always, aids: true},
                created_at: '2026-03-06T19:30:00Z', origin: d15cfe8c9f95, group: null, rematch: null, in_play: false, revision: 7,
                host: 1faea7a25d2d, hosting_taken: false, players: [{id: d15cfe8c9f95, name: Ana, team: null, member: null,
                    active: true, device: 1faea7a25d2d, device_name: Phone 1, leaving_confirm: null, claimed: false, claimable: true},
                  {id: 0edc472e6bdc, name: Ben, team: null, member: null, active: true, device: 3f993b1d0c06, device_name: Phone
                      2, leaving_confirm: null, claimed: true, claimable: false}, {id: 639ef0a52ab6, name: Cal, team: null,
                    member: null, active: true, device: 1faea7a25d2d, device_name: Phone 1, leaving_confirm: null, claimed: false,
                    claimable: true}], sides: [], seat_requests: [], declined_requests: [{player: d15cfe8c9f95, device: 3f993b1d0c06}],
                prompt: {code: start_round, text: Deal 8 cards to each Investigator. Ana is due to be Master.}, actions: [
                  {kind: start_round, operation: startRound, method: POST, path: /api/v1/sessions/263d09124e15b55d3ade4504/rounds,
                    body: {referee: master, master: d15cfe8c9f95}, label: Start round 1, enabled: true, reason: null, rule: null,
                    confirm: null, confirm_label: null, confirm_seats: null, seats: null, inputs: []}], undo: Cai is now called
                  Cal., redo: null, undo_right: {host: true, seats: null}, redo_right: null, announcements: [{revision: 2,
                    type: player_joined, text: Cai joined.}, {revision: 3, type: player_changed, text: Cai is now called Cal.},
                  {revision: 5, type: seat_moved, text: Ben's seat moved to Phone 2.}], scores: {standings: [{id: d15cfe8c9f95,
                      name: Ana, points: 0, rank: 1}, {id: 0edc472e6bdc, name: Ben, points: 0, rank: 1}, {id: 639ef0a52ab6,
                      name: Cal, points: 0, rank: 1}], winners: [], final: false, unit: wins, counted: 0, unofficial: false},
                withdrawn: [], chapter: null, round: null, next_round: {master: d15cfe8c9f95, masters: [d15cfe8c9f95, 0edc472e6bdc,
                    639ef0a52ab6], prompts: [{master: d15cfe8c9f95, text: Deal 8 cards to each Investigator. Ana is due to
                        be Master.}, {master: 0edc472e6bdc, text: Deal 8 cards to each Investigator. Ben is due to be Master.},
                    {master: 639ef0a52ab6, text: Deal 8 cards to each Investigator. Cal is due to be Master.}], referee: master,
                  difficulty: medium, can_deal: false, dealt: false}, unfinished_rounds: [], late_reveal: null, warnings: []}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
    parameters:
    - in: path
      name: session_id
      required: true
      schema: {type: string, minLength: 1}
      description: The Session's `id`.
    - in: path
      name: device_id
      required: true
      schema: {type: string, minLength: 1}
      description: An `id` from `listDevices`.
  /api/v1/sessions/{session_id}/devices:
    get:
      operationId: listDevices
      summary: List the devices at the table
      description: Needs a seat at this table, or the host.
      tags: [devices]
      security:
      - deviceToken: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/DeviceList'}
              example: {next: null, items: [{id: 1faea7a25d2d, name: Phone 1, host: true, players: [d15cfe8c9f95, 639ef0a52ab6],
                    away: false}, {id: 3f993b1d0c06, name: Phone 2, host: false, players: [0edc472e6bdc], away: false}]}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
    parameters:
    - in: path
      name: session_id
      required: true
      schema: {type: string, minLength: 1}
      description: The Session's `id`.
    post:
      operationId: hostAsOwner
      summary: Get a device's token with the owner key or the group's key
      description: |-
        The new device has no seat, and the table is told. With the owner key it becomes the host. With the group's key it does so only if no device has had the session open for two minutes, and with the members' key that counts as taking over. Needs the owner key, or the key of the session's group.

        Refusals: `limit_reached`.
      tags: [devices]
      security:
      - ownerKey: []
      - groupKey: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Hosted'}
              example: {session: {id: 263d09124e15b55d3ade4504, game: solver, mode: casual, title: null, deck: null, house_rules: {
                    opening_card_counts: true, guess_cost: no_draw, points: balanced, laps: 1, equivalence: always, aids: true},
                  created_at: '2026-03-06T19:30:00Z', origin: d15cfe8c9f95, group: null, rematch: null, in_play: false, revision: 13,
                  host: deed9cad396d, hosting_taken: false, players: [{id: d15cfe8c9f95, name: Ana, team: null, member: null,
                      active: true, device: null, device_name: null, leaving_confirm: null, claimed: false, claimable: true},
                    {id: 0edc472e6bdc, name: Ben, team: null, member: null, active: true, device: 3f993b1d0c06, device_name: Phone
                        2, leaving_confirm: null, claimed: true, claimable: false}, {id: 639ef0a52ab6, name: Cal, team: null,
                      member: null, active: true, device: null, device_name: null, leaving_confirm: null, claimed: false,
                      claimable: true}], sides: [], seat_requests: [], declined_requests: [], prompt: {code: start_round,
                    text: Deal 8 cards to each Investigator. Ana is due to be Master.}, actions: [{kind: start_round, operation: startRound,
                      method: POST, path: /api/v1/sessions/263d09124e15b55d3ade4504/rounds, body: {referee: master, master: d15cfe8c9f95},
                      label: Start round 1, enabled: true, reason: null, rule: null, confirm: null, confirm_label: null, confirm_seats: null,
                      seats: null, inputs: []}], undo: Cai is now called Cal., redo: null, undo_right: {host: true, seats: null},
                  redo_right: null, announcements: [{revision: 11, type: host_changed, text: The host is now Phone 2 (with
                        Ben).}, {revision: 12, type: device_dropped, text: The host dropped Phone 1 (with Ana and Cal).},
                    {revision: 13, type: host_changed, text: The server's owner made Phone 3 the host.}], scores: {standings: [
                      {id: d15cfe8c9f95, name: Ana, points: 0, rank: 1}, {id: 0edc472e6bdc, name: Ben, points: 0, rank: 1},
                      {id: 639ef0a52ab6, name: Cal, points: 0, rank: 1}], winners: [], final: false, unit: wins, counted: 0,
                    unofficial: false}, withdrawn: [], chapter: null, round: null, next_round: {master: d15cfe8c9f95, masters: [
                      d15cfe8c9f95, 0edc472e6bdc, 639ef0a52ab6], prompts: [{master: d15cfe8c9f95, text: Deal 8 cards to each
                          Investigator. Ana is due to be Master.}, {master: 0edc472e6bdc, text: Deal 8 cards to each Investigator.
                          Ben is due to be Master.}, {master: 639ef0a52ab6, text: Deal 8 cards to each Investigator. Cal is
                          due to be Master.}], referee: master, difficulty: medium, can_deal: false, dealt: false}, unfinished_rounds: [],
                  late_reveal: null, warnings: []}, token: e99905b88891bbf5ecac0429ef541772cc0861b4a77c9d81, device: deed9cad396d,
                device_name: Phone 3, join_code: B5BVM8, watch_key: b82b2ff716ca0b9b48fa806ee48229d1}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
  /api/v1/sessions/{session_id}/devices/{device_id}:
    delete:
      operationId: dropDevice
      summary: Drop a device
      description: |-
        Its token stops working, its streams end, and its seats fall vacant. Only the host can do that.

        Refusals: `host_cannot_leave`, `limit_reached`.
      tags: [devices]
      security:
      - deviceToken: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Session'}
              example: {id: 263d09124e15b55d3ade4504, game: solver, mode: casual, title: null, deck: null, house_rules: {
                  opening_card_counts: true, guess_cost: no_draw, points: balanced, laps: 1, equivalence: always, aids: true},
                created_at: '2026-03-06T19:30:00Z', origin: d15cfe8c9f95, group: null, rematch: null, in_play: false, revision: 12,
                host: 3f993b1d0c06, hosting_taken: false, players: [{id: d15cfe8c9f95, name: Ana, team: null, member: null,
                    active: true, device: null, device_name: null, leaving_confirm: null, claimed: false, claimable: true},
                  {id: 0edc472e6bdc, name: Ben, team: null, member: null, active: true, device: 3f993b1d0c06, device_name: Phone
                      2, leaving_confirm: null, claimed: true, claimable: false}, {id: 639ef0a52ab6, name: Cal, team: null,
                    member: null, active: true, device: null, device_name: null, leaving_confirm: null, claimed: false, claimable: true}],
                sides: [], seat_requests: [], declined_requests: [], prompt: {code: start_round, text: Deal 8 cards to each
                    Investigator. Ana is due to be Master.}, actions: [{kind: start_round, operation: startRound, method: POST,
                    path: /api/v1/sessions/263d09124e15b55d3ade4504/rounds, body: {referee: master, master: d15cfe8c9f95},
                    label: Start round 1, enabled: true, reason: null, rule: null, confirm: null, confirm_label: null, confirm_seats: null,
                    seats: null, inputs: []}], undo: Cai is now called Cal., redo: null, undo_right: {host: true, seats: null},
                redo_right: null, announcements: [{revision: 9, type: seat_moved, text: Ben's seat moved to Phone 2.}, {revision: 11,
                    type: host_changed, text: The host is now Phone 2 (with Ben).}, {revision: 12, type: device_dropped, text: The
                      host dropped Phone 1 (with Ana and Cal).}], scores: {standings: [{id: d15cfe8c9f95, name: Ana, points: 0,
                      rank: 1}, {id: 0edc472e6bdc, name: Ben, points: 0, rank: 1}, {id: 639ef0a52ab6, name: Cal, points: 0,
                      rank: 1}], winners: [], final: false, unit: wins, counted: 0, unofficial: false}, withdrawn: [], chapter: null,
                round: null, next_round: {master: d15cfe8c9f95, masters: [d15cfe8c9f95, 0edc472e6bdc, 639ef0a52ab6], prompts: [
                    {master: d15cfe8c9f95, text: Deal 8 cards to each Investigator. Ana is due to be Master.}, {master: 0edc472e6bdc,
                      text: Deal 8 cards to each Investigator. Ben is due to be Master.}, {master: 639ef0a52ab6, text: Deal
                        8 cards to each Investigator. Cal is due to be Master.}], referee: master, difficulty: medium, can_deal: false,
                  dealt: false}, unfinished_rounds: [], late_reveal: null, warnings: []}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
    parameters:
    - in: path
      name: session_id
      required: true
      schema: {type: string, minLength: 1}
      description: The Session's `id`.
    - in: path
      name: device_id
      required: true
      schema: {type: string, minLength: 1}
      description: An `id` from `listDevices`.
  /api/v1/sessions/{session_id}/host:
    put:
      operationId: changeHost
      summary: Hand over the hosting, or take it over
      description: |-
        A seated device may take over once the host has made no request for two minutes. So may one with no seat, if no seated device has made one either. A host that took over cannot delete the session. Needs a device that has joined this session.

        Refusals: `host_present`, `limit_reached`.
      tags: [devices]
      security:
      - deviceToken: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/DeviceChoice'}
            example: {device: 3f993b1d0c06}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Session'}
              example: {id: 263d09124e15b55d3ade4504, game: solver, mode: casual, title: null, deck: null, house_rules: {
                  opening_card_counts: true, guess_cost: no_draw, points: balanced, laps: 1, equivalence: always, aids: true},
                created_at: '2026-03-06T19:30:00Z', origin: d15cfe8c9f95, group: null, rematch: null, in_play: false, revision: 11,
                host: 3f993b1d0c06, hosting_taken: false, players: [{id: d15cfe8c9f95, name: Ana, team: null, member: null,
                    active: true, device: 1faea7a25d2d, device_name: Phone 1, leaving_confirm: null, claimed: false, claimable: true},
                  {id: 0edc472e6bdc, name: Ben, team: null, member: null, active: true, device: 3f993b1d0c06, device_name: Phone
                      2, leaving_confirm: null, claimed: true, claimable: false}, {id: 639ef0a52ab6, name: Cal, team: null,
                    member: null, active: true, device: 1faea7a25d2d, device_name: Phone 1, leaving_confirm: null, claimed: false,
                    claimable: true}], sides: [], seat_requests: [], declined_requests: [], prompt: {code: start_round, text: Deal
                    8 cards to each Investigator. Ana is due to be Master.}, actions: [{kind: start_round, operation: startRound,
                    method: POST, path: /api/v1/sessions/263d09124e15b55d3ade4504/rounds, body: {referee: master, master: d15cfe8c9f95},
                    label: Start round 1, enabled: true, reason: null, rule: null, confirm: null, confirm_label: null, confirm_seats: null,
                    seats: null, inputs: []}], undo: Cai is now called Cal., redo: null, undo_right: {host: true, seats: null},
                redo_right: null, announcements: [{revision: 8, type: seat_moved, text: Ben's seat moved to Phone 1 (with
                      Ana and Cal).}, {revision: 9, type: seat_moved, text: Ben's seat moved to Phone 2.}, {revision: 11,
                    type: host_changed, text: The host is now Phone 2 (with Ben).}], scores: {standings: [{id: d15cfe8c9f95,
                      name: Ana, points: 0, rank: 1}, {id: 0edc472e6bdc, name: Ben, points: 0, rank: 1}, {id: 639ef0a52ab6,
                      name: Cal, points: 0, rank: 1}], winners: [], final: false, unit: wins, counted: 0, unofficial: false},
                withdrawn: [], chapter: null, round: null, next_round: {master: d15cfe8c9f95, masters: [d15cfe8c9f95, 0edc472e6bdc,
                    639ef0a52ab6], prompts: [{master: d15cfe8c9f95, text: Deal 8 cards to each Investigator. Ana is due to
                        be Master.}, {master: 0edc472e6bdc, text: Deal 8 cards to each Investigator. Ben is due to be Master.},
                    {master: 639ef0a52ab6, text: Deal 8 cards to each Investigator. Cal is due to be Master.}], referee: master,
                  difficulty: medium, can_deal: false, dealt: false}, unfinished_rounds: [], late_reveal: null, warnings: []}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
    parameters:
    - in: path
      name: session_id
      required: true
      schema: {type: string, minLength: 1}
      description: The Session's `id`.
  /api/v1/sessions/{session_id}/invitation:
    get:
      operationId: getInvitation
      summary: Read the join code, the watch key and their links
      description: Only the host or the server's owner can do that.
      tags: [devices]
      security:
      - deviceToken: []
      - ownerKey: []
      parameters:
      - in: query
        name: address
        description: One of `addresses`, for the links and the QR code.
        schema: {type: string, maxLength: 200}
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Invitation'}
              example: {join_code: 4XNXZB, watch_key: d63d4f08c0967cd7eed18df1012b51ac, join_url: 'https://games.example.org/#/join/4XNXZB',
                watch_url: 'https://games.example.org/#/watch/263d09124e15b55d3ade4504/d63d4f08c0967cd7eed18df1012b51ac',
                tv_code: CGDHX8, tv_url: 'https://games.example.org/tv', reachable: true, addresses: ['https://games.example.org'],
                qr: ['11111110010110010010001111111', '10000010110000000100001000001', '10111010101000001001101011101']}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '422': {$ref: '#/components/responses/Error422'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
    parameters:
    - in: path
      name: session_id
      required: true
      schema: {type: string, minLength: 1}
      description: The Session's `id`.
    post:
      operationId: renewInvitation
      summary: Renew the join code
      description: |-
        Devices that have joined stay. Only the host or the server's owner can do that.

        Refusals: `limit_reached`.
      tags: [devices]
      security:
      - deviceToken: []
      - ownerKey: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Renewal'}
            example: {watch_key: true}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Invitation'}
              example: {join_code: B5BVM8, watch_key: b82b2ff716ca0b9b48fa806ee48229d1, join_url: 'https://games.example.org/#/join/B5BVM8',
                watch_url: 'https://games.example.org/#/watch/263d09124e15b55d3ade4504/b82b2ff716ca0b9b48fa806ee48229d1',
                tv_code: 292G63, tv_url: 'https://games.example.org/tv', reachable: true, addresses: ['https://games.example.org'],
                qr: ['11111110010011010010001111111', '10000010111101100100001000001', '10111010110000000001101011101']}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
  /api/v1/sessions/{session_id}/chapters:
    post:
      operationId: startChapter
      summary: Start a chapter
      description: |-
        If its start was undone before, each team keeps its clues and notes. Needs a seat at this table, or the host.

        Refusals: `wrong_phase`, `chapter_out_of_order`, `too_few_players`, `empty_team`, `player_left`, `stale_revision`, `wrong_game`, `limit_reached`.
      tags: [unsolved]
      security:
      - deviceToken: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
      - {$ref: '#/components/parameters/BasedOnRevision'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewChapter'}
            example: {number: 1}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Session'}
              example: {id: 755980058a6a9e826bd690ea, game: unsolved, mode: teams, title: null, deck: unsolved, house_rules: {},
                created_at: '2026-03-06T19:30:00Z', origin: a06619706df0, group: null, rematch: null, in_play: true, revision: 2,
                host: fdc8c03881c3, hosting_taken: false, players: [{id: a06619706df0, name: Ana, team: a, member: null, active: true,
                    device: fdc8c03881c3, device_name: Phone 1, leaving_confirm: null, claimed: false, claimable: true}, {
                    id: 148ded7e888d, name: Ben, team: b, member: null, active: true, device: fdc8c03881c3, device_name: Phone
                      1, leaving_confirm: null, claimed: false, claimable: true}], sides: [{id: a, name: Team A, players: [
                      a06619706df0]}, {id: b, name: Team B, players: [148ded7e888d]}], seat_requests: [], declined_requests: [],
                prompt: {code: investigate, text: 'Round 1 of 18, Ana leads, deal 2, display 0 of 12.'}, actions: [{kind: end_round,
                    operation: endChapterRound, method: POST, path: /api/v1/sessions/755980058a6a9e826bd690ea/chapters/1/rounds,
                    body: {displayed: 0}, label: Display none, enabled: true, reason: null, rule: null, confirm: null, confirm_label: null,
                    confirm_seats: null, seats: null, inputs: []}, {kind: end_round, operation: endChapterRound, method: POST,
                    path: /api/v1/sessions/755980058a6a9e826bd690ea/chapters/1/rounds, body: {displayed: 1}, label: Display
                      1, enabled: true, reason: null, rule: null, confirm: null, confirm_label: null, confirm_seats: null,
                    seats: null, inputs: []}, {kind: end_round, operation: endChapterRound, method: POST, path: /api/v1/sessions/755980058a6a9e826bd690ea/chapters/1/rounds,
                    body: {displayed: 2}, label: Display 2, enabled: true, reason: null, rule: null, confirm: null, confirm_label: null,
                    confirm_seats: null, seats: null, inputs: []}], undo: 'Chapter 1 began, with Ana to lead.', redo: null,
                undo_right: {host: false, seats: null}, redo_right: null, announcements: [], scores: {standings: [{id: a,
                      name: Team A, points: 0, working: '0', right: 0, wrong: 0, void: 0, rank: 1}, {id: b, name: Team B,
                      points: 0, working: '0', right: 0, wrong: 0, void: 0, rank: 1}], winners: [], final: false, unit: points,
                  counted: 0, unofficial: true, best_score: null}, withdrawn: [], chapter: {id: 47ca738e14ec, number: 1, phase: investigating,
                  score_only: false, skipped: [], setup: {number: 1, basic: ['4', '6', '7'], own: ['1', '13', '18'], leave_out: [
                      '2', '3', '5'], steps: ['Without looking at the pictures, put 2, 17, 19, 23, 38 and 42 into envelope
                        2.', 'Without looking at the pictures, put 3, 5, 14, 26, 37 and 47 into envelope 3.', 'Find the starting
                        card: its back has another colour and shows a 1.'], afterwards: 'Take out cards 1, 13, 18, 33, 36
                      and 44.'}, teams: [{id: a, name: Team A, players: [a06619706df0]}, {id: b, name: Team B, players: [
                        148ded7e888d]}], round: 1, rounds: 18, lead: a06619706df0, deal: 2, cards_left: 36, display: {chapter: 1,
                    count: 0, limit: 12, cards: [], slots: []}, locked: [], on_paper: [], frozen: false, scores: {standings: [
                      {id: a, name: Team A, points: 0, working: '0', right: 0, wrong: 0, void: 0, rank: 1}, {id: b, name: Team
                          B, points: 0, working: '0', right: 0, wrong: 0, void: 0, rank: 1}], winners: [], final: false, unit: points,
                    counted: 0, unofficial: false, best_score: null}, best_score: null}, round: null, next_round: null, unfinished_rounds: null,
                late_reveal: null, warnings: []}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
    parameters:
    - in: path
      name: session_id
      required: true
      schema: {type: string, minLength: 1}
      description: The Session's `id`.
    get:
      operationId: listChapters
      summary: List the chapters played here
      description: |-
        Needs a token of this session, its watch key or the owner key.

        Refusals: `wrong_game`.
      tags: [unsolved]
      security:
      - deviceToken: []
      - watchKey: []
      - watchKeyInQuery: []
      - ownerKey: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ChapterList'}
              example: {next: null, items: [{id: 47ca738e14ec, number: 1, phase: scored, score_only: false, skipped: [], setup: {
                      number: 1, basic: ['4', '6', '7'], own: ['1', '13', '18'], leave_out: ['2', '3', '5'], steps: ['Without
                          looking at the pictures, put 2, 17, 19, 23, 38 and 42 into envelope 2.', 'Without looking at the
                          pictures, put 3, 5, 14, 26, 37 and 47 into envelope 3.', 'Find the starting card: its back has another
                          colour and shows a 1.'], afterwards: 'Take out cards 1, 13, 18, 33, 36 and 44.'}, teams: [{id: a,
                        name: Team A, players: [a06619706df0]}, {id: b, name: Team B, players: [148ded7e888d]}], round: 1,
                    rounds: 1, lead: null, deal: 0, cards_left: 34, display: {chapter: 1, count: 1, limit: 12, cards: ['12'],
                      slots: ['12']}, locked: [a, b], on_paper: [b], frozen: true, scores: {standings: [{id: a, name: Team
                            A, points: 0, rank: 1, right: 1, wrong: 2, void: 0, working: 1 × 2 − 2 × 1}, {id: b, name: Team
                            B, points: 0, rank: 1, right: 0, wrong: 0, void: 0, working: '0'}], winners: [a, b], final: true,
                      best_score: 16, unit: points, counted: 1, unofficial: false}, best_score: 16}]}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '409': {$ref: '#/components/responses/Error409'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
  /api/v1/sessions/{session_id}/chapters/{number}:
    get:
      operationId: getChapter
      summary: Read a chapter
      description: |-
        Only a caller who may read the marked sheet gets `right_answers`. Needs a token of this session, its watch key or the owner key.

        Refusals: `wrong_game`.
      tags: [unsolved]
      security:
      - deviceToken: []
      - watchKey: []
      - watchKeyInQuery: []
      - ownerKey: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Chapter'}
              example: {id: 47ca738e14ec, number: 1, phase: scored, score_only: false, skipped: [], setup: {number: 1, basic: [
                    '4', '6', '7'], own: ['1', '13', '18'], leave_out: ['2', '3', '5'], steps: ['Without looking at the pictures,
                      put 2, 17, 19, 23, 38 and 42 into envelope 2.', 'Without looking at the pictures, put 3, 5, 14, 26,
                      37 and 47 into envelope 3.', 'Find the starting card: its back has another colour and shows a 1.'],
                  afterwards: 'Take out cards 1, 13, 18, 33, 36 and 44.'}, teams: [{id: a, name: Team A, players: [a06619706df0]},
                  {id: b, name: Team B, players: [148ded7e888d]}], round: 1, rounds: 1, lead: null, deal: 0, cards_left: 34,
                display: {chapter: 1, count: 1, limit: 12, cards: ['12'], slots: ['12']}, locked: [a, b], on_paper: [b], frozen: true,
                scores: {standings: [{id: a, name: Team A, points: 0, rank: 1, right: 1, wrong: 2, void: 0, working: 1 × 2
                        − 2 × 1}, {id: b, name: Team B, points: 0, rank: 1, right: 0, wrong: 0, void: 0, working: '0'}], winners: [
                    a, b], final: true, best_score: 16, unit: points, counted: 1, unofficial: false}, best_score: 16, right_answers: [
                  1, 2, 1]}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '409': {$ref: '#/components/responses/Error409'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
    parameters:
    - in: path
      name: session_id
      required: true
      schema: {type: string, minLength: 1}
      description: The Session's `id`.
    - in: path
      name: number
      required: true
      schema: {type: integer, minimum: 1}
      description: The chapter.
    patch:
      operationId: updateChapter
      summary: Name the lead, skip to the questions, finish the marking, or count the solution's answers
      description: |-
        Needs a seat at this table, or the host.

        Refusals: `wrong_phase`, `player_left`, `wrong_team`, `unmarked_answers`, `stale_revision`, `wrong_game`, `limit_reached`.
      tags: [unsolved]
      security:
      - deviceToken: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
      - {$ref: '#/components/parameters/BasedOnRevision'}
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ChapterChange'}
            example: {phase: scored}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Session'}
              example: {id: 755980058a6a9e826bd690ea, game: unsolved, mode: teams, title: null, deck: unsolved, house_rules: {},
                created_at: '2026-03-06T19:30:00Z', origin: a06619706df0, group: null, rematch: null, in_play: false, revision: 25,
                host: fdc8c03881c3, hosting_taken: false, players: [{id: a06619706df0, name: Ana, team: a, member: null, active: true,
                    device: fdc8c03881c3, device_name: Phone 1, leaving_confirm: null, claimed: false, claimable: true}, {
                    id: 148ded7e888d, name: Ben, team: b, member: null, active: true, device: fdc8c03881c3, device_name: Phone
                      1, leaving_confirm: null, claimed: false, claimable: true}], sides: [{id: a, name: Team A, players: [
                      a06619706df0]}, {id: b, name: Team B, players: [148ded7e888d]}], seat_requests: [], declined_requests: [],
                prompt: {code: chapter_scored, text: 'Chapter 1 is a tie at 0 points. Take out cards 1, 13, 18, 33, 36 and
                    44.'}, actions: [{kind: start_chapter, operation: startChapter, method: POST, path: /api/v1/sessions/755980058a6a9e826bd690ea/chapters,
                    body: {number: 2}, label: Start chapter 2, enabled: true, reason: null, rule: null, confirm: null, confirm_label: null,
                    confirm_seats: null, seats: null, inputs: []}, {kind: score_chapter, operation: startChapter, method: POST,
                    path: /api/v1/sessions/755980058a6a9e826bd690ea/chapters, body: {number: 2, score_only: true}, label: Just
                      score chapter 2, enabled: true, reason: null, rule: null, confirm: null, confirm_label: null, confirm_seats: null,
                    seats: null, inputs: []}, {kind: start_chapter, operation: startChapter, method: POST, path: /api/v1/sessions/755980058a6a9e826bd690ea/chapters,
                    body: {number: 3}, label: Start chapter 3, enabled: true, reason: null, rule: null, confirm: null, confirm_label: null,
                    confirm_seats: null, seats: null, inputs: []}], undo: Chapter 1 was scored., redo: null, undo_right: {
                  host: false, seats: null}, redo_right: null, announcements: [{revision: 4, type: round_corrected, text: 'Round
                      1 was corrected: 1 card on display.'}], scores: {standings: [{id: a, name: Team A, points: 0, working: 1
                        × 2 − 2 × 1, right: 1, wrong: 2, void: 0, rank: 1}, {id: b, name: Team B, points: 0, working: '0',
                      right: 0, wrong: 0, void: 0, rank: 1}], winners: [a, b], final: false, unit: points, counted: 1, unofficial: true,
                  best_score: 16}, withdrawn: [], chapter: {id: 47ca738e14ec, number: 1, phase: scored, score_only: false,
                  skipped: [], setup: {number: 1, basic: ['4', '6', '7'], own: ['1', '13', '18'], leave_out: ['2', '3', '5'],
                    steps: ['Without looking at the pictures, put 2, 17, 19, 23, 38 and 42 into envelope 2.', 'Without looking
                        at the pictures, put 3, 5, 14, 26, 37 and 47 into envelope 3.', 'Find the starting card: its back
                        has another colour and shows a 1.'], afterwards: 'Take out cards 1, 13, 18, 33, 36 and 44.'}, teams: [
                    {id: a, name: Team A, players: [a06619706df0]}, {id: b, name: Team B, players: [148ded7e888d]}], round: 1,
                  rounds: 1, lead: null, deal: 0, cards_left: 34, display: {chapter: 1, count: 1, limit: 12, cards: ['12'],
                    slots: ['12']}, locked: [a, b], on_paper: [b], frozen: true, scores: {standings: [{id: a, name: Team A,
                        points: 0, working: 1 × 2 − 2 × 1, right: 1, wrong: 2, void: 0, rank: 1}, {id: b, name: Team B, points: 0,
                        working: '0', right: 0, wrong: 0, void: 0, rank: 1}], winners: [a, b], final: true, unit: points,
                    counted: 1, unofficial: false, best_score: 16}, best_score: 16}, round: null, next_round: null, unfinished_rounds: null,
                late_reveal: null, warnings: []}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
  /api/v1/sessions/{session_id}/chapters/{number}/rounds:
    post:
      operationId: endChapterRound
      summary: End the round in play
      description: |-
        Needs a seat at this table, or the host.

        Refusals: `wrong_phase`, `more_than_dealt`, `display_full`, `card_not_in_chapter`, `card_already_displayed`, `stale_revision`, `wrong_game`, `limit_reached`.
      tags: [unsolved]
      security:
      - deviceToken: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
      - {$ref: '#/components/parameters/BasedOnRevision'}
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/RoundResult'}
            example: {displayed: 2}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Session'}
              example: {id: 755980058a6a9e826bd690ea, game: unsolved, mode: teams, title: null, deck: unsolved, house_rules: {},
                created_at: '2026-03-06T19:30:00Z', origin: a06619706df0, group: null, rematch: null, in_play: true, revision: 3,
                host: fdc8c03881c3, hosting_taken: false, players: [{id: a06619706df0, name: Ana, team: a, member: null, active: true,
                    device: fdc8c03881c3, device_name: Phone 1, leaving_confirm: null, claimed: false, claimable: true}, {
                    id: 148ded7e888d, name: Ben, team: b, member: null, active: true, device: fdc8c03881c3, device_name: Phone
                      1, leaving_confirm: null, claimed: false, claimable: true}], sides: [{id: a, name: Team A, players: [
                      a06619706df0]}, {id: b, name: Team B, players: [148ded7e888d]}], seat_requests: [], declined_requests: [],
                prompt: {code: investigate, text: 'Round 2 of 18, Ben leads, deal 2, display 2 of 12.'}, actions: [{kind: end_round,
                    operation: endChapterRound, method: POST, path: /api/v1/sessions/755980058a6a9e826bd690ea/chapters/1/rounds,
                    body: {displayed: 0}, label: Display none, enabled: true, reason: null, rule: null, confirm: null, confirm_label: null,
                    confirm_seats: null, seats: null, inputs: []}, {kind: end_round, operation: endChapterRound, method: POST,
                    path: /api/v1/sessions/755980058a6a9e826bd690ea/chapters/1/rounds, body: {displayed: 1}, label: Display
                      1, enabled: true, reason: null, rule: null, confirm: null, confirm_label: null, confirm_seats: null,
                    seats: null, inputs: []}, {kind: end_round, operation: endChapterRound, method: POST, path: /api/v1/sessions/755980058a6a9e826bd690ea/chapters/1/rounds,
                    body: {displayed: 2}, label: Display 2, enabled: true, reason: null, rule: null, confirm: null, confirm_label: null,
                    confirm_seats: null, seats: null, inputs: []}], undo: 'Round 1: 2 cards went on display.', redo: null,
                undo_right: {host: false, seats: null}, redo_right: null, announcements: [], scores: {standings: [{id: a,
                      name: Team A, points: 0, working: '0', right: 0, wrong: 0, void: 0, rank: 1}, {id: b, name: Team B,
                      points: 0, working: '0', right: 0, wrong: 0, void: 0, rank: 1}], winners: [], final: false, unit: points,
                  counted: 0, unofficial: true, best_score: null}, withdrawn: [], chapter: {id: 47ca738e14ec, number: 1, phase: investigating,
                  score_only: false, skipped: [], setup: {number: 1, basic: ['4', '6', '7'], own: ['1', '13', '18'], leave_out: [
                      '2', '3', '5'], steps: ['Without looking at the pictures, put 2, 17, 19, 23, 38 and 42 into envelope
                        2.', 'Without looking at the pictures, put 3, 5, 14, 26, 37 and 47 into envelope 3.', 'Find the starting
                        card: its back has another colour and shows a 1.'], afterwards: 'Take out cards 1, 13, 18, 33, 36
                      and 44.'}, teams: [{id: a, name: Team A, players: [a06619706df0]}, {id: b, name: Team B, players: [
                        148ded7e888d]}], round: 2, rounds: 18, lead: 148ded7e888d, deal: 2, cards_left: 34, display: {chapter: 1,
                    count: 2, limit: 12, cards: [], slots: [null, null]}, locked: [], on_paper: [], frozen: false, scores: {
                    standings: [{id: a, name: Team A, points: 0, working: '0', right: 0, wrong: 0, void: 0, rank: 1}, {id: b,
                        name: Team B, points: 0, working: '0', right: 0, wrong: 0, void: 0, rank: 1}], winners: [], final: false,
                    unit: points, counted: 0, unofficial: false, best_score: null}, best_score: null}, round: null, next_round: null,
                unfinished_rounds: null, late_reveal: null, warnings: []}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
    parameters:
    - in: path
      name: session_id
      required: true
      schema: {type: string, minLength: 1}
      description: The Session's `id`.
    - in: path
      name: number
      required: true
      schema: {type: integer, minimum: 1}
      description: The chapter.
    get:
      operationId: listChapterRounds
      summary: List a chapter's finished rounds
      description: |-
        Needs a token of this session, its watch key or the owner key.

        Refusals: `wrong_game`.
      tags: [unsolved]
      security:
      - deviceToken: []
      - watchKey: []
      - watchKeyInQuery: []
      - ownerKey: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ChapterRoundList'}
              example: {next: null, items: [{number: 1, lead: a06619706df0, players: [a06619706df0, 148ded7e888d], dealt: 2,
                    displayed: 1, cards: ['12']}]}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '409': {$ref: '#/components/responses/Error409'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
  /api/v1/sessions/{session_id}/chapters/{number}/rounds/{round_number}:
    patch:
      operationId: correctChapterRound
      summary: Correct what a round put on display
      description: |-
        Needs a seat at this table, or the host.

        Refusals: `more_than_dealt`, `display_full`, `card_not_in_chapter`, `card_already_displayed`, `stale_revision`, `wrong_game`, `limit_reached`.
      tags: [unsolved]
      security:
      - deviceToken: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
      - {$ref: '#/components/parameters/BasedOnRevision'}
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/RoundResult'}
            example: {cards: ['7']}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Session'}
              example: {id: 755980058a6a9e826bd690ea, game: unsolved, mode: teams, title: null, deck: unsolved, house_rules: {},
                created_at: '2026-03-06T19:30:00Z', origin: a06619706df0, group: null, rematch: null, in_play: true, revision: 4,
                host: fdc8c03881c3, hosting_taken: false, players: [{id: a06619706df0, name: Ana, team: a, member: null, active: true,
                    device: fdc8c03881c3, device_name: Phone 1, leaving_confirm: null, claimed: false, claimable: true}, {
                    id: 148ded7e888d, name: Ben, team: b, member: null, active: true, device: fdc8c03881c3, device_name: Phone
                      1, leaving_confirm: null, claimed: false, claimable: true}], sides: [{id: a, name: Team A, players: [
                      a06619706df0]}, {id: b, name: Team B, players: [148ded7e888d]}], seat_requests: [], declined_requests: [],
                prompt: {code: investigate, text: 'Round 2 of 18, Ben leads, deal 2, display 1 of 12.'}, actions: [{kind: end_round,
                    operation: endChapterRound, method: POST, path: /api/v1/sessions/755980058a6a9e826bd690ea/chapters/1/rounds,
                    body: {displayed: 0}, label: Display none, enabled: true, reason: null, rule: null, confirm: null, confirm_label: null,
                    confirm_seats: null, seats: null, inputs: []}, {kind: end_round, operation: endChapterRound, method: POST,
                    path: /api/v1/sessions/755980058a6a9e826bd690ea/chapters/1/rounds, body: {displayed: 1}, label: Display
                      1, enabled: true, reason: null, rule: null, confirm: null, confirm_label: null, confirm_seats: null,
                    seats: null, inputs: []}, {kind: end_round, operation: endChapterRound, method: POST, path: /api/v1/sessions/755980058a6a9e826bd690ea/chapters/1/rounds,
                    body: {displayed: 2}, label: Display 2, enabled: true, reason: null, rule: null, confirm: null, confirm_label: null,
                    confirm_seats: null, seats: null, inputs: []}], undo: 'Round 1 was corrected: 1 card on display.', redo: null,
                undo_right: {host: false, seats: null}, redo_right: null, announcements: [{revision: 4, type: round_corrected,
                    text: 'Round 1 was corrected: 1 card on display.'}], scores: {standings: [{id: a, name: Team A, points: 0,
                      working: '0', right: 0, wrong: 0, void: 0, rank: 1}, {id: b, name: Team B, points: 0, working: '0',
                      right: 0, wrong: 0, void: 0, rank: 1}], winners: [], final: false, unit: points, counted: 0, unofficial: true,
                  best_score: null}, withdrawn: [], chapter: {id: 47ca738e14ec, number: 1, phase: investigating, score_only: false,
                  skipped: [], setup: {number: 1, basic: ['4', '6', '7'], own: ['1', '13', '18'], leave_out: ['2', '3', '5'],
                    steps: ['Without looking at the pictures, put 2, 17, 19, 23, 38 and 42 into envelope 2.', 'Without looking
                        at the pictures, put 3, 5, 14, 26, 37 and 47 into envelope 3.', 'Find the starting card: its back
                        has another colour and shows a 1.'], afterwards: 'Take out cards 1, 13, 18, 33, 36 and 44.'}, teams: [
                    {id: a, name: Team A, players: [a06619706df0]}, {id: b, name: Team B, players: [148ded7e888d]}], round: 2,
                  rounds: 18, lead: 148ded7e888d, deal: 2, cards_left: 34, display: {chapter: 1, count: 1, limit: 12, cards: [
                      '7'], slots: ['7']}, locked: [], on_paper: [], frozen: false, scores: {standings: [{id: a, name: Team
                          A, points: 0, working: '0', right: 0, wrong: 0, void: 0, rank: 1}, {id: b, name: Team B, points: 0,
                        working: '0', right: 0, wrong: 0, void: 0, rank: 1}], winners: [], final: false, unit: points, counted: 0,
                    unofficial: false, best_score: null}, best_score: null}, round: null, next_round: null, unfinished_rounds: null,
                late_reveal: null, warnings: []}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
    parameters:
    - in: path
      name: session_id
      required: true
      schema: {type: string, minLength: 1}
      description: The Session's `id`.
    - in: path
      name: number
      required: true
      schema: {type: integer, minimum: 1}
      description: The chapter.
    - in: path
      name: round_number
      required: true
      schema: {type: integer, minimum: 1}
      description: The round within the chapter.
  /api/v1/sessions/{session_id}/displays:
    get:
      operationId: listDisplays
      summary: List the displays, one for each chapter
      description: |-
        Needs a token of this session, its watch key or the owner key.

        Refusals: `wrong_game`.
      tags: [unsolved]
      security:
      - deviceToken: []
      - watchKey: []
      - watchKeyInQuery: []
      - ownerKey: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/DisplayList'}
              example: {next: null, items: [{chapter: 1, count: 1, limit: 12, cards: ['12'], slots: ['12']}]}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '409': {$ref: '#/components/responses/Error409'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
    parameters:
    - in: path
      name: session_id
      required: true
      schema: {type: string, minLength: 1}
      description: The Session's `id`.
  /api/v1/sessions/{session_id}/displays/{number}:
    get:
      operationId: getDisplay
      summary: Read a chapter's display
      description: |-
        Needs a token of this session, its watch key or the owner key.

        Refusals: `wrong_game`.
      tags: [unsolved]
      security:
      - deviceToken: []
      - watchKey: []
      - watchKeyInQuery: []
      - ownerKey: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Display'}
              example: {chapter: 1, count: 1, limit: 12, cards: ['12'], slots: ['12']}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '409': {$ref: '#/components/responses/Error409'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
    parameters:
    - in: path
      name: session_id
      required: true
      schema: {type: string, minLength: 1}
      description: The Session's `id`.
    - in: path
      name: number
      required: true
      schema: {type: integer, minimum: 1}
      description: The chapter.
  /api/v1/sessions/{session_id}/displays/{number}/slots/{slot}:
    put:
      operationId: nameDisplayedCard
      summary: Say which card lies in one slot of the display
      description: |-
        Needs a seat at this table, or the host.

        Refusals: `card_not_in_chapter`, `card_already_displayed`, `stale_revision`, `wrong_game`, `limit_reached`.
      tags: [unsolved]
      security:
      - deviceToken: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
      - {$ref: '#/components/parameters/BasedOnRevision'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/SlotCard'}
            example: {card: '12'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Session'}
              example: {id: 755980058a6a9e826bd690ea, game: unsolved, mode: teams, title: null, deck: unsolved, house_rules: {},
                created_at: '2026-03-06T19:30:00Z', origin: a06619706df0, group: null, rematch: null, in_play: true, revision: 6,
                host: fdc8c03881c3, hosting_taken: false, players: [{id: a06619706df0, name: Ana, team: a, member: null, active: true,
                    device: fdc8c03881c3, device_name: Phone 1, leaving_confirm: null, claimed: false, claimable: false},
                  {id: 148ded7e888d, name: Ben, team: b, member: null, active: true, device: fdc8c03881c3, device_name: Phone
                      1, leaving_confirm: null, claimed: false, claimable: true}], sides: [{id: a, name: Team A, players: [
                      a06619706df0]}, {id: b, name: Team B, players: [148ded7e888d]}], seat_requests: [], declined_requests: [],
                prompt: {code: investigate, text: 'Round 2 of 18, Ben leads, deal 2, display 1 of 12.'}, actions: [{kind: end_round,
                    operation: endChapterRound, method: POST, path: /api/v1/sessions/755980058a6a9e826bd690ea/chapters/1/rounds,
                    body: {displayed: 0}, label: Display none, enabled: true, reason: null, rule: null, confirm: null, confirm_label: null,
                    confirm_seats: null, seats: null, inputs: []}, {kind: end_round, operation: endChapterRound, method: POST,
                    path: /api/v1/sessions/755980058a6a9e826bd690ea/chapters/1/rounds, body: {displayed: 1}, label: Display
                      1, enabled: true, reason: null, rule: null, confirm: null, confirm_label: null, confirm_seats: null,
                    seats: null, inputs: []}, {kind: end_round, operation: endChapterRound, method: POST, path: /api/v1/sessions/755980058a6a9e826bd690ea/chapters/1/rounds,
                    body: {displayed: 2}, label: Display 2, enabled: true, reason: null, rule: null, confirm: null, confirm_label: null,
                    confirm_seats: null, seats: null, inputs: []}], undo: Slot 1 of the display holds card 12., redo: null,
                undo_right: {host: false, seats: null}, redo_right: null, announcements: [{revision: 4, type: round_corrected,
                    text: 'Round 1 was corrected: 1 card on display.'}], scores: {standings: [{id: a, name: Team A, points: 0,
                      working: '0', right: 0, wrong: 0, void: 0, rank: 1}, {id: b, name: Team B, points: 0, working: '0',
                      right: 0, wrong: 0, void: 0, rank: 1}], winners: [], final: false, unit: points, counted: 0, unofficial: true,
                  best_score: null}, withdrawn: [], chapter: {id: 47ca738e14ec, number: 1, phase: investigating, score_only: false,
                  skipped: [], setup: {number: 1, basic: ['4', '6', '7'], own: ['1', '13', '18'], leave_out: ['2', '3', '5'],
                    steps: ['Without looking at the pictures, put 2, 17, 19, 23, 38 and 42 into envelope 2.', 'Without looking
                        at the pictures, put 3, 5, 14, 26, 37 and 47 into envelope 3.', 'Find the starting card: its back
                        has another colour and shows a 1.'], afterwards: 'Take out cards 1, 13, 18, 33, 36 and 44.'}, teams: [
                    {id: a, name: Team A, players: [a06619706df0]}, {id: b, name: Team B, players: [148ded7e888d]}], round: 2,
                  rounds: 18, lead: 148ded7e888d, deal: 2, cards_left: 34, display: {chapter: 1, count: 1, limit: 12, cards: [
                      '12'], slots: ['12']}, locked: [], on_paper: [], frozen: false, scores: {standings: [{id: a, name: Team
                          A, points: 0, working: '0', right: 0, wrong: 0, void: 0, rank: 1}, {id: b, name: Team B, points: 0,
                        working: '0', right: 0, wrong: 0, void: 0, rank: 1}], winners: [], final: false, unit: points, counted: 0,
                    unofficial: false, best_score: null}, best_score: null}, round: null, next_round: null, unfinished_rounds: null,
                late_reveal: null, warnings: []}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
    parameters:
    - in: path
      name: session_id
      required: true
      schema: {type: string, minLength: 1}
      description: The Session's `id`.
    - in: path
      name: number
      required: true
      schema: {type: integer, minimum: 1}
      description: The chapter.
    - in: path
      name: slot
      required: true
      schema: {type: integer, minimum: 1}
      description: The slot of the display, in the order they were filled.
  /api/v1/sessions/{session_id}/chapters/{number}/guesses:
    post:
      operationId: addAnswer
      summary: Type an answer, or mark one from paper
      description: |-
        A `text` needs the team's seat. If the team has given that answer to the question already, it is returned and not added again. A `verdict` alone is a mark, made during the marking. Needs a seat at this table, or the host.

        Refusals: `wrong_phase`, `answers_locked`, `wrong_game`, `limit_reached`.
      tags: [unsolved]
      security:
      - deviceToken: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewAnswer'}
            example: {team: a, question: 2, text: Paul and Greta}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/WrittenAnswer'}
              example: {id: bd7425dce04b, team: a, question: 2, text: Paul and Greta, verdict: null, pieces: [], revision: 15}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
    parameters:
    - in: path
      name: session_id
      required: true
      schema: {type: string, minLength: 1}
      description: The Session's `id`.
    - in: path
      name: number
      required: true
      schema: {type: integer, minimum: 1}
      description: The chapter.
    get:
      operationId: listAnswers
      summary: List answers
      description: |-
        The caller's own teams', and all of them once every team has locked. Needs a seat at this table.

        Refusals: `wrong_game`.
      tags: [unsolved]
      security:
      - deviceToken: []
      parameters:
      - in: query
        name: team
        description: Only this team's answers.
        schema: {$ref: '#/components/schemas/TeamId'}
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/AnswerList'}
              example: {next: null, items: [{id: 305317fe40b9, team: a, question: 1, text: The beekeeper, verdict: right,
                    pieces: []}, {id: 8320bc36dfb07aa7, team: a, question: 2, text: Paul, verdict: wrong, pieces: []}, {id: bd00f17452f981f0,
                    team: a, question: 2, text: Greta, verdict: wrong, pieces: []}]}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '409': {$ref: '#/components/responses/Error409'}
        '422': {$ref: '#/components/responses/Error422'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
  /api/v1/sessions/{session_id}/chapters/{number}/guesses/{guess_id}:
    patch:
      operationId: updateAnswer
      summary: Reword an answer, or give it a verdict
      description: |-
        A `text` needs the team's seat. A `verdict` waits for every lock. Needs a seat at this table, or the host.

        Refusals: `wrong_phase`, `answers_locked`, `marked_meanwhile`, `reworded_meanwhile`, `wrong_game`, `limit_reached`.
      tags: [unsolved]
      security:
      - deviceToken: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/AnswerChange'}
            example: {verdict: wrong}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/WrittenAnswer'}
              example: {id: bd00f17452f981f0, team: a, question: 2, text: Greta, verdict: wrong, pieces: [], revision: 23}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
    parameters:
    - in: path
      name: session_id
      required: true
      schema: {type: string, minLength: 1}
      description: The Session's `id`.
    - in: path
      name: number
      required: true
      schema: {type: integer, minimum: 1}
      description: The chapter.
    - in: path
      name: guess_id
      required: true
      schema: {type: string, minLength: 1}
      description: The `id` of an answer.
    delete:
      operationId: removeAnswer
      summary: Remove an unlocked answer, or a mark from paper
      description: |-
        Needs a seat at this table, or the host.

        Refusals: `wrong_phase`, `answers_locked`, `wrong_game`, `limit_reached`.
      tags: [unsolved]
      security:
      - deviceToken: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/WrittenAnswer'}
              example: {id: 878d972f1da1, team: a, question: 2, text: The ferryman, verdict: null, pieces: [], revision: 12}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
  /api/v1/sessions/{session_id}/chapters/{number}/guesses/{guess_id}/parts:
    post:
      operationId: splitAnswer
      summary: Split an answer into several
      description: |-
        From the last lock on. The parts take its place, unmarked, and undo joins them again. In a scored chapter the first keeps the verdict and the others are void, until they are corrected. Needs a seat at this table.

        Refusals: `wrong_phase`, `answers_locked`, `wrong_game`, `limit_reached`.
      tags: [unsolved]
      security:
      - deviceToken: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewParts'}
            example: {texts: [Paul, Greta]}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/AnswerParts'}
              example: {items: [{id: 8320bc36dfb07aa7, team: a, question: 2, text: Paul, verdict: null, pieces: []}, {id: bd00f17452f981f0,
                    team: a, question: 2, text: Greta, verdict: null, pieces: []}], revision: 21}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
    parameters:
    - in: path
      name: session_id
      required: true
      schema: {type: string, minLength: 1}
      description: The Session's `id`.
    - in: path
      name: number
      required: true
      schema: {type: integer, minimum: 1}
      description: The chapter.
    - in: path
      name: guess_id
      required: true
      schema: {type: string, minLength: 1}
      description: The `id` of an answer.
  /api/v1/sessions/{session_id}/chapters/{number}/locks/{team}:
    put:
      operationId: lockAnswers
      summary: Lock a team's answers
      description: |-
        Only that team can. The last lock starts the marking, and freezes every text for good. Needs a seat at this table, or the host.

        Refusals: `wrong_phase`, `answers_locked`, `unseen_drafts`, `stale_revision`, `wrong_game`, `limit_reached`.
      tags: [unsolved]
      security:
      - deviceToken: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
      - {$ref: '#/components/parameters/BasedOnRevision'}
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Lock'}
            example: {on_paper: true}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Session'}
              example: {id: 755980058a6a9e826bd690ea, game: unsolved, mode: teams, title: null, deck: unsolved, house_rules: {},
                created_at: '2026-03-06T19:30:00Z', origin: a06619706df0, group: null, rematch: null, in_play: true, revision: 19,
                host: fdc8c03881c3, hosting_taken: false, players: [{id: a06619706df0, name: Ana, team: a, member: null, active: true,
                    device: fdc8c03881c3, device_name: Phone 1, leaving_confirm: null, claimed: false, claimable: false},
                  {id: 148ded7e888d, name: Ben, team: b, member: null, active: true, device: fdc8c03881c3, device_name: Phone
                      1, leaving_confirm: null, claimed: false, claimable: true}], sides: [{id: a, name: Team A, players: [
                      a06619706df0]}, {id: b, name: Team B, players: [148ded7e888d]}], seat_requests: [], declined_requests: [],
                prompt: {code: mark, text: 'Open envelope 1, and mark each answer.'}, actions: [{kind: finish_marking, operation: updateChapter,
                    method: PATCH, path: /api/v1/sessions/755980058a6a9e826bd690ea/chapters/1, body: {phase: scored}, label: Finish
                      marking, enabled: false, reason: 'Every answer needs a verdict: 2 answers to go.', rule: H1, confirm: 'Team
                      A and Team B have no marked answer, and would score 0.', confirm_label: Finish marking, confirm_seats: null,
                    seats: null, inputs: []}], undo: Team B locked its answers on paper., redo: null, undo_right: {host: false,
                  seats: [148ded7e888d]}, redo_right: null, announcements: [{revision: 4, type: round_corrected, text: 'Round
                      1 was corrected: 1 card on display.'}], scores: {standings: [{id: a, name: Team A, points: 0, working: '0',
                      right: 0, wrong: 0, void: 0, rank: 1}, {id: b, name: Team B, points: 0, working: '0', right: 0, wrong: 0,
                      void: 0, rank: 1}], winners: [], final: false, unit: points, counted: 0, unofficial: true, best_score: null},
                withdrawn: [], chapter: {id: 47ca738e14ec, number: 1, phase: marking, score_only: false, skipped: [], setup: {
                    number: 1, basic: ['4', '6', '7'], own: ['1', '13', '18'], leave_out: ['2', '3', '5'], steps: ['Without
                        looking at the pictures, put 2, 17, 19, 23, 38 and 42 into envelope 2.', 'Without looking at the pictures,
                        put 3, 5, 14, 26, 37 and 47 into envelope 3.', 'Find the starting card: its back has another colour
                        and shows a 1.'], afterwards: 'Take out cards 1, 13, 18, 33, 36 and 44.'}, teams: [{id: a, name: Team
                        A, players: [a06619706df0]}, {id: b, name: Team B, players: [148ded7e888d]}], round: 1, rounds: 1,
                  lead: null, deal: 0, cards_left: 34, display: {chapter: 1, count: 1, limit: 12, cards: ['12'], slots: [
                      '12']}, locked: [a, b], on_paper: [b], frozen: true, scores: {standings: [{id: a, name: Team A, points: 0,
                        working: '0', right: 0, wrong: 0, void: 0, rank: 1}, {id: b, name: Team B, points: 0, working: '0',
                        right: 0, wrong: 0, void: 0, rank: 1}], winners: [], final: false, unit: points, counted: 0, unofficial: false,
                    best_score: null}, best_score: null}, round: null, next_round: null, unfinished_rounds: null, late_reveal: null,
                warnings: []}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
    parameters:
    - in: path
      name: session_id
      required: true
      schema: {type: string, minLength: 1}
      description: The Session's `id`.
    - in: path
      name: number
      required: true
      schema: {type: integer, minimum: 1}
      description: The chapter.
    - in: path
      name: team
      required: true
      schema: {$ref: '#/components/schemas/TeamId'}
    delete:
      operationId: unlockAnswers
      summary: Unlock a team's answers
      description: |-
        Only that team can, and only before the last lock. Needs a seat at this table, or the host.

        Refusals: `wrong_phase`, `answers_locked`, `stale_revision`, `wrong_game`, `limit_reached`.
      tags: [unsolved]
      security:
      - deviceToken: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
      - {$ref: '#/components/parameters/BasedOnRevision'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Session'}
              example: {id: 755980058a6a9e826bd690ea, game: unsolved, mode: teams, title: null, deck: unsolved, house_rules: {},
                created_at: '2026-03-06T19:30:00Z', origin: a06619706df0, group: null, rematch: null, in_play: true, revision: 17,
                host: fdc8c03881c3, hosting_taken: false, players: [{id: a06619706df0, name: Ana, team: a, member: null, active: true,
                    device: fdc8c03881c3, device_name: Phone 1, leaving_confirm: null, claimed: false, claimable: false},
                  {id: 148ded7e888d, name: Ben, team: b, member: null, active: true, device: fdc8c03881c3, device_name: Phone
                      1, leaving_confirm: null, claimed: false, claimable: true}], sides: [{id: a, name: Team A, players: [
                      a06619706df0]}, {id: b, name: Team B, players: [148ded7e888d]}], seat_requests: [], declined_requests: [],
                prompt: {code: answer, text: 'Team A and Team B: answer the five questions, then lock. The envelope stays
                    shut.'}, actions: [{kind: lock, operation: lockAnswers, method: PUT, path: /api/v1/sessions/755980058a6a9e826bd690ea/chapters/1/locks/a,
                    body: {on_paper: false}, label: 'Team A: lock answers', enabled: true, reason: null, rule: null, confirm: null,
                    confirm_label: null, confirm_seats: null, seats: [a06619706df0], inputs: []}, {kind: lock_on_paper, operation: lockAnswers,
                    method: PUT, path: /api/v1/sessions/755980058a6a9e826bd690ea/chapters/1/locks/a, body: {on_paper: true},
                    label: 'Team A: answered on paper', enabled: true, reason: null, rule: null, confirm: null, confirm_label: null,
                    confirm_seats: null, seats: [a06619706df0], inputs: []}, {kind: lock, operation: lockAnswers, method: PUT,
                    path: /api/v1/sessions/755980058a6a9e826bd690ea/chapters/1/locks/b, body: {on_paper: false}, label: 'Team
                      B: lock answers', enabled: true, reason: null, rule: null, confirm: null, confirm_label: null, confirm_seats: null,
                    seats: [148ded7e888d], inputs: []}], undo: Team A unlocked its answers., redo: null, undo_right: {host: false,
                  seats: [a06619706df0]}, redo_right: null, announcements: [{revision: 4, type: round_corrected, text: 'Round
                      1 was corrected: 1 card on display.'}], scores: {standings: [{id: a, name: Team A, points: 0, working: '0',
                      right: 0, wrong: 0, void: 0, rank: 1}, {id: b, name: Team B, points: 0, working: '0', right: 0, wrong: 0,
                      void: 0, rank: 1}], winners: [], final: false, unit: points, counted: 0, unofficial: true, best_score: null},
                withdrawn: [], chapter: {id: 47ca738e14ec, number: 1, phase: answering, score_only: false, skipped: [], setup: {
                    number: 1, basic: ['4', '6', '7'], own: ['1', '13', '18'], leave_out: ['2', '3', '5'], steps: ['Without
                        looking at the pictures, put 2, 17, 19, 23, 38 and 42 into envelope 2.', 'Without looking at the pictures,
                        put 3, 5, 14, 26, 37 and 47 into envelope 3.', 'Find the starting card: its back has another colour
                        and shows a 1.'], afterwards: 'Take out cards 1, 13, 18, 33, 36 and 44.'}, teams: [{id: a, name: Team
                        A, players: [a06619706df0]}, {id: b, name: Team B, players: [148ded7e888d]}], round: 1, rounds: 1,
                  lead: null, deal: 0, cards_left: 34, display: {chapter: 1, count: 1, limit: 12, cards: ['12'], slots: [
                      '12']}, locked: [], on_paper: [], frozen: false, scores: {standings: [{id: a, name: Team A, points: 0,
                        working: '0', right: 0, wrong: 0, void: 0, rank: 1}, {id: b, name: Team B, points: 0, working: '0',
                        right: 0, wrong: 0, void: 0, rank: 1}], winners: [], final: false, unit: points, counted: 0, unofficial: false,
                    best_score: null}, best_score: null}, round: null, next_round: null, unfinished_rounds: null, late_reveal: null,
                warnings: []}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
  /api/v1/sessions/{session_id}/chapters/{number}/drafts:
    get:
      operationId: listDrafts
      summary: List the answers that the caller's teams are still typing
      description: |-
        Needs a seat at this table.

        Refusals: `wrong_game`.
      tags: [unsolved]
      security:
      - deviceToken: []
      parameters:
      - in: query
        name: team
        description: Only this team's answers.
        schema: {$ref: '#/components/schemas/TeamId'}
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/DraftList'}
              example: {next: null, items: [{id: k3-1, team: a, question: 1, text: The bee}]}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '409': {$ref: '#/components/responses/Error409'}
        '422': {$ref: '#/components/responses/Error422'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
    parameters:
    - in: path
      name: session_id
      required: true
      schema: {type: string, minLength: 1}
      description: The Session's `id`.
    - in: path
      name: number
      required: true
      schema: {type: integer, minimum: 1}
      description: The chapter.
  /api/v1/sessions/{session_id}/chapters/{number}/drafts/{draft_id}:
    put:
      operationId: writeDraft
      summary: Share an answer that is still being typed
      description: |-
        Only that team reads it. It scores nothing unless a lock lists it. Needs a seat at this table.

        Refusals: `wrong_phase`, `answers_locked`, `wrong_game`, `limit_reached`.
      tags: [unsolved]
      security:
      - deviceToken: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewDraft'}
            example: {team: a, question: 1, text: The bee}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/WrittenDraft'}
              example: {id: k3-1, team: a, question: 1, text: The bee, revision: 13}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
    parameters:
    - in: path
      name: session_id
      required: true
      schema: {type: string, minLength: 1}
      description: The Session's `id`.
    - in: path
      name: number
      required: true
      schema: {type: integer, minimum: 1}
      description: The chapter.
    - in: path
      name: draft_id
      required: true
      schema: {type: string, minLength: 1}
      description: 'Chosen by the client: 1 to 40 letters, digits or dashes.'
  /api/v1/sessions/{session_id}/chapters/{number}/notes/{team}:
    get:
      operationId: getNotes
      summary: Read a team's notes
      description: |-
        They are its own until the chapter is scored. Needs a seat at this table.

        Refusals: `wrong_game`.
      tags: [unsolved]
      security:
      - deviceToken: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Notes'}
              example: {text: 'Why is the clock slow?', version: 1, revision: 25}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '409': {$ref: '#/components/responses/Error409'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
    parameters:
    - in: path
      name: session_id
      required: true
      schema: {type: string, minLength: 1}
      description: The Session's `id`.
    - in: path
      name: number
      required: true
      schema: {type: integer, minimum: 1}
      description: The chapter.
    - in: path
      name: team
      required: true
      schema: {$ref: '#/components/schemas/TeamId'}
    put:
      operationId: writeNotes
      summary: Write a team's notes
      description: |-
        Only that team can. With `base`, team-mates who write at once all keep their lines. Needs a seat at this table.

        Refusals: `stale_notes`, `wrong_game`, `limit_reached`.
      tags: [unsolved]
      security:
      - deviceToken: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewNotes'}
            example: {text: 'Why is the clock slow?', version: 0}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Notes'}
              example: {text: 'Why is the clock slow?', version: 1, revision: 5}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
  /api/v1/sessions/{session_id}/clues:
    get:
      operationId: listClues
      summary: List the clues that the caller may read
      description: |-
        Its own teams' in the chapter in play, and every team's in a chapter that is scored. They come by chapter, in the order they were written. Needs a seat at this table.

        Refusals: `wrong_game`.
      tags: [unsolved]
      security:
      - deviceToken: []
      parameters:
      - in: query
        name: chapter
        description: Only this chapter's clues.
        schema: {type: integer, minimum: 1, maximum: 3}
        required: false
      - in: query
        name: card
        description: Only the clues about this card.
        schema: {type: string, maxLength: 200}
        required: false
      - in: query
        name: team
        description: Only this team's clues.
        schema: {$ref: '#/components/schemas/TeamId'}
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ClueList'}
              example: {next: null, items: [{id: 53676da49919, chapter: 1, round: 2, team: a, text: 'Two cups, one saucer',
                    card: '12', subject: Kitchen, questions: [3, 5], mentions: []}]}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '409': {$ref: '#/components/responses/Error409'}
        '422': {$ref: '#/components/responses/Error422'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
    parameters:
    - in: path
      name: session_id
      required: true
      schema: {type: string, minLength: 1}
      description: The Session's `id`.
  /api/v1/sessions/{session_id}/chapters/{number}/clues:
    post:
      operationId: addClue
      summary: Write a clue
      description: |-
        It needs the team's seat, and is not a move. Needs a seat at this table.

        Refusals: `card_not_in_chapter`, `wrong_game`, `limit_reached`.
      tags: [unsolved]
      security:
      - deviceToken: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewClue'}
            example: {team: a, text: Two cups, card: '12', subject: Kitchen, questions: [3, 5]}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/WrittenClue'}
              example: {id: 53676da49919, chapter: 1, round: 2, team: a, text: Two cups, card: '12', subject: Kitchen, questions: [
                  3, 5], mentions: [], revision: 7}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
    parameters:
    - in: path
      name: session_id
      required: true
      schema: {type: string, minLength: 1}
      description: The Session's `id`.
    - in: path
      name: number
      required: true
      schema: {type: integer, minimum: 1}
      description: The chapter.
  /api/v1/sessions/{session_id}/chapters/{number}/clues/{clue_id}:
    patch:
      operationId: updateClue
      summary: Change a clue
      description: |-
        Only its team can. A field that is left out stays as it is. Needs a seat at this table.

        Refusals: `card_not_in_chapter`, `reworded_meanwhile`, `wrong_game`, `limit_reached`.
      tags: [unsolved]
      security:
      - deviceToken: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ClueChange'}
            example: {text: 'Two cups, one saucer'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/WrittenClue'}
              example: {id: 53676da49919, chapter: 1, round: 2, team: a, text: 'Two cups, one saucer', card: '12', subject: Kitchen,
                questions: [3, 5], mentions: [], revision: 8}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
    parameters:
    - in: path
      name: session_id
      required: true
      schema: {type: string, minLength: 1}
      description: The Session's `id`.
    - in: path
      name: number
      required: true
      schema: {type: integer, minimum: 1}
      description: The chapter.
    - in: path
      name: clue_id
      required: true
      schema: {type: string, minLength: 1}
      description: The `id` of a clue.
    delete:
      operationId: removeClue
      summary: Remove a clue
      description: |-
        Only its team can. Needs a seat at this table.

        Refusals: `wrong_game`, `limit_reached`.
      tags: [unsolved]
      security:
      - deviceToken: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/WrittenClue'}
              example: {id: 53676da49919, chapter: 1, round: 2, team: a, text: 'Two cups, one saucer', card: '12', subject: Kitchen,
                questions: [3, 5], mentions: [], revision: 9}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
  /api/v1/decks/unsolved/chapters/{number}:
    get:
      operationId: getChapterSetup
      summary: Read how to build a chapter of Unsolved
      description: |-
        Needs no token.

        Refusals: `deck_not_found`.
      tags: [decks]
      security: []
      parameters:
      - in: query
        name: deck
        description: Another box, from `createDeck`. By default, the built-in one.
        schema: {type: string, maxLength: 200}
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ChapterSetup'}
              example: {number: 1, basic: ['4', '6', '7'], own: ['1', '13', '18'], leave_out: ['2', '3', '5'], steps: ['Without
                    looking at the pictures, put 2, 17, 19, 23, 38 and 42 into envelope 2.', 'Without looking at the pictures,
                    put 3, 5, 14, 26, 37 and 47 into envelope 3.', 'Find the starting card: its back has another colour and
                    shows a 1.'], afterwards: 'Take out cards 1, 13, 18, 33, 36 and 44.'}
        '404': {$ref: '#/components/responses/Error404'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
    parameters:
    - in: path
      name: number
      required: true
      schema: {type: integer, minimum: 1}
      description: The chapter.
  /api/v1/scores:
    post:
      operationId: scoreSheets
      summary: Score a chapter of Unsolved that was played without the app
      description: Nothing is stored. Needs no token.
      tags: [records]
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ScoreSheets'}
            example: {sheets: [{team: a, guesses: [{question: 1, verdict: right}, {question: 2, verdict: wrong}]}]}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Scores'}
              example: {standings: [{id: a, name: The team, points: 1, rank: 1, right: 1, wrong: 1, void: 0, working: 1 ×
                      2 − 1 × 1}], winners: [a], final: true, best_score: null, unit: points, counted: 1, unofficial: false}
        '400': {$ref: '#/components/responses/Error400'}
        '408': {$ref: '#/components/responses/Error408'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
  /api/v1/sessions/{session_id}/rounds:
    post:
      operationId: startRound
      summary: Start a round
      description: |-
        A `dealt` round begins with its opening card on the table. With a `challenge`, the computer is Master, and the session takes up the challenge's deck. Needs a seat at this table, or the host.

        Refusals: `wrong_phase`, `match_over`, `too_few_players`, `player_left`, `master_turns_used`, `human_master_needed`, `deck_needed`, `no_rule_found`, `rule_too_complex`, `too_many_players`, `unknown_code`, `already_entered`, `challenge_closed`, `too_many_requests`, `stale_revision`, `wrong_game`, `limit_reached`.
      tags: [solver]
      security:
      - deviceToken: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
      - {$ref: '#/components/parameters/BasedOnRevision'}
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewRound'}
            example: {referee: master}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Session'}
              example: {id: 37b363f4dce2a7dc3ef091bd, game: solver, mode: competitive, title: null, deck: null, house_rules: {
                  opening_card_counts: true, guess_cost: no_draw, points: balanced, laps: 1, equivalence: always, aids: false},
                created_at: '2026-03-06T19:30:00Z', origin: 1834f3d8ea93, group: null, rematch: null, in_play: true, revision: 2,
                host: 22f90458d4f3, hosting_taken: false, players: [{id: 1834f3d8ea93, name: Ana, team: null, member: null,
                    active: true, device: 22f90458d4f3, device_name: Phone 1, leaving_confirm: 'Without Ana, round 1 is void.',
                    claimed: false, claimable: true}, {id: fa2c705a8975, name: Ben, team: null, member: null, active: true,
                    device: 22f90458d4f3, device_name: Phone 1, leaving_confirm: 'Without Ben, round 1 is void.', claimed: false,
                    claimable: true}], sides: [], seat_requests: [], declined_requests: [], prompt: {code: open, text: 'Ana:
                    think of a rule, then turn up the opening card and place it.'}, actions: [{kind: place_main, operation: playCard,
                    method: POST, path: /api/v1/sessions/37b363f4dce2a7dc3ef091bd/rounds/1/cards, body: {track: main}, label: Main
                      track, enabled: true, reason: null, rule: null, confirm: null, confirm_label: null, confirm_seats: null,
                    seats: null, inputs: []}, {kind: place_error, operation: playCard, method: POST, path: /api/v1/sessions/37b363f4dce2a7dc3ef091bd/rounds/1/cards,
                    body: {track: error}, label: Error track, enabled: true, reason: null, rule: null, confirm: null, confirm_label: null,
                    confirm_seats: null, seats: null, inputs: []}, {kind: concede, operation: updateRound, method: PATCH,
                    path: /api/v1/sessions/37b363f4dce2a7dc3ef091bd/rounds/1, body: {concede: true}, label: Give up, enabled: true,
                    reason: null, rule: null, confirm: 'This ends the round for everyone, and nobody wins.', confirm_label: Give
                      up, confirm_seats: null, seats: null, inputs: []}], undo: 'Round 1 began, with Ana as Master.', redo: null,
                undo_right: {host: false, seats: null}, redo_right: null, announcements: [], scores: {standings: [{id: 1834f3d8ea93,
                      name: Ana, points: 0, rank: 1}, {id: fa2c705a8975, name: Ben, points: 0, rank: 1}], winners: [], final: false,
                  unit: points, counted: 0, unofficial: true}, withdrawn: [], chapter: null, round: {id: 1832338323cf, number: 1,
                  phase: opening, master: 1834f3d8ea93, turn: null, plays_after_draw: null, referee: master, difficulty: null,
                  deck: null, labels: [], challenge: null, dealt: false, hand: null, pile: null, pile_empty: false, peeked: false,
                  hints: [], hints_left: 0, hints_seen: 0, counted: 0, limit: 25, has_rule: false, rule_seen: false, cards: [],
                  investigators: [{player: fa2c705a8975, hand: 8, swapped: false, active: true}], guesses: [], outcome: null,
                  can_reveal: false, reveal_prompt: null, reveal_seats: [1834f3d8ea93], judge_seats: null, takes_points: false,
                  awaits_points: false}, next_round: null, unfinished_rounds: [], late_reveal: null, warnings: []}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
    parameters:
    - in: path
      name: session_id
      required: true
      schema: {type: string, minLength: 1}
      description: The Session's `id`.
    get:
      operationId: listRounds
      summary: List the rounds
      description: |-
        Needs a token of this session, its watch key or the owner key.

        Refusals: `wrong_game`.
      tags: [solver]
      security:
      - deviceToken: []
      - watchKey: []
      - watchKeyInQuery: []
      - ownerKey: []
      parameters:
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema: {type: string, pattern: '^[0-9]{1,9}$'}
        required: false
      - in: query
        name: limit
        description: The most items wanted. A page may hold fewer.
        schema: {type: integer, default: 200, minimum: 1, maximum: 1000}
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RoundList'}
              example: {next: null, items: [{id: 685d2578210b, number: 1, phase: over, master: d84b9dc6abac, turn: null, plays_after_draw: null,
                    referee: assisted, difficulty: null, deck: standard-52, labels: [], challenge: null, dealt: false, hand: null,
                    pile: null, pile_empty: false, peeked: false, hints: [], hints_left: 0, hints_seen: 0, counted: 3, limit: 25,
                    has_rule: true, rule_seen: true, cards: [{position: 1, number: 1, track: main, card: 7H, label: null,
                        player: null, corrected: false, counts: true}, {position: 2, number: 2, track: error, card: 4C, label: null,
                        player: 50b0fbbcec5f, corrected: true, counts: true}, {position: 3, number: 3, track: main, card: QD,
                        label: null, player: 50b0fbbcec5f, corrected: false, counts: true}], investigators: [{player: 50b0fbbcec5f,
                        hand: 7, swapped: false, active: true}], guesses: [{id: d6c8fb4e10b4, player: 50b0fbbcec5f, after_card: 2,
                        after_number: 2, text: the suit is hearts, formula: {rule: {value: {attribute: suit}, in: [hearts]}},
                        feedback: one, waiting: false}], outcome: {result: unsolved, solver: null, winners: [], cards: 3,
                      points: [], rule: the card is red, formula: {rule: {value: {attribute: suit}, in: [red]}}, rule_was_shown: false,
                      hints: 0}, can_reveal: false, reveal_prompt: null, reveal_seats: [d84b9dc6abac], judge_seats: [d84b9dc6abac],
                    takes_points: false, awaits_points: false}]}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '409': {$ref: '#/components/responses/Error409'}
        '422': {$ref: '#/components/responses/Error422'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
  /api/v1/sessions/{session_id}/rounds/{number}:
    get:
      operationId: getRound
      summary: Read a round
      description: |-
        Needs a token of this session, its watch key or the owner key.

        Refusals: `wrong_game`.
      tags: [solver]
      security:
      - deviceToken: []
      - watchKey: []
      - watchKeyInQuery: []
      - ownerKey: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Round'}
              example: {id: 685d2578210b, number: 1, phase: over, master: d84b9dc6abac, turn: null, plays_after_draw: null,
                referee: assisted, difficulty: null, deck: standard-52, labels: [], challenge: null, dealt: false, hand: null,
                pile: null, pile_empty: false, peeked: false, hints: [], hints_left: 0, hints_seen: 0, counted: 3, limit: 25,
                has_rule: true, rule_seen: true, cards: [{position: 1, number: 1, track: main, card: 7H, label: null, player: null,
                    corrected: false, counts: true}, {position: 2, number: 2, track: error, card: 4C, label: null, player: 50b0fbbcec5f,
                    corrected: true, counts: true}, {position: 3, number: 3, track: main, card: QD, label: null, player: 50b0fbbcec5f,
                    corrected: false, counts: true}], investigators: [{player: 50b0fbbcec5f, hand: 7, swapped: false, active: true}],
                guesses: [{id: d6c8fb4e10b4, player: 50b0fbbcec5f, after_card: 2, after_number: 2, text: the suit is hearts,
                    formula: {rule: {value: {attribute: suit}, in: [hearts]}}, feedback: one, waiting: false}], outcome: {
                  result: unsolved, solver: null, winners: [], cards: 3, points: [], rule: the card is red, formula: {rule: {
                      value: {attribute: suit}, in: [red]}}, rule_was_shown: false, hints: 0}, can_reveal: false, reveal_prompt: null,
                reveal_seats: [d84b9dc6abac], judge_seats: [d84b9dc6abac], takes_points: false, awaits_points: false}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '409': {$ref: '#/components/responses/Error409'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
    parameters:
    - in: path
      name: session_id
      required: true
      schema: {type: string, minLength: 1}
      description: The Session's `id`.
    - in: path
      name: number
      required: true
      schema: {type: integer, minimum: 1}
      description: The round.
    patch:
      operationId: updateRound
      summary: Void or concede a round, reveal its rule, enter its points, or give it a deck
      description: |-
        A written rule shows at once if the Master's device ends the round. Otherwise it waits for their `reveal`. Needs a seat at this table, or the host.

        Refusals: `wrong_phase`, `rule_needed`, `points_not_manual`, `not_in_round`, `deck_not_found`, `limit_reached`, `stale_revision`, `wrong_game`.
      tags: [solver]
      security:
      - deviceToken: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
      - {$ref: '#/components/parameters/BasedOnRevision'}
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/RoundChange'}
            example: {concede: true}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Session'}
              example: {id: d892da5e5c7d438a96bb9207, game: solver, mode: competitive, title: null, deck: standard-52, house_rules: {
                  opening_card_counts: true, guess_cost: no_draw, points: balanced, laps: 1, equivalence: always, aids: false},
                created_at: '2026-03-06T19:30:00Z', origin: d84b9dc6abac, group: null, rematch: null, in_play: false, revision: 13,
                host: d7b9fae1fab3, hosting_taken: false, players: [{id: d84b9dc6abac, name: Ana, team: null, member: null,
                    active: true, device: d7b9fae1fab3, device_name: Phone 1, leaving_confirm: null, claimed: false, claimable: true},
                  {id: 50b0fbbcec5f, name: Ben, team: null, member: null, active: true, device: d7b9fae1fab3, device_name: Phone
                      1, leaving_confirm: 'Ben is the last to be Master, so without them the match ends.', claimed: false,
                    claimable: true}], sides: [], seat_requests: [], declined_requests: [], prompt: {code: round_over, text: Round
                    1 ended unsolved. Ben is due to be Master.}, actions: [{kind: start_round, operation: startRound, method: POST,
                    path: /api/v1/sessions/d892da5e5c7d438a96bb9207/rounds, body: {referee: master, master: 50b0fbbcec5f},
                    label: Start round 2, enabled: true, reason: null, rule: null, confirm: null, confirm_label: null, confirm_seats: null,
                    seats: null, inputs: []}, {kind: start_round, operation: startRound, method: POST, path: /api/v1/sessions/d892da5e5c7d438a96bb9207/rounds,
                    body: {referee: assisted, master: 50b0fbbcec5f}, label: 'Start round 2, judged by the app', enabled: true,
                    reason: null, rule: null, confirm: null, confirm_label: null, confirm_seats: null, seats: null, inputs: []}],
                undo: The table gave up. Round 1 ended unsolved., redo: null, undo_right: {host: false, seats: null}, redo_right: null,
                announcements: [{revision: 11, type: undo, text: 'Took back: Ben drew a card.'}, {revision: 12, type: redo,
                    text: 'Brought back: Ben drew a card.'}, {revision: 13, type: round_conceded, text: The table gave up.
                      Round 1 ended unsolved.}], scores: {standings: [{id: d84b9dc6abac, name: Ana, points: 0, rank: 1}, {
                      id: 50b0fbbcec5f, name: Ben, points: 0, rank: 1}], winners: [], final: false, unit: points, counted: 1,
                  unofficial: true}, withdrawn: [], chapter: null, round: {id: 685d2578210b, number: 1, phase: over, master: d84b9dc6abac,
                  turn: null, plays_after_draw: null, referee: assisted, difficulty: null, deck: standard-52, labels: [],
                  challenge: null, dealt: false, hand: null, pile: null, pile_empty: false, peeked: false, hints: [], hints_left: 0,
                  hints_seen: 0, counted: 3, limit: 25, has_rule: true, rule_seen: true, cards: [{position: 1, number: 1,
                      track: main, card: 7H, label: null, player: null, corrected: false, counts: true}, {position: 2, number: 2,
                      track: error, card: 4C, label: null, player: 50b0fbbcec5f, corrected: true, counts: true}, {position: 3,
                      number: 3, track: main, card: QD, label: null, player: 50b0fbbcec5f, corrected: false, counts: true}],
                  investigators: [{player: 50b0fbbcec5f, hand: 7, swapped: false, active: true}], guesses: [{id: d6c8fb4e10b4,
                      player: 50b0fbbcec5f, after_card: 2, after_number: 2, text: the suit is hearts, formula: {rule: {value: {
                            attribute: suit}, in: [hearts]}}, feedback: one, waiting: false}], outcome: {result: unsolved,
                    solver: null, winners: [], cards: 3, points: [], rule_was_shown: false, hints: 0, rule: the card is red,
                    formula: {rule: {value: {attribute: suit}, in: [red]}}}, can_reveal: false, reveal_prompt: null, reveal_seats: [
                    d84b9dc6abac], judge_seats: [d84b9dc6abac], takes_points: false, awaits_points: false}, next_round: {
                  master: 50b0fbbcec5f, masters: [50b0fbbcec5f], prompts: [{master: 50b0fbbcec5f, text: Ben is due to be Master.},
                    {master: null, text: The computer can be your Master.}], referee: assisted, difficulty: medium, can_deal: false,
                  dealt: false}, unfinished_rounds: [], late_reveal: null, warnings: []}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
  /api/v1/sessions/{session_id}/rounds/{number}/secret:
    get:
      operationId: getSecretRule
      summary: Read the secret rule
      description: |-
        Only the Master's device can, until it is revealed. Needs a token of this session, its watch key or the owner key.

        Refusals: `wrong_game`.
      tags: [solver]
      security:
      - deviceToken: []
      - watchKey: []
      - watchKeyInQuery: []
      - ownerKey: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SecretRule'}
              example: {rule: the card is red, reading: A red card., formula: {rule: {value: {attribute: suit}, in: [red]}},
                warnings: [], misplaced: [], revision: 3}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '409': {$ref: '#/components/responses/Error409'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
    parameters:
    - in: path
      name: session_id
      required: true
      schema: {type: string, minLength: 1}
      description: The Session's `id`.
    - in: path
      name: number
      required: true
      schema: {type: integer, minimum: 1}
      description: The round.
    put:
      operationId: writeSecretRule
      summary: Write the secret rule
      description: |-
        Only the Master's device can. An edit after the opening card is announced. Needs a seat at this table.

        Refusals: `wrong_phase`, `rule_not_understood`, `rule_too_complex`, `deck_needed`, `wrong_game`, `limit_reached`.
      tags: [solver]
      security:
      - deviceToken: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewSecretRule'}
            example: {rule: the card is red}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SecretRule'}
              example: {rule: the card is red, reading: A red card., formula: {rule: {value: {attribute: suit}, in: [red]}},
                warnings: [], misplaced: [], revision: 3}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
  /api/v1/sessions/{session_id}/rounds/{number}/secret/previews:
    post:
      operationId: previewSecretRule
      summary: Check a rule against the round's cards, without saving it
      description: |-
        Only the Master's device can. A text that the referee cannot read gets a null `reading`, and `readRule` says why. Needs a seat at this table.

        Refusals: `deck_needed`, `rule_not_understood`, `rule_too_complex`, `wrong_game`, `limit_reached`.
      tags: [solver]
      security:
      - deviceToken: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewSecretRule'}
            example: {rule: the rank is even}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SecretRule'}
              example: {rule: the rank is even, reading: An even card., formula: {rule: {value: {attribute: rank}, is: even}},
                warnings: ['This rule contradicts cards 1 and 2, as they lie.'], misplaced: [1, 2], revision: 5}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
    parameters:
    - in: path
      name: session_id
      required: true
      schema: {type: string, minLength: 1}
      description: The Session's `id`.
    - in: path
      name: number
      required: true
      schema: {type: integer, minimum: 1}
      description: The round.
  /api/v1/sessions/{session_id}/rounds/{number}/cards:
    post:
      operationId: playCard
      summary: Play the opening card, or the card of whoever's turn it is
      description: |-
        In an `assisted` round, giving a `track` needs the Master's seat. In a dealt round, the card comes from `hand`. With `draw_first`, a whole turn that ends in a draw takes one request. Needs a seat at this table, or the host.

        Refusals: `wrong_phase`, `card_already_played`, `rule_needed`, `computer_decides`, `differs_from_referee`, `empty_hand`, `stale_revision`, `wrong_game`, `limit_reached`.
      tags: [solver]
      security:
      - deviceToken: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
      - {$ref: '#/components/parameters/BasedOnRevision'}
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/CardPlay'}
            example: {track: main}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Session'}
              example: {id: 37b363f4dce2a7dc3ef091bd, game: solver, mode: competitive, title: null, deck: null, house_rules: {
                  opening_card_counts: true, guess_cost: no_draw, points: balanced, laps: 1, equivalence: always, aids: false},
                created_at: '2026-03-06T19:30:00Z', origin: 1834f3d8ea93, group: null, rematch: null, in_play: true, revision: 8,
                host: 22f90458d4f3, hosting_taken: false, players: [{id: 1834f3d8ea93, name: Ana, team: null, member: null,
                    active: true, device: 22f90458d4f3, device_name: Phone 1, leaving_confirm: 'Without Ana, round 1 is void.',
                    claimed: false, claimable: true}, {id: fa2c705a8975, name: Ben, team: null, member: null, active: true,
                    device: 22f90458d4f3, device_name: Phone 1, leaving_confirm: 'Without Ben, round 1 is void.', claimed: false,
                    claimable: true}], sides: [], seat_requests: [], declined_requests: [], prompt: {code: act, text: 'Ben:
                    guess, draw or swap.'}, actions: [{kind: draw, operation: takeAction, method: POST, path: /api/v1/sessions/37b363f4dce2a7dc3ef091bd/rounds/1/actions,
                    body: {type: draw}, label: Draw, enabled: true, reason: null, rule: null, confirm: null, confirm_label: null,
                    confirm_seats: null, seats: null, inputs: []}, {kind: swap, operation: takeAction, method: POST, path: /api/v1/sessions/37b363f4dce2a7dc3ef091bd/rounds/1/actions,
                    body: {type: swap}, label: Swap hand, enabled: true, reason: null, rule: null, confirm: null, confirm_label: null,
                    confirm_seats: null, seats: null, inputs: []}, {kind: guess, operation: makeGuess, method: POST, path: /api/v1/sessions/37b363f4dce2a7dc3ef091bd/rounds/1/guesses,
                    body: {feedback: none}, label: '0', enabled: true, reason: null, rule: null, confirm: null, confirm_label: null,
                    confirm_seats: null, seats: null, inputs: []}], undo: 'Card 4, from Ben, went to the main track.', redo: null,
                undo_right: {host: false, seats: null}, redo_right: null, announcements: [], scores: {standings: [{id: 1834f3d8ea93,
                      name: Ana, points: 0, rank: 1}, {id: fa2c705a8975, name: Ben, points: 0, rank: 1}], winners: [], final: false,
                  unit: points, counted: 0, unofficial: true}, withdrawn: [], chapter: null, round: {id: 1832338323cf, number: 1,
                  phase: acting, master: 1834f3d8ea93, turn: fa2c705a8975, plays_after_draw: fa2c705a8975, referee: master,
                  difficulty: null, deck: null, labels: [], challenge: null, dealt: false, hand: null, pile: null, pile_empty: false,
                  peeked: false, hints: [], hints_left: 0, hints_seen: 0, counted: 4, limit: 25, has_rule: false, rule_seen: false,
                  cards: [{position: 1, number: 1, track: main, card: null, label: null, player: null, corrected: false, counts: true},
                    {position: 2, number: 2, track: main, card: null, label: null, player: fa2c705a8975, corrected: false,
                      counts: true}, {position: 3, number: 3, track: main, card: null, label: null, player: fa2c705a8975,
                      corrected: false, counts: true}], investigators: [{player: fa2c705a8975, hand: 7, swapped: false, active: true}],
                  guesses: [], outcome: null, can_reveal: false, reveal_prompt: null, reveal_seats: [1834f3d8ea93], judge_seats: null,
                  takes_points: false, awaits_points: false}, next_round: null, unfinished_rounds: [], late_reveal: null,
                warnings: []}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
    parameters:
    - in: path
      name: session_id
      required: true
      schema: {type: string, minLength: 1}
      description: The Session's `id`.
    - in: path
      name: number
      required: true
      schema: {type: integer, minimum: 1}
      description: The round.
  /api/v1/sessions/{session_id}/rounds/{number}/cards/{position}:
    patch:
      operationId: correctCard
      summary: Correct a card
      description: |-
        Later turns stay. A referee judges the later cards again, and the announcement says which moved. Needs a seat at this table, or the host.

        Refusals: `wrong_phase`, `card_already_played`, `computer_decides`, `differs_from_referee`, `rule_needed`, `stale_revision`, `wrong_game`, `limit_reached`.
      tags: [solver]
      security:
      - deviceToken: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
      - {$ref: '#/components/parameters/BasedOnRevision'}
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/CardPlay'}
            example: {card: 4C}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Session'}
              example: {id: d892da5e5c7d438a96bb9207, game: solver, mode: competitive, title: null, deck: standard-52, house_rules: {
                  opening_card_counts: true, guess_cost: no_draw, points: balanced, laps: 1, equivalence: always, aids: false},
                created_at: '2026-03-06T19:30:00Z', origin: d84b9dc6abac, group: null, rematch: null, in_play: true, revision: 6,
                host: d7b9fae1fab3, hosting_taken: false, players: [{id: d84b9dc6abac, name: Ana, team: null, member: null,
                    active: true, device: d7b9fae1fab3, device_name: Phone 1, leaving_confirm: 'Without Ana, round 1 is void.',
                    claimed: false, claimable: false}, {id: 50b0fbbcec5f, name: Ben, team: null, member: null, active: true,
                    device: d7b9fae1fab3, device_name: Phone 1, leaving_confirm: 'Without Ben, round 1 is void.', claimed: false,
                    claimable: true}], sides: [], seat_requests: [], declined_requests: [], prompt: {code: act, text: 'Ben:
                    guess, draw or swap.'}, actions: [{kind: draw, operation: takeAction, method: POST, path: /api/v1/sessions/d892da5e5c7d438a96bb9207/rounds/1/actions,
                    body: {type: draw}, label: Draw, enabled: true, reason: null, rule: null, confirm: null, confirm_label: null,
                    confirm_seats: null, seats: null, inputs: []}, {kind: swap, operation: takeAction, method: POST, path: /api/v1/sessions/d892da5e5c7d438a96bb9207/rounds/1/actions,
                    body: {type: swap}, label: Swap hand, enabled: true, reason: null, rule: null, confirm: null, confirm_label: null,
                    confirm_seats: null, seats: null, inputs: []}, {kind: ask_referee, operation: makeGuess, method: POST,
                    path: /api/v1/sessions/d892da5e5c7d438a96bb9207/rounds/1/guesses, body: {text: any card}, label: Guess
                      the rule, enabled: true, reason: null, rule: null, confirm: null, confirm_label: null, confirm_seats: null,
                    seats: null, inputs: [text]}], undo: 'Round 1: Card 2 was corrected.', redo: null, undo_right: {host: false,
                  seats: null}, redo_right: null, announcements: [{revision: 6, type: card_corrected, text: 'Round 1: Card
                      2 was corrected.'}], scores: {standings: [{id: d84b9dc6abac, name: Ana, points: 0, rank: 1}, {id: 50b0fbbcec5f,
                      name: Ben, points: 0, rank: 1}], winners: [], final: false, unit: points, counted: 0, unofficial: true},
                withdrawn: [], chapter: null, round: {id: 685d2578210b, number: 1, phase: acting, master: d84b9dc6abac, turn: 50b0fbbcec5f,
                  plays_after_draw: 50b0fbbcec5f, referee: assisted, difficulty: null, deck: standard-52, labels: [], challenge: null,
                  dealt: false, hand: null, pile: null, pile_empty: false, peeked: false, hints: [], hints_left: 0, hints_seen: 0,
                  counted: 2, limit: 25, has_rule: true, rule_seen: false, cards: [{position: 1, number: 1, track: main, card: 7H,
                      label: null, player: null, corrected: false, counts: true}, {position: 2, number: 2, track: error, card: 4C,
                      label: null, player: 50b0fbbcec5f, corrected: true, counts: true}], investigators: [{player: 50b0fbbcec5f,
                      hand: 7, swapped: false, active: true}], guesses: [], outcome: null, can_reveal: false, reveal_prompt: null,
                  reveal_seats: [d84b9dc6abac], judge_seats: [d84b9dc6abac], takes_points: false, awaits_points: false}, next_round: null,
                unfinished_rounds: [], late_reveal: null, warnings: []}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
    parameters:
    - in: path
      name: session_id
      required: true
      schema: {type: string, minLength: 1}
      description: The Session's `id`.
    - in: path
      name: number
      required: true
      schema: {type: integer, minimum: 1}
      description: The round.
    - in: path
      name: position
      required: true
      schema: {type: integer, minimum: 1}
      description: From 1, across both tracks.
  /api/v1/sessions/{session_id}/rounds/{number}/actions:
    post:
      operationId: takeAction
      summary: Draw, swap or pass, for whoever's turn it is
      description: |-
        Needs a seat at this table, or the host.

        Refusals: `wrong_phase`, `swap_used`, `empty_hand`, `rule_needed`, `stale_revision`, `wrong_game`, `limit_reached`.
      tags: [solver]
      security:
      - deviceToken: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
      - {$ref: '#/components/parameters/BasedOnRevision'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TurnAction'}
            example: {type: draw}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Session'}
              example: {id: 37b363f4dce2a7dc3ef091bd, game: solver, mode: competitive, title: null, deck: null, house_rules: {
                  opening_card_counts: true, guess_cost: no_draw, points: balanced, laps: 1, equivalence: always, aids: false},
                created_at: '2026-03-06T19:30:00Z', origin: 1834f3d8ea93, group: null, rematch: null, in_play: true, revision: 7,
                host: 22f90458d4f3, hosting_taken: false, players: [{id: 1834f3d8ea93, name: Ana, team: null, member: null,
                    active: true, device: 22f90458d4f3, device_name: Phone 1, leaving_confirm: 'Without Ana, round 1 is void.',
                    claimed: false, claimable: true}, {id: fa2c705a8975, name: Ben, team: null, member: null, active: true,
                    device: 22f90458d4f3, device_name: Phone 1, leaving_confirm: 'Without Ben, round 1 is void.', claimed: false,
                    claimable: true}], sides: [], seat_requests: [], declined_requests: [], prompt: {code: play, text: 'Ben:
                    play card 4 of 25.'}, actions: [{kind: place_main, operation: playCard, method: POST, path: /api/v1/sessions/37b363f4dce2a7dc3ef091bd/rounds/1/cards,
                    body: {track: main}, label: Main track, enabled: true, reason: null, rule: null, confirm: null, confirm_label: null,
                    confirm_seats: null, seats: null, inputs: []}, {kind: place_error, operation: playCard, method: POST,
                    path: /api/v1/sessions/37b363f4dce2a7dc3ef091bd/rounds/1/cards, body: {track: error}, label: Error track,
                    enabled: true, reason: null, rule: null, confirm: null, confirm_label: null, confirm_seats: null, seats: null,
                    inputs: []}, {kind: concede, operation: updateRound, method: PATCH, path: /api/v1/sessions/37b363f4dce2a7dc3ef091bd/rounds/1,
                    body: {concede: true}, label: Give up, enabled: true, reason: null, rule: null, confirm: 'This ends the
                      round for everyone, and nobody wins.', confirm_label: Give up, confirm_seats: null, seats: null, inputs: []}],
                undo: Ben drew a card., redo: null, undo_right: {host: false, seats: null}, redo_right: null, announcements: [],
                scores: {standings: [{id: 1834f3d8ea93, name: Ana, points: 0, rank: 1}, {id: fa2c705a8975, name: Ben, points: 0,
                      rank: 1}], winners: [], final: false, unit: points, counted: 0, unofficial: true}, withdrawn: [], chapter: null,
                round: {id: 1832338323cf, number: 1, phase: playing, master: 1834f3d8ea93, turn: fa2c705a8975, plays_after_draw: null,
                  referee: master, difficulty: null, deck: null, labels: [], challenge: null, dealt: false, hand: null, pile: null,
                  pile_empty: false, peeked: false, hints: [], hints_left: 0, hints_seen: 0, counted: 3, limit: 25, has_rule: false,
                  rule_seen: false, cards: [{position: 1, number: 1, track: main, card: null, label: null, player: null, corrected: false,
                      counts: true}, {position: 2, number: 2, track: main, card: null, label: null, player: fa2c705a8975,
                      corrected: false, counts: true}, {position: 3, number: 3, track: main, card: null, label: null, player: fa2c705a8975,
                      corrected: false, counts: true}], investigators: [{player: fa2c705a8975, hand: 8, swapped: false, active: true}],
                  guesses: [], outcome: null, can_reveal: false, reveal_prompt: null, reveal_seats: [1834f3d8ea93], judge_seats: null,
                  takes_points: false, awaits_points: false}, next_round: null, unfinished_rounds: [], late_reveal: null,
                warnings: []}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
    parameters:
    - in: path
      name: session_id
      required: true
      schema: {type: string, minLength: 1}
      description: The Session's `id`.
    - in: path
      name: number
      required: true
      schema: {type: integer, minimum: 1}
      description: The round.
  /api/v1/sessions/{session_id}/rounds/{number}/guesses:
    post:
      operationId: makeGuess
      summary: Guess the rule, for whoever's turn it is
      description: |-
        A `text` without `feedback` waits for a human Master, unless the referee can judge it. With the computer as Master, one that it cannot judge is refused, at no cost. Needs a seat at this table, or the host.

        Refusals: `wrong_phase`, `empty_hand`, `computer_decides`, `differs_from_referee`, `rule_not_understood`, `rule_too_complex`, `deck_needed`, `rule_needed`, `stale_revision`, `wrong_game`, `limit_reached`.
      tags: [solver]
      security:
      - deviceToken: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
      - {$ref: '#/components/parameters/BasedOnRevision'}
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/GuessPlay'}
            example: {feedback: solver}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Session'}
              example: {id: 37b363f4dce2a7dc3ef091bd, game: solver, mode: competitive, title: null, deck: null, house_rules: {
                  opening_card_counts: true, guess_cost: no_draw, points: balanced, laps: 1, equivalence: always, aids: false},
                created_at: '2026-03-06T19:30:00Z', origin: 1834f3d8ea93, group: null, rematch: null, in_play: false, revision: 9,
                host: 22f90458d4f3, hosting_taken: false, players: [{id: 1834f3d8ea93, name: Ana, team: null, member: null,
                    active: true, device: 22f90458d4f3, device_name: Phone 1, leaving_confirm: null, claimed: false, claimable: true},
                  {id: fa2c705a8975, name: Ben, team: null, member: null, active: true, device: 22f90458d4f3, device_name: Phone
                      1, leaving_confirm: 'Ben is the last to be Master, so without them the match ends.', claimed: false,
                    claimable: true}], sides: [], seat_requests: [], declined_requests: [], prompt: {code: round_over, text: 'Ben
                    solved round 1 after 4 cards. Ana: tell everyone the rule. Ben is due to be Master.'}, actions: [{kind: start_round,
                    operation: startRound, method: POST, path: /api/v1/sessions/37b363f4dce2a7dc3ef091bd/rounds, body: {referee: master,
                      master: fa2c705a8975}, label: Start round 2, enabled: true, reason: null, rule: null, confirm: null,
                    confirm_label: null, confirm_seats: null, seats: null, inputs: []}], undo: 'Ben guessed, and got Solver!
                  Ben solved round 1 after 4 cards.', redo: null, undo_right: {host: false, seats: null}, redo_right: null,
                announcements: [], scores: {standings: [{id: fa2c705a8975, name: Ben, points: 22, rank: 1}, {id: 1834f3d8ea93,
                      name: Ana, points: 4, rank: 2}], winners: [fa2c705a8975], final: false, unit: points, counted: 1, unofficial: true},
                withdrawn: [], chapter: null, round: {id: 1832338323cf, number: 1, phase: over, master: 1834f3d8ea93, turn: null,
                  plays_after_draw: null, referee: master, difficulty: null, deck: null, labels: [], challenge: null, dealt: false,
                  hand: null, pile: null, pile_empty: false, peeked: false, hints: [], hints_left: 0, hints_seen: 0, counted: 4,
                  limit: 25, has_rule: false, rule_seen: false, cards: [{position: 1, number: 1, track: main, card: null,
                      label: null, player: null, corrected: false, counts: true}, {position: 2, number: 2, track: main, card: null,
                      label: null, player: fa2c705a8975, corrected: false, counts: true}, {position: 3, number: 3, track: main,
                      card: null, label: null, player: fa2c705a8975, corrected: false, counts: true}], investigators: [{player: fa2c705a8975,
                      hand: 7, swapped: false, active: true}], guesses: [{id: 8f7d1621c884, player: fa2c705a8975, after_card: 4,
                      after_number: 4, text: null, formula: null, feedback: solver, waiting: false}], outcome: {result: solved,
                    solver: fa2c705a8975, winners: [fa2c705a8975, 1834f3d8ea93], cards: 4, points: [{player: 1834f3d8ea93,
                        points: 4}, {player: fa2c705a8975, points: 22}], rule_was_shown: false, hints: 0, rule: null, formula: null},
                  can_reveal: false, reveal_prompt: 'Ana: tell everyone the rule.', reveal_seats: [1834f3d8ea93], judge_seats: null,
                  takes_points: false, awaits_points: false}, next_round: {master: fa2c705a8975, masters: [fa2c705a8975],
                  prompts: [{master: fa2c705a8975, text: 'Ana: tell everyone the rule. Ben is due to be Master.'}, {master: null,
                      text: 'Ana: tell everyone the rule. The computer can be your Master.'}], referee: master, difficulty: medium,
                  can_deal: false, dealt: false}, unfinished_rounds: [], late_reveal: null, warnings: []}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
    parameters:
    - in: path
      name: session_id
      required: true
      schema: {type: string, minLength: 1}
      description: The Session's `id`.
    - in: path
      name: number
      required: true
      schema: {type: integer, minimum: 1}
      description: The round.
    get:
      operationId: listRoundGuesses
      summary: List a round's guesses
      description: |-
        Needs a token of this session, its watch key or the owner key.

        Refusals: `wrong_game`.
      tags: [solver]
      security:
      - deviceToken: []
      - watchKey: []
      - watchKeyInQuery: []
      - ownerKey: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/GuessList'}
              example: {next: null, items: [{id: d6c8fb4e10b4, player: 50b0fbbcec5f, after_card: 2, after_number: 2, text: the
                      suit is hearts, formula: {rule: {value: {attribute: suit}, in: [hearts]}}, feedback: one, waiting: false}]}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '409': {$ref: '#/components/responses/Error409'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
  /api/v1/sessions/{session_id}/rounds/{number}/guesses/{guess_id}:
    patch:
      operationId: correctRoundGuess
      summary: Correct a guess, add its text, or give the feedback that it waits for
      description: |-
        Needs a seat at this table, or the host.

        Refusals: `wrong_phase`, `computer_decides`, `differs_from_referee`, `deck_needed`, `rule_needed`, `rule_not_understood`, `rule_too_complex`, `stale_revision`, `wrong_game`, `limit_reached`.
      tags: [solver]
      security:
      - deviceToken: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
      - {$ref: '#/components/parameters/BasedOnRevision'}
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/GuessPlay'}
            example: {text: the suit is hearts}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Session'}
              example: {id: d892da5e5c7d438a96bb9207, game: solver, mode: competitive, title: null, deck: standard-52, house_rules: {
                  opening_card_counts: true, guess_cost: no_draw, points: balanced, laps: 1, equivalence: always, aids: false},
                created_at: '2026-03-06T19:30:00Z', origin: d84b9dc6abac, group: null, rematch: null, in_play: true, revision: 8,
                host: d7b9fae1fab3, hosting_taken: false, players: [{id: d84b9dc6abac, name: Ana, team: null, member: null,
                    active: true, device: d7b9fae1fab3, device_name: Phone 1, leaving_confirm: 'Without Ana, round 1 is void.',
                    claimed: false, claimable: false}, {id: 50b0fbbcec5f, name: Ben, team: null, member: null, active: true,
                    device: d7b9fae1fab3, device_name: Phone 1, leaving_confirm: 'Without Ben, round 1 is void.', claimed: false,
                    claimable: true}], sides: [], seat_requests: [], declined_requests: [], prompt: {code: play, text: 'Ben:
                    play card 3 of 25.'}, actions: [{kind: play_card, operation: playCard, method: POST, path: /api/v1/sessions/d892da5e5c7d438a96bb9207/rounds/1/cards,
                    body: {card: AC}, label: Name the card, enabled: true, reason: null, rule: null, confirm: null, confirm_label: null,
                    confirm_seats: null, seats: null, inputs: [card]}, {kind: concede, operation: updateRound, method: PATCH,
                    path: /api/v1/sessions/d892da5e5c7d438a96bb9207/rounds/1, body: {concede: true}, label: Give up, enabled: true,
                    reason: null, rule: null, confirm: This ends the round and shows everyone the rule., confirm_label: Give
                      up, confirm_seats: null, seats: null, inputs: []}, {kind: void, operation: updateRound, method: PATCH,
                    path: /api/v1/sessions/d892da5e5c7d438a96bb9207/rounds/1, body: {void: true}, label: Void the round, enabled: true,
                    reason: null, rule: null, confirm: 'This ends the round for everyone, and it does not count.', confirm_label: Void
                      the round, confirm_seats: null, seats: null, inputs: []}], undo: 'Round 1: Ben''s guess after card 2
                  was corrected to 1.', redo: null, undo_right: {host: false, seats: [d84b9dc6abac]}, redo_right: null, announcements: [
                  {revision: 6, type: card_corrected, text: 'Round 1: Card 2 was corrected.'}, {revision: 8, type: guess_corrected,
                    text: 'Round 1: Ben''s guess after card 2 was corrected to 1.'}], scores: {standings: [{id: d84b9dc6abac,
                      name: Ana, points: 0, rank: 1}, {id: 50b0fbbcec5f, name: Ben, points: 0, rank: 1}], winners: [], final: false,
                  unit: points, counted: 0, unofficial: true}, withdrawn: [], chapter: null, round: {id: 685d2578210b, number: 1,
                  phase: playing, master: d84b9dc6abac, turn: 50b0fbbcec5f, plays_after_draw: null, referee: assisted, difficulty: null,
                  deck: standard-52, labels: [], challenge: null, dealt: false, hand: null, pile: null, pile_empty: false,
                  peeked: false, hints: [], hints_left: 0, hints_seen: 0, counted: 2, limit: 25, has_rule: true, rule_seen: false,
                  cards: [{position: 1, number: 1, track: main, card: 7H, label: null, player: null, corrected: false, counts: true},
                    {position: 2, number: 2, track: error, card: 4C, label: null, player: 50b0fbbcec5f, corrected: true, counts: true}],
                  investigators: [{player: 50b0fbbcec5f, hand: 7, swapped: false, active: true}], guesses: [{id: d6c8fb4e10b4,
                      player: 50b0fbbcec5f, after_card: 2, after_number: 2, text: the suit is hearts, formula: {rule: {value: {
                            attribute: suit}, in: [hearts]}}, feedback: one, waiting: false}], outcome: null, can_reveal: false,
                  reveal_prompt: null, reveal_seats: [d84b9dc6abac], judge_seats: [d84b9dc6abac], takes_points: false, awaits_points: false},
                next_round: null, unfinished_rounds: [], late_reveal: null, warnings: []}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
    parameters:
    - in: path
      name: session_id
      required: true
      schema: {type: string, minLength: 1}
      description: The Session's `id`.
    - in: path
      name: number
      required: true
      schema: {type: integer, minimum: 1}
      description: The round.
    - in: path
      name: guess_id
      required: true
      schema: {type: string, minLength: 1}
      description: The `id` of a guess.
  /api/v1/sessions/{session_id}/rounds/{number}/hints:
    post:
      operationId: takeHint
      summary: Ask the computer Master for its next hint
      description: |-
        There are three, from vague to strong, and everyone sees them. One that is undone still counts in the outcome. With the house rule `aids` off, there are none. Needs a seat at this table, or the host.

        Refusals: `wrong_phase`, `rule_needed`, `stale_revision`, `wrong_game`, `limit_reached`.
      tags: [solver]
      security:
      - deviceToken: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
      - {$ref: '#/components/parameters/BasedOnRevision'}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Session'}
              example: {id: 1631d67fa0d8a5b4dff05a81, game: solver, mode: casual, title: Practice, deck: standard-52, house_rules: {
                  opening_card_counts: true, guess_cost: no_draw, points: balanced, laps: 1, equivalence: always, aids: true},
                created_at: '2026-03-06T19:30:00Z', origin: fc91baef9bf7, group: null, rematch: null, in_play: true, revision: 4,
                host: f7a910b63480, hosting_taken: false, players: [{id: fc91baef9bf7, name: Ana, team: null, member: null,
                    active: true, device: f7a910b63480, device_name: Phone 1, leaving_confirm: 'Without its only player, round
                      1 is void.', claimed: false, claimable: true}], sides: [], seat_requests: [], declined_requests: [],
                prompt: {code: play, text: Play card 2 of 25 from your hand.}, actions: [{kind: play_card, operation: playCard,
                    method: POST, path: /api/v1/sessions/1631d67fa0d8a5b4dff05a81/rounds/1/cards, body: {card: 6S}, label: Play
                      a card, enabled: true, reason: null, rule: null, confirm: null, confirm_label: null, confirm_seats: null,
                    seats: null, inputs: [card]}, {kind: concede, operation: updateRound, method: PATCH, path: /api/v1/sessions/1631d67fa0d8a5b4dff05a81/rounds/1,
                    body: {concede: true}, label: Give up, enabled: true, reason: null, rule: null, confirm: This ends the
                      round and shows everyone the rule., confirm_label: Give up, confirm_seats: null, seats: null, inputs: []},
                  {kind: void, operation: updateRound, method: PATCH, path: /api/v1/sessions/1631d67fa0d8a5b4dff05a81/rounds/1,
                    body: {void: true}, label: Void the round, enabled: true, reason: null, rule: null, confirm: 'This ends
                      the round for everyone, and it does not count.', confirm_label: Void the round, confirm_seats: null,
                    seats: null, inputs: []}], undo: 'Hint 1 of 3: The rule looks only at the card that is played, and at
                  no earlier card.', redo: null, undo_right: {host: false, seats: null}, redo_right: null, announcements: [
                  {revision: 2, type: deck_changed, text: The deck is now “Playing cards”.}], scores: {standings: [{id: fc91baef9bf7,
                      name: Ana, points: 0, rank: 1}], winners: [], final: false, unit: wins, counted: 0, unofficial: false},
                withdrawn: [], chapter: null, round: {id: cc2165be22cc, number: 1, phase: playing, master: null, turn: fc91baef9bf7,
                  plays_after_draw: null, referee: computer, difficulty: medium, deck: standard-52, labels: [], challenge: null,
                  dealt: true, hand: [6S, QH, 4H], pile: 43, pile_empty: false, peeked: false, hints: [{text: 'The rule looks
                        only at the card that is played, and at no earlier card.'}], hints_left: 2, hints_seen: 1, counted: 1,
                  limit: 25, has_rule: true, rule_seen: false, cards: [{position: 1, number: 1, track: error, card: QC, label: null,
                      player: null, corrected: false, counts: true}], investigators: [{player: fc91baef9bf7, hand: 8, swapped: false,
                      active: true}], guesses: [], outcome: null, can_reveal: false, reveal_prompt: null, reveal_seats: null,
                  judge_seats: [], takes_points: false, awaits_points: false}, next_round: null, unfinished_rounds: [], late_reveal: null,
                warnings: []}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
    parameters:
    - in: path
      name: session_id
      required: true
      schema: {type: string, minLength: 1}
      description: The Session's `id`.
    - in: path
      name: number
      required: true
      schema: {type: integer, minimum: 1}
      description: The round.
  /api/v1/sessions/{session_id}/rounds/{number}/recap:
    get:
      operationId: getRecap
      summary: Look back at a round whose rule is revealed
      description: |-
        Needs a token of this session, its watch key or the owner key.

        Refusals: `wrong_phase`, `wrong_game`.
      tags: [solver]
      security:
      - deviceToken: []
      - watchKey: []
      - watchKeyInQuery: []
      - ownerKey: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Recap'}
              example: {lessons: [], rule: the card is red, reading: A red card., note: null, misplaced: [], guesses: [{id: d6c8fb4e10b4,
                    reading: A heart., note: null, counterexample: {main_track: [], card: AD, rule_accepts: true, playable: true},
                    matched: [{rule: a red card, guess: a heart}], refuted_by: null}], par: null}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '409': {$ref: '#/components/responses/Error409'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
    parameters:
    - in: path
      name: session_id
      required: true
      schema: {type: string, minLength: 1}
      description: The Session's `id`.
    - in: path
      name: number
      required: true
      schema: {type: integer, minimum: 1}
      description: The round.
  /api/v1/challenges:
    post:
      operationId: createChallenge
      summary: Set a challenge
      description: |-
        No route shows its rule until it is closed, not even to its key. Needs no token, unless the server is private: then it needs the owner key or a group's key.

        Refusals: `deck_not_found`, `rule_not_understood`, `rule_too_complex`, `no_rule_found`.
      tags: [challenges]
      security:
      - {}
      - ownerKey: []
      - groupKey: []
      parameters:
      - {$ref: '#/components/parameters/RandomIdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewChallenge'}
            example: {deck: standard-52, rule: the card is red, title: Year 8}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/CreatedChallenge'}
              example: {challenge: {code: B5KWJKR, deck: standard-52, title: Year 8, difficulty: null, date: null, closed: false,
                  rule: null}, key: f5b165224a58b791df6af1d8303e61cdc4bb86c3d1c42710}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
  /api/v1/challenges/daily:
    get:
      operationId: getDailyChallenge
      summary: Read a day's puzzle
      description: Every server of one version has the same one. Its rule is shown when its round ends. Needs no token.
      tags: [challenges]
      security: []
      parameters:
      - in: query
        name: date
        description: The player's own. By default, today in UTC.
        schema: {type: string, format: date}
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Challenge'}
              example: {code: DAY20260306, deck: standard-52, title: null, difficulty: medium, date: '2026-03-06', closed: false,
                rule: null}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
  /api/v1/challenges/{code}:
    get:
      operationId: getChallenge
      summary: Read a challenge
      description: |-
        Needs no token.

        Refusals: `unknown_code`.
      tags: [challenges]
      security: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Challenge'}
              example: {code: B5KWJKR, deck: standard-52, title: Year 8, difficulty: null, date: null, closed: false, rule: null}
        '404': {$ref: '#/components/responses/Error404'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
    parameters:
    - in: path
      name: code
      required: true
      schema: {type: string, minLength: 1}
      description: Wrong codes count toward the same limit as wrong join codes.
    patch:
      operationId: updateChallenge
      summary: Close a challenge
      description: |-
        Every round that is still in play ends unsolved, and every table is shown the rule. Needs the challenge's key.

        Refusals: `unknown_code`, `too_many_requests`.
      tags: [challenges]
      security:
      - challengeKey: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ChallengeChange'}
            example: {closed: true}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Challenge'}
              example: {code: B5KWJKR, deck: standard-52, title: Year 8, difficulty: null, date: null, closed: true, rule: the
                  card is red}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
  /api/v1/challenges/{code}/results:
    get:
      operationId: listChallengeResults
      summary: List a challenge's tables, best first
      description: |-
        The daily puzzle has no list. Needs no token.

        Refusals: `unknown_code`.
      tags: [challenges]
      security: []
      parameters:
      - in: query
        name: format
        description: By default `json`.
        schema: {$ref: '#/components/schemas/ExportSessionFormat'}
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ChallengeResults'}
              example: {next: null, items: [{finished: true, solved: true, cards: 2, guesses: 1, hints: 0, rank: 1, title: Ana,
                    round: 4a146cf098e1}], challenge: {code: B5KWJKR, deck: standard-52, title: Year 8, difficulty: null,
                  date: null, closed: false, rule: null}}
            text/csv:
              schema: {type: string}
              example: "\uFEFFrank,title,solved,finished,cards,hints,guesses\r\n1,Ana,yes,yes,2,0,1\r\n"
          headers:
            Content-Disposition:
              description: A name for the file.
              schema: {type: string}
        '404': {$ref: '#/components/responses/Error404'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
    parameters:
    - in: path
      name: code
      required: true
      schema: {type: string, minLength: 1}
      description: Wrong codes count toward the same limit as wrong join codes.
  /api/v1/challenges/{code}/invitation:
    get:
      operationId: getChallengeInvitation
      summary: Read the link that enters a challenge, and its QR code
      description: |-
        Needs no token.

        Refusals: `unknown_code`.
      tags: [challenges]
      security: []
      parameters:
      - in: query
        name: address
        description: One of `addresses`, for the links and the QR code.
        schema: {type: string, maxLength: 200}
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ChallengeInvitation'}
              example: {url: 'https://games.example.org/#/challenge/B5KWJKR', reachable: true, addresses: ['https://games.example.org'],
                qr: ['11111110010010110111001111111', '10000010100110110010001000001', '10111010111110110101101011101']}
        '404': {$ref: '#/components/responses/Error404'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
    parameters:
    - in: path
      name: code
      required: true
      schema: {type: string, minLength: 1}
      description: Wrong codes count toward the same limit as wrong join codes.
  /api/v1/rules/readings:
    post:
      operationId: readRule
      summary: Read a rule back in plain words
      description: |-
        Needs no token.

        Refusals: `deck_not_found`, `rule_not_understood`, `rule_too_complex`.
      tags: [rules]
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/RuleText'}
            example: {deck: standard-52, rule: red and higher than the last card}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Reading'}
              example: {reading: A red card that is higher than the last card., formula: {rule: {all: [{value: {attribute: suit},
                        in: [red]}, {value: {attribute: rank}, higher_than: {attribute: rank, back: 1}}]}}, parts: [a red
                    card, a card higher than the last card], warnings: [This rule accepts almost nothing (about 10% of cards).,
                  'Dead end: no card can follow K diamonds.']}
        '400': {$ref: '#/components/responses/Error400'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
  /api/v1/rules/verdicts:
    post:
      operationId: judgeCards
      summary: List the cards that a rule accepts after a track
      description: |-
        Needs no token.

        Refusals: `deck_not_found`, `card_not_found`, `rule_not_understood`, `rule_too_complex`.
      tags: [rules]
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/RuleAndTrack'}
            example: {deck: standard-52, rule: red and higher than the last card, main_track: [QH]}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Verdicts'}
              example: {accepted: [KD, KH]}
        '400': {$ref: '#/components/responses/Error400'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
  /api/v1/rules/comparisons:
    post:
      operationId: compareRules
      summary: Compare a guess with a rule, exactly
      description: |-
        Needs no token.

        Refusals: `deck_not_found`, `card_not_found`, `rule_not_understood`, `rule_too_complex`.
      tags: [rules]
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/RuleAndGuess'}
            example: {deck: standard-52, rule: red and higher than the last card, guess: red}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Comparison'}
              example: {feedback: one, matched: [{rule: a red card, guess: a red card}], counterexample: {main_track: [AD],
                  card: AH, rule_accepts: false, playable: true}}
        '400': {$ref: '#/components/responses/Error400'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
  /api/v1/rules/suggestions:
    get:
      operationId: suggestRules
      summary: Suggest rules for a deck
      description: |-
        Needs no token.

        Refusals: `deck_not_found`, `rule_too_complex`.
      tags: [rules]
      security: []
      parameters:
      - in: query
        name: deck
        description: A SOLVER deck.
        schema: {type: string, maxLength: 200}
        required: true
      - in: query
        name: difficulty
        description: By default, some of each.
        schema: {$ref: '#/components/schemas/Difficulty'}
        required: false
      - in: query
        name: seed
        description: The same seed gives the same rules. By default, random.
        schema: {type: integer, minimum: -9223372036854775808, maximum: 9223372036854775807}
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SuggestionList'}
              example: {next: null, items: [{rule: 'A heart that is a 4 or higher, or a spade that is a 4 or higher.', reading: 'A
                      heart that is a 4 or higher, or a spade that is a 4 or higher.', formula: {rule: {all: [{value: {attribute: rank},
                            in: [{from: 4}]}, {value: {attribute: suit}, in: [hearts, spades]}]}}, difficulty: easy}, {rule: 'A
                      6 or lower, or a spade.', reading: 'A 6 or lower, or a spade.', formula: {rule: {any: [{value: {attribute: rank},
                            in: [{to: 6}]}, {value: {attribute: suit}, in: [spades]}]}}, difficulty: easy}, {rule: Alternate
                      between red and black., reading: Alternate between red and black., formula: {rule: {cycle: [{value: {
                              attribute: suit}, in: [red]}, {value: {attribute: suit}, in: [black]}]}}, difficulty: easy}]}
        '404': {$ref: '#/components/responses/Error404'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
  /api/v1/rules/trials:
    post:
      operationId: tryRule
      summary: Try a rule on the cards that were played
      description: |-
        Each card is judged after the main track as it really lay. Needs no token.

        Refusals: `deck_not_found`, `card_not_found`, `rule_not_understood`, `rule_too_complex`.
      tags: [rules]
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/RuleAndPlays'}
            example: {deck: standard-52, rule: red and higher than the last card, plays: [{card: 4H, track: main}, {card: 9S,
                  track: main}]}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Trial'}
              example: {fits: 1, misfits: [2], judged: 2, reading: A red card that is higher than the last card., formula: {
                  rule: {all: [{value: {attribute: suit}, in: [red]}, {value: {attribute: rank}, higher_than: {attribute: rank,
                          back: 1}}]}}}
        '400': {$ref: '#/components/responses/Error400'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
  /api/v1/rules/trial-batches:
    post:
      operationId: tryRules
      summary: Try several rules on the same cards
      description: |-
        It counts as one request against the rate limit. An idea that is no rule does not spoil the others. Needs no token.

        Refusals: `deck_not_found`, `card_not_found`.
      tags: [rules]
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/IdeasAndPlays'}
            example: {deck: standard-52, plays: [{card: 4H, track: main}, {card: 9S, track: main}], ideas: [{rule: even}]}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TrialList'}
              example: {next: null, items: [{fits: 1, misfits: [2], judged: 2, reading: An even card., formula: {rule: {value: {
                          attribute: rank}, is: even}}, problem: null}]}
        '400': {$ref: '#/components/responses/Error400'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
  /api/v1/rules/composer:
    get:
      operationId: getComposer
      summary: Read the menus that a formula can be built from by tapping
      description: |-
        Begin with the draft `{"rule": null}`. `outlineRule` says which menu fits each part of it. Needs no token.

        Refusals: `deck_not_found`.
      tags: [rules]
      security: []
      parameters:
      - in: query
        name: deck
        description: A SOLVER deck.
        schema: {type: string, maxLength: 200}
        required: true
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Composer'}
              example: {menus: [{name: test, choices: [{label: Rank, choices: [{label: face, value: {value: {attribute: rank},
                              in: [face]}}, {label: even, value: {value: {attribute: rank}, is: even}}, {label: odd, value: {
                              value: {attribute: rank}, is: odd}}]}, {label: Suit, choices: [{label: red, value: {value: {
                                attribute: suit}, in: [red]}}, {label: black, value: {value: {attribute: suit}, in: [black]}},
                          {label: clubs, value: {value: {attribute: suit}, in: [clubs]}}]}, {label: Compared with the last
                          card, choices: [{label: same rank, value: {value: {attribute: rank}, same_as: {attribute: rank,
                                back: 1}}}, {label: different rank, value: {value: {attribute: rank}, different_from: {attribute: rank,
                                back: 1}}}, {label: higher rank, value: {value: {attribute: rank}, higher_than: {attribute: rank,
                                back: 1}}}]}]}, {name: condition, choices: [{label: The last card's rank, choices: [{label: face,
                            value: {value: {attribute: rank, back: 1}, in: [face]}}, {label: even, value: {value: {attribute: rank,
                                back: 1}, is: even}}, {label: odd, value: {value: {attribute: rank, back: 1}, is: odd}}]},
                      {label: The last card's suit, choices: [{label: red, value: {value: {attribute: suit, back: 1}, in: [
                                red]}}, {label: black, value: {value: {attribute: suit, back: 1}, in: [black]}}, {label: clubs,
                            value: {value: {attribute: suit, back: 1}, in: [clubs]}}]}, {label: This card, choices: [{label: Rank,
                            choices: [{label: face, value: {value: {attribute: rank}, in: [face]}}, {label: even, value: {
                                  value: {attribute: rank}, is: even}}, {label: odd, value: {value: {attribute: rank}, is: odd}}]},
                          {label: Suit, choices: [{label: red, value: {value: {attribute: suit}, in: [red]}}, {label: black,
                                value: {value: {attribute: suit}, in: [black]}}, {label: clubs, value: {value: {attribute: suit},
                                  in: [clubs]}}]}]}]}, {name: card, choices: [{label: Rank, choices: [{label: face, value: {
                              value: {attribute: rank}, in: [face]}}, {label: even, value: {value: {attribute: rank}, is: even}},
                          {label: odd, value: {value: {attribute: rank}, is: odd}}]}, {label: Suit, choices: [{label: red,
                            value: {value: {attribute: suit}, in: [red]}}, {label: black, value: {value: {attribute: suit},
                              in: [black]}}, {label: clubs, value: {value: {attribute: suit}, in: [clubs]}}]}, {label: any
                          card, value: {always: true}}]}]}
        '404': {$ref: '#/components/responses/Error404'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
  /api/v1/rules/outlines:
    post:
      operationId: outlineRule
      summary: Show a draft of a formula as parts that can be changed
      description: |-
        Needs no token.

        Refusals: `deck_not_found`, `rule_not_understood`, `rule_too_complex`.
      tags: [rules]
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/DraftOfRule'}
            example: {deck: standard-52, draft: {rule: {not: null}}}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Outline'}
              example: {parts: [{path: [rule], role: null, label: not …, gap: false, menu: test, joins: true, simple: false,
                    parts: [{path: [rule, not], role: null, label: …, gap: true, menu: test, joins: false, simple: true, parts: [],
                        edits: []}], edits: [{label: Remove “not”, path: [rule], value: null}, {label: Remove, path: [rule],
                        value: null}]}], edits: [{label: Say how to start, path: [start], value: null}], reading: null, problem: null,
                formula: null}
        '400': {$ref: '#/components/responses/Error400'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
  /api/v1/rules/ideas:
    get:
      operationId: listRuleIdeas
      summary: List ideas for a rule that suit any cards
      description: They are for a Master with no deck in the app. The referee cannot read them. Needs no token.
      tags: [rules]
      security: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RuleIdeaList'}
              example: {next: null, items: [{text: Pick something that about half of the cards show. Only those cards fit.,
                    difficulty: easy}, {text: 'Pick one feature, such as colour or shape. It must differ from the last card''s.',
                    difficulty: easy}, {text: 'Pick one feature, and two of its kinds. A card must be one of the two.', difficulty: easy}]}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
  /api/v1/decks/previews:
    post:
      operationId: previewDeck
      summary: See the deck that a file or a form would make
      description: |-
        Nothing is stored. Send a CSV file or a workbook as for `createDeck`, or send JSON to make choices about its columns and rows too. Post the reply's `deck` to `createDeck` to keep it. Needs no token, unless the server is private: then it needs the owner key.

        Refusals: `invalid_deck`.
      tags: [decks]
      security:
      - {}
      - ownerKey: []
      parameters:
      - in: query
        name: name
        description: The name of a deck that is sent as a file.
        schema: {type: string, maxLength: 200}
        required: false
      - in: query
        name: header_row
        description: The row of a file that names the columns, from 1, or 0 if there is none.
        schema: {type: integer, minimum: 0, maximum: 2000000}
        required: false
      - in: query
        name: separator
        schema: {$ref: '#/components/schemas/Separator'}
        required: false
      - in: query
        name: sheet
        description: Of a workbook. By default, the largest.
        schema: {type: string, maxLength: 200}
        required: false
      - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/DeckChoices'}
            example: {form: {attributes: [{name: size, values: 'large, small'}]}}
          application/octet-stream:
            schema: {type: string, format: binary}
            example: |
              colour,number
              red,1
              red,2
              blue,1
              blue,2
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/DeckPreview'}
              example: {deck: {name: Custom deck, attributes: [{name: size, values: [large, small], groups: []}], cards: [
                    {values: {size: large}}, {values: {size: small}}]}, result: {id: 85cea113796d03d1bbb5c3e1, name: Custom
                    deck, game: solver, attributes: [{name: size, values: [large, small], labels: [large, small], ordered: false,
                      words_only: false, unplaced: [], groups: []}], cards: [{id: large, values: {size: large}}, {id: small,
                      values: {size: small}}]}, header_row: 1, rows: [[size], [large], [small]], warnings: [], columns: [
                  {number: 1, name: size, use: attribute, values: [large, small], numeric: false, ordered: false, unplaced: []}],
                odd_rows: [], separator: null, sheets: []}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '408': {$ref: '#/components/responses/Error408'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
  /api/v1/sessions/{session_id}/scores:
    get:
      operationId: getScores
      summary: Read the totals, and each chapter's or round's scores
      description: Needs a token of this session, its watch key or the owner key.
      tags: [records]
      security:
      - deviceToken: []
      - watchKey: []
      - watchKeyInQuery: []
      - ownerKey: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SessionScores'}
              example: {standings: [{id: a, name: Team A, points: 0, rank: 1, right: 1, wrong: 2, void: 0, working: 1 × 2
                      − 2 × 1}, {id: b, name: Team B, points: 0, rank: 1, right: 0, wrong: 0, void: 0, working: '0'}], winners: [
                  a, b], final: false, best_score: 16, unit: points, counted: 1, unofficial: true, players: [{id: a06619706df0,
                    name: Ana, played: 1, won: 1, points: 0}, {id: 148ded7e888d, name: Ben, played: 1, won: 1, points: 0}],
                breakdown: [{standings: [{id: a, name: Team A, points: 0, rank: 1, right: 1, wrong: 2, void: 0, working: 1
                          × 2 − 2 × 1}, {id: b, name: Team B, points: 0, rank: 1, right: 0, wrong: 0, void: 0, working: '0'}],
                    winners: [a, b], final: true, best_score: 16, number: 1, result: null}]}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
    parameters:
    - in: path
      name: session_id
      required: true
      schema: {type: string, minLength: 1}
      description: The Session's `id`.
  /api/v1/sessions/{session_id}/export:
    get:
      operationId: exportSession
      summary: Export the whole session, or its scores
      description: |-
        JSON is refused while the session has a secret that the caller may not read. CSV has no spoilers. Needs a seat at this table.

        Refusals: `secrets_in_play`.
      tags: [records]
      security:
      - deviceToken: []
      parameters:
      - in: query
        name: format
        description: '`json` (the default) is the whole session; `csv` is its scores.'
        schema: {$ref: '#/components/schemas/ExportSessionFormat'}
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SessionExport'}
              example: {format: tableside-session, format_version: 3, game: solver, deck: null, log: [{revision: 1, at: '2026-03-06T19:30:00Z',
                    type: session_created, facts: [[SessionOpened, {setup: {game: solver, mode: casual, title: null, deck: null,
                            house_rules: {opening_card_counts: true, guess_cost: no_draw, points: balanced, laps: 1, equivalence: always,
                              aids: true}}, players: [{id: d15cfe8c9f95, name: Ana, team: null, active: true}, {id: 0edc472e6bdc,
                              name: Ben, team: null, active: true}]}]]}], secrets: [], withheld: [], later_decks: [], checksum: 42f821272b9c683fec6978a656042ca8866a27325323cb9d81a583b069802db7}
            text/csv:
              schema: {type: string}
              example: "\uFEFFgame,mode,title,part,number,player,role,status,points,rank,winner,rule_was_shown\r\nunsolved,teams,,chapter,1,Ana,Team\
                \ A,scored,0,1,yes,no\r\nunsolved,teams,,chapter,1,Ben,Team B,scored,0,1,yes,no\r\n"
          headers:
            Content-Disposition:
              description: A name for the file.
              schema: {type: string}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '409': {$ref: '#/components/responses/Error409'}
        '422': {$ref: '#/components/responses/Error422'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
    parameters:
    - in: path
      name: session_id
      required: true
      schema: {type: string, minLength: 1}
      description: The Session's `id`.
  /api/v1/imports:
    post:
      operationId: importSession
      summary: Import an exported session
      description: |-
        It becomes a new session with the same player and guess ids, or nothing changes. Needs no token, unless the server is private: then it needs the owner key.

        Refusals: `invalid_export`, `newer_format`.
      tags: [records]
      security:
      - {}
      - ownerKey: []
      parameters:
      - {$ref: '#/components/parameters/RandomIdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/SessionExport'}
            example: {format: tableside-session, format_version: 3, game: solver, deck: null, log: [{revision: 1, at: '2026-03-06T19:30:00Z',
                  type: session_created, facts: [[SessionOpened, {setup: {game: solver, mode: casual, title: null, deck: null,
                          house_rules: {opening_card_counts: true, guess_cost: no_draw, points: balanced, laps: 1, equivalence: always,
                            aids: true}}, players: [{id: d15cfe8c9f95, name: Ana, team: null, active: true}, {id: 0edc472e6bdc,
                            name: Ben, team: null, active: true}]}]]}], secrets: [], withheld: [], later_decks: [], checksum: 42f821272b9c683fec6978a656042ca8866a27325323cb9d81a583b069802db7}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Hosted'}
              example: {session: {id: 327fb3f30b2b0aa41aa8dd45, game: solver, mode: casual, title: null, deck: null, house_rules: {
                    opening_card_counts: true, guess_cost: no_draw, points: balanced, laps: 1, equivalence: always, aids: true},
                  created_at: '2026-03-06T19:30:00Z', origin: d15cfe8c9f95, group: null, rematch: null, in_play: false, revision: 1,
                  host: 76b4c544071c, hosting_taken: false, players: [{id: d15cfe8c9f95, name: Ana, team: null, member: null,
                      active: true, device: 76b4c544071c, device_name: Phone 1, leaving_confirm: null, claimed: false, claimable: true},
                    {id: 0edc472e6bdc, name: Ben, team: null, member: null, active: true, device: 76b4c544071c, device_name: Phone
                        1, leaving_confirm: null, claimed: false, claimable: true}], sides: [], seat_requests: [], declined_requests: [],
                  prompt: {code: start_round, text: Deal 8 cards to each Investigator. Ana is due to be Master.}, actions: [
                    {kind: start_round, operation: startRound, method: POST, path: /api/v1/sessions/327fb3f30b2b0aa41aa8dd45/rounds,
                      body: {referee: master, master: d15cfe8c9f95}, label: Start round 1, enabled: true, reason: null, rule: null,
                      confirm: null, confirm_label: null, confirm_seats: null, seats: null, inputs: []}], undo: null, redo: null,
                  undo_right: null, redo_right: null, announcements: [], scores: {standings: [{id: d15cfe8c9f95, name: Ana,
                        points: 0, rank: 1}, {id: 0edc472e6bdc, name: Ben, points: 0, rank: 1}], winners: [], final: false,
                    unit: wins, counted: 0, unofficial: false}, withdrawn: [], chapter: null, round: null, next_round: {master: d15cfe8c9f95,
                    masters: [d15cfe8c9f95, 0edc472e6bdc], prompts: [{master: d15cfe8c9f95, text: Deal 8 cards to each Investigator.
                          Ana is due to be Master.}, {master: 0edc472e6bdc, text: Deal 8 cards to each Investigator. Ben is
                          due to be Master.}, {master: null, text: Deal 8 cards to each Investigator. The computer can be
                          your Master.}], referee: master, difficulty: medium, can_deal: false, dealt: false}, unfinished_rounds: [],
                  late_reveal: null, warnings: []}, token: 8ebaf773db33ba0340aa0fc184226ec16a81fc47031de33f, device: 76b4c544071c,
                device_name: Phone 1, join_code: XQ7FC4, watch_key: 9a55df2aeb37dd28efd75541c4660287}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '408': {$ref: '#/components/responses/Error408'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
  /api/v1/sessions/{session_id}/bgstats:
    get:
      operationId: listPlayLinks
      summary: List links that hand a play to the BG Stats app
      description: One for each scored chapter, or one for a session of rounds. They have not been tried in that app. Needs
        a seat at this table.
      tags: [records]
      security:
      - deviceToken: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PlayLinkList'}
              example: {next: null, items: [{label: Chapter 1, chapter: 1, url: 'https://app.bgstatsapp.com/createPlay.html?data=%7B%22sourceName%22%3A%22Tableside%22%2C%22sourcePlayId%22%3A%22tableside-47ca738e14ec%22%2C%22playDate%22%3A%222026-03-06%2019%3A30%3A00%22%2C%22location%22%3A%22%22%2C%22durationMin%22%3A0%2C%22board%22%3A%22Chapter%201%22%2C%22comments%22%3A%22%22%2C%22game%22%3A%7B%22name%22%3A%22Unsolved%3A%20Hunt%20for%20the%20Truth%22%2C%22bggId%22%3A0%2C%22sourceGameId%22%3A%22unsolved%22%2C%22highestWins%22%3Atrue%2C%22noPoints%22%3Afalse%7D%2C%22players%22%3A%5B%7B%22name%22%3A%22Ana%22%2C%22sourcePlayerId%22%3A%22a06619706df0%22%2C%22score%22%3A0%2C%22rank%22%3A1%2C%22winner%22%3Atrue%2C%22startPlayer%22%3Atrue%2C%22role%22%3A%22Team%20A%22%7D%2C%7B%22name%22%3A%22Ben%22%2C%22sourcePlayerId%22%3A%22148ded7e888d%22%2C%22score%22%3A0%2C%22rank%22%3A1%2C%22winner%22%3Atrue%2C%22startPlayer%22%3Afalse%2C%22role%22%3A%22Team%20B%22%7D%5D%7D'}]}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
    parameters:
    - in: path
      name: session_id
      required: true
      schema: {type: string, minLength: 1}
      description: The Session's `id`.
  /api/v1/groups:
    post:
      operationId: createGroup
      summary: Create a group
      description: |-
        Needs no token, unless the server is private: then it needs the owner key.

        Refusals: `name_taken`.
      tags: [groups]
      security:
      - {}
      - ownerKey: []
      parameters:
      - {$ref: '#/components/parameters/RandomIdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewGroup'}
            example: {name: Thursdays, members: [{name: Ana}, {name: Anna}]}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/KeyedGroup'}
              example: {group: {id: 0d560394c264d806aca59c2b, name: Thursdays, members: [{id: a24a2ad9b2fb, name: Ana}, {
                      id: 253c649dda97, name: Anna}], merged: [], organiser: true}, key: f0fe282bd4b49280c790183afb5f69fb4d3226033d0141c5,
                member_key: f60d67a35b77a5b92a6be0413dbda9fa6e630fb706627b8b}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '408': {$ref: '#/components/responses/Error408'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
    get:
      operationId: listGroups
      summary: List this server's groups
      description: Needs the owner key.
      tags: [groups]
      security:
      - ownerKey: []
      parameters:
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema: {type: string, pattern: '^[0-9]{1,9}$'}
        required: false
      - in: query
        name: limit
        description: The most items wanted. A page may hold fewer.
        schema: {type: integer, default: 200, minimum: 1, maximum: 1000}
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/GroupList'}
              example: {next: null, items: [{id: 0d560394c264d806aca59c2b, name: The Thursday group, members: [{id: 253c649dda97,
                        name: Anna}, {id: 31811333248a, name: Ben}], merged: [{id: a24a2ad9b2fb, name: Ana, same_as: 253c649dda97}],
                    organiser: true}]}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '422': {$ref: '#/components/responses/Error422'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
  /api/v1/groups/{group_id}:
    get:
      operationId: getGroup
      summary: Read a group
      description: Needs either of the group's keys, or the owner key.
      tags: [groups]
      security:
      - groupKey: []
      - ownerKey: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Group'}
              example: {id: 0d560394c264d806aca59c2b, name: The Thursday group, members: [{id: 253c649dda97, name: Anna},
                  {id: 31811333248a, name: Ben}], merged: [{id: a24a2ad9b2fb, name: Ana, same_as: 253c649dda97}], organiser: true}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
    parameters:
    - in: path
      name: group_id
      required: true
      schema: {type: string, minLength: 1}
      description: The group's `id`.
    patch:
      operationId: updateGroup
      summary: Rename a group
      description: Needs the key of the group's organiser, or the owner key.
      tags: [groups]
      security:
      - groupKey: []
      - ownerKey: []
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Name'}
            example: {name: The Thursday group}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Group'}
              example: {id: 0d560394c264d806aca59c2b, name: The Thursday group, members: [{id: a24a2ad9b2fb, name: Ana}, {
                    id: 253c649dda97, name: Anna}], merged: [], organiser: true}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
    delete:
      operationId: deleteGroup
      summary: Delete a group for good
      description: Its sessions and decks stay. Needs the key of the group's organiser, or the owner key.
      tags: [groups]
      security:
      - groupKey: []
      - ownerKey: []
      responses:
        '204': {description: No Content}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
  /api/v1/groups/{group_id}/key:
    post:
      operationId: renewGroupKey
      summary: Renew both of a group's keys
      description: The old keys and links stop working. Devices that have joined a session stay in it, but its rematch needs
        a new key to stay in the group. Needs the key of the group's organiser, or the owner key.
      tags: [groups]
      security:
      - groupKey: []
      - ownerKey: []
      parameters:
      - {$ref: '#/components/parameters/RandomIdempotencyKey'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/KeyedGroup'}
              example: {group: {id: 0d560394c264d806aca59c2b, name: The Thursday group, members: [{id: 253c649dda97, name: Anna},
                    {id: 31811333248a, name: Ben}], merged: [{id: a24a2ad9b2fb, name: Ana, same_as: 253c649dda97}], organiser: true},
                key: a8db670002bfd989be9e448a29019d9f436b54c94eafc99c, member_key: 3a87442e44a7f6184d169b6a4e9de8127dfb84149a11aab7}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
    parameters:
    - in: path
      name: group_id
      required: true
      schema: {type: string, minLength: 1}
      description: The group's `id`.
  /api/v1/groups/{group_id}/invitation:
    get:
      operationId: getGroupInvitation
      summary: Read the members' link and its QR code
      description: The server keeps only hashes of the keys, so its owner has to renew them first. Needs either of the group's
        keys, or the owner key.
      tags: [groups]
      security:
      - groupKey: []
      parameters:
      - in: query
        name: address
        description: One of `addresses`, for the links and the QR code.
        schema: {type: string, maxLength: 200}
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/GroupInvitation'}
              example: {url: 'https://games.example.org/#/group/0d560394c264d806aca59c2b/f60d67a35b77a5b92a6be0413dbda9fa6e630fb706627b8b',
                reachable: true, addresses: ['https://games.example.org'], qr: ['11111110111000000001001110001001101111111',
                  '10000010000100100100100100101000001000001', '10111010101101111011001111010001101011101']}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '422': {$ref: '#/components/responses/Error422'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
    parameters:
    - in: path
      name: group_id
      required: true
      schema: {type: string, minLength: 1}
      description: The group's `id`.
  /api/v1/groups/{group_id}/members:
    post:
      operationId: addMember
      summary: Add a member
      description: |-
        Needs either of the group's keys, or the owner key.

        Refusals: `name_taken`, `limit_reached`.
      tags: [groups]
      security:
      - groupKey: []
      - ownerKey: []
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Name'}
            example: {name: Ben}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Member'}
              example: {id: 31811333248a, name: Ben}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
    parameters:
    - in: path
      name: group_id
      required: true
      schema: {type: string, minLength: 1}
      description: The group's `id`.
  /api/v1/groups/{group_id}/members/{member_id}:
    patch:
      operationId: updateMember
      summary: Rename a member, or merge them into another
      description: |-
        The reply is the member that remains. A merged id goes on standing for that member. Needs the key of the group's organiser, or the owner key.

        Refusals: `name_taken`.
      tags: [groups]
      security:
      - groupKey: []
      - ownerKey: []
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/MemberChange'}
            example: {same_as: 253c649dda97}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Member'}
              example: {id: 253c649dda97, name: Anna}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
    parameters:
    - in: path
      name: group_id
      required: true
      schema: {type: string, minLength: 1}
      description: The group's `id`.
    - in: path
      name: member_id
      required: true
      schema: {type: string, minLength: 1}
      description: An `id` from the group's `members`.
  /api/v1/groups/{group_id}/decks:
    get:
      operationId: listShelf
      summary: List the decks on the group's shelf
      description: Needs either of the group's keys, or the owner key.
      tags: [groups]
      security:
      - groupKey: []
      - ownerKey: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/DeckList'}
              example: {next: null, items: [{id: shapes, name: Shapes, game: solver, attributes: [{name: colour, values: [
                          red, blue, green], labels: [red, blue, green], ordered: false, words_only: false, unplaced: [],
                        groups: []}, {name: shape, values: [circle, square, triangle], labels: [circle, square, triangle],
                        ordered: false, words_only: false, unplaced: [], groups: []}, {name: number, values: [1, 2, 3], labels: [
                          '1', '2', '3'], ordered: true, words_only: false, unplaced: [], groups: []}], cards: [{id: red-circle-1,
                        values: {colour: red, shape: circle, number: 1}}, {id: red-circle-2, values: {colour: red, shape: circle,
                          number: 2}}, {id: red-circle-3, values: {colour: red, shape: circle, number: 3}}]}]}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
    parameters:
    - in: path
      name: group_id
      required: true
      schema: {type: string, minLength: 1}
      description: The group's `id`.
    post:
      operationId: shelveDeck
      summary: Put a deck on the group's shelf
      description: |-
        Needs either of the group's keys, or the owner key.

        Refusals: `deck_not_found`, `limit_reached`.
      tags: [groups]
      security:
      - groupKey: []
      - ownerKey: []
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/DeckChoice'}
            example: {deck: shapes}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Deck'}
              example: {id: shapes, name: Shapes, game: solver, attributes: [{name: colour, values: [red, blue, green], labels: [
                      red, blue, green], ordered: false, words_only: false, unplaced: [], groups: []}, {name: shape, values: [
                      circle, square, triangle], labels: [circle, square, triangle], ordered: false, words_only: false, unplaced: [],
                    groups: []}, {name: number, values: [1, 2, 3], labels: ['1', '2', '3'], ordered: true, words_only: false,
                    unplaced: [], groups: []}], cards: [{id: red-circle-1, values: {colour: red, shape: circle, number: 1}},
                  {id: red-circle-2, values: {colour: red, shape: circle, number: 2}}, {id: red-circle-3, values: {colour: red,
                      shape: circle, number: 3}}]}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
  /api/v1/groups/{group_id}/decks/{deck_id}:
    delete:
      operationId: unshelveDeck
      summary: Take a deck off the group's shelf
      description: Sessions that use it keep it. Needs the key of the group's organiser, or the owner key.
      tags: [groups]
      security:
      - groupKey: []
      - ownerKey: []
      responses:
        '204': {description: No Content}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
    parameters:
    - in: path
      name: group_id
      required: true
      schema: {type: string, minLength: 1}
      description: The group's `id`.
    - in: path
      name: deck_id
      required: true
      schema: {type: string, minLength: 1}
      description: An `id` from `listShelf`.
  /api/v1/groups/{group_id}/sessions:
    get:
      operationId: listGroupSessions
      summary: List a group's sessions
      description: Newest first, and at most 50 a page. For a live board, ask again with the ETag. Needs either of the group's
        keys, or the owner key.
      tags: [seasons]
      security:
      - groupKey: []
      - ownerKey: []
      parameters:
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema: {type: string, pattern: '^[0-9]{1,9}$'}
        required: false
      - in: query
        name: limit
        description: The most items wanted. A page may hold fewer.
        schema: {type: integer, default: 200, minimum: 1, maximum: 1000}
        required: false
      - in: query
        name: q
        description: Words to find in the title or the players' names. A page may be empty and yet have a `next`.
        schema: {type: string, maxLength: 200}
        required: false
      - in: query
        name: active_since
        description: Only the sessions that have changed since then.
        schema: {type: string, format: date-time}
        required: false
      - in: query
        name: game
        schema: {$ref: '#/components/schemas/GameId'}
        required: false
      - in: query
        name: finished
        description: Only the sessions that are finished, or are not.
        schema: {type: boolean}
        required: false
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '200':
          description: OK
          headers:
            ETag:
              description: Changes with what is listed.
              schema: {type: string}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SessionList'}
              example: {items: [{id: 37b363f4dce2a7dc3ef091bd, game: solver, mode: competitive, title: null, players: [Ben,
                      Ana], status: 'Ben solved round 1 after 4 cards. Ana: tell everyone the rule. Ben is due to be Master.',
                    finished: false, winners: [Ben], created_at: '2026-03-06T19:30:00Z', updated_at: '2026-03-06T19:30:00Z',
                    played_at: '2026-03-06T19:30:00Z', readable: true, origin: 1834f3d8ea93, group: 0d560394c264d806aca59c2b,
                    rematch: null, deck: null, house_rules: {opening_card_counts: true, guess_cost: no_draw, points: balanced,
                      laps: 1, equivalence: always, aids: false}, seats: [{player: fa2c705a8975, name: Ben, member: 31811333248a,
                        team: null}, {player: 1834f3d8ea93, name: Ana, member: a24a2ad9b2fb, team: null}], number: 2, in_play: false,
                    scores: {standings: [{id: fa2c705a8975, name: Ben, points: 22, rank: 1}, {id: 1834f3d8ea93, name: Ana,
                          points: 4, rank: 2}], winners: [fa2c705a8975], final: false, unit: points, counted: 1, unofficial: true}}],
                next: null}
        '304':
          description: Unchanged.
          headers:
            ETag:
              description: Changes with what is listed.
              schema: {type: string}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '422': {$ref: '#/components/responses/Error422'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
    parameters:
    - in: path
      name: group_id
      required: true
      schema: {type: string, minLength: 1}
      description: The group's `id`.
  /api/v1/groups/{group_id}/sessions/{session}:
    put:
      operationId: addGroupSession
      summary: Add an earlier session to a group, or say again who is who
      description: |-
        It also needs the token of that session's host, and one that took over cannot add it. A session belongs to one group at a time. Once it does, this needs the device that brought it there, or its organiser. Needs either of the group's keys, or the owner key.

        Refusals: `limit_reached`.
      tags: [seasons]
      security:
      - groupKey: []
      - ownerKey: []
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/EarlierSession'}
            example: {token: cec88aeb64f33bdcf8e85f8c07e56f3ba35a8a67298a8683}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SessionSummary'}
              example: {id: 37b363f4dce2a7dc3ef091bd, game: solver, mode: competitive, title: null, players: [Ben, Ana], status: 'Ben
                  solved round 1 after 4 cards. Ana: tell everyone the rule. Ben is due to be Master.', finished: false, winners: [
                  Ben], created_at: '2026-03-06T19:30:00Z', updated_at: '2026-03-06T19:30:00Z', played_at: '2026-03-06T19:30:00Z',
                readable: true, origin: 1834f3d8ea93, group: 0d560394c264d806aca59c2b, rematch: null, deck: null, house_rules: {
                  opening_card_counts: true, guess_cost: no_draw, points: balanced, laps: 1, equivalence: always, aids: false},
                seats: [{player: fa2c705a8975, name: Ben, member: 31811333248a, team: null}, {player: 1834f3d8ea93, name: Ana,
                    member: a24a2ad9b2fb, team: null}], number: 2, in_play: false, scores: {standings: [{id: fa2c705a8975,
                      name: Ben, points: 22, rank: 1}, {id: 1834f3d8ea93, name: Ana, points: 4, rank: 2}], winners: [fa2c705a8975],
                  final: false, unit: points, counted: 1, unofficial: true}}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
    parameters:
    - in: path
      name: group_id
      required: true
      schema: {type: string, minLength: 1}
      description: The group's `id`.
    - in: path
      name: session
      required: true
      schema: {type: string, minLength: 1}
      description: The Session's `id`.
    delete:
      operationId: removeGroupSession
      summary: Take a session out of a group
      description: It leaves the standings, and stays on the phones that played it. Needs the key of the group's organiser,
        or the owner key.
      tags: [seasons]
      security:
      - groupKey: []
      - ownerKey: []
      responses:
        '204': {description: No Content}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
  /api/v1/groups/{group_id}/standings:
    get:
      operationId: getStandings
      summary: Read a group's standings
      description: They count finished chapters and rounds, by the day on which each began. A game that was imported twice
        counts once, as its copy that was changed last has it. Guests are left out. Needs either of the group's keys, or the
        owner key.
      tags: [seasons]
      security:
      - groupKey: []
      - ownerKey: []
      parameters:
      - in: query
        name: game
        description: By default, all games together.
        schema: {$ref: '#/components/schemas/GameId'}
        required: false
      - in: query
        name: from
        description: The first day that counts.
        schema: {type: string, format: date}
        required: false
      - in: query
        name: to
        description: The last day that counts.
        schema: {type: string, format: date}
        required: false
      - in: query
        name: time_zone
        description: Where the days begin and end, such as `Europe/Berlin`. By default UTC.
        schema: {type: string, maxLength: 200}
        required: false
      - in: query
        name: utc_offset
        description: 'In place of `time_zone`: the minutes ahead of UTC, all year.'
        schema: {type: integer, minimum: -900, maximum: 900}
        required: false
      - in: query
        name: format
        description: By default `json`.
        schema: {$ref: '#/components/schemas/ExportSessionFormat'}
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/GroupStandings'}
              example: {items: [{member: 31811333248a, name: Ben, played: 1, won: 1, points: 22}, {member: 253c649dda97, name: Anna,
                    played: 1, won: 1, points: 4}], next: null, days: [{date: '2026-03-06', items: [{member: 31811333248a,
                        name: Ben, played: 1, won: 1, points: 22}, {member: 253c649dda97, name: Anna, played: 1, won: 1, points: 4}]}]}
            text/csv:
              schema: {type: string}
              example: "\uFEFFmember,name,played,won,points\r\n31811333248a,Ben,1,1,22\r\n253c649dda97,Anna,1,1,4\r\n"
          headers:
            Content-Disposition:
              description: A name for the file.
              schema: {type: string}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '422': {$ref: '#/components/responses/Error422'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
    parameters:
    - in: path
      name: group_id
      required: true
      schema: {type: string, minLength: 1}
      description: The group's `id`.
  /api/v1/groups/{group_id}/members/{member_id}/record:
    get:
      operationId: getMemberRecord
      summary: Read one member's totals, and their latest 50 sessions
      description: Needs either of the group's keys, or the owner key.
      tags: [seasons]
      security:
      - groupKey: []
      - ownerKey: []
      parameters:
      - in: query
        name: game
        description: By default, all games together.
        schema: {$ref: '#/components/schemas/GameId'}
        required: false
      - in: query
        name: from
        description: The first day that counts.
        schema: {type: string, format: date}
        required: false
      - in: query
        name: to
        description: The last day that counts.
        schema: {type: string, format: date}
        required: false
      - in: query
        name: time_zone
        description: Where the days begin and end, such as `Europe/Berlin`. By default UTC.
        schema: {type: string, maxLength: 200}
        required: false
      - in: query
        name: utc_offset
        description: 'In place of `time_zone`: the minutes ahead of UTC, all year.'
        schema: {type: integer, minimum: -900, maximum: 900}
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/MemberRecord'}
              example: {member: 253c649dda97, name: Anna, games: [{played: 1, won: 1, points: 4, game: solver, best_score: null}],
                sessions: [{played: 1, won: 1, points: 4, game: solver, best_score: null, session: 37b363f4dce2a7dc3ef091bd,
                    date: '2026-03-06'}]}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '422': {$ref: '#/components/responses/Error422'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
    parameters:
    - in: path
      name: group_id
      required: true
      schema: {type: string, minLength: 1}
      description: The group's `id`.
    - in: path
      name: member_id
      required: true
      schema: {type: string, minLength: 1}
      description: An `id` from the group's `members`.
  /api/v1/games:
    get:
      operationId: listGames
      summary: List the games
      description: Needs no token.
      tags: [decks]
      security: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/GameList'}
              example: {next: null, items: [{id: unsolved, name: 'Unsolved: Hunt for the Truth', min_players: 1, max_players: 6,
                    modes: [{id: cooperative, name: Together, text: 'One team, after as many points as it can get.', min_players: 1,
                        min_players_with_deck: 1, teams: []}, {id: teams, name: Two teams, text: Two teams share the pictures
                          and keep their own notes and answers., min_players: 2, min_players_with_deck: 2, teams: [{id: a,
                            name: Team A}, {id: b, name: Team B}]}], how_to_play: ['Build the chapter''s deck of 36 pictures,
                        with its starting card on top.', Each round the lead gives everyone a card. Pass them on until all
                        have seen each one., 'Choose which of them stay face up, and tap that number. The display has 12 slots.'],
                    questions: ['Who is the victim?', 'Who is responsible?', 'By what means?'], question_topics: [Victim,
                      Culprit, Means], evidence_question: 5, verdict_points: {right: 2, wrong: -1, void: 0}, rules: [{id: U1,
                        text: 'One to six people play, together or as two teams. A case is three chapters, in order.', house: false,
                        about_others: false}, {id: U2, text: A chapter is played with the 30 basic cards and six of its own.,
                        house: false, about_others: false}, {id: U3, text: 'The starting card tops a shuffled deck. Later
                          chapters'' cards wait unseen in their envelopes, and a finished chapter''s six come out.', house: false,
                        about_others: false}], settings: []}, {id: solver, name: SOLVER, min_players: 1, max_players: 12,
                    modes: [{id: casual, name: Casual, text: 'Play any number of rounds, and count the wins.', min_players: 2,
                        min_players_with_deck: 1, teams: []}, {id: competitive, name: Competitive, text: 'Take turns as Master,
                          and play for points.', min_players: 2, min_players_with_deck: 2, teams: []}, {id: cooperative, name: Cooperative,
                        text: Everyone wins or loses each round together., min_players: 2, min_players_with_deck: 1, teams: []}],
                    how_to_play: [The Master thinks of a secret rule. Everyone else is an Investigator and takes 8 cards.,
                      'The Master turns up a card: main track if it fits the rule, error track if not.', 'On your turn, play
                        a card and let the Master place it. Then guess, draw or swap.'], questions: [], question_topics: [],
                    evidence_question: null, verdict_points: {}, rules: [{id: S1, text: 'Play Casual, Competitive or Cooperative,
                          with one Master. Investigators hold 8 cards each.', house: false, about_others: false}, {id: S2,
                        text: 'The Master makes up a secret rule or uses a suggested one, and need not write it down.', house: false,
                        about_others: false}, {id: S3, text: 'The Master turns up an opening card and places it by the rule,
                          on either track.', house: false, about_others: false}], settings: [{name: opening_card_counts, rule: H8,
                        label: Opening card, default: true, mode_defaults: [], modes: [casual, competitive, cooperative],
                        choices: [{value: true, label: Counts, text: The opening card is the first of the 25.}, {value: false,
                            label: Does not count, text: The 25 cards follow the opening card.}]}, {name: guess_cost, rule: H9,
                        label: Cost of a guess, default: no_draw, mode_defaults: [], modes: [casual, competitive, cooperative],
                        choices: [{value: no_draw, label: No draw, text: A guess costs the card that you could have drawn.},
                          {value: discard, label: Discard, text: A guess also costs a card from your hand.}]}, {name: points,
                        rule: H14, label: Points, default: balanced, mode_defaults: [], modes: [competitive], choices: [{
                            value: balanced, label: Balanced, text: 'Solved after N cards, the solver gets 26 − N. The Master
                              gets the lesser of N and 26 − N.'}, {value: equal, label: Equal, text: 'Solved after N cards,
                              the solver and the Master each get 26 − N.'}, {value: manual, label: Our own, text: The table
                              enters the points after each round.}]}]}]}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
  /api/v1/games/{game}:
    get:
      operationId: getGame
      summary: Read a game's modes, rules and settings
      description: Needs no token.
      tags: [decks]
      security: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Game'}
              example: {id: solver, name: SOLVER, min_players: 1, max_players: 12, modes: [{id: casual, name: Casual, text: 'Play
                      any number of rounds, and count the wins.', min_players: 2, min_players_with_deck: 1, teams: []}, {
                    id: competitive, name: Competitive, text: 'Take turns as Master, and play for points.', min_players: 2,
                    min_players_with_deck: 2, teams: []}, {id: cooperative, name: Cooperative, text: Everyone wins or loses
                      each round together., min_players: 2, min_players_with_deck: 1, teams: []}], how_to_play: [The Master
                    thinks of a secret rule. Everyone else is an Investigator and takes 8 cards., 'The Master turns up a card:
                    main track if it fits the rule, error track if not.', 'On your turn, play a card and let the Master place
                    it. Then guess, draw or swap.'], questions: [], question_topics: [], evidence_question: null, verdict_points: {},
                rules: [{id: S1, text: 'Play Casual, Competitive or Cooperative, with one Master. Investigators hold 8 cards
                      each.', house: false, about_others: false}, {id: S2, text: 'The Master makes up a secret rule or uses
                      a suggested one, and need not write it down.', house: false, about_others: false}, {id: S3, text: 'The
                      Master turns up an opening card and places it by the rule, on either track.', house: false, about_others: false}],
                settings: [{name: opening_card_counts, rule: H8, label: Opening card, default: true, mode_defaults: [], modes: [
                      casual, competitive, cooperative], choices: [{value: true, label: Counts, text: The opening card is
                          the first of the 25.}, {value: false, label: Does not count, text: The 25 cards follow the opening
                          card.}]}, {name: guess_cost, rule: H9, label: Cost of a guess, default: no_draw, mode_defaults: [],
                    modes: [casual, competitive, cooperative], choices: [{value: no_draw, label: No draw, text: A guess costs
                          the card that you could have drawn.}, {value: discard, label: Discard, text: A guess also costs
                          a card from your hand.}]}, {name: points, rule: H14, label: Points, default: balanced, mode_defaults: [],
                    modes: [competitive], choices: [{value: balanced, label: Balanced, text: 'Solved after N cards, the solver
                          gets 26 − N. The Master gets the lesser of N and 26 − N.'}, {value: equal, label: Equal, text: 'Solved
                          after N cards, the solver and the Master each get 26 − N.'}, {value: manual, label: Our own, text: The
                          table enters the points after each round.}]}]}
        '404': {$ref: '#/components/responses/Error404'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
    parameters:
    - in: path
      name: game
      required: true
      schema: {$ref: '#/components/schemas/GameId'}
  /api/v1/decks:
    get:
      operationId: listDecks
      summary: List the built-in decks
      description: With the owner key, the stored ones follow, at most 20 a page. Needs no token.
      tags: [decks]
      security:
      - {}
      - ownerKey: []
      parameters:
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema: {type: string, pattern: '^[0-9]{1,9}$'}
        required: false
      - in: query
        name: limit
        description: The most items wanted. A page may hold fewer.
        schema: {type: integer, default: 200, minimum: 1, maximum: 1000}
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/DeckList'}
              example: {next: '1', items: [{id: unsolved, name: Unsolved picture cards, game: unsolved, attributes: [{name: chapter,
                        values: [1, 2, 3], labels: ['1', '2', '3'], ordered: true, words_only: false, unplaced: [], groups: []}],
                    cards: [{id: '1', values: {chapter: 1}}, {id: '2', values: {chapter: 2}}, {id: '3', values: {chapter: 3}}]}]}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
    post:
      operationId: createDeck
      summary: Describe a deck, as JSON or as a file
      description: |-
        The body's `game` says whose deck it is, and each game has a schema. Send a CSV file or a workbook (.xlsx, .ods) with its own type or as `application/octet-stream`. A file that could be meant in two ways is refused: `previewDeck` takes it. Decks never change. They are unlisted, and reached by id. Needs no token, unless the server is private: then it needs the owner key.

        Refusals: `invalid_deck`.
      tags: [decks]
      security:
      - {}
      - ownerKey: []
      parameters:
      - in: query
        name: name
        description: The name of a deck that is sent as a file.
        schema: {type: string, maxLength: 200}
        required: false
      - in: query
        name: header_row
        description: The row of a file that names the columns, from 1, or 0 if there is none.
        schema: {type: integer, minimum: 0, maximum: 2000000}
        required: false
      - in: query
        name: separator
        schema: {$ref: '#/components/schemas/Separator'}
        required: false
      - in: query
        name: sheet
        description: Of a workbook. By default, the largest.
        schema: {type: string, maxLength: 200}
        required: false
      - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/AnyNewDeck'}
            example: {name: Tiny, attributes: [{name: colour, values: [red, blue]}, {name: number, values: [1, 2]}]}
          application/octet-stream:
            schema: {type: string, format: binary}
            example: |
              colour,number
              red,1
              red,2
              blue,1
              blue,2
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Deck'}
              example: {id: da9b6b1432a6eccadd357521, name: Tiny, game: solver, attributes: [{name: colour, values: [red,
                      blue], labels: [red, blue], ordered: false, words_only: false, unplaced: [], groups: []}, {name: number,
                    values: [1, 2], labels: ['1', '2'], ordered: true, words_only: false, unplaced: [], groups: []}], cards: [
                  {id: red-1, values: {colour: red, number: 1}}, {id: red-2, values: {colour: red, number: 2}}, {id: blue-1,
                    values: {colour: blue, number: 1}}]}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '408': {$ref: '#/components/responses/Error408'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
  /api/v1/decks/{deck_id}:
    get:
      operationId: getDeck
      summary: Read a deck
      description: '`listDecks` has the built-in ones. Needs no token.'
      tags: [decks]
      security: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Deck'}
              example: {id: shapes, name: Shapes, game: solver, attributes: [{name: colour, values: [red, blue, green], labels: [
                      red, blue, green], ordered: false, words_only: false, unplaced: [], groups: []}, {name: shape, values: [
                      circle, square, triangle], labels: [circle, square, triangle], ordered: false, words_only: false, unplaced: [],
                    groups: []}, {name: number, values: [1, 2, 3], labels: ['1', '2', '3'], ordered: true, words_only: false,
                    unplaced: [], groups: []}], cards: [{id: red-circle-1, values: {colour: red, shape: circle, number: 1}},
                  {id: red-circle-2, values: {colour: red, shape: circle, number: 2}}, {id: red-circle-3, values: {colour: red,
                      shape: circle, number: 3}}]}
        '404': {$ref: '#/components/responses/Error404'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
    parameters:
    - in: path
      name: deck_id
      required: true
      schema: {type: string, minLength: 1}
      description: A built-in deck, or an `id` from `createDeck`.
  /api/v1/health:
    get:
      operationId: getHealth
      summary: Check that the server is up
      description: Needs no token.
      tags: [service]
      security: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Health'}
              example: {status: ok, version: 1.0.0, private: false}
        '500': {$ref: '#/components/responses/Error500'}
  /api/v1/openapi.json:
    get:
      operationId: getOpenApi
      summary: Read this document
      description: Needs no token.
      tags: [service]
      security: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {type: object}
              example: {openapi: 3.1.0}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
components:
  schemas:
    OfferedRule:
      type: object
      properties:
        reading: {type: string, description: The same text as in `suggestions`.}
        formula:
          description: Its meaning.
          anyOf:
          - {$ref: '#/components/schemas/Formula'}
        unread:
          type: array
          description: The typed words that this reading leaves out.
          items: {type: string}
      required: [formula, reading, unread]
    Problem:
      type: object
      properties:
        status: {type: integer}
        title: {type: string}
        detail: {type: string, description: A sentence fit for the table.}
        code:
          type: string
          description: Stable. Each response lists its own.
          enum: [invalid_json, bad_request, token_needed, unknown_token, owner_key_needed, not_allowed, not_your_seat, host_only,
            host_present, not_found, session_not_found, player_not_found, device_not_found, round_not_found, card_not_found,
            guess_not_found, deck_not_found, game_not_found, group_not_found, member_not_found, unknown_code, chapter_not_found,
            team_not_found, clue_not_found, slot_not_found, method_not_allowed, upload_timeout, stale_revision, opens_a_secret,
            nothing_to_undo, nothing_to_redo, wrong_game, wrong_phase, name_taken, too_few_players, too_many_players, player_left,
            wrong_team, secrets_in_play, host_cannot_leave, limit_reached, stale_notes, empty_team, chapter_out_of_order,
            display_full, more_than_dealt, card_not_in_chapter, card_already_displayed, marked_meanwhile, reworded_meanwhile,
            answers_locked, unseen_drafts, unmarked_answers, swap_used, empty_hand, card_already_played, match_over, master_turns_used,
            human_master_needed, points_not_manual, not_in_round, deck_needed, rule_needed, no_rule_found, already_entered,
            challenge_closed, computer_decides, differs_from_referee, body_too_large, unsupported_media_type, invalid_request,
            idempotency_key_reused, invalid_export, newer_format, invalid_deck, rule_not_understood, rule_too_complex, too_many_requests,
            too_many_streams, internal_error, storage_full, storage_busy, storage_unavailable, server_busy, session_unreadable]
        rule: {type: string, description: 'For a ruling: `U` and `S` rules are printed, `H` rules are house rules.'}
        message: {type: string, description: 'For a ruling: `detail` without the citation of its rule.'}
        errors:
          type: object
          description: Messages by field, such as `players.0.name`.
          additionalProperties:
            type: array
            items: {type: string}
        retry_after: {type: integer, description: 'Seconds, as in the header.'}
        column: {type: integer, description: 'Where the first of the `unread` words stands, from 1.'}
        suggestions:
          type: array
          description: Up to five whole rules that may have been meant, best first. Each is read as it stands.
          items: {type: string}
        unread:
          type: array
          description: The typed words that the best suggestion leaves out. With none, the unknown words.
          items: {type: string}
        offers:
          type: array
          description: More about each of the `suggestions`, in the same order.
          items: {$ref: '#/components/schemas/OfferedRule'}
        attribute: {type: string, description: 'With no suggestion: an attribute that the text names, as the composer labels
            it.'}
      required: [code, detail, status, title]
    SessionEvent:
      type: object
      description: One event of the stream, as a parser of server-sent events hands it over.
      properties:
        event: {type: string, const: session}
        id: {type: string, pattern: '^[0-9]+$', description: The revision.}
        data:
          type: string
          contentMediaType: application/json
          contentSchema: {$ref: '#/components/schemas/Session'}
        retry: {type: integer, description: Milliseconds to wait before reconnecting.}
      required: [event, id, data]
    LogEvent:
      type: object
      description: One event of the stream, as a parser of server-sent events hands it over.
      properties:
        event: {type: string, const: log}
        id: {type: string, pattern: '^[0-9]+$', description: The revision.}
        data:
          type: string
          contentMediaType: application/json
          contentSchema: {$ref: '#/components/schemas/LogItem'}
        retry: {type: integer, description: Milliseconds to wait before reconnecting.}
      required: [event, id, data]
    NewBox:
      type: object
      properties:
        game:
          type: string
          enum: [unsolved]
        name: {type: string, maxLength: 200}
        chapters:
          type: array
          maxItems: 48
          description: Three lists of six card numbers, one for each chapter. The rest of 1 to 48 are the basic cards.
          items:
            type: array
            maxItems: 48
            items:
              type: [string, integer]
      required: [chapters, game]
      additionalProperties: false
    NewValueGroup:
      type: object
      properties:
        name: {type: string, maxLength: 200}
        values:
          type: array
          maxItems: 512
          items:
            type: [string, integer]
        family:
          type: [string, 'null']
          maxLength: 200
      required: [name, values]
      additionalProperties: false
    NewAttribute:
      type: object
      properties:
        name: {type: string, maxLength: 200}
        values:
          type: array
          maxItems: 512
          items:
            type: [string, integer]
        labels:
          type: array
          maxItems: 512
          items: {type: string, maxLength: 200}
        groups:
          type: array
          maxItems: 64
          items: {$ref: '#/components/schemas/NewValueGroup'}
        words_only: {type: boolean, description: 'The numbers only put the `labels` in order, so none is even, prime or summed.'}
        unplaced:
          type: array
          maxItems: 512
          description: The last of `values` that have no place in the order, such as a joker.
          items:
            type: [string, integer]
        ordered: {type: boolean, description: 'Ignored, so that a deck can be posted back as it was read.'}
      required: [name, values]
      additionalProperties: false
    NewCard:
      type: object
      properties:
        id: {type: string, maxLength: 200, description: 'By default, made from its values.'}
        values:
          type: object
          description: By attribute. Null where the card lacks one.
          additionalProperties:
            type: [string, integer, 'null']
        copies: {type: integer, minimum: 1, maximum: 512}
      required: [values]
      additionalProperties: false
    NewDeck:
      type: object
      properties:
        name: {type: string, maxLength: 200}
        attributes:
          type: array
          maxItems: 8
          description: Without `cards`, the deck is every combination.
          items: {$ref: '#/components/schemas/NewAttribute'}
        cards:
          type: array
          maxItems: 512
          items: {$ref: '#/components/schemas/NewCard'}
        copies: {type: integer, minimum: 1, maximum: 512, description: Of each card.}
        id: {type: string, maxLength: 200, description: 'Ignored, so that a deck can be posted back as it was read.'}
        header_row: {type: integer, minimum: 0, maximum: 2000000, description: 'Ignored, so that a deck can be posted back
            as it was read.'}
        game:
          type: string
          description: The default.
          enum: [solver]
      additionalProperties: false
    AnyNewDeck:
      anyOf:
      - {$ref: '#/components/schemas/NewBox'}
      - {$ref: '#/components/schemas/NewDeck'}
    Formula:
      type: object
      description: The whole meaning of a rule, in the deck's own names. docs/formulas.md has examples.
      properties:
        rule: {$ref: '#/components/schemas/FormulaTest', description: Whether a card may follow the main track.}
        start: {$ref: '#/components/schemas/FormulaTest', description: 'Which cards may open the main track. By default, the
            rule decides.'}
        tests:
          type: array
          items: {$ref: '#/components/schemas/FormulaTest'}
          description: Tests that are set aside to keep a very deep formula shallow.
        terms:
          type: array
          items: {$ref: '#/components/schemas/FormulaTerm'}
          description: Terms that are set aside in the same way.
      required: [rule]
    FormulaTest:
      type: object
      description: Something true or false. It has one key, or `if` with `then`, or `runs` with `length`, or `value` with
        one key that tests it. A test of a value that a card lacks is false.
      properties:
        all:
          type: array
          items: {$ref: '#/components/schemas/FormulaTest'}
          description: All of these hold.
        any:
          type: array
          items: {$ref: '#/components/schemas/FormulaTest'}
          description: At least one of these holds.
        not: {$ref: '#/components/schemas/FormulaTest'}
        if: {$ref: '#/components/schemas/FormulaTest'}
        then: {$ref: '#/components/schemas/FormulaTest'}
        else: {$ref: '#/components/schemas/FormulaTest', description: 'By default, any card is allowed.'}
        always: {type: boolean, description: 'True allows any card, and false allows none.'}
        value:
          oneOf:
          - {type: integer}
          - {$ref: '#/components/schemas/FormulaTerm'}
          description: What is tested.
        in:
          type: array
          items:
            oneOf:
            - {type: string}
            - {type: integer}
            - {$ref: '#/components/schemas/FormulaRange'}
          description: It is one of these values, groups or ranges.
        is: {type: string, description: '`even`, `odd` or `prime`.'}
        multiple_of:
          oneOf:
          - {type: integer}
          - {$ref: '#/components/schemas/FormulaTerm'}
        same_as:
          oneOf:
          - {type: integer}
          - {$ref: '#/components/schemas/FormulaTerm'}
        different_from:
          oneOf:
          - {type: integer}
          - {$ref: '#/components/schemas/FormulaTerm'}
        higher_than:
          oneOf:
          - {type: integer}
          - {$ref: '#/components/schemas/FormulaTerm'}
        lower_than:
          oneOf:
          - {type: integer}
          - {$ref: '#/components/schemas/FormulaTerm'}
        at_least:
          oneOf:
          - {type: integer}
          - {$ref: '#/components/schemas/FormulaTerm'}
        at_most:
          oneOf:
          - {type: integer}
          - {$ref: '#/components/schemas/FormulaTerm'}
        away_from:
          oneOf:
          - {type: integer}
          - {$ref: '#/components/schemas/FormulaTerm'}
          description: Higher or lower. It needs `by`.
        by:
          type: array
          items:
            oneOf:
            - {type: string}
            - {type: integer}
            - {$ref: '#/components/schemas/FormulaRange'}
          description: The distances allowed, with `higher_than`, `lower_than` or `away_from`.
        wrap: {type: boolean, description: 'With `by`: the lowest value follows the highest.'}
        cycle:
          type: array
          items: {$ref: '#/components/schemas/FormulaTest'}
          description: Steps that share no card, each following the one before. It may start anywhere.
        pattern:
          type: array
          items: {$ref: '#/components/schemas/FormulaTest'}
          description: Steps that repeat from position 1.
        runs: {$ref: '#/components/schemas/FormulaAttribute', description: 'It stays the same for `length` cards, and then
            changes.'}
        length: {type: integer}
        test: {type: integer, description: 'Stands for this entry of the formula''s `tests`, from 0.'}
    FormulaTerm:
      type: object
      description: A card's value or a number. It has one key, but for `back` or `first` beside a card's attribute.
      properties:
        attribute: {type: string, description: 'An attribute of the deck, or a family of its groups, such as `colour`.'}
        parity_of: {type: string, description: 'An ordered attribute, of which only even or odd matters.'}
        back: {type: integer, description: '1 is the last card on the main track, up to 3. By default, the new card.'}
        first: {type: boolean, description: The card that opened the main track.}
        position: {type: boolean, description: 'True: where the new card would lie on the main track, from 1.'}
        count: {$ref: '#/components/schemas/FormulaTest', description: How many cards on the main track pass this test of
            one card.}
        repeats: {$ref: '#/components/schemas/FormulaAttribute', description: How many cards on the main track share this
            with the new card.}
        total: {$ref: '#/components/schemas/FormulaAttribute', description: Its sum over the main track.}
        highest: {$ref: '#/components/schemas/FormulaAttribute', description: Its highest value on the main track.}
        lowest: {$ref: '#/components/schemas/FormulaAttribute', description: Its lowest value on the main track.}
        plus:
          type: array
          items:
            oneOf:
            - {type: integer}
            - {$ref: '#/components/schemas/FormulaTerm'}
          description: Their sum.
        minus:
          type: array
          items:
            oneOf:
            - {type: integer}
            - {$ref: '#/components/schemas/FormulaTerm'}
          description: The first, less the others.
        times:
          type: array
          items:
            oneOf:
            - {type: integer}
            - {$ref: '#/components/schemas/FormulaTerm'}
          description: Their product.
        mod:
          type: array
          items:
            oneOf:
            - {type: integer}
            - {$ref: '#/components/schemas/FormulaTerm'}
          description: The remainder of the first, divided by the next.
        gcd:
          type: array
          items:
            oneOf:
            - {type: integer}
            - {$ref: '#/components/schemas/FormulaTerm'}
          description: Their greatest common divisor.
        difference:
          type: array
          items:
            oneOf:
            - {type: integer}
            - {$ref: '#/components/schemas/FormulaTerm'}
          description: How far apart the two are.
        term: {type: integer, description: 'Stands for this entry of the formula''s `terms`, from 0.'}
    FormulaAttribute:
      type: object
      description: Something about a card. It has one key.
      properties:
        attribute: {type: string, description: 'An attribute of the deck, or a family of its groups, such as `colour`.'}
        parity_of: {type: string, description: 'An ordered attribute, of which only even or odd matters.'}
    FormulaRange:
      type: object
      description: Whole numbers, with both ends. An end that is left out is open.
      properties:
        from: {type: integer}
        to: {type: integer}
    GameId:
      type: string
      description: '`listGames` describes each.'
      enum: [unsolved, solver]
    TeamId:
      type: string
      description: Players who cooperate are all in the first team.
      enum: [a, b]
    NewPlayer:
      type: object
      properties:
        name: {type: string, minLength: 1, maxLength: 200, description: 'No two players may have the same, whatever its case,
            spacing or Unicode form.'}
        team: {description: 'In a game with teams. By default, the smaller team.', $ref: '#/components/schemas/TeamId'}
        active: {type: boolean, description: By default true.}
        member: {type: string, maxLength: 200, description: 'A member of the session''s group. Without it, the player is a
            guest.'}
      required: [name]
      additionalProperties: false
    ModeId:
      type: string
      description: '`getGame` lists each game''s modes.'
      enum: [cooperative, teams, casual, competitive]
    GuessCost:
      type: string
      description: A guess costs the draw that was passed up, or also a card.
      enum: [no_draw, discard]
    PointsFormula:
      type: string
      description: How Competitive is scored. `getGame` gives each formula.
      enum: [balanced, equal, manual]
    Equivalence:
      type: string
      description: Whether a guess must match on any track, or only from this one.
      enum: [always, from_here]
    NewHouseRules:
      type: object
      properties:
        opening_card_counts: {type: boolean, description: H8. By default true.}
        guess_cost: {description: H9. By default `no_draw`., $ref: '#/components/schemas/GuessCost'}
        points: {description: H14. By default `balanced`., $ref: '#/components/schemas/PointsFormula'}
        laps: {type: integer, minimum: 1, maximum: 5, description: H15. By default 1.}
        equivalence: {description: H19. By default `always`., $ref: '#/components/schemas/Equivalence'}
        aids: {type: boolean, description: 'H20: whether there are trials and hints. By default true. In Competitive, false.'}
      additionalProperties: false
    NewSession:
      type: object
      properties:
        game: {$ref: '#/components/schemas/GameId'}
        players:
          type: array
          maxItems: 64
          description: Clockwise. `getGame` says how many. Where a game allows none, it only keeps scores.
          items: {$ref: '#/components/schemas/NewPlayer'}
        mode: {description: 'One of those that `getGame` lists. By default, the first.', $ref: '#/components/schemas/ModeId'}
        title: {type: string, maxLength: 200}
        deck: {type: string, maxLength: 200, description: Needed only for naming cards and for an automatic referee.}
        group: {type: string, maxLength: 200, description: It needs that group's key.}
        house_rules: {$ref: '#/components/schemas/NewHouseRules'}
      required: [game]
      additionalProperties: false
    HouseRules:
      type: object
      properties:
        opening_card_counts: {type: boolean, description: H8. By default true.}
        guess_cost: {description: H9. By default `no_draw`., $ref: '#/components/schemas/GuessCost'}
        points: {description: H14. By default `balanced`., $ref: '#/components/schemas/PointsFormula'}
        laps: {type: integer, minimum: 1, maximum: 5, description: H15. By default 1.}
        equivalence: {description: H19. By default `always`., $ref: '#/components/schemas/Equivalence'}
        aids: {type: boolean, description: 'H20: whether there are trials and hints. By default true. In Competitive, false.'}
    Player:
      type: object
      properties:
        id: {type: string}
        name: {type: string}
        team:
          description: Null in a game without teams. A change shows here at once, and may apply later.
          anyOf:
          - {$ref: '#/components/schemas/TeamId'}
          - {type: 'null'}
        member:
          type: [string, 'null']
          description: In the session's group. Null for a guest.
        active: {type: boolean, description: False after leaving.}
        device:
          type: [string, 'null']
          description: The device that has claimed the seat, or the first device if the player's side has no claim.
        claimed: {type: boolean, description: Someone on `device` said that this seat is theirs. A claim never moves by itself.}
        claimable: {type: boolean, description: A device with no seat may take it without asking.}
        device_name:
          type: [string, 'null']
          description: What the table calls that device.
        leaving_confirm:
          type: [string, 'null']
          description: 'Ask this before the player leaves: it would end play for everyone.'
      required: [active, claimable, claimed, device, device_name, id, leaving_confirm, member, name, team]
    Side:
      type: object
      properties:
        id: {type: string}
        name: {type: string}
        players:
          type: array
          items: {type: string}
      required: [id, name, players]
    SeatRequest:
      type: object
      properties:
        player: {type: string}
        device: {type: string, description: The device that asked.}
        device_name: {type: string}
        text: {type: string, description: 'The question to put to the `approvers`. It says who asks, and which secret would
            open.'}
        opens_a_secret: {type: boolean}
        approvers:
          type: array
          description: 'The devices that can agree or decline: the host, and those of the seat''s side.'
          items: {type: string}
      required: [approvers, device, device_name, opens_a_secret, player, text]
    DeclinedRequest:
      type: object
      properties:
        player: {type: string}
        device: {type: string, description: The device that asked.}
      required: [device, player]
    Prompt:
      type: object
      properties:
        code:
          type: string
          enum: [start_chapter, investigate, answer, mark, chapter_scored, case_closed, start_round, write_rule, open, play,
            act, must_draw, awaiting_master, final_guess, round_over, match_over]
        text: {type: string, description: 'What happens next, in one line.'}
      required: [code, text]
    Action:
      type: object
      properties:
        kind:
          type: string
          description: For laying the actions out.
          enum: [start_chapter, score_chapter, end_round, set_lead, skip_to_answers, lock, lock_on_paper, unlock, finish_marking,
            start_round, place_main, place_error, play_card, draw, swap, pass, guess, ask_referee, ask_master, give_feedback,
            reveal, concede, void]
        operation: {type: string, description: An operationId.}
        method:
          type: string
          enum: [POST, PUT, PATCH, DELETE]
        path: {type: string, description: From the server's root.}
        body:
          type: [object, 'null']
          title: Body
          description: Send it as it is, or add to it.
          additionalProperties: {}
        label: {type: string}
        enabled: {type: boolean}
        reason:
          type: [string, 'null']
          description: Why it is disabled. `rule` says which rule that is.
        rule:
          type: [string, 'null']
          description: The rule that disables it, such as `U6`.
        confirm:
          type: [string, 'null']
          description: 'Ask this first: the move may show a secret, or ends play for everyone.'
        confirm_label:
          type: [string, 'null']
          description: For the button that answers `confirm`.
        confirm_seats:
          type: [array, 'null']
          description: 'Only a device with one of these seats needs to be asked. Null: any.'
          items: {type: string}
        seats:
          type: [array, 'null']
          description: 'The caller needs one of these seats. Null: any.'
          items: {type: string}
        inputs:
          type: array
          description: Fields of `body` that hold a stand-in, for the player to replace.
          items: {type: string}
      required: [body, confirm, confirm_label, confirm_seats, enabled, inputs, kind, label, method, operation, path, reason,
        rule, seats]
    Right:
      type: object
      properties:
        host: {type: boolean, description: Only the host may.}
        seats:
          type: [array, 'null']
          description: 'The caller needs one of these seats. Null: any.'
          items: {type: string}
      required: [host, seats]
    Announcement:
      type: object
      properties:
        revision: {type: integer}
        type: {type: string, description: That of its item in the log.}
        text: {type: string}
      required: [revision, text, type]
    Standing:
      type: object
      properties:
        id: {type: string, description: 'A team, or a player in a game without teams.'}
        name: {type: string}
        points: {type: integer, description: 'Can be negative. Wins, where the unit is `wins`.'}
        rank: {type: integer, description: From 1. Ties share it.}
        right: {type: integer, description: Unsolved only.}
        wrong: {type: integer, description: Unsolved only.}
        void: {type: integer, description: Unsolved only.}
        working: {type: string, description: 'Unsolved only: the sum behind the points.'}
      required: [id, name, points, rank]
    ScoreUnit:
      type: string
      description: A mode without points counts wins.
      enum: [points, wins]
    Scores:
      type: object
      properties:
        standings:
          type: array
          description: Best first.
          items: {$ref: '#/components/schemas/Standing'}
        winners:
          type: array
          description: Ids from `standings`. Until `final`, the current leaders.
          items: {type: string}
        final: {type: boolean, description: Nothing more can be scored.}
        best_score:
          type: [integer, 'null']
          description: The most that could be scored, if that is known.
        unit: {$ref: '#/components/schemas/ScoreUnit'}
        counted: {type: integer, description: 'Chapters or rounds counted. At 0 nothing is scored yet, which differs from
            0 points.'}
        unofficial: {type: boolean, description: The total follows a house rule.}
      required: [counted, final, standings, unit, unofficial, winners]
    ChapterPhase:
      type: string
      description: 'In order: the rounds are dealt, the teams answer, the answers get verdicts, the chapter is over.'
      enum: [investigating, answering, marking, scored]
    ChapterSetup:
      type: object
      properties:
        number: {type: integer}
        basic:
          type: array
          description: The 30 cards of every chapter.
          items: {type: string}
        own:
          type: array
          description: This chapter's six. The three chapters' lists sort a mixed box.
          items: {type: string}
        leave_out:
          type: array
          description: The other chapters' twelve.
          items: {type: string}
        steps:
          type: array
          description: How to build the deck.
          items: {type: string}
        afterwards: {type: string, description: What to take out when the chapter is over.}
      required: [afterwards, basic, leave_out, number, own, steps]
    Team:
      type: object
      properties:
        id: {$ref: '#/components/schemas/TeamId'}
        name: {type: string}
        players:
          type: array
          items: {type: string}
      required: [id, name, players]
    Display:
      type: object
      properties:
        chapter: {type: integer}
        count: {type: integer}
        limit: {type: integer}
        cards:
          type: array
          description: The cards that were named, which may be fewer than `count`.
          items: {type: string}
        slots:
          type: array
          description: The card in each slot that is taken, or null if it was not named.
          items:
            type: [string, 'null']
      required: [cards, chapter, count, limit, slots]
    Chapter:
      type: object
      properties:
        id: {type: string, description: 'New each time that a chapter is started, also after an undo.'}
        number: {type: integer}
        phase: {$ref: '#/components/schemas/ChapterPhase'}
        score_only: {type: boolean, description: 'It was played without the app, and is only marked here.'}
        skipped:
          type: array
          description: Earlier chapters that were played elsewhere.
          items: {type: integer}
        setup: {$ref: '#/components/schemas/ChapterSetup'}
        teams:
          type: array
          description: As they are in this chapter.
          items: {$ref: '#/components/schemas/Team'}
        round: {type: integer, description: 'The round in play, or the last one played.'}
        rounds: {type: integer, description: 'Rounds in all, at the present number of players.'}
        lead:
          type: [string, 'null']
          description: A player. Null once the investigation is over.
        deal: {type: integer, description: The cards of this round.}
        cards_left: {type: integer, description: 36 at the start. Includes this round's.}
        display: {$ref: '#/components/schemas/Display'}
        locked:
          type: array
          description: The teams that have locked their answers.
          items: {$ref: '#/components/schemas/TeamId'}
        on_paper:
          type: array
          description: Locked teams whose answers are on paper.
          items: {$ref: '#/components/schemas/TeamId'}
        frozen: {type: boolean, description: 'The last lock has frozen the answers'' texts, even if it was undone.'}
        scores: {$ref: '#/components/schemas/Scores'}
        best_score:
          type: [integer, 'null']
          description: The most that a team could score. Null until `right_answers` is given.
        right_answers:
          type: [array, 'null']
          description: Five counts, as given. A spoiler, so only from `getChapter`, for a seat.
          items: {type: integer}
      required: [best_score, cards_left, deal, display, frozen, id, lead, locked, number, on_paper, phase, round, rounds,
        score_only, scores, setup, skipped, teams]
    RoundPhase:
      type: string
      description: '`opening`: the Master''s first card is due. `playing`: a card is due from `turn`. `acting`: they guess,
        draw or swap. `awaiting_master`: a guess waits for feedback. `final_guesses`: each Investigator has one last guess.'
      enum: [opening, playing, acting, awaiting_master, final_guesses, over]
    Referee:
      type: string
      description: 'Who judges: a person, the app by the Master''s written rule, or the app by its own.'
      enum: [master, assisted, computer]
    Difficulty:
      type: string
      description: How hard a rule is to find.
      enum: [easy, medium, hard]
    RoundChallenge:
      type: object
      properties:
        finished: {type: boolean, description: The round has ended. Its first ending is final.}
        solved: {type: boolean}
        cards: {type: integer, description: 'Every card that was judged, with the opening card and those that were undone.'}
        guesses: {type: integer, description: With those that were undone.}
        hints: {type: integer, description: With those that were undone.}
        code: {type: string}
        date:
          type: [string, 'null']
          description: A daily puzzle's day.
        sealed: {type: boolean, description: The rule stays hidden until the organiser closes the challenge.}
      required: [cards, code, date, finished, guesses, hints, sealed, solved]
    Hint:
      type: object
      properties:
        text: {type: string}
      required: [text]
    Track:
      type: string
      description: '`main` holds the cards that fit the rule, and `error` the others.'
      enum: [main, error]
    PlayedCard:
      type: object
      properties:
        position: {type: integer, description: 'From 1, across both tracks.'}
        number: {type: integer, description: What the table calls it. The opening card is 0 if it does not count.}
        track: {$ref: '#/components/schemas/Track'}
        card:
          type: [string, 'null']
          description: An id in the round's deck.
        label:
          type: [string, 'null']
        player:
          type: [string, 'null']
          description: Null for the opening card.
        corrected: {type: boolean}
        counts: {type: boolean, description: False for a card played after the winning guess.}
      required: [card, corrected, counts, label, number, player, position, track]
    Investigator:
      type: object
      properties:
        player: {type: string}
        hand: {type: integer, description: How many cards. Which ones is recorded only in a dealt round.}
        swapped: {type: boolean, description: The round's one swap is used.}
        active: {type: boolean, description: False after leaving.}
      required: [active, hand, player, swapped]
    Feedback:
      type: string
      description: How many parts of a guess match the rule. `solver` wins the round.
      enum: [none, one, two_plus, solver]
    Guess:
      type: object
      properties:
        id: {type: string}
        player: {type: string}
        after_card: {type: integer, description: The position of the last card before it.}
        after_number: {type: integer, description: That card's `number`.}
        text:
          type: [string, 'null']
          description: While a challenge is `sealed`, a winning guess only says that it is hidden, and has no `formula`.
        formula:
          description: The guess as the referee judged it, or as it was sent.
          anyOf:
          - {$ref: '#/components/schemas/Formula'}
          - {type: 'null'}
        feedback:
          description: Null until the Master has answered.
          anyOf:
          - {$ref: '#/components/schemas/Feedback'}
          - {type: 'null'}
        waiting: {type: boolean, description: 'Play waits for its feedback. False once the round is over, also if it got none.'}
      required: [after_card, after_number, feedback, formula, id, player, text, waiting]
    OutcomeResult:
      type: string
      description: A `void` round scores nothing, and is not a turn as Master.
      enum: [solved, unsolved, void]
    PlayerPoints:
      type: object
      properties:
        player: {type: string}
        points: {type: integer}
      required: [player, points]
    Outcome:
      type: object
      properties:
        result: {$ref: '#/components/schemas/OutcomeResult'}
        solver:
          type: [string, 'null']
        winners:
          type: array
          items: {type: string}
        cards: {type: integer, description: The counted cards at the end.}
        points:
          type: array
          description: Competitive only. A player who is not listed got 0.
          items: {$ref: '#/components/schemas/PlayerPoints'}
        rule:
          type: [string, 'null']
          description: The written rule, once it is revealed.
        formula:
          description: The revealed rule, if the app has read it.
          anyOf:
          - {$ref: '#/components/schemas/Formula'}
          - {type: 'null'}
        rule_was_shown: {type: boolean, description: The rule had been revealed before the winning guess.}
        hints: {type: integer, description: 'How many hints had been seen, also undone ones.'}
      required: [cards, formula, hints, points, result, rule, rule_was_shown, solver, winners]
    Round:
      type: object
      properties:
        id: {type: string, description: 'New each time that a round is started, also after an undo.'}
        number: {type: integer}
        phase: {$ref: '#/components/schemas/RoundPhase'}
        master:
          type: [string, 'null']
          description: A player. Null when the computer is Master.
        turn:
          type: [string, 'null']
          description: A player. Null before the opening card and after the end.
        plays_after_draw:
          type: [string, 'null']
          description: Whose card `draw_first` would place. Null while it is not offered.
        referee: {$ref: '#/components/schemas/Referee'}
        difficulty:
          anyOf:
          - {$ref: '#/components/schemas/Difficulty'}
          - {type: 'null'}
        deck:
          type: [string, 'null']
          description: The deck that this round is played with. The Session has the one for the next.
        labels:
          type: array
          description: 'With no deck: the labels used in the last few rounds, the most used first.'
          items: {type: string}
        challenge:
          description: Set if the round is a challenge or a daily puzzle.
          anyOf:
          - {$ref: '#/components/schemas/RoundChallenge'}
          - {type: 'null'}
        dealt: {type: boolean, description: The app deals the cards.}
        hand:
          type: [array, 'null']
          description: The player's cards in a dealt round, by id. Null in any other.
          items: {type: string}
        pile:
          type: [integer, 'null']
          description: How many cards are left to draw in a dealt round. Their order is secret.
        pile_empty: {type: boolean, description: 'Nothing is left to draw, as far as the app knows: someone passed, or the
            deck is used up.'}
        peeked: {type: boolean, description: 'A draw or a swap was undone in this dealt round, so its cards were seen early.'}
        hints:
          type: array
          description: From the computer Master, from vague to strong.
          items: {$ref: '#/components/schemas/Hint'}
        hints_left: {type: integer, description: How often `takeHint` can be called now.}
        hints_seen: {type: integer, description: Also counts hints that were undone.}
        counted: {type: integer, description: The cards that count toward `limit`.}
        limit: {type: integer, description: The final guesses begin after this many cards.}
        has_rule: {type: boolean, description: A rule is written down.}
        rule_seen: {type: boolean, description: 'The rule has been shown, even if that was undone.'}
        cards:
          type: array
          items: {$ref: '#/components/schemas/PlayedCard'}
        investigators:
          type: array
          items: {$ref: '#/components/schemas/Investigator'}
        guesses:
          type: array
          items: {$ref: '#/components/schemas/Guess'}
        outcome:
          description: Null until the round is over.
          anyOf:
          - {$ref: '#/components/schemas/Outcome'}
          - {type: 'null'}
        can_reveal: {type: boolean, description: 'The round is over, and its written rule is still hidden.'}
        reveal_prompt:
          type: [string, 'null']
          description: After the round, asks its Master for the rule until it is revealed.
        reveal_seats:
          type: [array, 'null']
          description: 'Revealing the rule needs one of these seats. Null: any.'
          items: {type: string}
        judge_seats:
          type: [array, 'null']
          description: 'Choosing a track or a feedback needs one of these seats. Null: any. Empty: the computer decides.'
          items: {type: string}
        takes_points: {type: boolean, description: The table may enter or change this round's points.}
        awaits_points: {type: boolean, description: 'The round was solved, and its points are still to be entered.'}
      required: [awaits_points, can_reveal, cards, challenge, counted, dealt, deck, difficulty, guesses, hand, has_rule, hints,
        hints_left, hints_seen, id, investigators, judge_seats, labels, limit, master, number, outcome, peeked, phase, pile,
        pile_empty, plays_after_draw, referee, reveal_prompt, reveal_seats, rule_seen, takes_points, turn]
    MasterPrompt:
      type: object
      properties:
        master:
          type: [string, 'null']
          description: A player. Null for the computer.
        text: {type: string, description: 'The Session''s prompt once this Master is chosen, without the last round''s result.'}
      required: [master, text]
    NextRound:
      type: object
      properties:
        master:
          type: [string, 'null']
          description: The player who is due to be Master.
        masters:
          type: array
          description: The players who may be Master.
          items: {type: string}
        prompts:
          type: array
          items: {$ref: '#/components/schemas/MasterPrompt'}
        referee: {description: 'As in the last round, if that is still possible.', $ref: '#/components/schemas/Referee'}
        difficulty: {description: As in the computer's last round., $ref: '#/components/schemas/Difficulty'}
        can_deal: {type: boolean, description: The round can be `dealt`.}
        dealt: {type: boolean, description: 'The last round was, and this one can be.'}
      required: [can_deal, dealt, difficulty, master, masters, prompts, referee]
    UnfinishedRound:
      type: object
      properties:
        id: {type: string}
        number: {type: integer}
        master:
          type: [string, 'null']
        awaits_points: {type: boolean}
        can_reveal: {type: boolean}
      required: [awaits_points, can_reveal, id, master, number]
    LateReveal:
      type: object
      properties:
        number: {type: integer, description: The round.}
        rule: {type: string}
      required: [number, rule]
    Session:
      type: object
      properties:
        id: {type: string}
        game: {$ref: '#/components/schemas/GameId'}
        mode: {$ref: '#/components/schemas/ModeId'}
        title:
          type: [string, 'null']
        deck:
          type: [string, 'null']
        house_rules: {$ref: '#/components/schemas/HouseRules'}
        created_at: {type: string, description: In UTC., format: date-time}
        origin: {type: string, description: The same for a session and for each import of it.}
        group:
          type: [string, 'null']
          description: The group that it was started in or added to.
        rematch:
          type: [string, 'null']
          description: The session that this table went on to. Call `rematch` to follow.
        in_play: {type: boolean, description: A chapter or a round has begun and is not over.}
        revision: {type: integer, description: 'Rises with every write, also an undo.'}
        host: {type: string, description: A device.}
        hosting_taken: {type: boolean, description: 'The host took over from one that was away, and so cannot delete the session
            or add it to a group.'}
        players:
          type: array
          description: Clockwise.
          items: {$ref: '#/components/schemas/Player'}
        sides:
          type: array
          description: Who keeps secrets from whom. Empty unless teams play against each other.
          items: {$ref: '#/components/schemas/Side'}
        seat_requests:
          type: array
          items: {$ref: '#/components/schemas/SeatRequest'}
        declined_requests:
          type: array
          description: Each stays until its device ends it, or asks again.
          items: {$ref: '#/components/schemas/DeclinedRequest'}
        prompt: {$ref: '#/components/schemas/Prompt'}
        actions:
          type: array
          description: This phase's moves.
          items: {$ref: '#/components/schemas/Action'}
        undo:
          type: [string, 'null']
          description: A label for the move that `undo` would take back. Null if there is none.
        redo:
          type: [string, 'null']
          description: A label for the move that `redo` would bring back. Null if there is none.
        undo_right:
          anyOf:
          - {$ref: '#/components/schemas/Right'}
          - {type: 'null'}
        redo_right:
          anyOf:
          - {$ref: '#/components/schemas/Right'}
          - {type: 'null'}
        announcements:
          type: array
          description: The latest few things that the table should be told, oldest first.
          items: {$ref: '#/components/schemas/Announcement'}
        withdrawn:
          type: array
          description: The revisions of announcements whose moves have been undone.
          items: {type: integer}
        warnings:
          type: array
          description: What may get in the way of play, such as a deck that is too small to deal.
          items: {type: string}
        scores: {description: The session's totals., $ref: '#/components/schemas/Scores'}
        chapter:
          description: 'Unsolved: the latest chapter.'
          anyOf:
          - {$ref: '#/components/schemas/Chapter'}
          - {type: 'null'}
        round:
          description: 'SOLVER: the latest round.'
          anyOf:
          - {$ref: '#/components/schemas/Round'}
          - {type: 'null'}
        next_round:
          description: 'SOLVER: the defaults and choices, while a round can start.'
          anyOf:
          - {$ref: '#/components/schemas/NextRound'}
          - {type: 'null'}
        unfinished_rounds:
          type: [array, 'null']
          description: 'SOLVER: up to three earlier rounds that lack their points or their reveal.'
          items: {$ref: '#/components/schemas/UnfinishedRound'}
        late_reveal:
          description: 'SOLVER: an earlier round''s rule, if the last move revealed it.'
          anyOf:
          - {$ref: '#/components/schemas/LateReveal'}
          - {type: 'null'}
      required: [actions, announcements, chapter, created_at, deck, declined_requests, game, group, host, hosting_taken, house_rules,
        id, in_play, late_reveal, mode, next_round, origin, players, prompt, redo, redo_right, rematch, revision, round, scores,
        seat_requests, sides, title, undo, undo_right, unfinished_rounds, warnings, withdrawn]
    Hosted:
      type: object
      properties:
        session: {$ref: '#/components/schemas/Session'}
        token: {type: string, description: 'This device''s bearer token. Keep it: it cannot be read again.'}
        device: {type: string, description: This device's id.}
        device_name: {type: string, description: What the table calls this device.}
        join_code: {type: string, description: 'For `joinSession`. Empty in a repeat, if the hosting has moved on since.'}
        watch_key: {type: string, description: 'Reads the Session and its stream, and nothing secret. Empty when `join_code`
            is.'}
      required: [device, device_name, join_code, session, token, watch_key]
    Seat:
      type: object
      properties:
        player: {type: string}
        name: {type: string}
        member:
          type: [string, 'null']
        team:
          anyOf:
          - {$ref: '#/components/schemas/TeamId'}
          - {type: 'null'}
      required: [member, name, player, team]
    SessionSummary:
      type: object
      properties:
        id: {type: string}
        game:
          anyOf:
          - {$ref: '#/components/schemas/GameId'}
          - {type: 'null'}
        mode:
          anyOf:
          - {$ref: '#/components/schemas/ModeId'}
          - {type: 'null'}
        title:
          type: [string, 'null']
        players:
          type: array
          description: Names.
          items: {type: string}
        status: {type: string, description: 'What happens next, or why the session cannot be read.'}
        finished: {type: boolean, description: Nothing more can be scored.}
        winners:
          type: array
          description: Names of players or teams. Until `finished`, the current leaders.
          items: {type: string}
        created_at:
          type: [string, 'null']
          description: In UTC.
          format: date-time
        updated_at:
          type: [string, 'null']
          description: In UTC.
          format: date-time
        played_at:
          type: [string, 'null']
          description: Of the latest move, or else `created_at`. Joining is no move.
          format: date-time
        readable: {type: boolean, description: False if its record is damaged. It can still be deleted.}
        origin:
          type: [string, 'null']
          description: As in the Session.
        group:
          type: [string, 'null']
        rematch:
          type: [string, 'null']
        deck:
          type: [string, 'null']
        house_rules: {$ref: '#/components/schemas/HouseRules'}
        seats:
          type: array
          description: The players who have not left, clockwise.
          items: {$ref: '#/components/schemas/Seat'}
        number:
          type: [integer, 'null']
          description: The chapter or round in play, or else the next. Null if none follows.
        in_play: {type: boolean}
        scores:
          anyOf:
          - {$ref: '#/components/schemas/Scores'}
          - {type: 'null'}
      required: [created_at, deck, finished, game, group, house_rules, id, in_play, mode, number, origin, played_at, players,
        readable, rematch, scores, seats, status, title, updated_at, winners]
    SessionList:
      type: object
      properties:
        next:
          type: [string, 'null']
          description: Pass as `cursor` for the next page. Null on the last one.
        items:
          type: array
          items: {$ref: '#/components/schemas/SessionSummary'}
      required: [items, next]
    SessionChange:
      type: object
      properties:
        title:
          type: [string, 'null']
          maxLength: 200
          description: Null or empty removes it.
        deck:
          type: [string, 'null']
          maxLength: 200
          description: For the rounds to come. Null puts the deck away.
      additionalProperties: false
    EmptyData:
      type: object
      properties: {}
    EmptyItem:
      type: object
      properties:
        revision: {type: integer}
        at: {type: string, description: In UTC., format: date-time}
        type:
          type: string
          enum: [session_created, invitation_renewed, group_joined, rematched]
        text: {type: string}
        data: {$ref: '#/components/schemas/EmptyData'}
        undone: {type: boolean, description: A move that has been taken back.}
      required: [at, data, revision, text, type, undone]
    PhoneData:
      type: object
      properties:
        phone:
          type: [integer, 'null']
          description: The number in the device's name. Null if a seat fell vacant.
      required: [phone]
    PhoneItem:
      type: object
      properties:
        revision: {type: integer}
        at: {type: string, description: In UTC., format: date-time}
        type:
          type: string
          enum: [device_joined, joined_by_group, hosted_by_group]
        text: {type: string}
        data: {$ref: '#/components/schemas/PhoneData'}
        undone: {type: boolean, description: A move that has been taken back.}
      required: [at, data, revision, text, type, undone]
    SeatedPhoneData:
      type: object
      properties:
        phone:
          type: [integer, 'null']
          description: The number in the device's name. Null if a seat fell vacant.
        seats:
          type: array
          description: The players whose seats it held until then.
          items: {type: string}
      required: [phone, seats]
    SeatedPhoneItem:
      type: object
      properties:
        revision: {type: integer}
        at: {type: string, description: In UTC., format: date-time}
        type:
          type: string
          enum: [device_dropped]
        text: {type: string}
        data: {$ref: '#/components/schemas/SeatedPhoneData'}
        undone: {type: boolean, description: A move that has been taken back.}
      required: [at, data, revision, text, type, undone]
    HostChangedData:
      type: object
      properties:
        phone:
          type: [integer, 'null']
          description: The number in the device's name. Null if a seat fell vacant.
        seats:
          type: array
          description: The players whose seats it held until then.
          items: {type: string}
        by_key: {type: boolean, description: 'A key made it the host, and not the host before it.'}
      required: [by_key, phone, seats]
    HostChangedItem:
      type: object
      properties:
        revision: {type: integer}
        at: {type: string, description: In UTC., format: date-time}
        type:
          type: string
          enum: [host_changed]
        text: {type: string}
        data: {$ref: '#/components/schemas/HostChangedData'}
        undone: {type: boolean, description: A move that has been taken back.}
      required: [at, data, revision, text, type, undone]
    OpenedSecret:
      type: object
      properties:
        number: {type: integer, description: Of its round or chapter.}
        team:
          type: [string, 'null']
      required: [number, team]
    SeatMovedData:
      type: object
      properties:
        phone:
          type: [integer, 'null']
          description: The number in the device's name. Null if a seat fell vacant.
        seats:
          type: array
          description: The players whose seats it held until then.
          items: {type: string}
        players:
          type: array
          description: The players whose seats moved.
          items: {type: string}
        opened:
          type: array
          description: What that device could not read until then.
          items: {$ref: '#/components/schemas/OpenedSecret'}
      required: [opened, phone, players, seats]
    SeatMovedItem:
      type: object
      properties:
        revision: {type: integer}
        at: {type: string, description: In UTC., format: date-time}
        type:
          type: string
          enum: [seat_moved]
        text: {type: string}
        data: {$ref: '#/components/schemas/SeatMovedData'}
        undone: {type: boolean, description: A move that has been taken back.}
      required: [at, data, revision, text, type, undone]
    PlayerJoinedData:
      type: object
      properties:
        player: {type: string}
        name: {type: string}
        team:
          type: [string, 'null']
        active: {type: boolean}
        effect:
          type: [object, 'null']
          title: Effect
          description: 'What the change did to the play in hand: the `round` that it ended and its `outcome`, or the `chapter`
            with its new `lead`, or a `chapter` alone that keeps its teams.'
          additionalProperties: {}
      required: [active, effect, name, player, team]
    PlayerJoinedItem:
      type: object
      properties:
        revision: {type: integer}
        at: {type: string, description: In UTC., format: date-time}
        type:
          type: string
          enum: [player_joined]
        text: {type: string}
        data: {$ref: '#/components/schemas/PlayerJoinedData'}
        undone: {type: boolean, description: A move that has been taken back.}
      required: [at, data, revision, text, type, undone]
    PlayerChangedData:
      type: object
      properties:
        player: {type: string}
        name: {type: string}
        team:
          type: [string, 'null']
        active: {type: boolean}
        effect:
          type: [object, 'null']
          title: Effect
          description: 'What the change did to the play in hand: the `round` that it ended and its `outcome`, or the `chapter`
            with its new `lead`, or a `chapter` alone that keeps its teams.'
          additionalProperties: {}
        old_name: {type: string}
        old_team:
          type: [string, 'null']
        was_active: {type: boolean}
        opened:
          type: array
          description: What the player's device could not read until then.
          items: {$ref: '#/components/schemas/OpenedSecret'}
      required: [active, effect, name, old_name, old_team, opened, player, team, was_active]
    PlayerChangedItem:
      type: object
      properties:
        revision: {type: integer}
        at: {type: string, description: In UTC., format: date-time}
        type:
          type: string
          enum: [player_changed]
        text: {type: string}
        data: {$ref: '#/components/schemas/PlayerChangedData'}
        undone: {type: boolean, description: A move that has been taken back.}
      required: [at, data, revision, text, type, undone]
    SeatsReorderedData:
      type: object
      properties:
        players:
          type: array
          description: Clockwise.
          items: {type: string}
      required: [players]
    SeatsReorderedItem:
      type: object
      properties:
        revision: {type: integer}
        at: {type: string, description: In UTC., format: date-time}
        type:
          type: string
          enum: [seats_reordered]
        text: {type: string}
        data: {$ref: '#/components/schemas/SeatsReorderedData'}
        undone: {type: boolean, description: A move that has been taken back.}
      required: [at, data, revision, text, type, undone]
    RetitledData:
      type: object
      properties:
        title:
          type: [string, 'null']
          description: Null if it was removed.
      required: [title]
    RetitledItem:
      type: object
      properties:
        revision: {type: integer}
        at: {type: string, description: In UTC., format: date-time}
        type:
          type: string
          enum: [retitled]
        text: {type: string}
        data: {$ref: '#/components/schemas/RetitledData'}
        undone: {type: boolean, description: A move that has been taken back.}
      required: [at, data, revision, text, type, undone]
    StepData:
      type: object
      properties:
        move: {type: integer, description: The revision of the move that was taken or brought back.}
        move_type: {type: string}
        showed_a_secret: {type: boolean, description: 'That move opened a secret, which has been seen all the same.'}
      required: [move, move_type, showed_a_secret]
    StepItem:
      type: object
      properties:
        revision: {type: integer}
        at: {type: string, description: In UTC., format: date-time}
        type:
          type: string
          enum: [undo, redo]
        text: {type: string}
        data: {$ref: '#/components/schemas/StepData'}
        undone: {type: boolean, description: A move that has been taken back.}
      required: [at, data, revision, text, type, undone]
    ChapterStartedData:
      type: object
      properties:
        chapter: {type: integer}
        lead:
          type: [string, 'null']
          description: A player. Null if the chapter is only scored.
        score_only: {type: boolean}
        skipped:
          type: array
          description: The chapters that now count as played elsewhere.
          items: {type: integer}
      required: [chapter, lead, score_only, skipped]
    ChapterStartedItem:
      type: object
      properties:
        revision: {type: integer}
        at: {type: string, description: In UTC., format: date-time}
        type:
          type: string
          enum: [chapter_started]
        text: {type: string}
        data: {$ref: '#/components/schemas/ChapterStartedData'}
        undone: {type: boolean, description: A move that has been taken back.}
      required: [at, data, revision, text, type, undone]
    LeadNamedData:
      type: object
      properties:
        chapter: {type: integer}
        lead: {type: string, description: A player.}
      required: [chapter, lead]
    LeadNamedItem:
      type: object
      properties:
        revision: {type: integer}
        at: {type: string, description: In UTC., format: date-time}
        type:
          type: string
          enum: [lead_named]
        text: {type: string}
        data: {$ref: '#/components/schemas/LeadNamedData'}
        undone: {type: boolean, description: A move that has been taken back.}
      required: [at, data, revision, text, type, undone]
    ChapterRoundData:
      type: object
      properties:
        chapter: {type: integer}
        lead: {type: string, description: A player.}
        round: {type: integer}
        displayed: {type: integer}
        cards:
          type: array
          description: Their ids, if they were named.
          items: {type: string}
      required: [cards, chapter, displayed, lead, round]
    ChapterRoundItem:
      type: object
      properties:
        revision: {type: integer}
        at: {type: string, description: In UTC., format: date-time}
        type:
          type: string
          enum: [round_ended, round_corrected]
        text: {type: string}
        data: {$ref: '#/components/schemas/ChapterRoundData'}
        undone: {type: boolean, description: A move that has been taken back.}
      required: [at, data, revision, text, type, undone]
    SlotNamedData:
      type: object
      properties:
        chapter: {type: integer}
        slot: {type: integer, description: From 1.}
        card:
          type: [string, 'null']
          description: Null if its number was taken back.
      required: [card, chapter, slot]
    SlotNamedItem:
      type: object
      properties:
        revision: {type: integer}
        at: {type: string, description: In UTC., format: date-time}
        type:
          type: string
          enum: [slot_named]
        text: {type: string}
        data: {$ref: '#/components/schemas/SlotNamedData'}
        undone: {type: boolean, description: A move that has been taken back.}
      required: [at, data, revision, text, type, undone]
    RoundsSkippedData:
      type: object
      properties:
        chapter: {type: integer}
        cards_left: {type: integer, description: The cards that were not logged.}
      required: [cards_left, chapter]
    RoundsSkippedItem:
      type: object
      properties:
        revision: {type: integer}
        at: {type: string, description: In UTC., format: date-time}
        type:
          type: string
          enum: [rounds_skipped]
        text: {type: string}
        data: {$ref: '#/components/schemas/RoundsSkippedData'}
        undone: {type: boolean, description: A move that has been taken back.}
      required: [at, data, revision, text, type, undone]
    AnswersLockedData:
      type: object
      properties:
        chapter: {type: integer}
        team: {$ref: '#/components/schemas/TeamId'}
        on_paper: {type: boolean}
      required: [chapter, on_paper, team]
    AnswersLockedItem:
      type: object
      properties:
        revision: {type: integer}
        at: {type: string, description: In UTC., format: date-time}
        type:
          type: string
          enum: [answers_locked]
        text: {type: string}
        data: {$ref: '#/components/schemas/AnswersLockedData'}
        undone: {type: boolean, description: A move that has been taken back.}
      required: [at, data, revision, text, type, undone]
    TeamData:
      type: object
      properties:
        chapter: {type: integer}
        team: {$ref: '#/components/schemas/TeamId'}
      required: [chapter, team]
    TeamItem:
      type: object
      properties:
        revision: {type: integer}
        at: {type: string, description: In UTC., format: date-time}
        type:
          type: string
          enum: [answers_unlocked]
        text: {type: string}
        data: {$ref: '#/components/schemas/TeamData'}
        undone: {type: boolean, description: A move that has been taken back.}
      required: [at, data, revision, text, type, undone]
    Verdict:
      type: string
      description: 'An answer''s mark: +2, -1, or 0 for one that the table set aside.'
      enum: [right, wrong, void]
    MarkData:
      type: object
      properties:
        chapter: {type: integer}
        team: {$ref: '#/components/schemas/TeamId'}
        guess: {type: string, description: The answer's id.}
        question: {type: integer}
        verdict: {$ref: '#/components/schemas/Verdict'}
      required: [chapter, guess, question, team, verdict]
    MarkItem:
      type: object
      properties:
        revision: {type: integer}
        at: {type: string, description: In UTC., format: date-time}
        type:
          type: string
          enum: [answer_marked, mark_removed]
        text: {type: string}
        data: {$ref: '#/components/schemas/MarkData'}
        undone: {type: boolean, description: A move that has been taken back.}
      required: [at, data, revision, text, type, undone]
    AnswerData:
      type: object
      properties:
        chapter: {type: integer}
        team: {$ref: '#/components/schemas/TeamId'}
        guess: {type: string, description: The answer's id.}
        question: {type: integer}
      required: [chapter, guess, question, team]
    AnswerItem:
      type: object
      properties:
        revision: {type: integer}
        at: {type: string, description: In UTC., format: date-time}
        type:
          type: string
          enum: [answer_split]
        text: {type: string}
        data: {$ref: '#/components/schemas/AnswerData'}
        undone: {type: boolean, description: A move that has been taken back.}
      required: [at, data, revision, text, type, undone]
    ChapterData:
      type: object
      properties:
        chapter: {type: integer}
      required: [chapter]
    ChapterItem:
      type: object
      properties:
        revision: {type: integer}
        at: {type: string, description: In UTC., format: date-time}
        type:
          type: string
          enum: [solution_counted, chapter_scored]
        text: {type: string}
        data: {$ref: '#/components/schemas/ChapterData'}
        undone: {type: boolean, description: A move that has been taken back.}
      required: [at, data, revision, text, type, undone]
    DeckChangedData:
      type: object
      properties:
        deck:
          type: [string, 'null']
      required: [deck]
    DeckChangedItem:
      type: object
      properties:
        revision: {type: integer}
        at: {type: string, description: In UTC., format: date-time}
        type:
          type: string
          enum: [deck_changed]
        text: {type: string}
        data: {$ref: '#/components/schemas/DeckChangedData'}
        undone: {type: boolean, description: A move that has been taken back.}
      required: [at, data, revision, text, type, undone]
    LoggedOutcome:
      type: object
      properties:
        result: {$ref: '#/components/schemas/OutcomeResult'}
        solver:
          type: [string, 'null']
        winners:
          type: array
          items: {type: string}
        cards: {type: integer, description: The counted cards at the end.}
        points:
          type: array
          description: As in a Round.
          items: {$ref: '#/components/schemas/PlayerPoints'}
        rule_was_shown: {type: boolean}
        hints: {type: integer}
      required: [cards, hints, points, result, rule_was_shown, solver, winners]
    RoundMoveData:
      type: object
      properties:
        round: {type: integer}
        outcome:
          description: Set if the move ended the round, or changed its result.
          anyOf:
          - {$ref: '#/components/schemas/LoggedOutcome'}
          - {type: 'null'}
        reopened: {type: boolean, description: The move took the round's result away.}
      required: [outcome, reopened, round]
    RoundMoveItem:
      type: object
      properties:
        revision: {type: integer}
        at: {type: string, description: In UTC., format: date-time}
        type:
          type: string
          enum: [challenge_closed, round_conceded, round_voided, rule_revealed, points_entered]
        text: {type: string}
        data: {$ref: '#/components/schemas/RoundMoveData'}
        undone: {type: boolean, description: A move that has been taken back.}
      required: [at, data, revision, text, type, undone]
    HintData:
      type: object
      properties:
        kind: {type: string, description: '`looks_at`, `attributes`, `part` or `examples`. Each uses only its own fields.'}
        places:
          type: array
          description: '`looks_at`: what the rule reads of the main track, such as `last` or `position`.'
          items: {type: string}
        names:
          type: array
          description: '`attributes`: all that the rule is about.'
          items: {type: string}
        formula:
          description: '`part`: one part of the rule.'
          anyOf:
          - {$ref: '#/components/schemas/Formula'}
          - {type: 'null'}
        of:
          type: [integer, 'null']
          description: '`part` and `examples`: how many parts the rule has.'
        after:
          type: array
          description: '`examples`: a main track.'
          items: {type: string}
        accepted:
          type: array
          description: Some cards that may follow it.
          items: {type: string}
        refused:
          type: array
          description: Some that may not.
          items: {type: string}
      required: [accepted, after, formula, kind, names, of, places, refused]
    HintGivenData:
      type: object
      properties:
        round: {type: integer}
        number: {type: integer, description: From 1 to 3.}
        deck: {type: string}
        hint: {$ref: '#/components/schemas/HintData'}
      required: [deck, hint, number, round]
    HintGivenItem:
      type: object
      properties:
        revision: {type: integer}
        at: {type: string, description: In UTC., format: date-time}
        type:
          type: string
          enum: [hint_given]
        text: {type: string}
        data: {$ref: '#/components/schemas/HintGivenData'}
        undone: {type: boolean, description: A move that has been taken back.}
      required: [at, data, revision, text, type, undone]
    OpeningCard:
      type: object
      properties:
        card: {type: string}
        track: {$ref: '#/components/schemas/Track'}
      required: [card, track]
    RoundStartedData:
      type: object
      properties:
        round: {type: integer}
        master:
          type: [string, 'null']
          description: A player. Null for the computer.
        referee: {$ref: '#/components/schemas/Referee'}
        difficulty:
          anyOf:
          - {$ref: '#/components/schemas/Difficulty'}
          - {type: 'null'}
        deck:
          type: [string, 'null']
        dealt: {type: boolean}
        challenge:
          type: [string, 'null']
          description: Its code, if the round is one.
        opening:
          description: In a dealt round, the card at position 1.
          anyOf:
          - {$ref: '#/components/schemas/OpeningCard'}
          - {type: 'null'}
      required: [challenge, dealt, deck, difficulty, master, opening, referee, round]
    RoundStartedItem:
      type: object
      properties:
        revision: {type: integer}
        at: {type: string, description: In UTC., format: date-time}
        type:
          type: string
          enum: [round_started]
        text: {type: string}
        data: {$ref: '#/components/schemas/RoundStartedData'}
        undone: {type: boolean, description: A move that has been taken back.}
      required: [at, data, revision, text, type, undone]
    RuleWrittenData:
      type: object
      properties:
        round: {type: integer}
        changed: {type: boolean, description: A rule was written down before.}
        after_opening: {type: boolean, description: A card was already on the table.}
      required: [after_opening, changed, round]
    RuleWrittenItem:
      type: object
      properties:
        revision: {type: integer}
        at: {type: string, description: In UTC., format: date-time}
        type:
          type: string
          enum: [rule_written]
        text: {type: string}
        data: {$ref: '#/components/schemas/RuleWrittenData'}
        undone: {type: boolean, description: A move that has been taken back.}
      required: [at, data, revision, text, type, undone]
    CardPlayedData:
      type: object
      properties:
        round: {type: integer}
        outcome:
          description: Set if the move ended the round, or changed its result.
          anyOf:
          - {$ref: '#/components/schemas/LoggedOutcome'}
          - {type: 'null'}
        reopened: {type: boolean, description: The move took the round's result away.}
        position: {type: integer, description: 'From 1, across both tracks.'}
        player:
          type: [string, 'null']
          description: Null for the opening card.
        card:
          type: [string, 'null']
          description: An id in the round's deck.
        label:
          type: [string, 'null']
        track: {$ref: '#/components/schemas/Track'}
        dealt: {type: boolean, description: It came from a hand that the app dealt.}
        drawn_by:
          type: [string, 'null']
          description: The player who drew first, in the same move.
      required: [card, dealt, drawn_by, label, outcome, player, position, reopened, round, track]
    CardPlayedItem:
      type: object
      properties:
        revision: {type: integer}
        at: {type: string, description: In UTC., format: date-time}
        type:
          type: string
          enum: [card_played]
        text: {type: string}
        data: {$ref: '#/components/schemas/CardPlayedData'}
        undone: {type: boolean, description: A move that has been taken back.}
      required: [at, data, revision, text, type, undone]
    MovedCard:
      type: object
      properties:
        position: {type: integer}
        track: {description: Where it lies now., $ref: '#/components/schemas/Track'}
      required: [position, track]
    CardCorrectedData:
      type: object
      properties:
        round: {type: integer}
        outcome:
          description: Set if the move ended the round, or changed its result.
          anyOf:
          - {$ref: '#/components/schemas/LoggedOutcome'}
          - {type: 'null'}
        reopened: {type: boolean, description: The move took the round's result away.}
        position: {type: integer, description: 'From 1, across both tracks.'}
        player:
          type: [string, 'null']
          description: Null for the opening card.
        card:
          type: [string, 'null']
          description: An id in the round's deck.
        label:
          type: [string, 'null']
        track: {$ref: '#/components/schemas/Track'}
        old_card:
          type: [string, 'null']
        moved:
          type: array
          description: Each card that changed tracks, also the later ones that were judged again.
          items: {$ref: '#/components/schemas/MovedCard'}
      required: [card, label, moved, old_card, outcome, player, position, reopened, round, track]
    CardCorrectedItem:
      type: object
      properties:
        revision: {type: integer}
        at: {type: string, description: In UTC., format: date-time}
        type:
          type: string
          enum: [card_corrected]
        text: {type: string}
        data: {$ref: '#/components/schemas/CardCorrectedData'}
        undone: {type: boolean, description: A move that has been taken back.}
      required: [at, data, revision, text, type, undone]
    TurnActionData:
      type: object
      properties:
        round: {type: integer}
        outcome:
          description: Set if the move ended the round, or changed its result.
          anyOf:
          - {$ref: '#/components/schemas/LoggedOutcome'}
          - {type: 'null'}
        reopened: {type: boolean, description: The move took the round's result away.}
        player: {type: string}
        hand: {type: integer, description: How many cards they hold afterwards.}
      required: [hand, outcome, player, reopened, round]
    TurnActionItem:
      type: object
      properties:
        revision: {type: integer}
        at: {type: string, description: In UTC., format: date-time}
        type:
          type: string
          enum: [card_drawn, hand_swapped, turn_passed]
        text: {type: string}
        data: {$ref: '#/components/schemas/TurnActionData'}
        undone: {type: boolean, description: A move that has been taken back.}
      required: [at, data, revision, text, type, undone]
    GuessData:
      type: object
      properties:
        round: {type: integer}
        outcome:
          description: Set if the move ended the round, or changed its result.
          anyOf:
          - {$ref: '#/components/schemas/LoggedOutcome'}
          - {type: 'null'}
        reopened: {type: boolean, description: The move took the round's result away.}
        guess: {type: string, description: The guess's id.}
        player: {type: string}
        after_card: {type: integer, description: The position of the last card before it.}
        text:
          type: [string, 'null']
          description: Also null for a guess that won a challenge before its close.
        feedback:
          description: Null while it waits for the Master.
          anyOf:
          - {$ref: '#/components/schemas/Feedback'}
          - {type: 'null'}
        old_feedback:
          anyOf:
          - {$ref: '#/components/schemas/Feedback'}
          - {type: 'null'}
      required: [after_card, feedback, guess, old_feedback, outcome, player, reopened, round, text]
    GuessItem:
      type: object
      properties:
        revision: {type: integer}
        at: {type: string, description: In UTC., format: date-time}
        type:
          type: string
          enum: [guess_made, feedback_given, guess_corrected]
        text: {type: string}
        data: {$ref: '#/components/schemas/GuessData'}
        undone: {type: boolean, description: A move that has been taken back.}
      required: [at, data, revision, text, type, undone]
    LogItem:
      description: '`data` says what happened, without any secret. More types will come.'
      oneOf:
      - {$ref: '#/components/schemas/EmptyItem'}
      - {$ref: '#/components/schemas/PhoneItem'}
      - {$ref: '#/components/schemas/SeatedPhoneItem'}
      - {$ref: '#/components/schemas/HostChangedItem'}
      - {$ref: '#/components/schemas/SeatMovedItem'}
      - {$ref: '#/components/schemas/PlayerJoinedItem'}
      - {$ref: '#/components/schemas/PlayerChangedItem'}
      - {$ref: '#/components/schemas/SeatsReorderedItem'}
      - {$ref: '#/components/schemas/RetitledItem'}
      - {$ref: '#/components/schemas/StepItem'}
      - {$ref: '#/components/schemas/ChapterStartedItem'}
      - {$ref: '#/components/schemas/LeadNamedItem'}
      - {$ref: '#/components/schemas/ChapterRoundItem'}
      - {$ref: '#/components/schemas/SlotNamedItem'}
      - {$ref: '#/components/schemas/RoundsSkippedItem'}
      - {$ref: '#/components/schemas/AnswersLockedItem'}
      - {$ref: '#/components/schemas/TeamItem'}
      - {$ref: '#/components/schemas/MarkItem'}
      - {$ref: '#/components/schemas/AnswerItem'}
      - {$ref: '#/components/schemas/ChapterItem'}
      - {$ref: '#/components/schemas/DeckChangedItem'}
      - {$ref: '#/components/schemas/RoundMoveItem'}
      - {$ref: '#/components/schemas/HintGivenItem'}
      - {$ref: '#/components/schemas/RoundStartedItem'}
      - {$ref: '#/components/schemas/RuleWrittenItem'}
      - {$ref: '#/components/schemas/CardPlayedItem'}
      - {$ref: '#/components/schemas/CardCorrectedItem'}
      - {$ref: '#/components/schemas/TurnActionItem'}
      - {$ref: '#/components/schemas/GuessItem'}
      discriminator:
        propertyName: type
        mapping: {session_created: '#/components/schemas/EmptyItem', invitation_renewed: '#/components/schemas/EmptyItem',
          device_joined: '#/components/schemas/PhoneItem', device_dropped: '#/components/schemas/SeatedPhoneItem', host_changed: '#/components/schemas/HostChangedItem',
          seat_moved: '#/components/schemas/SeatMovedItem', player_joined: '#/components/schemas/PlayerJoinedItem', player_changed: '#/components/schemas/PlayerChangedItem',
          seats_reordered: '#/components/schemas/SeatsReorderedItem', retitled: '#/components/schemas/RetitledItem', group_joined: '#/components/schemas/EmptyItem',
          joined_by_group: '#/components/schemas/PhoneItem', hosted_by_group: '#/components/schemas/PhoneItem', rematched: '#/components/schemas/EmptyItem',
          undo: '#/components/schemas/StepItem', redo: '#/components/schemas/StepItem', chapter_started: '#/components/schemas/ChapterStartedItem',
          lead_named: '#/components/schemas/LeadNamedItem', round_ended: '#/components/schemas/ChapterRoundItem', round_corrected: '#/components/schemas/ChapterRoundItem',
          slot_named: '#/components/schemas/SlotNamedItem', rounds_skipped: '#/components/schemas/RoundsSkippedItem', answers_locked: '#/components/schemas/AnswersLockedItem',
          answers_unlocked: '#/components/schemas/TeamItem', answer_marked: '#/components/schemas/MarkItem', mark_removed: '#/components/schemas/MarkItem',
          answer_split: '#/components/schemas/AnswerItem', solution_counted: '#/components/schemas/ChapterItem', chapter_scored: '#/components/schemas/ChapterItem',
          deck_changed: '#/components/schemas/DeckChangedItem', challenge_closed: '#/components/schemas/RoundMoveItem', hint_given: '#/components/schemas/HintGivenItem',
          round_started: '#/components/schemas/RoundStartedItem', rule_written: '#/components/schemas/RuleWrittenItem', card_played: '#/components/schemas/CardPlayedItem',
          card_corrected: '#/components/schemas/CardCorrectedItem', card_drawn: '#/components/schemas/TurnActionItem', hand_swapped: '#/components/schemas/TurnActionItem',
          turn_passed: '#/components/schemas/TurnActionItem', guess_made: '#/components/schemas/GuessItem', feedback_given: '#/components/schemas/GuessItem',
          guess_corrected: '#/components/schemas/GuessItem', round_conceded: '#/components/schemas/RoundMoveItem', round_voided: '#/components/schemas/RoundMoveItem',
          rule_revealed: '#/components/schemas/RoundMoveItem', points_entered: '#/components/schemas/RoundMoveItem'}
    Log:
      type: object
      properties:
        next:
          type: [string, 'null']
          description: Pass as `cursor` for the next page. Null on the last one.
        items:
          type: array
          items: {$ref: '#/components/schemas/LogItem'}
      required: [items, next]
    PlayerChange:
      type: object
      properties:
        name: {type: string, minLength: 1, maxLength: 200}
        team: {$ref: '#/components/schemas/TeamId'}
        active: {type: boolean, description: 'False to leave, true to come back.'}
        open_secrets: {type: boolean, description: 'By default true. With false, a change that would let a device read a secret
            is refused as `opens_a_secret`, whose `detail` names the secret. Ask that, and send it again with true.'}
      additionalProperties: false
    SeatOrder:
      type: object
      properties:
        players:
          type: array
          maxItems: 64
          description: 'Clockwise: everyone who has not left.'
          items: {type: string, maxLength: 200}
      required: [players]
      additionalProperties: false
    Rematch:
      type: object
      properties:
        follow: {type: boolean, description: Only follow to a rematch that another device has started.}
        group_key: {type: string, maxLength: 200, description: 'Either key of the session''s group. After a renewal, a rematch
            without one leaves the group.'}
      additionalProperties: false
    Join:
      type: object
      properties:
        code: {type: string, maxLength: 200, description: 'Case, spaces and dashes do not matter.'}
        tokens:
          type: array
          maxItems: 50
          description: Tokens that the caller already has. If one is of this session, the reply is that same device.
          items: {type: string, maxLength: 200}
      required: [code]
      additionalProperties: false
    Joined:
      type: object
      properties:
        session: {$ref: '#/components/schemas/Session'}
        token: {type: string, description: 'This device''s bearer token. Keep it: it cannot be read again.'}
        device: {type: string, description: This device's id.}
        device_name: {type: string, description: What the table calls this device.}
      required: [device, device_name, session, token]
    Watch:
      type: object
      properties:
        code: {type: string, maxLength: 200, description: 'The invitation''s `tv_code`. Case, spaces and dashes do not matter.'}
      required: [code]
      additionalProperties: false
    Watching:
      type: object
      properties:
        session: {type: string, description: Its id.}
        watch_key: {type: string}
      required: [session, watch_key]
    SeatChange:
      type: object
      properties:
        device: {type: string, maxLength: 200, description: 'By default, the caller.'}
        keep: {type: boolean, description: 'By default true. False, for the first device, is no claim: the seat waits there
            for its player.'}
        open_secrets: {type: boolean, description: 'By default true. With false, a change that would let a device read a secret
            is refused as `opens_a_secret`, whose `detail` names the secret. Ask that, and send it again with true.'}
      additionalProperties: false
    NewSeatRequest:
      type: object
      properties:
        player: {type: string, maxLength: 200}
      required: [player]
      additionalProperties: false
    Device:
      type: object
      properties:
        id: {type: string}
        name: {type: string}
        host: {type: boolean}
        players:
          type: array
          description: The seats that it holds.
          items: {type: string}
        away: {type: boolean, description: The host has been unseen for two minutes. Always false for other devices.}
      required: [away, host, id, name, players]
    DeviceList:
      type: object
      properties:
        next:
          type: [string, 'null']
          description: Pass as `cursor` for the next page. Null on the last one.
        items:
          type: array
          items: {$ref: '#/components/schemas/Device'}
      required: [items, next]
    DeviceChoice:
      type: object
      properties:
        device: {type: string, maxLength: 200, description: 'By default, the caller.'}
      additionalProperties: false
    Invitation:
      type: object
      properties:
        join_code: {type: string}
        watch_key: {type: string}
        join_url: {type: string}
        watch_url: {type: string}
        tv_code:
          type: [string, 'null']
          description: For `watchSession`. It is renewed with the watch key. Null if it cannot be stored.
        tv_url: {type: string, description: Where the TV code is typed.}
        reachable: {type: boolean, description: False if the server knows no address that phones can reach.}
        addresses:
          type: array
          description: Where phones may reach this server, the likeliest first.
          items: {type: string}
        qr:
          type: array
          description: '`join_url` as a QR code: rows of 0 and 1, with no quiet zone.'
          items: {type: string}
      required: [addresses, join_code, join_url, qr, reachable, tv_code, tv_url, watch_key, watch_url]
    Renewal:
      type: object
      properties:
        watch_key: {type: boolean, description: 'Also renew the watch key, which ends the watchers'' streams.'}
      additionalProperties: false
    NewChapter:
      type: object
      properties:
        number: {type: integer, minimum: 1, maximum: 3}
        lead: {type: string, maxLength: 200, description: 'A player. By default, the first seat.'}
        score_only: {type: boolean, description: 'Start at the marking, with every team on paper.'}
      required: [number]
      additionalProperties: false
    ChapterList:
      type: object
      properties:
        next:
          type: [string, 'null']
          description: Pass as `cursor` for the next page. Null on the last one.
        items:
          type: array
          items: {$ref: '#/components/schemas/Chapter'}
      required: [items, next]
    ChapterChange:
      type: object
      properties:
        lead: {type: string, maxLength: 200, description: A player. Give this or `phase`.}
        phase: {description: '`answering` skips the rounds left, and `scored` ends the marking.', $ref: '#/components/schemas/ChapterPhase'}
        right_answers:
          type: [array, 'null']
          minItems: 5
          maxItems: 5
          description: How many right answers the solution lists for each question, or null for not known. A spoiler.
          items: {type: integer, minimum: 0, maximum: 50}
      additionalProperties: false
    RoundResult:
      type: object
      properties:
        displayed: {type: integer, minimum: 0, maximum: 999, description: 'How many cards stay face up. By default, as many
            as `cards`.'}
        cards:
          type: array
          maxItems: 48
          description: 'Their ids: all of them, or none. A correction may name only some.'
          items: {type: string, maxLength: 200}
      additionalProperties: false
    ChapterRound:
      type: object
      properties:
        number: {type: integer}
        lead: {type: string}
        players:
          type: array
          items: {type: string}
        dealt: {type: integer, description: How many cards.}
        displayed: {type: integer, description: How many of them stayed face up.}
        cards:
          type: array
          description: The ids of those that were named.
          items: {type: string}
      required: [cards, dealt, displayed, lead, number, players]
    ChapterRoundList:
      type: object
      properties:
        next:
          type: [string, 'null']
          description: Pass as `cursor` for the next page. Null on the last one.
        items:
          type: array
          items: {$ref: '#/components/schemas/ChapterRound'}
      required: [items, next]
    DisplayList:
      type: object
      properties:
        next:
          type: [string, 'null']
          description: Pass as `cursor` for the next page. Null on the last one.
        items:
          type: array
          items: {$ref: '#/components/schemas/Display'}
      required: [items, next]
    SlotCard:
      type: object
      properties:
        card:
          type: [string, 'null']
          maxLength: 200
          description: Its id. Null takes the name back, and leaves the card on display.
      required: [card]
      additionalProperties: false
    NewAnswer:
      type: object
      properties:
        text: {type: string, minLength: 1, maxLength: 10000, description: A typed answer. Give this or `verdict`.}
        verdict: {$ref: '#/components/schemas/Verdict'}
        team: {$ref: '#/components/schemas/TeamId'}
        question: {type: integer, minimum: 1, maximum: 5, description: '1 victim, 2 who is responsible, 3 means, 4 motive,
            5 evidence.'}
        draft: {type: string, maxLength: 200, description: The team's draft that this answer replaces.}
      required: [question, team]
      additionalProperties: false
    Piece:
      type: object
      properties:
        id: {type: string, description: 'The id that it will have as an answer, if exactly these pieces are sent to `splitAnswer`.'}
        text: {type: string}
      required: [id, text]
    WrittenAnswer:
      type: object
      properties:
        id: {type: string}
        team: {$ref: '#/components/schemas/TeamId'}
        question: {type: integer, description: '1 to 5, as in the game''s `questions`.'}
        text:
          type: [string, 'null']
          description: Null for a mark from paper.
        verdict:
          description: Null until it is marked.
          anyOf:
          - {$ref: '#/components/schemas/Verdict'}
          - {type: 'null'}
        pieces:
          type: array
          description: 'From the last lock on: how its commas and each “and” would split it, if at all.'
          items: {$ref: '#/components/schemas/Piece'}
        revision: {type: integer}
      required: [id, pieces, question, revision, team, text, verdict]
    Answer:
      type: object
      properties:
        id: {type: string}
        team: {$ref: '#/components/schemas/TeamId'}
        question: {type: integer, description: '1 to 5, as in the game''s `questions`.'}
        text:
          type: [string, 'null']
          description: Null for a mark from paper.
        verdict:
          description: Null until it is marked.
          anyOf:
          - {$ref: '#/components/schemas/Verdict'}
          - {type: 'null'}
        pieces:
          type: array
          description: 'From the last lock on: how its commas and each “and” would split it, if at all.'
          items: {$ref: '#/components/schemas/Piece'}
      required: [id, pieces, question, team, text, verdict]
    AnswerList:
      type: object
      properties:
        next:
          type: [string, 'null']
          description: Pass as `cursor` for the next page. Null on the last one.
        items:
          type: array
          items: {$ref: '#/components/schemas/Answer'}
      required: [items, next]
    AnswerChange:
      type: object
      properties:
        text: {type: string, minLength: 1, maxLength: 10000, description: A typed answer. Give this or `verdict`.}
        verdict: {$ref: '#/components/schemas/Verdict'}
        old_verdict:
          description: The verdict that the player saw. If it has changed since, 409.
          anyOf:
          - {$ref: '#/components/schemas/Verdict'}
          - {type: 'null'}
        base: {type: string, minLength: 1, maxLength: 10000, description: 'The text that the player saw. If it has changed
            since, 409.'}
      additionalProperties: false
    NewParts:
      type: object
      properties:
        texts:
          type: array
          minItems: 2
          maxItems: 20
          description: Whole words of the answer, with no overlap.
          items: {type: string, minLength: 1, maxLength: 10000}
      required: [texts]
      additionalProperties: false
    AnswerParts:
      type: object
      properties:
        items:
          type: array
          items: {$ref: '#/components/schemas/Answer'}
        revision: {type: integer}
      required: [items, revision]
    Lock:
      type: object
      properties:
        on_paper: {type: boolean, description: 'The team has answers on paper, to be marked without a text.'}
        drafts:
          type: array
          maxItems: 200
          description: All of the team's drafts, which become answers. Without it, none does.
          items: {type: string, maxLength: 200}
      additionalProperties: false
    Draft:
      type: object
      properties:
        id: {type: string}
        team: {$ref: '#/components/schemas/TeamId'}
        question: {type: integer}
        text: {type: string}
      required: [id, question, team, text]
    DraftList:
      type: object
      properties:
        next:
          type: [string, 'null']
          description: Pass as `cursor` for the next page. Null on the last one.
        items:
          type: array
          items: {$ref: '#/components/schemas/Draft'}
      required: [items, next]
    NewDraft:
      type: object
      properties:
        team: {$ref: '#/components/schemas/TeamId'}
        question: {type: integer, minimum: 1, maximum: 5}
        text: {type: string, maxLength: 10000, description: Empty erases the draft.}
      required: [question, team, text]
      additionalProperties: false
    WrittenDraft:
      type: object
      properties:
        id: {type: string}
        team: {$ref: '#/components/schemas/TeamId'}
        question: {type: integer}
        text: {type: string}
        revision: {type: integer}
      required: [id, question, revision, team, text]
    Notes:
      type: object
      properties:
        text: {type: string}
        version: {type: integer, description: 0 until they are first written.}
        revision: {type: integer}
      required: [revision, text, version]
    NewNotes:
      type: object
      properties:
        text: {type: string, maxLength: 10000}
        version: {type: integer, minimum: 0, maximum: 1000000000, description: The version that was edited. The write is refused
            if there is a newer one.}
        base: {type: string, maxLength: 10000, description: The text that was edited. Only the lines that differ from it are
            changed.}
      required: [text]
      additionalProperties: false
    Clue:
      type: object
      properties:
        id: {type: string}
        chapter: {type: integer}
        round: {type: integer, description: 'The round that it was written in, or the last one before it. 0 if none was played.'}
        team: {$ref: '#/components/schemas/TeamId'}
        text: {type: string}
        card:
          type: [string, 'null']
        subject:
          type: [string, 'null']
          description: A person, place or thing, in the team's own word.
        questions:
          type: array
          description: The questions that it bears on, in order.
          items: {type: integer}
        mentions:
          type: array
          description: The team's subjects that its text names, in whole words of any letter case.
          items: {type: string}
      required: [card, chapter, id, mentions, questions, round, subject, team, text]
    ClueList:
      type: object
      properties:
        next:
          type: [string, 'null']
          description: Pass as `cursor` for the next page. Null on the last one.
        items:
          type: array
          items: {$ref: '#/components/schemas/Clue'}
      required: [items, next]
    NewClue:
      type: object
      properties:
        team: {$ref: '#/components/schemas/TeamId'}
        text: {type: string, minLength: 1, maxLength: 500}
        card:
          type: [string, 'null']
          maxLength: 200
          description: A card of the chapter. Null for none.
        subject:
          type: [string, 'null']
          maxLength: 60
          description: A person, place or thing, in the team's own word. Null for none.
        questions:
          type: array
          maxItems: 5
          description: The questions that it bears on.
          items: {type: integer, minimum: 1, maximum: 5}
        round: {type: integer, minimum: 0, maximum: 36, description: 'For a clue that was written earlier than it is sent.
            By default, the round in play.'}
      required: [team, text]
      additionalProperties: false
    WrittenClue:
      type: object
      properties:
        id: {type: string}
        chapter: {type: integer}
        round: {type: integer, description: 'The round that it was written in, or the last one before it. 0 if none was played.'}
        team: {$ref: '#/components/schemas/TeamId'}
        text: {type: string}
        card:
          type: [string, 'null']
        subject:
          type: [string, 'null']
          description: A person, place or thing, in the team's own word.
        questions:
          type: array
          description: The questions that it bears on, in order.
          items: {type: integer}
        mentions:
          type: array
          description: The team's subjects that its text names, in whole words of any letter case.
          items: {type: string}
        revision: {type: integer}
      required: [card, chapter, id, mentions, questions, revision, round, subject, team, text]
    ClueChange:
      type: object
      properties:
        team: {description: 'If it is given, it has to be the clue''s own.', $ref: '#/components/schemas/TeamId'}
        text: {type: string, minLength: 1, maxLength: 500}
        card:
          type: [string, 'null']
          maxLength: 200
          description: A card of the chapter. Null for none.
        subject:
          type: [string, 'null']
          maxLength: 60
          description: A person, place or thing, in the team's own word. Null for none.
        questions:
          type: array
          maxItems: 5
          description: The questions that it bears on.
          items: {type: integer, minimum: 1, maximum: 5}
        base: {type: string, minLength: 1, maxLength: 500, description: 'The text that the player saw. If it has changed since,
            409.'}
      additionalProperties: false
    SheetMark:
      type: object
      properties:
        question: {type: integer, minimum: 1, maximum: 5}
        verdict: {$ref: '#/components/schemas/Verdict'}
      required: [question, verdict]
      additionalProperties: false
    Sheet:
      type: object
      properties:
        team: {$ref: '#/components/schemas/TeamId'}
        guesses:
          type: array
          maxItems: 200
          items: {$ref: '#/components/schemas/SheetMark'}
      required: [guesses, team]
      additionalProperties: false
    ScoreSheets:
      type: object
      properties:
        sheets:
          type: array
          minItems: 1
          maxItems: 2
          description: One for each team.
          items: {$ref: '#/components/schemas/Sheet'}
        right_answers:
          type: [array, 'null']
          minItems: 5
          maxItems: 5
          description: How many right answers the solution lists for each question, or null for not known. A spoiler.
          items: {type: integer, minimum: 0, maximum: 50}
      required: [sheets]
      additionalProperties: false
    NewRound:
      type: object
      properties:
        challenge: {type: string, maxLength: 200, description: The code of a challenge or a daily puzzle. A session enters
            each once.}
        master: {type: string, maxLength: 200, description: 'A player. By default the first seat, then clockwise.'}
        referee: {description: By default `master`. The others need a deck., $ref: '#/components/schemas/Referee'}
        difficulty: {description: Of the computer's rule. By default `medium`., $ref: '#/components/schemas/Difficulty'}
        dealt: {type: boolean, description: 'The app deals, to one player. `referee` is then `computer`.'}
      additionalProperties: false
    RoundList:
      type: object
      properties:
        next:
          type: [string, 'null']
          description: Pass as `cursor` for the next page. Null on the last one.
        items:
          type: array
          items: {$ref: '#/components/schemas/Round'}
      required: [items, next]
    RoundChange:
      type: object
      properties:
        void: {type: boolean, description: Give exactly one field.}
        concede: {type: boolean}
        reveal: {type: boolean, description: Needs the Master's seat.}
        points:
          type: object
          description: By player, under the `manual` setting.
          additionalProperties: {type: integer, minimum: -9999, maximum: 9999}
        deck: {type: string, maxLength: 200, description: For a round in play that has none. Later rounds keep it.}
      additionalProperties: false
    SecretRule:
      type: object
      properties:
        rule:
          type: [string, 'null']
          description: Null if none is written down.
        reading:
          type: [string, 'null']
          description: How the app reads it, if it can.
        formula:
          description: What the app judges by, if it can read the rule.
          anyOf:
          - {$ref: '#/components/schemas/Formula'}
          - {type: 'null'}
        warnings:
          type: array
          items: {type: string}
        misplaced:
          type: array
          description: Positions of played cards that lie against this rule.
          items: {type: integer}
        revision: {type: integer}
      required: [formula, misplaced, reading, revision, rule, warnings]
    NewSecretRule:
      type: object
      properties:
        rule: {type: string, maxLength: 10000, description: An `assisted` round needs one that the app can read. Empty erases
            it.}
        formula:
          description: In place of `rule`, which is then its read-back.
          anyOf:
          - {$ref: '#/components/schemas/Formula'}
      additionalProperties: false
    CardPlay:
      type: object
      properties:
        track: {description: 'Needed with a human Master. With a referee, leave it out.', $ref: '#/components/schemas/Track'}
        card:
          type: [string, 'null']
          maxLength: 200
          description: An id in the round's deck. A referee needs it.
        label:
          type: [string, 'null']
          maxLength: 200
          description: Free text.
        overrule: {type: boolean, description: 'The Master''s call stands, though the referee disagrees.'}
        draw_first: {type: boolean, description: 'For a new card while an action is due: that player draws, and the card is
            the next one''s.'}
      additionalProperties: false
    TurnAction:
      type: object
      properties:
        type:
          type: string
          enum: [draw, swap, pass]
      required: [type]
      additionalProperties: false
    GuessPlay:
      type: object
      properties:
        feedback: {description: 'Leave it out for a referee, or to have a `text` wait for the Master.', $ref: '#/components/schemas/Feedback'}
        text:
          type: [string, 'null']
          maxLength: 10000
          description: The guess in words. The computer needs it.
        formula:
          description: In place of `text`, which is then its read-back.
          anyOf:
          - {$ref: '#/components/schemas/Formula'}
        overrule: {type: boolean, description: 'The Master''s call stands, though the referee disagrees.'}
        discard: {type: string, maxLength: 200, description: 'In a dealt round, the card that a new guess costs under `discard`.
            By default the first in `hand`.'}
      additionalProperties: false
    GuessList:
      type: object
      properties:
        next:
          type: [string, 'null']
          description: Pass as `cursor` for the next page. Null on the last one.
        items:
          type: array
          items: {$ref: '#/components/schemas/Guess'}
      required: [items, next]
    Lesson:
      type: object
      properties:
        text: {type: string}
        position: {type: integer, description: The card that it is about.}
        guess: {type: string, description: The id of the guess that the card had ruled out.}
      required: [guess, position, text]
    Counterexample:
      type: object
      properties:
        main_track:
          type: array
          items: {type: string}
        card: {type: string, description: 'After that track, the rule and the guess disagree on this card.'}
        rule_accepts: {type: boolean}
        playable: {type: boolean, description: False if the search for one that the deck can really lay ran out of budget.}
      required: [card, main_track, playable, rule_accepts]
    MatchedPart:
      type: object
      properties:
        rule: {type: string, description: A part of the rule.}
        guess: {type: string, description: The part of the guess that counted for it.}
      required: [guess, rule]
    GuessRecap:
      type: object
      properties:
        id: {type: string}
        reading:
          type: [string, 'null']
        note:
          type: [string, 'null']
          description: Why there is no counter-example.
        counterexample:
          anyOf:
          - {$ref: '#/components/schemas/Counterexample'}
          - {type: 'null'}
        matched:
          type: array
          description: The parts that count toward its feedback, as the app judges it.
          items: {$ref: '#/components/schemas/MatchedPart'}
        refuted_by:
          type: [integer, 'null']
          description: The position of the first card that had already ruled the guess out.
      required: [counterexample, id, matched, note, reading, refuted_by]
    Recap:
      type: object
      properties:
        lessons:
          type: array
          description: Each guess's `refuted_by`, in words.
          items: {$ref: '#/components/schemas/Lesson'}
        rule: {type: string}
        reading:
          type: [string, 'null']
        note:
          type: [string, 'null']
          description: Why some of the recap is missing.
        misplaced:
          type: array
          description: Positions of cards that were placed against the rule.
          items: {type: integer}
        guesses:
          type: array
          items: {$ref: '#/components/schemas/GuessRecap'}
        par:
          type: [integer, 'null']
          description: For a dealt round, the cards that our simple program needs with the same pile. See house rule H21.
      required: [guesses, lessons, misplaced, note, par, reading, rule]
    NewChallenge:
      type: object
      properties:
        deck: {type: string, maxLength: 200, description: A SOLVER deck.}
        title: {type: string, minLength: 1, maxLength: 200}
        difficulty: {description: 'The computer picks the rule, and nobody sees it.', $ref: '#/components/schemas/Difficulty'}
        rule: {type: string, maxLength: 10000, description: 'Give one of `difficulty`, `rule` and `formula`.'}
        formula:
          description: In place of `rule`.
          anyOf:
          - {$ref: '#/components/schemas/Formula'}
      required: [deck]
      additionalProperties: false
    Challenge:
      type: object
      properties:
        code: {type: string, description: Pass it to `startRound` as `challenge`.}
        deck: {type: string}
        title:
          type: [string, 'null']
        difficulty:
          description: Null if a person chose the rule.
          anyOf:
          - {$ref: '#/components/schemas/Difficulty'}
          - {type: 'null'}
        date:
          type: [string, 'null']
          description: A daily puzzle's day.
        closed: {type: boolean}
        rule:
          type: [string, 'null']
          description: Null until the challenge is closed.
      required: [closed, code, date, deck, difficulty, rule, title]
    CreatedChallenge:
      type: object
      properties:
        challenge: {$ref: '#/components/schemas/Challenge'}
        key: {type: string, description: It closes the challenge. The server keeps only its hash.}
      required: [challenge, key]
    ChallengeChange:
      type: object
      properties:
        closed:
          type: boolean
          enum: [true]
          description: It is final.
      required: [closed]
      additionalProperties: false
    ExportSessionFormat:
      type: string
      description: The kinds of file that can be asked for.
      enum: [json, csv]
    ChallengeResult:
      type: object
      properties:
        finished: {type: boolean, description: The round has ended. Its first ending is final.}
        solved: {type: boolean}
        cards: {type: integer, description: 'Every card that was judged, with the opening card and those that were undone.'}
        guesses: {type: integer, description: With those that were undone.}
        hints: {type: integer, description: With those that were undone.}
        rank:
          type: [integer, 'null']
          description: By cards, then hints, then guesses. Null unless the table solved it.
        title: {type: string, description: 'The session''s title, or else its players'' names.'}
        round:
          type: [string, 'null']
          description: Its Round's `id`, by which a table knows its row. Null if that was undone.
      required: [cards, finished, guesses, hints, rank, round, solved, title]
    ChallengeResults:
      type: object
      properties:
        next:
          type: [string, 'null']
          description: Pass as `cursor` for the next page. Null on the last one.
        items:
          type: array
          items: {$ref: '#/components/schemas/ChallengeResult'}
        challenge: {$ref: '#/components/schemas/Challenge'}
      required: [challenge, items, next]
    ChallengeInvitation:
      type: object
      properties:
        url: {type: string}
        reachable: {type: boolean, description: False if the server knows no address that phones can reach.}
        addresses:
          type: array
          description: Where phones may reach this server, the likeliest first.
          items: {type: string}
        qr:
          type: array
          description: '`url` as a QR code: rows of 0 and 1, with no quiet zone.'
          items: {type: string}
      required: [addresses, qr, reachable, url]
    RuleText:
      type: object
      properties:
        deck: {type: string, maxLength: 200}
        rule: {type: string, maxLength: 10000, description: Give this or `formula`.}
        formula:
          description: In place of `rule`.
          anyOf:
          - {$ref: '#/components/schemas/Formula'}
      required: [deck]
      additionalProperties: false
    Reading:
      type: object
      properties:
        reading: {type: string, description: 'The rule in plain words, which read as the same rule.'}
        formula:
          description: The whole meaning, with the start clause.
          anyOf:
          - {$ref: '#/components/schemas/Formula'}
        parts:
          type: array
          description: Its simple tests, which feedback counts.
          items: {type: string}
        warnings:
          type: array
          items: {type: string}
      required: [formula, parts, reading, warnings]
    RuleAndTrack:
      type: object
      properties:
        deck: {type: string, maxLength: 200}
        rule: {type: string, maxLength: 10000, description: Give this or `formula`.}
        formula:
          description: In place of `rule`.
          anyOf:
          - {$ref: '#/components/schemas/Formula'}
        main_track:
          type: array
          maxItems: 512
          description: Card ids, oldest first.
          items: {type: string, maxLength: 200}
      required: [deck, main_track]
      additionalProperties: false
    Verdicts:
      type: object
      properties:
        accepted:
          type: array
          description: Every card of the deck that could come next, played or not.
          items: {type: string}
      required: [accepted]
    Play:
      type: object
      properties:
        card: {type: string, maxLength: 200}
        track: {$ref: '#/components/schemas/Track'}
      required: [card, track]
      additionalProperties: false
    RuleAndGuess:
      type: object
      properties:
        deck: {type: string, maxLength: 200}
        rule: {type: string, maxLength: 10000, description: Give this or `formula`.}
        formula:
          description: In place of `rule`.
          anyOf:
          - {$ref: '#/components/schemas/Formula'}
        guess: {type: string, maxLength: 10000, description: Give this or `guess_formula`.}
        guess_formula:
          description: In place of `guess`.
          anyOf:
          - {$ref: '#/components/schemas/Formula'}
        plays:
          type: array
          maxItems: 512
          description: The cards so far. Giving them asks for `from_here` equivalence.
          items: {$ref: '#/components/schemas/Play'}
      required: [deck]
      additionalProperties: false
    Comparison:
      type: object
      properties:
        feedback: {$ref: '#/components/schemas/Feedback'}
        matched:
          type: array
          description: The parts that counted. Empty for `none` and `solver`.
          items: {$ref: '#/components/schemas/MatchedPart'}
        counterexample:
          description: A shortest one. Null if the two are equivalent.
          anyOf:
          - {$ref: '#/components/schemas/Counterexample'}
          - {type: 'null'}
      required: [counterexample, feedback, matched]
    Suggestion:
      type: object
      properties:
        rule: {type: string, description: 'In English, as it could be typed.'}
        reading: {type: string, description: The same in the reply's language.}
        formula:
          anyOf:
          - {$ref: '#/components/schemas/Formula'}
        difficulty: {$ref: '#/components/schemas/Difficulty'}
      required: [difficulty, formula, reading, rule]
    SuggestionList:
      type: object
      properties:
        next:
          type: [string, 'null']
          description: Pass as `cursor` for the next page. Null on the last one.
        items:
          type: array
          items: {$ref: '#/components/schemas/Suggestion'}
      required: [items, next]
    TriedPlay:
      type: object
      properties:
        card:
          type: [string, 'null']
          maxLength: 200
          description: Null if nobody named it.
        track: {$ref: '#/components/schemas/Track'}
      required: [card, track]
      additionalProperties: false
    RuleAndPlays:
      type: object
      properties:
        deck: {type: string, maxLength: 200}
        rule: {type: string, maxLength: 10000, description: Give this or `formula`.}
        formula:
          description: In place of `rule`.
          anyOf:
          - {$ref: '#/components/schemas/Formula'}
        plays:
          type: array
          maxItems: 512
          description: Both tracks, in the order of play.
          items: {$ref: '#/components/schemas/TriedPlay'}
      required: [deck, plays]
      additionalProperties: false
    Trial:
      type: object
      properties:
        fits: {type: integer, description: How many plays the rule explains.}
        misfits:
          type: array
          description: The positions, from 1, of the plays that it gets wrong.
          items: {type: integer}
        judged: {type: integer, description: How many plays could be tried. One that depends on an unnamed card cannot.}
        reading: {type: string}
        formula:
          anyOf:
          - {$ref: '#/components/schemas/Formula'}
      required: [fits, formula, judged, misfits, reading]
    Idea:
      type: object
      properties:
        rule: {type: string, maxLength: 10000, description: 'Give this or `formula`, which is quicker.'}
        formula:
          description: In place of `rule`.
          anyOf:
          - {$ref: '#/components/schemas/Formula'}
      additionalProperties: false
    IdeasAndPlays:
      type: object
      properties:
        deck: {type: string, maxLength: 200}
        plays:
          type: array
          maxItems: 26
          description: Both tracks, in the order of play.
          items: {$ref: '#/components/schemas/TriedPlay'}
        ideas:
          type: array
          maxItems: 20
          items: {$ref: '#/components/schemas/Idea'}
      required: [deck, ideas, plays]
      additionalProperties: false
    TrialOfIdea:
      type: object
      properties:
        fits: {type: integer, description: How many plays the rule explains.}
        misfits:
          type: array
          description: The positions, from 1, of the plays that it gets wrong.
          items: {type: integer}
        judged: {type: integer, description: How many plays could be tried. One that depends on an unnamed card cannot.}
        reading:
          type: [string, 'null']
        formula:
          anyOf:
          - {$ref: '#/components/schemas/Formula'}
          - {type: 'null'}
        problem:
          type: [string, 'null']
          description: Why the idea could not be tried.
      required: [fits, formula, judged, misfits, problem, reading]
    TrialList:
      type: object
      properties:
        next:
          type: [string, 'null']
          description: Pass as `cursor` for the next page. Null on the last one.
        items:
          type: array
          description: In the order of `ideas`.
          items: {$ref: '#/components/schemas/TrialOfIdea'}
      required: [items, next]
    ComposerChoice:
      type: object
      properties:
        label: {type: string}
        choices:
          type: array
          description: A further menu.
          items: {$ref: '#/components/schemas/ComposerChoice'}
        value: {description: The JSON to put at the part's path. Each null in it is a gap.}
        keep:
          type: array
          description: Where in `value` the part's present JSON goes.
          items:
            type: [string, integer]
        number: {type: boolean, description: 'Ask for a whole number, and put that at the part''s path.'}
      required: [label]
    ComposerMenu:
      type: object
      properties:
        name: {type: string}
        choices:
          type: array
          items: {$ref: '#/components/schemas/ComposerChoice'}
      required: [choices, name]
    Composer:
      type: object
      properties:
        menus:
          type: array
          description: A draft's outline names the menu for each of its parts.
          items: {$ref: '#/components/schemas/ComposerMenu'}
      required: [menus]
    DraftOfRule:
      type: object
      properties:
        deck: {type: string, maxLength: 200}
        draft:
          type: object
          description: A formula in which null marks a gap.
          additionalProperties: {}
      required: [deck, draft]
      additionalProperties: false
    OutlineEdit:
      type: object
      properties:
        label: {type: string}
        path:
          type: array
          description: Keys and indexes into the draft. An index one past a list's end adds an item.
          items:
            type: [string, integer]
        value: {description: The JSON to put there.}
        remove: {type: boolean, description: Take out the key or the item instead.}
      required: [label, path]
    OutlinePart:
      type: object
      properties:
        path:
          type: array
          description: Keys and indexes into the draft.
          items:
            type: [string, integer]
        role:
          type: [string, 'null']
          description: A word to show before it, such as “otherwise”.
        label: {type: string}
        gap: {type: boolean, description: It has yet to be chosen.}
        menu: {type: string, description: The name of the menu whose choices fit here.}
        joins: {type: boolean, description: The menu `join` fits here too.}
        simple: {type: boolean, description: 'Its label says it all, so its parts matter only for changing it.'}
        parts:
          type: array
          items: {$ref: '#/components/schemas/OutlinePart'}
        edits:
          type: array
          items: {$ref: '#/components/schemas/OutlineEdit'}
      required: [edits, gap, joins, label, menu, parts, path, role, simple]
    Outline:
      type: object
      properties:
        parts:
          type: array
          description: The rule, and its start clause if it has one.
          items: {$ref: '#/components/schemas/OutlinePart'}
        edits:
          type: array
          items: {$ref: '#/components/schemas/OutlineEdit'}
        reading:
          type: [string, 'null']
        problem:
          type: [string, 'null']
          description: Why a draft with no gaps is not a rule.
        formula:
          description: Null until the draft is a rule.
          anyOf:
          - {$ref: '#/components/schemas/Formula'}
          - {type: 'null'}
      required: [edits, formula, parts, problem, reading]
    RuleIdea:
      type: object
      properties:
        text: {type: string}
        difficulty: {$ref: '#/components/schemas/Difficulty'}
      required: [difficulty, text]
    RuleIdeaList:
      type: object
      properties:
        next:
          type: [string, 'null']
          description: Pass as `cursor` for the next page. Null on the last one.
        items:
          type: array
          items: {$ref: '#/components/schemas/RuleIdea'}
      required: [items, next]
    Separator:
      type: string
      description: What separates a CSV file's columns.
      enum: [comma, semicolon, tab, bar]
    TypedAttribute:
      type: object
      properties:
        name: {type: string, maxLength: 200}
        values: {type: string, maxLength: 10000, description: 'As typed: “red, blue”, or “1-9”.'}
      required: [name, values]
      additionalProperties: false
    DeckForm:
      type: object
      properties:
        attributes:
          type: array
          maxItems: 8
          description: The deck has every combination.
          items: {$ref: '#/components/schemas/TypedAttribute'}
        copies: {type: integer, minimum: 1, maximum: 512, description: Of each card.}
      required: [attributes]
      additionalProperties: false
    ColumnUse:
      type: string
      description: ''
      enum: [attribute, copies, id, left_out]
    ColumnChoice:
      type: object
      properties:
        number: {type: integer, minimum: 1, maximum: 64, description: From 1.}
        name: {type: string, maxLength: 200, description: 'By default, its heading.'}
        use: {$ref: '#/components/schemas/ColumnUse'}
        order:
          type: array
          maxItems: 512
          description: Its words, lowest first; any others follow. Empty for no order. By default, a well-known one.
          items: {type: string, maxLength: 200}
        unplaced:
          type: array
          maxItems: 512
          description: Its words that stay outside the order.
          items: {type: string, maxLength: 200}
        groups:
          type: array
          maxItems: 64
          description: Their values are as printed.
          items: {$ref: '#/components/schemas/NewValueGroup'}
      required: [number]
      additionalProperties: false
    DeckChoices:
      type: object
      properties:
        file: {type: string, maxLength: 1000000, description: 'A CSV file or a workbook, in base64.'}
        form: {$ref: '#/components/schemas/DeckForm'}
        name: {type: string, maxLength: 200, description: The deck's name.}
        sheet: {type: string, maxLength: 200, description: 'Of a workbook. By default, the largest.'}
        separator: {$ref: '#/components/schemas/Separator'}
        header_row: {type: integer, minimum: 0, maximum: 2000000, description: 'The row of a file that names the columns,
            from 1, or 0 if there is none.'}
        columns:
          type: array
          maxItems: 64
          items: {$ref: '#/components/schemas/ColumnChoice'}
        left_out_rows:
          type: array
          maxItems: 1024
          description: By default, those that look like totals or notes.
          items: {type: integer, minimum: 0, maximum: 2000000}
      additionalProperties: false
    ValueGroup:
      type: object
      properties:
        name: {type: string}
        values:
          type: array
          items:
            type: [string, integer]
        family:
          type: [string, 'null']
          description: Groups of one family, such as colour, split the values between them.
        label: {type: string, description: 'What to show in place of `name`, where the reply''s language has other words than
            English.'}
        family_label: {type: string, description: 'What to show in place of `family`, where the reply''s language has other
            words than English.'}
      required: [family, name, values]
    Attribute:
      type: object
      properties:
        name: {type: string, description: 'As formulas and cards name it, in any language.'}
        label: {type: string, description: 'What to show in place of `name`, where the reply''s language has other words than
            English.'}
        values:
          type: array
          items:
            type: [string, integer]
        labels:
          type: array
          description: How each of `values` is printed.
          items: {type: string}
        ordered: {type: boolean, description: 'The values are whole numbers, ascending.'}
        words_only: {type: boolean, description: 'The numbers only put the `labels` in order, so none is even, prime or summed.'}
        unplaced:
          type: array
          description: The last of `values` that have no place in the order, such as a joker.
          items:
            type: [string, integer]
        groups:
          type: array
          items: {$ref: '#/components/schemas/ValueGroup'}
      required: [groups, labels, name, ordered, unplaced, values, words_only]
    Card:
      type: object
      properties:
        id: {type: string}
        label: {type: string, description: 'What to show in place of the card''s labels, where the reply''s language has other
            words than English.'}
        values:
          type: object
          description: By attribute. Copies of a card have equal values.
          additionalProperties:
            type: [string, integer, 'null']
      required: [id, values]
    Deck:
      type: object
      properties:
        id: {type: string}
        name: {type: string}
        game: {$ref: '#/components/schemas/GameId'}
        attributes:
          type: array
          items: {$ref: '#/components/schemas/Attribute'}
        cards:
          type: array
          items: {$ref: '#/components/schemas/Card'}
        header_row: {type: integer, description: 'Only from `createDeck`. The row of a file that names the columns, from 1,
            or 0 if there is none. Rows above it are not cards.'}
      required: [attributes, cards, game, id, name]
    PreviewColumn:
      type: object
      properties:
        number: {type: integer, description: From 1.}
        name: {type: string}
        use: {$ref: '#/components/schemas/ColumnUse'}
        values:
          type: array
          description: An attribute's values as they are printed, and in order if it has one.
          items: {type: string}
        numeric: {type: boolean, description: 'It holds whole numbers, which need no ordering.'}
        ordered: {type: boolean}
        unplaced:
          type: array
          description: The last of `values` that have no place in the order, such as a joker.
          items: {type: string}
      required: [name, number, numeric, ordered, unplaced, use, values]
    OddRow:
      type: object
      properties:
        number: {type: integer, description: From 1.}
        cells:
          type: array
          description: The filled ones.
          items: {type: string}
        left_out: {type: boolean}
        certain: {type: boolean, description: 'It is above the header or repeats it, so only `header_row` can make it a card.'}
      required: [cells, certain, left_out, number]
    DeckPreview:
      type: object
      properties:
        deck:
          description: A body for `createDeck`. If null, the first warning says why.
          anyOf:
          - {$ref: '#/components/schemas/NewDeck'}
          - {type: 'null'}
        result:
          description: What `createDeck` would answer.
          anyOf:
          - {$ref: '#/components/schemas/Deck'}
          - {type: 'null'}
        header_row: {type: integer, description: 'The row of a file that names the columns, from 1, or 0 if there is none.'}
        rows:
          type: array
          description: The first rows, from row 1.
          items:
            type: array
            items: {type: string}
        warnings:
          type: array
          description: What a person should look at.
          items: {type: string}
        columns:
          type: array
          items: {$ref: '#/components/schemas/PreviewColumn'}
        odd_rows:
          type: array
          description: The rows that may not be cards, and those that are left out.
          items: {$ref: '#/components/schemas/OddRow'}
        separator:
          anyOf:
          - {$ref: '#/components/schemas/Separator'}
          - {type: 'null'}
        sheets:
          type: array
          description: A workbook's sheets, the largest first.
          items: {type: string}
      required: [columns, deck, header_row, odd_rows, result, rows, separator, sheets, warnings]
    PlayerTotal:
      type: object
      properties:
        id: {type: string}
        name: {type: string}
        played: {type: integer, description: Finished chapters or rounds.}
        won: {type: integer, description: A team's win counts for its members. A team that plays alone wins nothing.}
        points:
          type: [integer, 'null']
          description: Null where the unit is `wins`.
      required: [id, name, played, points, won]
    PartScores:
      type: object
      properties:
        standings:
          type: array
          description: Best first.
          items: {$ref: '#/components/schemas/Standing'}
        winners:
          type: array
          description: Ids from `standings`. Until `final`, the current leaders.
          items: {type: string}
        final: {type: boolean, description: Nothing more can be scored.}
        best_score:
          type: [integer, 'null']
          description: The most that could be scored, if that is known.
        number: {type: integer, description: The chapter or round.}
        result:
          description: SOLVER only.
          anyOf:
          - {$ref: '#/components/schemas/OutcomeResult'}
          - {type: 'null'}
      required: [final, number, result, standings, winners]
    SessionScores:
      type: object
      properties:
        standings:
          type: array
          description: Best first.
          items: {$ref: '#/components/schemas/Standing'}
        winners:
          type: array
          description: Ids from `standings`. Until `final`, the current leaders.
          items: {type: string}
        final: {type: boolean, description: Nothing more can be scored.}
        best_score:
          type: [integer, 'null']
          description: The most that could be scored, if that is known.
        unit: {$ref: '#/components/schemas/ScoreUnit'}
        counted: {type: integer, description: 'Chapters or rounds counted. At 0 nothing is scored yet, which differs from
            0 points.'}
        unofficial: {type: boolean, description: The total follows a house rule.}
        players:
          type: array
          description: Each player who has finished a chapter or round.
          items: {$ref: '#/components/schemas/PlayerTotal'}
        breakdown:
          type: array
          description: Chapters that are being marked or are scored, and rounds that are over.
          items: {$ref: '#/components/schemas/PartScores'}
      required: [breakdown, counted, final, players, standings, unit, unofficial, winners]
    SessionExport:
      type: object
      properties:
        format:
          type: string
          enum: [tableside-session]
        format_version: {type: integer}
        game: {$ref: '#/components/schemas/GameId'}
        deck:
          anyOf:
          - {$ref: '#/components/schemas/Deck'}
          - {type: 'null'}
        log:
          type: array
          items:
            type: object
            additionalProperties: {}
        secrets:
          type: array
          items:
            type: object
            additionalProperties: {}
        withheld:
          type: array
          description: Rounds and chapters whose secrets were left out.
          items: {type: string}
        later_decks:
          type: array
          description: The decks that the table changed to.
          items: {$ref: '#/components/schemas/Deck'}
        checksum: {type: string, description: SHA-256 of the rest.}
      required: [checksum, deck, format, format_version, game, log, secrets, withheld]
    PlayLink:
      type: object
      properties:
        label: {type: string}
        chapter:
          type: [integer, 'null']
          description: Null if the whole session is one play.
        url: {type: string}
      required: [chapter, label, url]
    PlayLinkList:
      type: object
      properties:
        next:
          type: [string, 'null']
          description: Pass as `cursor` for the next page. Null on the last one.
        items:
          type: array
          items: {$ref: '#/components/schemas/PlayLink'}
      required: [items, next]
    Name:
      type: object
      properties:
        name: {type: string, minLength: 1, maxLength: 200}
      required: [name]
      additionalProperties: false
    NewGroup:
      type: object
      properties:
        name: {type: string, minLength: 1, maxLength: 200}
        members:
          type: array
          maxItems: 200
          items: {$ref: '#/components/schemas/Name'}
      required: [name]
      additionalProperties: false
    Member:
      type: object
      properties:
        id: {type: string, description: 'It lasts, whatever the member is called.'}
        name: {type: string}
      required: [id, name]
    MergedMember:
      type: object
      properties:
        id: {type: string, description: 'It lasts, whatever the member is called.'}
        name: {type: string}
        same_as: {type: string, description: The member that this one turned out to be.}
      required: [id, name, same_as]
    Group:
      type: object
      properties:
        id: {type: string}
        name: {type: string}
        members:
          type: array
          description: Without those that were merged into others.
          items: {$ref: '#/components/schemas/Member'}
        merged:
          type: array
          description: Earlier sessions may still name these.
          items: {$ref: '#/components/schemas/MergedMember'}
        organiser: {type: boolean, description: 'Whether the caller''s key may rename, merge, remove and renew.'}
      required: [id, members, merged, name, organiser]
    KeyedGroup:
      type: object
      properties:
        group: {$ref: '#/components/schemas/Group'}
        key: {type: string, description: 'The organiser''s bearer token. Keep it: it cannot be read again.'}
        member_key: {type: string, description: 'The token to share. It reads, starts and joins games, and adds members and
            decks.'}
      required: [group, key, member_key]
    GroupList:
      type: object
      properties:
        next:
          type: [string, 'null']
          description: Pass as `cursor` for the next page. Null on the last one.
        items:
          type: array
          items: {$ref: '#/components/schemas/Group'}
      required: [items, next]
    GroupInvitation:
      type: object
      properties:
        url: {type: string, description: It holds `member_key`.}
        reachable: {type: boolean, description: False if the server knows no address that phones can reach.}
        addresses:
          type: array
          description: Where phones may reach this server, the likeliest first.
          items: {type: string}
        qr:
          type: array
          description: '`url` as a QR code: rows of 0 and 1, with no quiet zone.'
          items: {type: string}
      required: [addresses, qr, reachable, url]
    MemberChange:
      type: object
      properties:
        name: {type: string, minLength: 1, maxLength: 200}
        same_as: {type: string, maxLength: 200, description: The member that this one turns out to be.}
      additionalProperties: false
    DeckList:
      type: object
      properties:
        next:
          type: [string, 'null']
          description: Pass as `cursor` for the next page. Null on the last one.
        items:
          type: array
          items: {$ref: '#/components/schemas/Deck'}
      required: [items, next]
    DeckChoice:
      type: object
      properties:
        deck: {type: string, maxLength: 200}
      required: [deck]
      additionalProperties: false
    EarlierSession:
      type: object
      properties:
        token: {type: string, maxLength: 200, description: The token of the session's host.}
        members:
          type: object
          description: 'By player: a member, or null for a guest. The others are matched by name.'
          additionalProperties:
            type: [string, 'null']
            maxLength: 200
      required: [token]
      additionalProperties: false
    MemberStanding:
      type: object
      properties:
        played: {type: integer, description: Finished chapters or rounds.}
        won: {type: integer, description: A team's win counts for its members. A team that plays alone wins nothing.}
        points: {type: integer, description: Modes that count wins give none.}
        member: {type: string}
        name: {type: string}
      required: [member, name, played, points, won]
    DayStandings:
      type: object
      properties:
        date: {type: string, format: date}
        items:
          type: array
          description: For that day alone.
          items: {$ref: '#/components/schemas/MemberStanding'}
      required: [date, items]
    GroupStandings:
      type: object
      properties:
        next:
          type: [string, 'null']
          description: Pass as `cursor` for the next page. Null on the last one.
        items:
          type: array
          description: Most wins first, and then most points.
          items: {$ref: '#/components/schemas/MemberStanding'}
        days:
          type: array
          description: Oldest first, for a chart.
          items: {$ref: '#/components/schemas/DayStandings'}
      required: [days, items, next]
    GameTotals:
      type: object
      properties:
        played: {type: integer, description: Finished chapters or rounds.}
        won: {type: integer, description: A team's win counts for its members. A team that plays alone wins nothing.}
        points: {type: integer, description: Modes that count wins give none.}
        game: {$ref: '#/components/schemas/GameId'}
        best_score:
          type: [integer, 'null']
          description: The most points possible, if that is known of every chapter or round.
      required: [best_score, game, played, points, won]
    SessionTotals:
      type: object
      properties:
        played: {type: integer, description: Finished chapters or rounds.}
        won: {type: integer, description: A team's win counts for its members. A team that plays alone wins nothing.}
        points: {type: integer, description: Modes that count wins give none.}
        game: {$ref: '#/components/schemas/GameId'}
        best_score:
          type: [integer, 'null']
          description: The most points possible, if that is known of every chapter or round.
        session: {type: string}
        date: {type: string, format: date}
      required: [best_score, date, game, played, points, session, won]
    MemberRecord:
      type: object
      properties:
        member: {type: string}
        name: {type: string}
        games:
          type: array
          items: {$ref: '#/components/schemas/GameTotals'}
        sessions:
          type: array
          description: Latest first.
          items: {$ref: '#/components/schemas/SessionTotals'}
      required: [games, member, name, sessions]
    ModeTeam:
      type: object
      properties:
        id: {type: string}
        name: {type: string}
      required: [id, name]
    Mode:
      type: object
      properties:
        id: {$ref: '#/components/schemas/ModeId'}
        name: {type: string}
        text: {type: string}
        min_players: {type: integer, description: The fewest that can play it.}
        min_players_with_deck: {type: integer, description: 'The fewest if the session has a deck, which lets the computer
            take part.'}
        teams:
          type: array
          description: Empty unless teams play against each other.
          items: {$ref: '#/components/schemas/ModeTeam'}
      required: [id, min_players, min_players_with_deck, name, teams, text]
    GameRule:
      type: object
      properties:
        id: {type: string, description: 'As named by a refusal, such as `U6` or `H9`.'}
        text: {type: string}
        house: {type: boolean, description: 'Ours, not the rulebook''s.'}
        about_others: {type: boolean, description: It says nothing to someone who plays alone.}
      required: [about_others, house, id, text]
    ModeDefault:
      type: object
      properties:
        mode: {$ref: '#/components/schemas/ModeId'}
        value:
          type: [boolean, integer, string]
      required: [mode, value]
    Choice:
      type: object
      properties:
        value:
          type: [boolean, integer, string]
        label: {type: string}
        text: {type: string}
      required: [label, text, value]
    Setting:
      type: object
      properties:
        name: {type: string, description: A key of `house_rules`.}
        rule: {type: string}
        label: {type: string}
        default:
          type: [boolean, integer, string]
        mode_defaults:
          type: array
          description: The modes that have another default.
          items: {$ref: '#/components/schemas/ModeDefault'}
        modes:
          type: array
          description: The modes in which it matters.
          items: {$ref: '#/components/schemas/ModeId'}
        choices:
          type: array
          items: {$ref: '#/components/schemas/Choice'}
      required: [choices, default, label, mode_defaults, modes, name, rule]
    Game:
      type: object
      properties:
        id: {$ref: '#/components/schemas/GameId'}
        name: {type: string}
        min_players: {type: integer}
        max_players: {type: integer}
        modes:
          type: array
          description: The first is the default.
          items: {$ref: '#/components/schemas/Mode'}
        how_to_play:
          type: array
          items: {type: string}
        questions:
          type: array
          description: What the players have to answer, in a game that asks.
          items: {type: string}
        question_topics:
          type: array
          description: Each of `questions` in one word.
          items: {type: string}
        evidence_question:
          type: [integer, 'null']
          description: The question, from 1, that can be answered with cards.
        verdict_points:
          type: object
          description: What each verdict on an answer is worth, in a game that asks.
          additionalProperties: {type: integer}
        rules:
          type: array
          items: {$ref: '#/components/schemas/GameRule'}
        settings:
          type: array
          items: {$ref: '#/components/schemas/Setting'}
      required: [evidence_question, how_to_play, id, max_players, min_players, modes, name, question_topics, questions, rules,
        settings, verdict_points]
    GameList:
      type: object
      properties:
        next:
          type: [string, 'null']
          description: Pass as `cursor` for the next page. Null on the last one.
        items:
          type: array
          items: {$ref: '#/components/schemas/Game'}
      required: [items, next]
    Health:
      type: object
      properties:
        status:
          type: string
          enum: [ok]
        version: {type: string}
        private: {type: boolean, description: Creating sessions and decks needs the owner key.}
      required: [private, status, version]
  responses:
    Error400:
      description: |-
        Bad Request.

        - `invalid_json`: The body is not JSON.
        - `bad_request`: The request is not valid HTTP for this route.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example: {status: 400, title: Bad Request, detail: 'That is not valid JSON, or it is cut short (line 1, column 10).',
            code: invalid_json}
    Error401:
      description: |-
        Unauthorized.

        - `token_needed`: No token was sent.
        - `unknown_token`: The token or key is unknown, or its device was dropped.
        - `owner_key_needed`: The route needs the owner key.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example: {status: 401, title: Unauthorized, detail: 'Send a token in the header “Authorization: Bearer …”.', code: token_needed}
    Error403:
      description: |-
        Forbidden.

        - `not_allowed`: This kind of caller may not do that.
        - `not_your_seat`: It needs a certain player's or team's seat.
        - `host_only`: It needs the host.
        - `host_present`: The host has been seen within two minutes.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example: {status: 403, title: Forbidden, detail: Only the host can do that., code: host_only}
    Error404:
      description: |-
        Not Found.

        - `not_found`: No such route.
        - `session_not_found`: No such session.
        - `player_not_found`: No such player.
        - `device_not_found`: No such device.
        - `round_not_found`: No such round.
        - `card_not_found`: No such card.
        - `guess_not_found`: No such guess.
        - `deck_not_found`: No such deck.
        - `game_not_found`: No such game.
        - `group_not_found`: No such group.
        - `member_not_found`: No such member.
        - `unknown_code`: No session has that join code or TV code.
        - `chapter_not_found`: No such chapter.
        - `team_not_found`: No such team.
        - `clue_not_found`: No such clue.
        - `slot_not_found`: No card lies in that slot.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example: {status: 404, title: Not Found, detail: No game has that code. Check it with the host., code: unknown_code}
    Error405:
      description: |-
        Method Not Allowed.

        - `method_not_allowed`: The route has no such method.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example: {status: 405, title: Method Not Allowed, detail: This address does not take that method., code: method_not_allowed}
    Error408:
      description: |-
        Request Timeout.

        - `upload_timeout`: The body took too long to arrive.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    Error409:
      description: |-
        Conflict.

        - `stale_revision`: Another move has landed since `Based-On-Revision`.
        - `opens_a_secret`: A device could then read a secret, and nobody has agreed to that.
        - `nothing_to_undo`: No move is left to take back.
        - `nothing_to_redo`: No move is left to bring back.
        - `wrong_game`: The route belongs to another game.
        - `wrong_phase`: That move is not due.
        - `name_taken`: A player has that name.
        - `too_few_players`: The game needs more players.
        - `too_many_players`: The game takes no more players.
        - `player_left`: That player has left.
        - `wrong_team`: That team does not exist in this mode, or is not due to lead.
        - `secrets_in_play`: The session holds a secret that the caller may not read.
        - `host_cannot_leave`: The host's own device cannot be dropped.
        - `limit_reached`: A limit on players, devices, answers, rounds or changes has been reached.
        - `stale_notes`: Unsolved: the notes have changed since that `version`.
        - `empty_team`: Unsolved: a team would have no player.
        - `chapter_out_of_order`: Unsolved: chapters only ascend.
        - `display_full`: Unsolved: the display has too few slots left.
        - `more_than_dealt`: Unsolved: the round has fewer cards.
        - `card_not_in_chapter`: Unsolved: the chapter has no such card.
        - `card_already_displayed`: Unsolved: the card is already on display.
        - `marked_meanwhile`: Unsolved: the answer has got another verdict since `old_verdict`.
        - `reworded_meanwhile`: Unsolved: the answer or clue has got another text since `base`.
        - `answers_locked`: Unsolved: the answers are locked or frozen.
        - `unseen_drafts`: Unsolved: the team has a draft that the lock does not list.
        - `unmarked_answers`: Unsolved: an answer has no verdict.
        - `swap_used`: SOLVER: the Investigator has swapped in this round.
        - `empty_hand`: SOLVER: the move needs a card that is not in hand.
        - `card_already_played`: SOLVER: that physical card is already on a track.
        - `match_over`: SOLVER: the Competitive match has ended.
        - `master_turns_used`: SOLVER: the player has had all their turns as Master.
        - `human_master_needed`: SOLVER: Competitive has no computer Master.
        - `points_not_manual`: SOLVER: the session does not take entered points.
        - `not_in_round`: SOLVER: the player took no part in that round.
        - `deck_needed`: SOLVER: the automatic referee needs a deck.
        - `rule_needed`: SOLVER: no rule is written down.
        - `no_rule_found`: SOLVER: the computer has no rule for this deck.
        - `already_entered`: SOLVER: the session has entered that challenge before.
        - `challenge_closed`: SOLVER: the challenge takes no more tables.
        - `computer_decides`: SOLVER: nobody overrules the computer.
        - `differs_from_referee`: SOLVER: the call differs from the written rule. `overrule` insists.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example: {status: 409, title: Conflict, detail: This round deals only 2 cards. (Rule U5), code: more_than_dealt,
            rule: U5, message: This round deals only 2 cards.}
    Error413:
      description: |-
        Content Too Large.

        - `body_too_large`: The body is over 1 MB, or 16 MB for an import.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example: {status: 413, title: Content Too Large, detail: The request is larger than 1 MB., code: body_too_large}
    Error415:
      description: |-
        Unsupported Media Type.

        - `unsupported_media_type`: The body has the wrong Content-Type.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example: {status: 415, title: Unsupported Media Type, detail: 'Send the body with Content-Type: application/json.',
            code: unsupported_media_type}
    Error422:
      description: |-
        Unprocessable Content.

        - `invalid_request`: A field, parameter or header is wrong; `errors` says which.
        - `idempotency_key_reused`: The key was used with another body.
        - `invalid_export`: The file is broken or was edited.
        - `newer_format`: The file is from a newer Tableside.
        - `invalid_deck`: The deck cannot be built.
        - `rule_not_understood`: The text cannot be read as a rule; see `column` and `suggestions`.
        - `rule_too_complex`: The rule or the comparison is past the referee's limits.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example: {status: 422, title: Unprocessable Content, detail: The game has to be unsolved or solver., code: invalid_request,
            errors: {game: [The game has to be unsolved or solver.]}}
    Error429:
      description: |-
        Too Many Requests.

        - `too_many_requests`: Wait for `Retry-After` seconds.
        - `too_many_streams`: Poll with the ETag.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example: {status: 429, title: Too Many Requests, detail: Too many wrong codes. Try again in 6 s., code: too_many_requests,
            retry_after: 6}
      headers:
        Retry-After:
          description: Seconds.
          schema: {type: integer}
    Error500:
      description: |-
        Internal Server Error.

        - `internal_error`: A fault in the server.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    Error503:
      description: |-
        Service Unavailable.

        - `storage_full`: The disk is full or failing.
        - `storage_busy`: The database is locked.
        - `storage_unavailable`: The database cannot be reached.
        - `server_busy`: Too much is waiting.
        - `session_unreadable`: This one session's record is damaged, or from a newer version.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
      headers:
        Retry-After:
          description: Seconds.
          schema: {type: integer}
  parameters:
    IdempotencyKey:
      name: Idempotency-Key
      description: A repeat with the same key changes nothing and succeeds again, with the current Session, also after a restart.
        Keys are scoped to the device, method and path. The same key with another body gets 422.
      schema: {type: string, maxLength: 200}
      in: header
    RandomIdempotencyKey:
      name: Idempotency-Key
      description: A repeat with the same key gets the same session and device, with a fresh token. So the key has to be random,
        such as a UUID.
      schema: {type: string, minLength: 16, maxLength: 200}
      in: header
    BasedOnRevision:
      name: Based-On-Revision
      description: The revision that the player saw. If a move has landed since, this one gets 409.
      schema: {type: integer, minimum: 0}
      in: header
    LastEventId:
      name: Last-Event-ID
      description: The `id` of the last event received. With `log`, the items after it come first.
      schema: {type: integer, minimum: 0}
      in: header
    IfNoneMatch:
      name: If-None-Match
      description: An earlier ETag.
      schema: {type: string}
      in: header
  securitySchemes:
    deviceToken: {type: http, scheme: bearer, description: 'One device''s token in one session, as from `createSession` or
        `joinSession`.'}
    watchKey: {type: http, scheme: bearer, description: A session's read-only key.}
    groupKey: {type: http, scheme: bearer, description: 'A group''s `key` or `member_key`. It lets a device into its sessions,
        but opens no secret.'}
    challengeKey: {type: http, scheme: bearer, description: From `createChallenge`. It closes that challenge.}
    ownerKey: {type: http, scheme: bearer, description: Printed when the server starts. It opens no secret.}
    watchKeyInQuery: {type: apiKey, in: query, name: key, description: 'The watch key, for EventSource.'}
