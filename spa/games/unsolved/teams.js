/** The teams of a mode, as the server names them.
 * @param {Api.Game | undefined} game
 * @param {string} mode */
export function teamsIn(game, mode) {
  return /** @type {{id: Api.TeamId, name: string}[]} */ (
    game?.modes.find(({ id }) => id === mode)?.teams ?? []
  );
}
