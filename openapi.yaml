# Generated: python -m tableside.resources.document > openapi.yaml
openapi: 3.1.0
info:
  description: |
    A scorekeeper and referee beside the physical cards of *Unsolved: Hunt for the Truth* and *SOLVER*. It is unofficial.

    ## First steps
    1. `createSession` answers with a `token`. Send it as `Authorization: Bearer TOKEN`.
    2. Every move answers with the Session. Its `prompt` says what happens next, and its `actions` are ready-made
       requests, so a client needs no game rules.
    3. Others call `joinSession` with the `join_code`, then `moveSeat`. An overlay needs only the `watch_key` and `streamSession`.

    ## Glossary
    | Word | Meaning |
    |---|---|
    | Session | One group playing one game. It is the same for every viewer and holds no secret. |
    | Device | One phone or client, with its own token. The **host** is the device that manages the others. |
    | Seat | A player's place, held by one device. Secrets open to seats, never to the host or the owner as such. |
    | Move | A write that changes the game. It is on disk before it is answered, and undo takes it back. |
    | Revision | Rises with every write. Devices, seats, codes, hosting, rules, notes and unlocked answers raise it too, but are not moves. |
    | Round | **Unsolved:** one deal within a chapter. **SOLVER:** one secret rule, which its rulebook calls a game. |
    | Guess | **Unsolved:** a team's answer to one of five questions, with a *verdict*. **SOLVER:** a try at the rule, with *feedback*. |
    | Chapter, display | Unsolved: a third of the case, and its up to 12 face-up cards. |
    | Track | SOLVER: `main` holds the cards that fit the rule, and `error` the others. |
    | Referee | SOLVER: who judges. `master` is a person, `assisted` is the app by the Master's written rule, and `computer` is the app by its own. |
    | Ruling | A 409 that names its `rule`. `U` and `S` rules are the rulebooks'; `H` rules are house rules. `getGame` lists them. |

    ## Conventions
    - JSON, snake_case, UTC times and opaque ids. Tolerate new fields and enum values.
    - Names and labels hold at most 200 characters, and other text 10,000. A body holds at most 1 MB (an import 16 MB), nested at most 32 deep.
    - A list is `{"items": [...], "next": cursor or null}`. Pass `next` as `cursor` until it is null.
    - Errors are `application/problem+json`. Show `detail`, and branch on `code`. A refused write changes nothing.
    - After a 429, a 503 or a lost connection, send the write again with the same `Idempotency-Key`. It counts once.
    - Any origin may call the API (CORS). No cookies are used.

    ## The stream
    `streamSession` answers with server-sent events:

    ```
    event: session
    id: 12
    data: {"id": "…", "revision": 12, …}
    ```

    - `id` is the revision, and `data` is the whole Session on one line. The first event comes at once, and another follows each change.
      A slow reader may skip revisions, but always gets the latest. `Last-Event-ID` is not needed.
    - A comment line arrives after 15 seconds of quiet.
    - The server ends a stream after at most 90 seconds, at shutdown, when the device is dropped or the watch key renewed, and when the
      session is deleted. Reconnect: a 401 or 404 then says that it is over.
    - Trust the first event of a new stream even if its revision is lower than yours, which happens after a backup is restored.
    - `EventSource` cannot send headers, so it needs the watch key as `?key=`.
    - With `Stream-Mode: snapshot` the stream ends after its first event. Poll `getSession` with `If-None-Match`.
  title: Tableside
  version: 1.0.0
