import httpx

from tests.support.client import Client
from tests.support.nginx import nginx_before
from tests.support.tables import solver


def test_the_sample_nginx_carries_a_game_and_its_stream_and_logs_no_key(running, tmp_path):
    with nginx_before(running, tmp_path, tls=True) as proxy:
        table = solver(Client(proxy.url))
        key = table.admitted["watch_key"]
        address = f"{proxy.url}/api/v1/sessions/{table.id}/stream?key={key}"
        with httpx.Client(verify=False, trust_env=False, timeout=30) as overlay:
            with overlay.stream("GET", address) as stream:
                ids = (line for line in stream.iter_lines() if line.startswith("id: "))
                next(ids)
                table.play("main")
                assert next(ids) == f"id: {table.session['revision']}"
            running.kill()
            assert overlay.get(address).status_code == 502
    assert [log.name for log in tmp_path.glob("*.log") if key in log.read_text()] == []
