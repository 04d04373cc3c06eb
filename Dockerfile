FROM python:3.14-slim

COPY pyproject.toml README.md /source/
COPY api /source/api
COPY schemas /source/schemas
COPY spa /source/spa
RUN python -m venv /opt/tableside && /opt/tableside/bin/pip install --no-cache-dir "/source[postgres]"

# A new named volume takes its owner from this folder.
RUN install -d -o 10001 -g 10001 -m 700 /data
USER 10001:10001
VOLUME /data

ENV PATH=/opt/tableside/bin:$PATH TABLESIDE_DATA=/data TABLESIDE_PORT=8000
EXPOSE 8000
# http.client, unlike urllib, never asks a proxy.
HEALTHCHECK --start-period=30s CMD ["python", "-c", "import http.client, os; server = http.client.HTTPConnection('127.0.0.1', int(os.environ['TABLESIDE_PORT']), timeout=5); server.request('GET', '/api/v1/health'); raise SystemExit(server.getresponse().status != 200)"]
ENTRYPOINT ["tableside"]