servers:
- {url: /, description: Your own server.}
tags:
- {name: sessions, description: 'A session is one group playing one game, over any number of evenings.'}
- {name: devices, description: Each phone is a device with its own token. A seat is a player's place.}
- {name: unsolved, description: 'Unsolved: a round is one deal, and a guess is one answer.'}
- {name: solver, description: 'SOLVER: a round is one secret rule, and a guess is a try at it.'}
- {name: records, description: 'Scores, and files to keep.'}
- {name: decks, description: The games and their cards. These routes keep no session state.}
- {name: rules, description: SOLVER's automatic referee. These routes keep no session state.}
- {name: service, description: The server itself.}
paths:
  /api/v1/sessions:
    post:
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Hosted'}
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
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewSession'}
      summary: Create a session
      description: 'The calling device becomes its host, and starts with every seat. Needs no token, unless the server is
        private: then it needs the owner key.'
      tags: [sessions]
      operationId: createSession
      security:
      - {}
      - ownerKey: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
    get:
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
              schema: {$ref: '#/components/schemas/SessionList'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '422': {$ref: '#/components/responses/Error422'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
      summary: List this server's sessions
      description: Newest first, and at most 50 a page. Needs the owner key.
      tags: [sessions]
      operationId: listSessions
      security:
      - ownerKey: []
  /api/v1/sessions/{session_id}:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Session'}
          headers:
            ETag:
              description: Changes with the revision.
              schema: {type: string}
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
      summary: Read a session
      description: It is the same for every viewer, and holds no secret. Needs a token of this session, its watch key or the
        owner key.
      tags: [sessions]
      operationId: getSession
      security:
      - deviceToken: []
      - watchKey: []
      - watchKeyInQuery: []
      - ownerKey: []
      parameters:
      - {$ref: '#/components/parameters/IfNoneMatch'}
    parameters:
    - in: path
      name: session_id
      required: true
      schema: {type: string, minLength: 1}
    delete:
      responses:
        '204': {description: No Content}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
      summary: Delete a session for good
      tags: [sessions]
      operationId: deleteSession
      description: Only the host or the server's owner can do that.
      security:
      - deviceToken: []
      - ownerKey: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
  /api/v1/sessions/{session_id}/stream:
    get:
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
              schema: {type: string}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
      summary: Follow a session as it changes
      description: Sends the Session at once, and again on each change. Needs a token of this session, its watch key or the
        owner key.
      tags: [sessions]
      operationId: streamSession
      security:
      - deviceToken: []
      - watchKey: []
      - watchKeyInQuery: []
      - ownerKey: []
    parameters:
    - in: path
      name: session_id
      required: true
      schema: {type: string, minLength: 1}
  /api/v1/sessions/{session_id}/log:
    get:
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
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '422': {$ref: '#/components/responses/Error422'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
      summary: Read what has happened
      description: Oldest first. Writes of notes and unlocked answers raise the revision, but are not listed. Needs a token
        of this session, its watch key or the owner key.
      tags: [sessions]
      operationId: getLog
      security:
      - deviceToken: []
      - watchKey: []
      - watchKeyInQuery: []
      - ownerKey: []
    parameters:
    - in: path
      name: session_id
      required: true
      schema: {type: string, minLength: 1}
  /api/v1/sessions/{session_id}/undo:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Session'}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
      summary: Take back the last move
      description: It needs the right that the move needed. Needs a seat at this table, or the host.
      tags: [sessions]
      operationId: undo
      security:
      - deviceToken: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
      - {$ref: '#/components/parameters/BasedOnRevision'}
    parameters:
    - in: path
      name: session_id
      required: true
      schema: {type: string, minLength: 1}
  /api/v1/sessions/{session_id}/redo:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Session'}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
      summary: Bring back the last undone move
      description: It needs the right that the move needed. Needs a seat at this table, or the host.
      tags: [sessions]
      operationId: redo
      security:
      - deviceToken: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
      - {$ref: '#/components/parameters/BasedOnRevision'}
    parameters:
    - in: path
      name: session_id
      required: true
      schema: {type: string, minLength: 1}
  /api/v1/sessions/{session_id}/players:
    post:
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Session'}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewPlayer'}
      summary: Add a player
      description: They take the last seat, which waits on the host's device. Only the host can do that.
      tags: [sessions]
      operationId: addPlayer
      security:
      - deviceToken: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
      - {$ref: '#/components/parameters/BasedOnRevision'}
    parameters:
    - in: path
      name: session_id
      required: true
      schema: {type: string, minLength: 1}
  /api/v1/sessions/{session_id}/players/{player_id}:
    patch:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Session'}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/PlayerChange'}
      summary: Rename a player, change their team, or let them leave or come back
      tags: [sessions]
      operationId: updatePlayer
      description: Only the host can do that.
      security:
      - deviceToken: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
      - {$ref: '#/components/parameters/BasedOnRevision'}
    parameters:
    - in: path
      name: session_id
      required: true
      schema: {type: string, minLength: 1}
    - in: path
      name: player_id
      required: true
      schema: {type: string, minLength: 1}
  /api/v1/joins:
    post:
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Joined'}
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
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Join'}
      summary: Join a session by its code
      description: The new device has no seat until it claims one. Wrong codes are rate-limited. Needs no token.
      tags: [devices]
      operationId: joinSession
      security: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
  /api/v1/sessions/{session_id}/players/{player_id}/device:
    put:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Session'}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/SeatChange'}
      summary: Claim a seat, or move one
      description: Any device may claim a seat that is `claimable`. Every other transfer is the host's. Needs a device that
        has joined this session.
      tags: [devices]
      operationId: moveSeat
      security:
      - deviceToken: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
    parameters:
    - in: path
      name: session_id
      required: true
      schema: {type: string, minLength: 1}
    - in: path
      name: player_id
      required: true
      schema: {type: string, minLength: 1}
  /api/v1/sessions/{session_id}/devices:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/DeviceList'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
      summary: List the devices at the table
      tags: [devices]
      operationId: listDevices
      description: Needs a seat at this table, or the host.
      security:
      - deviceToken: []
    parameters:
    - in: path
      name: session_id
      required: true
      schema: {type: string, minLength: 1}
    post:
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Hosted'}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
      summary: Get a host token for a session
      description: The new device becomes the host, with no seat. The table is told. Needs the owner key.
      tags: [devices]
      operationId: hostAsOwner
      security:
      - ownerKey: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
  /api/v1/sessions/{session_id}/devices/{device_id}:
    delete:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Session'}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
      summary: Drop a device
      description: Its token stops working, its streams end, and its seats fall vacant. Only the host can do that.
      tags: [devices]
      operationId: dropDevice
      security:
      - deviceToken: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
    parameters:
    - in: path
      name: session_id
      required: true
      schema: {type: string, minLength: 1}
    - in: path
      name: device_id
      required: true
      schema: {type: string, minLength: 1}
  /api/v1/sessions/{session_id}/host:
    put:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Session'}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/DeviceChoice'}
      summary: Hand over the hosting, or take it over
      description: A seated device may take over once the host has made no request for two minutes. Needs a seat at this table,
        or the host.
      tags: [devices]
      operationId: changeHost
      security:
      - deviceToken: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
    parameters:
    - in: path
      name: session_id
      required: true
      schema: {type: string, minLength: 1}
  /api/v1/sessions/{session_id}/invitation:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Invitation'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
      summary: Read the join code, the watch key and their links
      tags: [devices]
      operationId: getInvitation
      description: Only the host or the server's owner can do that.
      security:
      - deviceToken: []
      - ownerKey: []
    parameters:
    - in: path
      name: session_id
      required: true
      schema: {type: string, minLength: 1}
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Invitation'}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Renewal'}
      summary: Renew the join code
      description: Devices that have joined stay. Only the host or the server's owner can do that.
      tags: [devices]
      operationId: renewInvitation
      security:
      - deviceToken: []
      - ownerKey: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
  /api/v1/sessions/{session_id}/chapters:
    post:
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Session'}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewChapter'}
      summary: Start a chapter
      tags: [unsolved]
      operationId: startChapter
      description: Needs a seat at this table, or the host.
      security:
      - deviceToken: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
      - {$ref: '#/components/parameters/BasedOnRevision'}
    parameters:
    - in: path
      name: session_id
      required: true
      schema: {type: string, minLength: 1}
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ChapterList'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '409': {$ref: '#/components/responses/Error409'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
      summary: List the chapters played here
      tags: [unsolved]
      operationId: listChapters
      description: Needs a token of this session, its watch key or the owner key.
      security:
      - deviceToken: []
      - watchKey: []
      - watchKeyInQuery: []
      - ownerKey: []
  /api/v1/sessions/{session_id}/chapters/{number}:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Chapter'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '409': {$ref: '#/components/responses/Error409'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
      summary: Read a chapter
      tags: [unsolved]
      operationId: getChapter
      description: Needs a token of this session, its watch key or the owner key.
      security:
      - deviceToken: []
      - watchKey: []
      - watchKeyInQuery: []
      - ownerKey: []
    parameters:
    - in: path
      name: session_id
      required: true
      schema: {type: string, minLength: 1}
    - in: path
      name: number
      required: true
      schema: &id001 {type: integer, minimum: 1}
      description: The chapter in Unsolved, or the round in SOLVER.
    patch:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Session'}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ChapterChange'}
      summary: Name the lead, skip to the questions, or finish the marking
      tags: [unsolved]
      operationId: updateChapter
      description: Needs a seat at this table, or the host.
      security:
      - deviceToken: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
      - {$ref: '#/components/parameters/BasedOnRevision'}
  /api/v1/sessions/{session_id}/chapters/{number}/rounds:
    post:
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Session'}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/RoundResult'}
      summary: End the round in play
      tags: [unsolved]
      operationId: endChapterRound
      description: Needs a seat at this table, or the host.
      security:
      - deviceToken: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
      - {$ref: '#/components/parameters/BasedOnRevision'}
    parameters:
    - in: path
      name: session_id
      required: true
      schema: {type: string, minLength: 1}
    - in: path
      name: number
      required: true
      schema: *id001
      description: The chapter in Unsolved, or the round in SOLVER.
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ChapterRoundList'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '409': {$ref: '#/components/responses/Error409'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
      summary: List a chapter's finished rounds
      tags: [unsolved]
      operationId: listChapterRounds
      description: Needs a token of this session, its watch key or the owner key.
      security:
      - deviceToken: []
      - watchKey: []
      - watchKeyInQuery: []
      - ownerKey: []
  /api/v1/sessions/{session_id}/chapters/{number}/rounds/{round_number}:
    patch:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Session'}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/RoundResult'}
      summary: Correct what a round put on display
      tags: [unsolved]
      operationId: correctChapterRound
      description: Needs a seat at this table, or the host.
      security:
      - deviceToken: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
      - {$ref: '#/components/parameters/BasedOnRevision'}
    parameters:
    - in: path
      name: session_id
      required: true
      schema: {type: string, minLength: 1}
    - in: path
      name: number
      required: true
      schema: *id001
      description: The chapter in Unsolved, or the round in SOLVER.
    - in: path
      name: round_number
      required: true
      schema: {type: integer, minimum: 1}
      description: The round within the chapter.
  /api/v1/sessions/{session_id}/displays:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/DisplayList'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '409': {$ref: '#/components/responses/Error409'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
      summary: List the displays, one for each chapter
      tags: [unsolved]
      operationId: listDisplays
      description: Needs a token of this session, its watch key or the owner key.
      security:
      - deviceToken: []
      - watchKey: []
      - watchKeyInQuery: []
      - ownerKey: []
    parameters:
    - in: path
      name: session_id
      required: true
      schema: {type: string, minLength: 1}
  /api/v1/sessions/{session_id}/displays/{number}:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Display'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '409': {$ref: '#/components/responses/Error409'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
      summary: Read a chapter's display
      tags: [unsolved]
      operationId: getDisplay
      description: Needs a token of this session, its watch key or the owner key.
      security:
      - deviceToken: []
      - watchKey: []
      - watchKeyInQuery: []
      - ownerKey: []
    parameters:
    - in: path
      name: session_id
      required: true
      schema: {type: string, minLength: 1}
    - in: path
      name: number
      required: true
      schema: *id001
      description: The chapter in Unsolved, or the round in SOLVER.
  /api/v1/sessions/{session_id}/chapters/{number}/guesses:
    post:
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/WrittenAnswer'}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewAnswer'}
      summary: Type an answer, or mark one from paper
      description: A `text` needs the team's seat, and is not a move. A `verdict` alone is a move, made during the marking.
        Needs a seat at this table, or the host.
      tags: [unsolved]
      operationId: addAnswer
      security:
      - deviceToken: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
      - {$ref: '#/components/parameters/BasedOnRevision'}
    parameters:
    - in: path
      name: session_id
      required: true
      schema: {type: string, minLength: 1}
    - in: path
      name: number
      required: true
      schema: *id001
      description: The chapter in Unsolved, or the round in SOLVER.
    get:
      parameters:
      - in: query
        name: team
        description: Only this team's answers.
        schema:
          type: string
          enum: [a, b]
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/AnswerList'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '409': {$ref: '#/components/responses/Error409'}
        '422': {$ref: '#/components/responses/Error422'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
      summary: List answers
      description: The caller's own teams', and all of them once every team has locked. Needs a seat at this table.
      tags: [unsolved]
      operationId: listAnswers
      security:
      - deviceToken: []
  /api/v1/sessions/{session_id}/chapters/{number}/guesses/{guess_id}:
    patch:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/WrittenAnswer'}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/AnswerChange'}
      summary: Reword an answer, or give it a verdict
      description: A `text` needs the team's seat, and is not a move. A `verdict` is a move, and waits for every lock. Needs
        a seat at this table, or the host.
      tags: [unsolved]
      operationId: updateAnswer
      security:
      - deviceToken: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
      - {$ref: '#/components/parameters/BasedOnRevision'}
    parameters:
    - in: path
      name: session_id
      required: true
      schema: {type: string, minLength: 1}
    - in: path
      name: number
      required: true
      schema: *id001
      description: The chapter in Unsolved, or the round in SOLVER.
    - in: path
      name: guess_id
      required: true
      schema: {type: string, minLength: 1}
    delete:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/WrittenAnswer'}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
      summary: Remove an unlocked answer, or a mark from paper
      description: Only the second is a move. Needs a seat at this table, or the host.
      tags: [unsolved]
      operationId: removeAnswer
      security:
      - deviceToken: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
      - {$ref: '#/components/parameters/BasedOnRevision'}
  /api/v1/sessions/{session_id}/chapters/{number}/locks/{team}:
    put:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Session'}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Lock'}
      summary: Lock a team's answers
      description: Only that team can. The last lock starts the marking, and freezes every text for good. Needs a seat at
        this table, or the host.
      tags: [unsolved]
      operationId: lockAnswers
      security:
      - deviceToken: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
      - {$ref: '#/components/parameters/BasedOnRevision'}
    parameters:
    - in: path
      name: session_id
      required: true
      schema: {type: string, minLength: 1}
    - in: path
      name: number
      required: true
      schema: *id001
      description: The chapter in Unsolved, or the round in SOLVER.
    - in: path
      name: team
      required: true
      schema: &id002
        type: string
        enum: [a, b]
    delete:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Session'}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
      summary: Unlock a team's answers
      description: Only that team can, and only before the last lock. Needs a seat at this table, or the host.
      tags: [unsolved]
      operationId: unlockAnswers
      security:
      - deviceToken: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
      - {$ref: '#/components/parameters/BasedOnRevision'}
  /api/v1/sessions/{session_id}/chapters/{number}/notes/{team}:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Notes'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '409': {$ref: '#/components/responses/Error409'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
      summary: Read a team's notes
      description: They are its own until the chapter is scored. Needs a seat at this table.
      tags: [unsolved]
      operationId: getNotes
      security:
      - deviceToken: []
    parameters:
    - in: path
      name: session_id
      required: true
      schema: {type: string, minLength: 1}
    - in: path
      name: number
      required: true
      schema: *id001
      description: The chapter in Unsolved, or the round in SOLVER.
    - in: path
      name: team
      required: true
      schema: *id002
    put:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Notes'}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewNotes'}
      summary: Write a team's notes
      description: Only that team can. Needs a seat at this table.
      tags: [unsolved]
      operationId: writeNotes
      security:
      - deviceToken: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
  /api/v1/sessions/{session_id}/rounds:
    post:
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Session'}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewRound'}
      summary: Start a round
      tags: [solver]
      operationId: startRound
      description: Needs a seat at this table, or the host.
      security:
      - deviceToken: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
      - {$ref: '#/components/parameters/BasedOnRevision'}
    parameters:
    - in: path
      name: session_id
      required: true
      schema: {type: string, minLength: 1}
    get:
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
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '409': {$ref: '#/components/responses/Error409'}
        '422': {$ref: '#/components/responses/Error422'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
      summary: List the rounds
      tags: [solver]
      operationId: listRounds
      description: Needs a token of this session, its watch key or the owner key.
      security:
      - deviceToken: []
      - watchKey: []
      - watchKeyInQuery: []
      - ownerKey: []
  /api/v1/sessions/{session_id}/rounds/{number}:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Round'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '409': {$ref: '#/components/responses/Error409'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
      summary: Read a round
      tags: [solver]
      operationId: getRound
      description: Needs a token of this session, its watch key or the owner key.
      security:
      - deviceToken: []
      - watchKey: []
      - watchKeyInQuery: []
      - ownerKey: []
    parameters:
    - in: path
      name: session_id
      required: true
      schema: {type: string, minLength: 1}
    - in: path
      name: number
      required: true
      schema: *id001
      description: The chapter in Unsolved, or the round in SOLVER.
    patch:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Session'}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/RoundChange'}
      summary: Void or concede a round, reveal its rule, or enter its points
      description: A written rule shows at once if the Master's device ends the round. Otherwise it waits for their `reveal`.
        Needs a seat at this table, or the host.
      tags: [solver]
      operationId: updateRound
      security:
      - deviceToken: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
      - {$ref: '#/components/parameters/BasedOnRevision'}
  /api/v1/sessions/{session_id}/rounds/{number}/secret:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SecretRule'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '409': {$ref: '#/components/responses/Error409'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
      summary: Read the secret rule
      description: Only the Master's device can, until it is revealed. Needs a token of this session, its watch key or the
        owner key.
      tags: [solver]
      operationId: getSecretRule
      security:
      - deviceToken: []
      - watchKey: []
      - watchKeyInQuery: []
      - ownerKey: []
    parameters:
    - in: path
      name: session_id
      required: true
      schema: {type: string, minLength: 1}
    - in: path
      name: number
      required: true
      schema: *id001
      description: The chapter in Unsolved, or the round in SOLVER.
    put:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SecretRule'}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewSecretRule'}
      summary: Write the secret rule
      description: Only the Master's device can. An edit after the opening card is announced. Needs a seat at this table.
      tags: [solver]
      operationId: writeSecretRule
      security:
      - deviceToken: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
  /api/v1/sessions/{session_id}/rounds/{number}/cards:
    post:
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Session'}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/CardPlay'}
      summary: Play the opening card, or the card of whoever's turn it is
      description: In an `assisted` round, giving a `track` needs the Master's seat. Needs a seat at this table, or the host.
      tags: [solver]
      operationId: playCard
      security:
      - deviceToken: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
      - {$ref: '#/components/parameters/BasedOnRevision'}
    parameters:
    - in: path
      name: session_id
      required: true
      schema: {type: string, minLength: 1}
    - in: path
      name: number
      required: true
      schema: *id001
      description: The chapter in Unsolved, or the round in SOLVER.
  /api/v1/sessions/{session_id}/rounds/{number}/cards/{position}:
    patch:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Session'}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/CardPlay'}
      summary: Correct a card
      description: Later turns stay. A referee judges the later cards again, and the announcement says which moved. Needs
        a seat at this table, or the host.
      tags: [solver]
      operationId: correctCard
      security:
      - deviceToken: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
      - {$ref: '#/components/parameters/BasedOnRevision'}
    parameters:
    - in: path
      name: session_id
      required: true
      schema: {type: string, minLength: 1}
    - in: path
      name: number
      required: true
      schema: *id001
      description: The chapter in Unsolved, or the round in SOLVER.
    - in: path
      name: position
      required: true
      schema: {type: integer, minimum: 1}
      description: From 1, across both tracks.
  /api/v1/sessions/{session_id}/rounds/{number}/actions:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Session'}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TurnAction'}
      summary: Draw, swap or pass, for whoever's turn it is
      tags: [solver]
      operationId: takeAction
      description: Needs a seat at this table, or the host.
      security:
      - deviceToken: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
      - {$ref: '#/components/parameters/BasedOnRevision'}
    parameters:
    - in: path
      name: session_id
      required: true
      schema: {type: string, minLength: 1}
    - in: path
      name: number
      required: true
      schema: *id001
      description: The chapter in Unsolved, or the round in SOLVER.
  /api/v1/sessions/{session_id}/rounds/{number}/guesses:
    post:
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Session'}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/GuessPlay'}
      summary: Guess the rule, for whoever's turn it is
      description: A guess that the referee cannot judge waits for the Master. With the computer as Master it is refused,
        at no cost. Needs a seat at this table, or the host.
      tags: [solver]
      operationId: makeGuess
      security:
      - deviceToken: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
      - {$ref: '#/components/parameters/BasedOnRevision'}
    parameters:
    - in: path
      name: session_id
      required: true
      schema: {type: string, minLength: 1}
    - in: path
      name: number
      required: true
      schema: *id001
      description: The chapter in Unsolved, or the round in SOLVER.
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/GuessList'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '409': {$ref: '#/components/responses/Error409'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
      summary: List a round's guesses
      tags: [solver]
      operationId: listRoundGuesses
      description: Needs a token of this session, its watch key or the owner key.
      security:
      - deviceToken: []
      - watchKey: []
      - watchKeyInQuery: []
      - ownerKey: []
  /api/v1/sessions/{session_id}/rounds/{number}/guesses/{guess_id}:
    patch:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Session'}
        '400': {$ref: '#/components/responses/Error400'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '409': {$ref: '#/components/responses/Error409'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/GuessPlay'}
      summary: Correct a guess, add its text, or give the feedback that it waits for
      tags: [solver]
      operationId: correctRoundGuess
      description: Needs a seat at this table, or the host.
      security:
      - deviceToken: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
      - {$ref: '#/components/parameters/BasedOnRevision'}
    parameters:
    - in: path
      name: session_id
      required: true
      schema: {type: string, minLength: 1}
    - in: path
      name: number
      required: true
      schema: *id001
      description: The chapter in Unsolved, or the round in SOLVER.
    - in: path
      name: guess_id
      required: true
      schema: {type: string, minLength: 1}
  /api/v1/sessions/{session_id}/rounds/{number}/recap:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Recap'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '409': {$ref: '#/components/responses/Error409'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
      summary: Look back at a round whose rule is revealed
      tags: [solver]
      operationId: getRecap
      description: Needs a token of this session, its watch key or the owner key.
      security:
      - deviceToken: []
      - watchKey: []
      - watchKeyInQuery: []
      - ownerKey: []
    parameters:
    - in: path
      name: session_id
      required: true
      schema: {type: string, minLength: 1}
    - in: path
      name: number
      required: true
      schema: *id001
      description: The chapter in Unsolved, or the round in SOLVER.
  /api/v1/sessions/{session_id}/scores:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SessionScores'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
      summary: Read the totals, and each chapter's or round's scores
      tags: [records]
      operationId: getScores
      description: Needs a token of this session, its watch key or the owner key.
      security:
      - deviceToken: []
      - watchKey: []
      - watchKeyInQuery: []
      - ownerKey: []
    parameters:
    - in: path
      name: session_id
      required: true
      schema: {type: string, minLength: 1}
  /api/v1/scores:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Scores'}
        '400': {$ref: '#/components/responses/Error400'}
        '408': {$ref: '#/components/responses/Error408'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ScoreSheets'}
      summary: Score a chapter of Unsolved that was played without the app
      description: Nothing is stored. Needs no token.
      tags: [records]
      operationId: scoreSheets
      security: []
  /api/v1/sessions/{session_id}/export:
    get:
      parameters:
      - in: query
        name: format
        description: '`json` (the default) is the whole session; `csv` is its scores.'
        schema:
          type: string
          enum: [json, csv]
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SessionExport'}
            text/csv:
              schema: {type: string}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '409': {$ref: '#/components/responses/Error409'}
        '422': {$ref: '#/components/responses/Error422'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
      summary: Export the whole session, or its scores
      description: JSON is refused while the session has a secret that the caller may not read. CSV has no spoilers. Needs
        a seat at this table.
      tags: [records]
      operationId: exportSession
      security:
      - deviceToken: []
    parameters:
    - in: path
      name: session_id
      required: true
      schema: {type: string, minLength: 1}
  /api/v1/imports:
    post:
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Hosted'}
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
      summary: Import an exported session
      description: 'It becomes a new session with the same player and guess ids, or nothing changes. Needs no token, unless
        the server is private: then it needs the owner key.'
      tags: [records]
      operationId: importSession
      security:
      - {}
      - ownerKey: []
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/SessionExport'}
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
  /api/v1/sessions/{session_id}/bgstats:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PlayLinkList'}
        '401': {$ref: '#/components/responses/Error401'}
        '403': {$ref: '#/components/responses/Error403'}
        '404': {$ref: '#/components/responses/Error404'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
      summary: List links that hand a play to the BG Stats app
      description: One for each scored chapter, or one for a SOLVER session. They have not been tried in that app. Needs a
        seat at this table.
      tags: [records]
      operationId: listPlayLinks
      security:
      - deviceToken: []
    parameters:
    - in: path
      name: session_id
      required: true
      schema: {type: string, minLength: 1}
  /api/v1/games:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/GameList'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
      summary: List the games
      tags: [decks]
      operationId: listGames
      description: Needs no token.
      security: []
  /api/v1/games/{game}:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Game'}
        '404': {$ref: '#/components/responses/Error404'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
      summary: Read a game's modes, rules and settings
      tags: [decks]
      operationId: getGame
      description: Needs no token.
      security: []
    parameters:
    - in: path
      name: game
      required: true
      schema:
        type: string
        enum: [unsolved, solver]
  /api/v1/decks:
    get:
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
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
      summary: List the built-in decks
      description: With the owner key, the stored ones follow, at most 20 a page. Needs no token.
      tags: [decks]
      operationId: listDecks
      security:
      - {}
      - ownerKey: []
    post:
      parameters:
      - in: query
        name: name
        description: The name of a deck that is sent as CSV.
        schema: {type: string, maxLength: 200}
        required: false
      - {$ref: '#/components/parameters/IdempotencyKey'}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Deck'}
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
      summary: Describe a SOLVER deck, as JSON or as a CSV file
      description: 'Decks never change. They are unlisted, and reached by id. Needs no token, unless the server is private:
        then it needs the owner key.'
      tags: [decks]
      operationId: createDeck
      security:
      - {}
      - ownerKey: []
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewDeck'}
          text/csv:
            schema: {type: string}
  /api/v1/decks/{deck_id}:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Deck'}
        '404': {$ref: '#/components/responses/Error404'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
      summary: Read a deck
      description: The built-in ones are `unsolved`, `standard-52` and `shapes`. Needs no token.
      tags: [decks]
      operationId: getDeck
      security: []
    parameters:
    - in: path
      name: deck_id
      required: true
      schema: {type: string, minLength: 1}
  /api/v1/decks/unsolved/chapters/{number}:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ChapterSetup'}
        '404': {$ref: '#/components/responses/Error404'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
      summary: Read how to build a chapter of Unsolved
      tags: [decks]
      operationId: getChapterSetup
      description: Needs no token.
      security: []
    parameters:
    - in: path
      name: number
      required: true
      schema: *id001
      description: The chapter in Unsolved, or the round in SOLVER.
  /api/v1/rules/readings:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Reading'}
        '400': {$ref: '#/components/responses/Error400'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/RuleText'}
      summary: Read a rule back in plain words
      tags: [rules]
      operationId: readRule
      description: Needs no token.
      security: []
  /api/v1/rules/verdicts:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Verdicts'}
        '400': {$ref: '#/components/responses/Error400'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/RuleAndTrack'}
      summary: List the cards that a rule accepts after a track
      tags: [rules]
      operationId: judgeCards
      description: Needs no token.
      security: []
  /api/v1/rules/comparisons:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Comparison'}
        '400': {$ref: '#/components/responses/Error400'}
        '404': {$ref: '#/components/responses/Error404'}
        '408': {$ref: '#/components/responses/Error408'}
        '413': {$ref: '#/components/responses/Error413'}
        '415': {$ref: '#/components/responses/Error415'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/RuleAndGuess'}
      summary: Compare a guess with a rule, exactly
      tags: [rules]
      operationId: compareRules
      description: Needs no token.
      security: []
  /api/v1/rules/suggestions:
    get:
      parameters:
      - in: query
        name: deck
        description: A SOLVER deck.
        schema: {type: string, maxLength: 200}
        required: true
      - in: query
        name: difficulty
        description: By default, some of each.
        schema:
          type: string
          enum: [easy, medium, hard]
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
        '404': {$ref: '#/components/responses/Error404'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
      summary: Suggest rules for a deck
      tags: [rules]
      operationId: suggestRules
      description: Needs no token.
      security: []
  /api/v1/rules/phrases:
    get:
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
              schema: {$ref: '#/components/schemas/PhraseGroupList'}
        '404': {$ref: '#/components/responses/Error404'}
        '422': {$ref: '#/components/responses/Error422'}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
      summary: List the phrases that a rule can be built from by tapping
      description: 'With A and B of kind `card` and E of kind `earlier`, these always read, also nested: `(A) and (B)`, `(A)
        or (B)`, `not (A)`, `if E then (A), otherwise (B)`. A `pattern` is a whole rule. Needs no token.'
      tags: [rules]
      operationId: listPhrases
      security: []
  /api/v1/health:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Health'}
        '500': {$ref: '#/components/responses/Error500'}
      summary: Check that the server is up
      tags: [service]
      operationId: getHealth
      description: Needs no token.
      security: []
  /api/v1/openapi.json:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {type: object}
        '429': {$ref: '#/components/responses/Error429'}
        '500': {$ref: '#/components/responses/Error500'}
        '503': {$ref: '#/components/responses/Error503'}
      summary: Read this document
      tags: [service]
      operationId: getOpenApi
      description: Needs no token.
      security: []
components:
  schemas:
    Problem:
      type: object
      properties:
        status: {type: integer}
        title: {type: string}
        detail: {type: string, description: A sentence fit for the table.}
        code:
          type: string
          enum: [invalid_json, bad_request, token_needed, unknown_token, owner_key_needed, not_allowed, not_your_seat, host_only,
            host_present, not_found, session_not_found, player_not_found, device_not_found, chapter_not_found, team_not_found,
            round_not_found, card_not_found, guess_not_found, deck_not_found, game_not_found, unknown_code, method_not_allowed,
            upload_timeout, stale_revision, stale_notes, nothing_to_undo, nothing_to_redo, wrong_game, wrong_phase, name_taken,
            too_few_players, too_many_players, player_left, wrong_team, empty_team, chapter_out_of_order, display_full, more_than_dealt,
            card_not_in_chapter, card_already_displayed, answers_locked, unmarked_answers, swap_used, empty_hand, card_already_played,
            match_over, master_turns_used, human_master_needed, points_not_manual, not_in_round, deck_needed, rule_needed,
            no_rule_found, computer_decides, differs_from_referee, secrets_in_play, host_cannot_leave, limit_reached, body_too_large,
            unsupported_media_type, invalid_request, idempotency_key_reused, invalid_deck, invalid_export, newer_format, rule_not_understood,
            rule_too_complex, too_many_requests, too_many_streams, internal_error, storage_full, storage_busy, storage_unavailable,
            server_busy, session_unreadable]
          description: Stable. Each response lists its own.
        rule: {type: string, description: 'For a ruling: `U` and `S` rules are printed, `H` rules are house rules.'}
        errors:
          type: object
          description: Messages by field, such as `players.0.name`.
          additionalProperties:
            type: array
            items: {type: string}
        column: {type: integer, description: 'Where a rule''s text went wrong, from 1.'}
        suggestions:
          type: array
          description: Words or whole rules that may have been meant.
          items: {type: string}
        retry_after: {type: integer, description: 'Seconds, as in the header.'}
      required: [code, detail, status, title]
    PaginationMetadata:
      type: object
      properties:
        total: {type: integer, description: Total number of items.}
        total_pages: {type: integer, description: Total number of pages.}
        first_page: {type: integer, description: First available page number.}
        last_page: {type: integer, description: Last available page number.}
        page: {type: integer, description: Current page number.}
        previous_page: {type: integer, description: Previous page number.}
        next_page: {type: integer, description: Next page number.}
      additionalProperties: false
    NewPlayer:
      type: object
      properties:
        name: {type: string, minLength: 1, maxLength: 200, description: 'No two players may have the same, whatever its case,
            spacing or Unicode form.'}
        team:
          type: string
          enum: [a, b]
          description: Unsolved only. By default, the smaller team.
        active: {type: boolean, description: By default true.}
      required: [name]
      additionalProperties: false
    NewHouseRules:
      type: object
      properties:
        opening_card_counts: {type: boolean, description: H8. By default true.}
        guess_cost:
          type: string
          enum: [no_draw, discard]
          description: H9. By default `no_draw`.
        points:
          type: string
          enum: [balanced, equal, manual]
          description: H14. By default `balanced`.
        laps: {type: integer, minimum: 1, maximum: 5, description: H15. By default 1.}
        equivalence:
          type: string
          enum: [always, from_here]
          description: H19. By default `always`.
      additionalProperties: false
    NewSession:
      type: object
      properties:
        game:
          type: string
          enum: [unsolved, solver]
        players:
          type: array
          maxItems: 64
          description: Clockwise. An Unsolved session with none only keeps scores.
          items: {$ref: '#/components/schemas/NewPlayer'}
        mode:
          type: string
          enum: [cooperative, teams, casual, competitive]
          description: 'Unsolved: `cooperative` or `teams`. SOLVER: `casual`, `competitive` or `cooperative`.'
        title: {type: string, maxLength: 200}
        deck: {type: string, maxLength: 200, description: SOLVER needs one only for naming cards and for the automatic referee.}
        house_rules: {$ref: '#/components/schemas/NewHouseRules'}
      required: [game]
      additionalProperties: false
    HouseRules:
      type: object
      properties:
        opening_card_counts: {type: boolean, description: H8. By default true.}
        guess_cost:
          type: string
          enum: [no_draw, discard]
          description: H9. By default `no_draw`.
        points:
          type: string
          enum: [balanced, equal, manual]
          description: H14. By default `balanced`.
        laps: {type: integer, minimum: 1, maximum: 5, description: H15. By default 1.}
        equivalence:
          type: string
          enum: [always, from_here]
          description: H19. By default `always`.
    Player:
      type: object
      properties:
        id: {type: string}
        name: {type: string}
        team:
          type: [string, 'null']
          enum: [a, b, null]
          description: Null in SOLVER. A change shows here at once, and applies from the next chapter.
        active: {type: boolean, description: False after leaving.}
        device:
          type: [string, 'null']
          description: The device that holds the seat. Null if that device was dropped.
        claimable: {type: boolean, description: Any device that has joined may take the seat.}
      required: [active, claimable, device, id, name, team]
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
          enum: [start_chapter, score_chapter, end_round, set_lead, skip_to_answers, lock, lock_on_paper, unlock, finish_marking,
            start_round, place_main, place_error, play_card, draw, swap, pass, guess, ask_referee, ask_master, give_feedback,
            reveal, concede, void]
          description: For laying the actions out.
        operation: {type: string, description: An operationId.}
        method:
          type: string
          enum: [POST, PUT, PATCH, DELETE]
        path: {type: string, description: From the server's root.}
        body:
          type: [object, 'null']
          description: Send it as it is, or add to it.
          additionalProperties: {}
        label: {type: string}
        enabled: {type: boolean}
        reason:
          type: [string, 'null']
          description: Why it is disabled.
        confirm:
          type: [string, 'null']
          description: 'Ask this first: the move may show something that cannot be unseen.'
        seats:
          type: [array, 'null']
          description: 'The caller needs one of these seats. Null: any.'
          items: {type: string}
        inputs:
          type: array
          description: Fields of `body` that hold a stand-in, for the player to replace.
          items: {type: string}
      required: [body, confirm, enabled, inputs, kind, label, method, operation, path, reason, seats]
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
        text: {type: string}
      required: [revision, text]
    Standing:
      type: object
      properties:
        id: {type: string, description: 'A team in Unsolved, a player in SOLVER.'}
        name: {type: string}
        points: {type: integer, description: 'Can be negative. Wins, where the unit is `wins`.'}
        rank: {type: integer, description: From 1. Ties share it.}
        right: {type: integer, description: Unsolved only.}
        wrong: {type: integer, description: Unsolved only.}
        void: {type: integer, description: Unsolved only.}
        working: {type: string, description: 'Unsolved only: the sum behind the points.'}
      required: [id, name, points, rank]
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
        unit:
          type: string
          enum: [points, wins]
        counted: {type: integer, description: 'Chapters or rounds counted. At 0 nothing is scored yet, which differs from
            0 points.'}
        unofficial: {type: boolean, description: The total follows a house rule.}
      required: [counted, final, standings, unit, unofficial, winners]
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
        id:
          type: string
          enum: [a, b]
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
      required: [cards, chapter, count, limit]
    Chapter:
      type: object
      properties:
        id: {type: string, description: 'New each time that a chapter is started, also after an undo.'}
        number: {type: integer}
        phase:
          type: string
          enum: [investigating, answering, marking, scored]
        score_only: {type: boolean}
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
          items:
            type: string
            enum: [a, b]
        on_paper:
          type: array
          description: Locked teams whose answers are on paper.
          items:
            type: string
            enum: [a, b]
        frozen: {type: boolean, description: 'The last lock has frozen the answers'' texts, even if it was undone.'}
        scores: {$ref: '#/components/schemas/Scores'}
      required: [cards_left, deal, display, frozen, id, lead, locked, number, on_paper, phase, round, rounds, score_only,
        scores, setup, skipped, teams]
    PlayedCard:
      type: object
      properties:
        position: {type: integer, description: 'From 1, across both tracks.'}
        track:
          type: string
          enum: [main, error]
        card:
          type: [string, 'null']
          description: An id in the session's deck.
        label:
          type: [string, 'null']
        player:
          type: [string, 'null']
          description: Null for the opening card.
        corrected: {type: boolean}
        counts: {type: boolean, description: False for a card played after the winning guess.}
      required: [card, corrected, counts, label, player, position, track]
    Investigator:
      type: object
      properties:
        player: {type: string}
        hand: {type: integer, description: How many cards. Which ones is never recorded.}
        swapped: {type: boolean}
        active: {type: boolean, description: False after leaving.}
      required: [active, hand, player, swapped]
    Guess:
      type: object
      properties:
        id: {type: string}
        player: {type: string}
        after_card: {type: integer, description: The position of the last card before it.}
        text:
          type: [string, 'null']
        feedback:
          type: [string, 'null']
          enum: [none, one, two_plus, solver, null]
          description: Null while it waits for the Master.
      required: [after_card, feedback, id, player, text]
    PlayerPoints:
      type: object
      properties:
        player: {type: string}
        points: {type: integer}
      required: [player, points]
    Outcome:
      type: object
      properties:
        result:
          type: string
          enum: [solved, unsolved, void]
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
      required: [cards, points, result, rule, solver, winners]
    Round:
      type: object
      properties:
        id: {type: string, description: 'New each time that a round is started, also after an undo.'}
        number: {type: integer}
        phase:
          type: string
          enum: [opening, playing, acting, awaiting_master, final_guesses, over]
        master:
          type: [string, 'null']
          description: A player. Null when the computer is Master.
        turn:
          type: [string, 'null']
          description: A player. Null before the opening card and after the end.
        referee:
          type: string
          enum: [master, assisted, computer]
        difficulty:
          type: [string, 'null']
          enum: [easy, medium, hard, null]
        counted: {type: integer, description: The cards that count toward `limit`.}
        limit: {type: integer}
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
          anyOf:
          - {$ref: '#/components/schemas/Outcome'}
          - {type: 'null'}
      required: [cards, counted, difficulty, guesses, has_rule, id, investigators, limit, master, number, outcome, phase,
        referee, rule_seen, turn]
    Session:
      type: object
      properties:
        id: {type: string}
        game:
          type: string
          enum: [unsolved, solver]
        mode:
          type: string
          enum: [cooperative, teams, casual, competitive]
        title:
          type: [string, 'null']
        deck:
          type: [string, 'null']
        house_rules: {$ref: '#/components/schemas/HouseRules'}
        created_at: {type: string, description: In UTC., format: date-time}
        revision: {type: integer, description: 'Rises with every write, also an undo.'}
        host: {type: string, description: A device.}
        players:
          type: array
          description: Clockwise.
          items: {$ref: '#/components/schemas/Player'}
        prompt: {$ref: '#/components/schemas/Prompt'}
        actions:
          type: array
          description: This phase's moves.
          items: {$ref: '#/components/schemas/Action'}
        undo:
          type: [string, 'null']
          description: The move that undo would take back.
        redo:
          type: [string, 'null']
          description: The move that redo would bring back.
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
        warnings:
          type: array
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
      required: [actions, announcements, chapter, created_at, deck, game, host, house_rules, id, mode, players, prompt, redo,
        redo_right, revision, round, scores, title, undo, undo_right, warnings]
    Hosted:
      type: object
      properties:
        session: {$ref: '#/components/schemas/Session'}
        token: {type: string, description: 'This device''s bearer token. Keep it: it cannot be read again.'}
        device: {type: string, description: This device's id.}
        join_code: {type: string}
        watch_key: {type: string}
      required: [device, join_code, session, token, watch_key]
    SessionSummary:
      type: object
      properties:
        id: {type: string}
        game:
          type: [string, 'null']
          enum: [unsolved, solver, null]
        mode:
          type: [string, 'null']
          enum: [cooperative, teams, casual, competitive, null]
        title:
          type: [string, 'null']
        players:
          type: array
          description: Names.
          items: {type: string}
        status: {type: string, description: 'What happens next, or why the session cannot be read.'}
        created_at:
          type: [string, 'null']
          description: In UTC.
          format: date-time
        updated_at:
          type: [string, 'null']
          description: In UTC.
          format: date-time
        readable: {type: boolean, description: False if its record is damaged. It can still be deleted.}
      required: [created_at, game, id, mode, players, readable, status, title, updated_at]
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
    LogItem:
      type: object
      properties:
        revision: {type: integer}
        at: {type: string, description: In UTC., format: date-time}
        type: {type: string, description: 'Such as `card_played`, `seat_moved` or `undo`.'}
        text: {type: string}
        undone: {type: boolean, description: A move that has been taken back.}
      required: [at, revision, text, type, undone]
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
        team:
          type: string
          enum: [a, b]
        active: {type: boolean, description: 'False to leave, true to come back.'}
      additionalProperties: false
    Join:
      type: object
      properties:
        code: {type: string, maxLength: 200, description: 'Case, spaces and dashes do not matter.'}
      required: [code]
      additionalProperties: false
    Joined:
      type: object
      properties:
        session: {$ref: '#/components/schemas/Session'}
        token: {type: string, description: 'This device''s bearer token. Keep it: it cannot be read again.'}
        device: {type: string, description: This device's id.}
      required: [device, session, token]
    SeatChange:
      type: object
      properties:
        device: {type: string, maxLength: 200, description: 'By default, the caller.'}
        keep: {type: boolean, description: 'On the first device: this seat is not waiting for anyone, so no joiner may claim
            it.'}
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
        reachable: {type: boolean, description: False if the server knows no address that phones can reach.}
        qr:
          type: array
          description: '`join_url` as a QR code: rows of 0 and 1, with no quiet zone.'
          items: {type: string}
      required: [join_code, join_url, qr, reachable, watch_key, watch_url]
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
        phase:
          type: string
          enum: [investigating, answering, marking, scored]
          description: '`answering` skips the rounds left, and `scored` ends the marking.'
      additionalProperties: false
    RoundResult:
      type: object
      properties:
        displayed: {type: integer, minimum: 0, maximum: 999, description: 'How many cards stay face up. By default, as many
            as `cards`.'}
        cards:
          type: array
          maxItems: 48
          description: 'Their ids: all of them, or none.'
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
        dealt: {type: integer}
        displayed: {type: integer}
        cards:
          type: array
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
    NewAnswer:
      type: object
      properties:
        text: {type: string, minLength: 1, maxLength: 10000, description: A typed answer. Give this or `verdict`.}
        verdict:
          type: string
          enum: [right, wrong, void]
        team:
          type: string
          enum: [a, b]
        question: {type: integer, minimum: 1, maximum: 5, description: '1 victim, 2 who is responsible, 3 means, 4 motive,
            5 evidence.'}
      required: [question, team]
      additionalProperties: false
    WrittenAnswer:
      type: object
      properties:
        id: {type: string}
        team:
          type: string
          enum: [a, b]
        question: {type: integer}
        text:
          type: [string, 'null']
          description: Null for a mark from paper.
        verdict:
          type: [string, 'null']
          enum: [right, wrong, void, null]
        revision: {type: integer}
      required: [id, question, revision, team, text, verdict]
    Answer:
      type: object
      properties:
        id: {type: string}
        team:
          type: string
          enum: [a, b]
        question: {type: integer}
        text:
          type: [string, 'null']
          description: Null for a mark from paper.
        verdict:
          type: [string, 'null']
          enum: [right, wrong, void, null]
      required: [id, question, team, text, verdict]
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
        verdict:
          type: string
          enum: [right, wrong, void]
      additionalProperties: false
    Lock:
      type: object
      properties:
        on_paper: {type: boolean, description: 'The team has answers on paper, to be marked without a text.'}
      additionalProperties: false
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
        version: {type: integer, minimum: 0, maximum: 1000000000, description: 'The version that was edited. Without it, the
            write always wins.'}
      required: [text]
      additionalProperties: false
    NewRound:
      type: object
      properties:
        master: {type: string, maxLength: 200, description: 'A player. By default the first seat, then clockwise.'}
        referee:
          type: string
          enum: [master, assisted, computer]
          description: By default `master`. The others need a deck.
        difficulty:
          type: string
          enum: [easy, medium, hard]
          description: Of the computer's rule. By default `medium`.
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
        warnings:
          type: array
          items: {type: string}
        revision: {type: integer}
      required: [reading, revision, rule, warnings]
    NewSecretRule:
      type: object
      properties:
        rule: {type: string, maxLength: 10000, description: An `assisted` round needs one that the app can read. Empty erases
            it.}
      required: [rule]
      additionalProperties: false
    CardPlay:
      type: object
      properties:
        track:
          type: string
          enum: [main, error]
          description: Needed with a human Master. With a referee, leave it out.
        card:
          type: [string, 'null']
          maxLength: 200
          description: An id in the session's deck. A referee needs it.
        label:
          type: [string, 'null']
          maxLength: 200
          description: Free text.
        overrule: {type: boolean, description: 'The Master''s call stands, though the referee disagrees.'}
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
        feedback:
          type: string
          enum: [none, one, two_plus, solver]
          description: Needed with a human Master. With a referee, leave it out.
        text:
          type: [string, 'null']
          maxLength: 10000
          description: The guess in words. The computer needs it.
        overrule: {type: boolean, description: 'The Master''s call stands, though the referee disagrees.'}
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
      required: [counterexample, id, note, reading]
    Recap:
      type: object
      properties:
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
        candidates:
          type: array
          description: 'Rules of the app''s pool that still fit: before any card, then after each.'
          items: {type: integer}
        guesses:
          type: array
          items: {$ref: '#/components/schemas/GuessRecap'}
      required: [candidates, guesses, misplaced, note, reading, rule]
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
        number: {type: integer, description: The chapter or round.}
        result:
          type: [string, 'null']
          enum: [solved, unsolved, void, null]
          description: SOLVER only.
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
        unit:
          type: string
          enum: [points, wins]
        counted: {type: integer, description: 'Chapters or rounds counted. At 0 nothing is scored yet, which differs from
            0 points.'}
        unofficial: {type: boolean, description: The total follows a house rule.}
        breakdown:
          type: array
          description: Chapters that are being marked or are scored, and rounds that are over.
          items: {$ref: '#/components/schemas/PartScores'}
      required: [breakdown, counted, final, standings, unit, unofficial, winners]
    SheetMark:
      type: object
      properties:
        question: {type: integer, minimum: 1, maximum: 5}
        verdict:
          type: string
          enum: [right, wrong, void]
      required: [question, verdict]
      additionalProperties: false
    Sheet:
      type: object
      properties:
        team:
          type: string
          enum: [a, b]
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
          maxItems: 2
          description: One for each team.
          items: {$ref: '#/components/schemas/Sheet'}
      required: [sheets]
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
      required: [family, name, values]
    Attribute:
      type: object
      properties:
        name: {type: string}
        values:
          type: array
          items:
            type: [string, integer]
        labels:
          type: array
          description: How each of `values` is printed.
          items: {type: string}
        ordered: {type: boolean, description: 'The values are whole numbers, ascending.'}
        groups:
          type: array
          items: {$ref: '#/components/schemas/ValueGroup'}
      required: [groups, labels, name, ordered, values]
    Card:
      type: object
      properties:
        id: {type: string}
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
        game:
          type: string
          enum: [unsolved, solver]
        attributes:
          type: array
          items: {$ref: '#/components/schemas/Attribute'}
        cards:
          type: array
          items: {$ref: '#/components/schemas/Card'}
      required: [attributes, cards, game, id, name]
    SessionExport:
      type: object
      properties:
        format:
          type: string
          enum: [tableside-session]
        format_version: {type: integer}
        game:
          type: string
          enum: [unsolved, solver]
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
        checksum: {type: string, description: SHA-256 of the rest.}
      required: [checksum, deck, format, format_version, game, log, secrets, withheld]
    PlayLink:
      type: object
      properties:
        label: {type: string}
        chapter:
          type: [integer, 'null']
          description: Null for a SOLVER session.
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
    Mode:
      type: object
      properties:
        id:
          type: string
          enum: [cooperative, teams, casual, competitive]
        name: {type: string}
        text: {type: string}
      required: [id, name, text]
    GameRule:
      type: object
      properties:
        id: {type: string, description: 'As named by a refusal, such as `U6` or `H9`.'}
        text: {type: string}
        house: {type: boolean, description: 'Ours, not the rulebook''s.'}
      required: [house, id, text]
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
        modes:
          type: array
          description: The modes in which it matters.
          items:
            type: string
            enum: [cooperative, teams, casual, competitive]
        choices:
          type: array
          items: {$ref: '#/components/schemas/Choice'}
      required: [choices, default, label, modes, name, rule]
    Game:
      type: object
      properties:
        id:
          type: string
          enum: [unsolved, solver]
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
          description: Unsolved's five.
          items: {type: string}
        rules:
          type: array
          items: {$ref: '#/components/schemas/GameRule'}
        settings:
          type: array
          items: {$ref: '#/components/schemas/Setting'}
      required: [how_to_play, id, max_players, min_players, modes, name, questions, rules, settings]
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
    NewValueGroup:
      type: object
      properties:
        name: {type: string, maxLength: 200}
        values:
          type: array
          maxItems: 64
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
          maxItems: 64
          items:
            type: [string, integer]
        labels:
          type: array
          maxItems: 64
          items: {type: string, maxLength: 200}
        groups:
          type: array
          maxItems: 64
          items: {$ref: '#/components/schemas/NewValueGroup'}
        ordered: {type: boolean, description: 'Ignored, so that a deck can be posted back as it was read.'}
      required: [name, values]
      additionalProperties: false
    NewCard:
      type: object
      properties:
        id: {type: string, maxLength: 200, description: 'By default, made from its values.'}
        values:
          type: object
          additionalProperties:
            type: [string, integer]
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
        game:
          type: string
          enum: [solver]
          description: Ignored, so that a deck can be posted back as it was read.
      additionalProperties: false
    RuleText:
      type: object
      properties:
        deck: {type: string, maxLength: 200}
        rule: {type: string, maxLength: 10000}
      required: [deck, rule]
      additionalProperties: false
    Reading:
      type: object
      properties:
        reading: {type: string, description: 'The rule in plain words, which read as the same rule.'}
        parts:
          type: array
          description: Its simple tests, which feedback counts.
          items: {type: string}
        warnings:
          type: array
          items: {type: string}
      required: [parts, reading, warnings]
    RuleAndTrack:
      type: object
      properties:
        deck: {type: string, maxLength: 200}
        rule: {type: string, maxLength: 10000}
        main_track:
          type: array
          maxItems: 512
          description: Card ids, oldest first.
          items: {type: string, maxLength: 200}
      required: [deck, main_track, rule]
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
        track:
          type: string
          enum: [main, error]
      required: [card, track]
      additionalProperties: false
    RuleAndGuess:
      type: object
      properties:
        deck: {type: string, maxLength: 200}
        rule: {type: string, maxLength: 10000}
        guess: {type: string, maxLength: 10000}
        plays:
          type: array
          maxItems: 512
          description: The cards so far. Giving them asks for `from_here` equivalence.
          items: {$ref: '#/components/schemas/Play'}
      required: [deck, guess, rule]
      additionalProperties: false
    Comparison:
      type: object
      properties:
        feedback:
          type: string
          enum: [none, one, two_plus, solver]
        counterexample:
          description: A shortest one. Null if the two are equivalent.
          anyOf:
          - {$ref: '#/components/schemas/Counterexample'}
          - {type: 'null'}
      required: [counterexample, feedback]
    Suggestion:
      type: object
      properties:
        rule: {type: string}
        difficulty:
          type: string
          enum: [easy, medium, hard]
      required: [difficulty, rule]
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
    Phrase:
      type: object
      properties:
        label: {type: string}
        text: {type: string}
      required: [label, text]
    PhraseGroup:
      type: object
      properties:
        title: {type: string}
        kind:
          type: string
          enum: [card, earlier, pattern]
          description: A test of the new card, a test of an earlier one, or a whole rule.
        phrases:
          type: array
          items: {$ref: '#/components/schemas/Phrase'}
      required: [kind, phrases, title]
    PhraseGroupList:
      type: object
      properties:
        next:
          type: [string, 'null']
          description: Pass as `cursor` for the next page. Null on the last one.
        items:
          type: array
          items: {$ref: '#/components/schemas/PhraseGroup'}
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
    Error422:
      description: |-
        Unprocessable Entity.

        - `invalid_request`: A field, parameter or header is wrong; `errors` says which.
        - `idempotency_key_reused`: The key was used with another body.
        - `invalid_deck`: The deck cannot be built.
        - `invalid_export`: The file is broken or was edited.
        - `newer_format`: The file is from a newer Tableside.
        - `rule_not_understood`: The text cannot be read as a rule; see `column` and `suggestions`.
        - `rule_too_complex`: The rule or the comparison is past the referee's limits.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    Error400:
      description: |-
        Bad Request.

        - `invalid_json`: The body is not JSON.
        - `bad_request`: The request is not valid HTTP for this route.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    Error401:
      description: |-
        Unauthorized.

        - `token_needed`: No token was sent.
        - `unknown_token`: The token or key is unknown, or its device was dropped.
        - `owner_key_needed`: The route needs the owner key.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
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
    Error404:
      description: |-
        Not Found.

        - `not_found`: No such route.
        - `session_not_found`: No such session.
        - `player_not_found`: No such player.
        - `device_not_found`: No such device.
        - `chapter_not_found`: No such chapter.
        - `team_not_found`: No such team.
        - `round_not_found`: No such round.
        - `card_not_found`: No such card.
        - `guess_not_found`: No such guess.
        - `deck_not_found`: No such deck.
        - `game_not_found`: No such game.
        - `unknown_code`: No session has that join code.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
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
        - `stale_notes`: The notes have changed since that `version`.
        - `nothing_to_undo`: No move is left to take back.
        - `nothing_to_redo`: No move is left to bring back.
        - `wrong_game`: The route belongs to the other game.
        - `wrong_phase`: That move is not due.
        - `name_taken`: A player has that name.
        - `too_few_players`: The game needs more players.
        - `too_many_players`: The game takes no more players.
        - `player_left`: That player has left.
        - `wrong_team`: That team does not exist in this mode, or is not due to lead.
        - `empty_team`: A team would have no player.
        - `chapter_out_of_order`: Chapters only ascend.
        - `display_full`: The display has too few slots left.
        - `more_than_dealt`: The round has fewer cards.
        - `card_not_in_chapter`: The chapter has no such card.
        - `card_already_displayed`: The card is already on display.
        - `answers_locked`: The answers are locked or frozen.
        - `unmarked_answers`: An answer has no verdict.
        - `swap_used`: The Investigator has swapped in this round.
        - `empty_hand`: The move needs a card in hand.
        - `card_already_played`: That physical card is already on a track.
        - `match_over`: The Competitive match has ended.
        - `master_turns_used`: The player has had all their turns as Master.
        - `human_master_needed`: Competitive has no computer Master.
        - `points_not_manual`: The session does not take entered points.
        - `not_in_round`: The player took no part in that round.
        - `deck_needed`: The automatic referee needs a deck.
        - `rule_needed`: No rule is written down.
        - `no_rule_found`: The computer has no rule for this deck.
        - `computer_decides`: Nobody overrules the computer.
        - `differs_from_referee`: The Master's call differs from the written rule. Send `overrule` to insist.
        - `secrets_in_play`: The session holds a secret that the caller may not read.
        - `host_cannot_leave`: The host's own device cannot be dropped.
        - `limit_reached`: A limit on players, devices, answers or changes has been reached.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    Error413:
      description: |-
        Request Entity Too Large.

        - `body_too_large`: The body is over 1 MB, or 16 MB for an import.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    Error415:
      description: |-
        Unsupported Media Type.

        - `unsupported_media_type`: The body has the wrong Content-Type.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    Error429:
      description: |-
        Too Many Requests.

        - `too_many_requests`: Wait for `Retry-After` seconds.
        - `too_many_streams`: Poll with the ETag.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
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
      description: 'A repeat with the same key changes nothing and succeeds again, with the current Session, also after a
        restart. Keys are scoped to the device, method and path. Where no token is sent, use at least 16 random characters:
        a repeat gets the same device with a fresh token.'
      schema: {type: string, maxLength: 200}
      in: header
    BasedOnRevision:
      name: Based-On-Revision
      description: The revision that the player saw. If a move has landed since, this one gets 409.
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
    ownerKey: {type: http, scheme: bearer, description: Printed when the server starts. It opens no secret.}
    watchKeyInQuery: {type: apiKey, in: query, name: key, description: 'The watch key, for EventSource.'}
