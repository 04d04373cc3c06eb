"""Types generated from openapi.yaml tell the log's items apart under strict TypeScript."""

import subprocess

import pytest

from tests.support.contract import ROOT

pytestmark = pytest.mark.long

TOOLS = ROOT / ".ci/js/node_modules/.bin"
CLIENT = """
import type { components } from "./api";
type Schemas = components["schemas"];

export function track(item: Schemas["LogItem"]): "main" | "error" | undefined {
  if (item.type == "card_played") return item.data.track;
  // @ts-expect-error: a draw has no track.
  if (item.type == "card_drawn") return item.data.track;
}

export function points(item: Schemas["LogItem"]): Schemas["Outcome"]["points"] | undefined {
  if (item.type == "guess_made") return item.data.outcome?.points;
}
"""


def test_a_log_items_type_gives_its_data(tmp_path):
    if not (TOOLS / "tsc").exists():
        pytest.skip("This needs `npm ci --prefix .ci/js`.")
    (tmp_path / "client.ts").write_text(CLIENT)
    for command in (
        [TOOLS / "openapi-typescript", ROOT / "openapi.yaml", "--output", "api.d.ts"],
        [
            TOOLS / "tsc",
            "--strict",
            "--noEmit",
            "--target",
            "es2022",
            "--moduleResolution",
            "bundler",
            "client.ts",
        ],
    ):
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
